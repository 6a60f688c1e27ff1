"""One call of a verb: what it reads, and the report that it may write."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from whowrote.analyses.evidence.parts import Focus
from whowrote.analyses.findings import Findings
from whowrote.corpus.options import Reading, ReadingOptions
from whowrote.corpus.reader import Labels, Source, parts_of, read_corpus
from whowrote.corpus.sample import Corpus, Input
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import given_starters
from whowrote.report.html.destination import Destination
from whowrote.report.html.page import Page
from whowrote.report.html.record import Record
from whowrote.runtime.cluster import connected
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

AnyPath = str | os.PathLike[str]
Found = TypeVar("Found", bound=Findings[Any, Any])

_CASES_IN_REPORT = 400  # besides the flagged; each takes its author's code along


class ReportOptions(ReadingOptions, total=False):
    """The keyword arguments of every verb that judges."""

    report: AnyPath | None
    pseudonyms: AnyPath | None


class Job:
    def __init__(self, workers: Workers, options: ReadingOptions, *, explain: bool = False) -> None:
        """Bad options and destinations are refused now, before any long work."""
        self._options: dict[str, Any] = dict(options)
        report, key = (self._options.pop(name, None) for name in ("report", "pseudonyms"))
        if key is not None and report is None:
            raise InputError("--pseudonyms is for the report. Give --report FILE.html too.")
        self.workers, self.reading = workers, Reading(**self._options)
        self.destination = None if report is None else Destination(Path(report), key and Path(key))
        self.focus = Focus(sys.maxsize if explain else _CASES_IN_REPORT if self.destination else 0)
        self._inputs: list[tuple[str, Input]] = []
        self._authors: set[str | None] = set()
        self.note_file("roster", self._options.pop("roster", None))

    @contextmanager
    def on(self, cluster: str | None) -> Iterator[Workers]:
        """Its workers have the cluster meanwhile."""
        with connected(cluster) as found:
            self.workers = replace(self.workers, cluster=found)
            yield self.workers

    def read(
        self, role: str, source: Source, labels: Labels, reading: Reading | None = None, **how: Any
    ) -> Corpus:
        corpus = read_corpus(source, labels, self.workers, reading or self.reading, **how)
        return self.noted(role, corpus)

    def starters(self, source: Source | None) -> tuple[Starter, ...]:
        if not (parts := parts_of(source)):
            return ()
        read = read_corpus(parts, "ignored", self.workers.quiet)
        self._inputs += (("starter", given) for given in read.inputs)
        return given_starters(read.samples)

    def noted(self, role: str, corpus: Corpus) -> Corpus:
        self._inputs += ((role, given) for given in corpus.inputs)
        self._authors.update(entry.author for entry in corpus.entries)
        return corpus

    def note_file(self, role: str, path: object, authors: Sequence[str] = ()) -> None:
        """For an input that holds no code."""
        if isinstance(path, str | os.PathLike):
            self._inputs.append((role, Input(os.fspath(path), f"a {role}", "")))
        self._authors.update(authors)

    def reported(
        self, verb: str, found: Found, fill: Callable[[Page, Found], None], **settings: object
    ) -> Found:
        """Write the report, if one was asked for."""
        if self.destination:
            given = {name: value for name, value in self._options.items() if value}
            chosen = {name: value for name, value in settings.items() if value is not None}
            record = Record(verb, chosen | given, self._inputs)
            everyone = cast(list[str], list(self._authors - {None}))
            self.destination.write(found, fill, record, everyone, self.focus.author)
        return found
