"""One call of a verb: its workers, and how it reads."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from whowrote.analyses.evidence.parts import Focus
from whowrote.api.reporting import Report, ReportOptions
from whowrote.corpus.options import Reading, ReadingOptions
from whowrote.corpus.reader import Labels, Source, parts_of, read_corpus
from whowrote.corpus.sample import Corpus
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import given_starters
from whowrote.runtime.cluster import connected
from whowrote.runtime.workers import Workers

_CASES_IN_REPORT = 400  # besides the flagged; each takes its author's code along


class Job:
    def __init__(
        self,
        workers: Workers,
        options: ReadingOptions,
        *,
        reports: bool = True,
        explain: bool = False,
    ) -> None:
        """Bad options are refused now, before any long work."""
        reading: dict[str, Any] = dict(options)
        known = (ReportOptions if reports else ReadingOptions).__annotations__
        if strange := sorted(reading.keys() - known):
            raise TypeError(f"got an unexpected keyword argument {strange[0]!r}")
        self.report = Report(reading.pop("report", None), reading.pop("pseudonyms", None), reading)
        self.workers, self.reading = workers, Reading(**reading)
        self.focus = Focus(sys.maxsize if explain else _CASES_IN_REPORT * self.report.is_wanted)

    @contextmanager
    def on(self, cluster: str | None) -> Iterator[None]:
        """Its workers have the cluster meanwhile."""
        with connected(cluster) as found:
            self.workers = replace(self.workers, cluster=found)
            yield
        self.workers = self.workers.local

    def read(
        self, role: str, source: Source, labels: Labels, reading: Reading | None = None, **how: Any
    ) -> Corpus:
        corpus = read_corpus(source, labels, self.workers, reading or self.reading, **how)
        self.report.note(role, corpus)
        return corpus

    def starters(self, source: Source | None) -> tuple[Starter, ...]:
        if not (parts := parts_of(source)):
            return ()
        corpus = read_corpus(parts, "ignored", self.workers.quiet)
        self.report.note_inputs("starter", corpus.inputs)  # its folders are nobody's names
        return given_starters(corpus.samples)
