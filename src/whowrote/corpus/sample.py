"""What reading gives."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from whowrote.runtime.grouping import grouped


class Origin(NamedTuple):
    """From `line` on, the code is that of the file, or of its `cell`, from `line_there` on."""

    line: int
    cell: int | None
    line_there: int


@dataclass(frozen=True)
class Sample:
    """One piece of code, and what is known about it."""

    code: str = field(repr=False)
    author: str | None = None
    id: str = ""
    task: str | None = None
    language: str | None = None
    time: str | None = None
    fold: str | None = None
    trusted: bool | str | None = None  # as the table has it; only `audit` reads it
    origins: tuple[Origin, ...] = field(default=(), repr=False)  # if it is not the whole file

    def place_of(self, line: int) -> tuple[int | None, int]:
        """The notebook cell, if any, and the line at which the user finds a line of the code."""
        if not self.origins:
            return None, line
        origin = self.origins[bisect_right(self.origins, line, key=lambda one: one.line) - 1]
        return origin.cell, origin.line_there + line - origin.line

    def line_at(self, cell: int | None, line_there: int) -> int:
        """The inverse of `place_of`."""
        before = [one for one in self.origins if one.cell == cell and one.line_there <= line_there]
        return before[-1].line + line_there - before[-1].line_there if before else line_there


@dataclass(frozen=True)
class Skipped:
    """An entry of the ledger: a file or row that was seen and not used."""

    id: str
    reason: str
    author: str | None = None
    task: str | None = None

    @property
    def kind(self) -> str:
        """The reason without the particulars that follow its colon."""
        return self.reason.partition(": ")[0]


Entry = Sample | Skipped


@dataclass(frozen=True)
class Input:
    """One path that was given, and how it was read."""

    path: str
    layout: str
    code_sha256: str  # of the files that were read from it, with their paths


@dataclass(frozen=True)
class Corpus:
    """Everything seen is in `samples` or in `skipped`. `notes` are for the user to check."""

    samples: tuple[Sample, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...] = ()
    inputs: tuple[Input, ...] = ()
    aliases: Mapping[str, set[str]] = field(default_factory=dict)  # all that each person is called

    @classmethod
    def of(
        cls, entries: Iterable[Entry], notes: Iterable[str] = (), inputs: Iterable[Input] = ()
    ) -> "Corpus":
        seen = list(entries)
        return cls(
            tuple(entry for entry in seen if isinstance(entry, Sample)),
            tuple(entry for entry in seen if isinstance(entry, Skipped)),
            tuple(notes),
            tuple(inputs),
        )

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.samples + self.skipped

    def under(self, name: str) -> "Corpus":
        """The same, with every id starting with `name/`."""
        renamed = (replace(entry, id=f"{name}/{entry.id}") for entry in self.entries)
        return Corpus.of(renamed, self.notes, self.inputs)


def listed(names: Sequence[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def describe_skipped(skipped: Iterable[Skipped]) -> str:
    commonest = sorted(grouped(skipped, lambda entry: entry.reason).values(), key=len, reverse=True)
    told = [f"{listed([one.id for one in own], 1)}: {own[0].reason}" for own in commonest[:5]]
    return f"Skipped {'; '.join(told)}." if told else "It is empty."
