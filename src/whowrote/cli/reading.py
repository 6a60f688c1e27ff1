"""The options that say how to read inputs, which every command that reads code has."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from whowrote.cli.options import by_name

if TYPE_CHECKING:
    from whowrote.corpus.options import ReadingOptions


@dataclass(frozen=True, kw_only=True)
class ReadingFlags:
    """How to read inputs.

    Parameters
    ----------
    include
        Only the files that match this pattern, such as '*.py'. May be given many times.
    exclude
        Not the files that match this pattern, such as 'tests/'. May be given many times.
    layout
        Where in a path the labels are, such as '{task}/{author}/**'.
    column
        A table's own name for a column, such as author=student. May be given many times.
    roster
        A table that says which names and ids are one person, and who is staff.
    language
        The language of all the code, whatever its files' extensions.
    git
        The known code is in git repositories: label it by blame.
    """

    include: list[str] | None = None
    exclude: list[str] | None = None
    layout: str | None = None
    column: list[str] | None = None
    roster: Path | None = None
    language: str | None = None
    git: bool = False

    @property
    def options(self) -> "ReadingOptions":
        return {
            "include": self.include,
            "exclude": self.exclude,
            "layout": self.layout,
            "columns": by_name(self.column, "a column as OURS=YOURS, such as author=student"),
            "roster": self.roster,
            "language": self.language,
            "git": self.git,
        }


HowToRead = Annotated[ReadingFlags, Parameter(name="*", group="Reading")]
AS_FOUND = ReadingFlags()
