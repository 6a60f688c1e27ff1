"""Who wrote which part?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, islice, pairwise
from typing import Literal, NamedTuple

import numpy as np

from whowrote.analyses.evidence.candidates import NO_KNOWN_CODE, explain_candidates
from whowrote.analyses.evidence.parts import Evidence, Exhibit, Exhibits, Focus, exhibits_of
from whowrote.analyses.findings import Findings
from whowrote.analyses.learning import Learning
from whowrote.analyses.unknowns import (
    default_prior,
    noting_repeats,
    other_language,
    without_starters,
)
from whowrote.corpus.masks import squeezed, too_short
from whowrote.corpus.pieces import pieces_of
from whowrote.corpus.sample import Corpus, Origin, Sample, Skipped
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport
from whowrote.languages.alphabet import FOREIGN, GAP
from whowrote.languages.functions import Piece
from whowrote.model.model import Model, Ranking
from whowrote.model.smoothing import smoothed
from whowrote.runtime.workers import Workers

_MIN_PROBABILITY = 0.5
_BATCH = 500  # files; their pieces give every thread work


@dataclass(frozen=True)
class Segment:
    id: str
    first_line: int
    last_line: int
    author: str | None
    probability: float | None  # of that author
    kind: Literal["function", "lines"]
    reason: str | None  # why no author is named
    cell: int | None  # of a notebook; the lines are then counted within it
    evidence: Evidence | None = field(default=None, repr=False)


@dataclass(frozen=True)
class SegmentationSummary:
    files: int
    segments: int
    lines: dict[str, int]  # of each author who is named
    known_authors: int
    calibrated: bool
    starter: StarterReport
    notes: tuple[str, ...]


class Segmentation(Findings[Segment, SegmentationSummary]):
    """What `segments` answers."""


class _Cut(NamedTuple):
    segment: Segment
    piece: Piece
    likeliest: tuple[int, int]  # of the known authors


def segment_corpus(
    known: Learning,
    known_code: Sequence[Sample],
    unknown: Corpus,
    starters: Sequence[Starter],
    focus: Focus,
    workers: Workers,
) -> Segmentation:
    """`known_code` is what was learned, if it is at hand."""
    model, unknown = known.model, noting_repeats(unknown, known_code)
    files = [sample for sample in unknown.samples if sample.code]
    removal = without_starters(files, model, starters, workers)
    cuts: list[_Cut] = []
    for start in workers.track("Attributing", range(0, len(files), _BATCH)):
        batch = slice(start, start + _BATCH)
        cuts += _cut_files(files[batch], removal.samples[batch], model, workers.quiet)
    results = [cut.segment for cut in cuts]

    exhibits = exhibits_of(files, removal)
    explained = list(islice((n for n, one in enumerate(results) if one.author), focus.most))
    cases = [(_only(exhibits[results[n].id], cuts[n].piece), *cuts[n].likeliest) for n in explained]
    evidence, quoted = explain_candidates(cases, model, known_code, workers)
    for number, found in zip(explained, evidence, strict=True):
        results[number] = replace(results[number], evidence=found)
    notes = (*known.summary.notes, *unknown.notes, *removal.report.notes)
    notes += (NO_KNOWN_CODE,) * bool(cases and not known_code)

    lines: Counter[str] = Counter()
    for result in results:
        if result.author:
            lines[result.author] += result.last_line + 1 - result.first_line
    summary = SegmentationSummary(
        files=len(files),
        segments=len(results),
        lines=dict(lines.most_common()),
        known_authors=known.summary.authors,
        calibrated=known.summary.calibrated,
        starter=removal.report,
        notes=notes,
    )
    empty = (Skipped(sample.id, "empty") for sample in unknown.samples if not sample.code)
    skipped = (*known.skipped, *unknown.skipped, *empty)
    return Segmentation(tuple(results), skipped, summary, exhibits=Exhibits(exhibits, quoted))


def _only(file: Exhibit, piece: Piece) -> Exhibit:
    """The piece by itself, under the file's line numbers."""
    first, last = piece.first_line, piece.last_line
    start = sum(len(line) + 1 for line in file.lines[: first - 1])
    code = "\n".join(file.lines[first - 1 : last])
    places = map(file.sample.place_of, range(first, last + 1))
    origins = tuple(Origin(line, *place) for line, place in enumerate(places, 1))
    spans = ((max(a - start, 0), min(b - start, len(code))) for a, b in file.starter)
    sample = replace(file.sample, code=code, origins=origins)
    return Exhibit(
        sample, file.judged[start : start + len(code)], [s for s in spans if s[0] < s[1]]
    )


def _cut_files(
    files: Sequence[Sample], kept: Sequence[Sample], model: Model, workers: Workers
) -> Iterator[_Cut]:
    pieces = list(map(pieces_of, files, kept))
    ranking = model.rank([code for own in pieces for _, code in own], len(model.authors), workers)
    edges = pairwise(accumulate(map(len, pieces), initial=0))
    for whole, rest, own, (start, stop) in zip(files, kept, pieces, edges, strict=True):
        yield from _cut(whole, rest, own, ranking.rows(slice(start, stop)), model)


def _cut(
    whole: Sample, kept: Sample, pieces: list[tuple[Piece, str]], ranking: Ranking, model: Model
) -> Iterator[_Cut]:
    likelihoods = np.ones((len(pieces), len(model.authors) + 1))  # the last is a stranger's
    known = ranking.probabilities * len(model.authors) * 10 ** ranking.log_ratios[:, None]
    np.put_along_axis(likelihoods, ranking.authors, known, axis=1)
    likelihoods[[bool(too_short(code)) for _, code in pieces]] = 1
    prior = default_prior(model)
    priors = np.append(np.full(len(model.authors), (1 - prior) / len(model.authors)), prior)
    of_file = too_short(kept.code) or other_language(whole, model)
    sizes = np.array(
        [len(squeezed(code).replace(bytes([FOREIGN]), b"")) for _, code in pieces], float
    )
    rows = zip(pieces, smoothed(likelihoods, priors, sizes), ranking.authors[:, :2], strict=True)
    for (piece, code), shares, (top, second) in rows:
        best = int(shares[:-1].argmax())
        reason = "starter code" if GAP in code and too_short(code) else of_file
        if not reason and shares[best] < _MIN_PROBABILITY:
            reason = (
                "like none of the known authors"
                if shares[-1] >= _MIN_PROBABILITY
                else "no author stands out"
            )
        author = None if reason else model.authors[best]
        probability = None if reason else round(float(shares[best]), 4)
        kind: Literal["function", "lines"] = "function" if piece.is_function else "lines"
        (cell, first), (_, last) = map(whole.place_of, (piece.first_line, piece.last_line))
        segment = Segment(whole.id, first, last, author, probability, kind, reason, cell)
        yield _Cut(segment, piece, (best, int(second if top == best else top)))
