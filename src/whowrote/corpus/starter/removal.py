"""Samples without their starter code, and an account of what went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from whowrote.corpus.masks import Span, masked
from whowrote.corpus.names import name_spans
from whowrote.corpus.sample import Sample, listed
from whowrote.corpus.starter.inference import infer_starters
from whowrote.corpus.starter.matching import Starter, fingerprints, match_starters
from whowrote.languages.stream import Stream


@dataclass(frozen=True)
class StarterFound:
    name: str  # the file that was given, or the task that it was inferred from
    files: int  # that hold it
    inferred_code: str | None  # None if it was given


@dataclass(frozen=True)
class StarterReport:
    share: float = 0.0  # of all characters, removed
    found: tuple[StarterFound, ...] = ()

    @property
    def notes(self) -> tuple[str, ...]:
        notes = []
        if unused := [one.name for one in self.found if not one.files]:
            notes.append(f"Starter code that matches nothing: {listed(unused)}.")
        if tasks := [one.name or "the files" for one in self.found if one.inferred_code]:
            notes.append(
                f"Most authors share code in {listed(tasks)}. It was left out as starter code; "
                "if none was handed out, it may be mass copying."
            )
        return tuple(notes)


class Removal(NamedTuple):
    samples: list[Sample]
    starters: tuple[Starter, ...]
    report: StarterReport
    spans: list[list[Span]]  # of starter code, in each sample


def given_starters(samples: Sequence[Sample]) -> tuple[Starter, ...]:
    return tuple(
        Starter(fingerprints(Stream.of([sample.code])), sample.id)
        for sample in samples
        if sample.code
    )


def remove_starters(
    samples: Sequence[Sample], given: Sequence[Starter], *, infer: bool, names: bool = False
) -> Removal:
    """Mask the starters that are given, then any that the rest shows, and perhaps names too."""
    codes = [sample.code for sample in samples]
    starters = tuple(given)
    matches = match_starters(codes, starters)
    kept = _without(samples, matches.spans)
    if infer and (inferred := infer_starters(kept)):
        starters += tuple(inferred)
        matches = match_starters(codes, starters)
        kept = _without(samples, matches.spans)
    if names:  # found in the whole text: a mask may have taken the start of a comment
        kept = _without(kept, [name_spans(sample) for sample in samples])
    removed = sum(end - start for spans in matches.spans for start, end in spans)
    found = (
        StarterFound(starter.name, files, starter.inferred_code)
        for starter, files in zip(starters, matches.files, strict=True)
        if starter.name or starter.inferred_code  # a saved model's have neither
    )
    share = round(removed / max(sum(map(len, codes)), 1), 4)
    return Removal(kept, starters, StarterReport(share, tuple(found)), matches.spans)


def joined_reports(reports: Sequence[StarterReport], sizes: Sequence[int]) -> StarterReport:
    """Of lots of these sizes, from which the same starters were removed."""
    removed = sum(report.share * size for report, size in zip(reports, sizes, strict=True))
    found = (
        replace(same[0], files=sum(one.files for one in same))
        for same in zip(*(report.found for report in reports), strict=True)
    )
    return StarterReport(round(removed / max(sum(sizes), 1), 4), tuple(found))


def _without(samples: Sequence[Sample], spans: list[list[Span]]) -> list[Sample]:
    return [
        replace(sample, code=masked(sample.code, own)) if own else sample
        for sample, own in zip(samples, spans, strict=True)
    ]
