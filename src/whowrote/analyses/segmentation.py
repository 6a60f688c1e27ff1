"""Who wrote which part?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from whowrote.analyses.findings import Findings
from whowrote.analyses.learning import Learning
from whowrote.analyses.unknowns import default_prior, other_language, without_starters
from whowrote.corpus.masks import squeezed, too_short
from whowrote.corpus.pieces import pieces_of
from whowrote.corpus.sample import Corpus, Sample, Skipped
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport
from whowrote.languages.alphabet import FOREIGN, GAP
from whowrote.model.model import Model
from whowrote.model.smoothing import smoothed
from whowrote.runtime.workers import Workers

_MIN_PROBABILITY = 0.5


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


@dataclass(frozen=True)
class SegmentationSummary:
    files: int
    segments: int
    lines: dict[str, int]  # of each author who is named
    known_authors: int
    calibrated: bool
    starter: StarterReport
    notes: tuple[str, ...]


Segmentation = Findings[Segment, SegmentationSummary]


def segment_corpus(
    known: Learning, unknown: Corpus, starters: Sequence[Starter], workers: Workers
) -> Segmentation:
    model = known.model
    files = [sample for sample in unknown.samples if sample.code]
    removal = without_starters(files, model, starters, workers)
    results: list[Segment] = []
    for whole, kept in zip(workers.track("Attributing", files), removal.samples, strict=True):
        results += _segments(whole, kept, model, workers.quiet)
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
        notes=(*known.summary.notes, *unknown.notes, *removal.report.notes),
    )
    empty = (Skipped(sample.id, "empty") for sample in unknown.samples if not sample.code)
    return Findings(tuple(results), (*known.skipped, *unknown.skipped, *empty), summary)


def _segments(whole: Sample, kept: Sample, model: Model, workers: Workers) -> Iterator[Segment]:
    pieces = pieces_of(whole, kept)
    ranking = model.rank([code for _, code in pieces], len(model.authors), workers)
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
    for (piece, code), shares in zip(pieces, smoothed(likelihoods, priors, sizes), strict=True):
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
        yield Segment(whole.id, first, last, author, probability, kind, reason, cell)
