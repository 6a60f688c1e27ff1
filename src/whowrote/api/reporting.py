"""The report that a verb may write, and what it must know of the inputs for its record."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from whowrote.analyses.findings import Findings
from whowrote.corpus.options import ReadingOptions
from whowrote.corpus.sample import Corpus, Input
from whowrote.report.html.destination import Destination
from whowrote.report.html.page import Page
from whowrote.report.html.record import Record
from whowrote.runtime.errors import InputError

AnyPath = str | os.PathLike[str]
Found = TypeVar("Found", bound=Findings[Any, Any])


class ReportOptions(ReadingOptions, total=False):
    """The keyword arguments of every verb that judges."""

    report: AnyPath | None
    pseudonyms: AnyPath | None


class Report:
    def __init__(
        self, path: AnyPath | None, key: AnyPath | None, reading: Mapping[str, Any]
    ) -> None:
        """A bad destination is refused now, before any long work."""
        if key is not None and path is None:
            raise InputError("--pseudonyms is for the report. Give --report FILE.html too.")
        self._destination = (
            None if path is None else Destination(Path(path), Path(key) if key else None)
        )
        self._reading = {name: one for name, one in reading.items() if one and name != "roster"}
        self._inputs: list[tuple[str, Input]] = []
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self.note_file("roster", reading.get("roster"))

    @property
    def is_wanted(self) -> bool:
        return self._destination is not None

    def note(self, role: str, corpus: Corpus) -> None:
        self.note_inputs(role, corpus.inputs)
        for label, aliases in corpus.aliases.items() if self._destination else ():
            self._aliases[label].update(aliases)

    def note_inputs(self, role: str, inputs: Iterable[Input]) -> None:
        self._inputs += ((role, given) for given in inputs)

    def note_file(self, role: str, path: object, authors: Iterable[str] = ()) -> None:
        """For an input that holds no code."""
        if isinstance(path, str | os.PathLike):
            self._inputs.append((role, Input(os.fspath(path), f"a {role}", "")))
        for author in authors:
            self._aliases[author].add(author)

    def written(
        self,
        verb: str,
        found: Found,
        fill: Callable[[Page, Found], None],
        student: str | None = None,
        /,
        **settings: object,
    ) -> Found:
        """Write it, if it is wanted, and give back what was found."""
        if self._destination:
            chosen = {name: value for name, value in settings.items() if value is not None}
            record = Record(verb, chosen | self._reading, self._inputs)
            self._destination.write(found, fill, record, self._aliases, student)
        return found
