"""A learned model, and how it ranks its authors for new code."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.masks import masked, size_of
from whowrote.corpus.starter.matching import Starter, match_starters
from whowrote.features.traces import Trace
from whowrote.methods.protocol import Method, score_texts
from whowrote.model.calibration import Calibration
from whowrote.model.ratios import Floats
from whowrote.model.strangers import Strangers
from whowrote.runtime.workers import Task, Workers

if TYPE_CHECKING:
    from whowrote.methods.ngram.method import NgramMethod

_BATCH = 500  # texts; bounds the memory for scores, and gives every thread work
_HEAVY_BATCH = 10_000  # a method that spreads its own work gains from seeing more at once


class Ranking(NamedTuple):
    """For each text, the numbers of its likeliest authors, best first, and their probabilities."""

    authors: NDArray[np.int64]
    probabilities: NDArray[np.float32]  # given that a known author wrote it
    log_ratios: Floats  # for that against a stranger

    def rows(self, some: slice) -> "Ranking":
        return Ranking(self.authors[some], self.probabilities[some], self.log_ratios[some])


@dataclass(frozen=True)
class Model:
    method_name: str
    authors: tuple[str, ...] = field(repr=False)
    files: tuple[int, ...] = field(repr=False)  # learned of each author
    languages: tuple[str, ...]  # empty if that of any known file was not known
    calibration: Calibration
    method: Method = field(repr=False)
    strangers: Strangers | None = None  # None if it can only choose among its authors
    starters: tuple[Starter, ...] = field(default=(), repr=False)  # left out of what it learned

    def trace(
        self, texts: Sequence[str], pairs: NDArray[np.int64], workers: Workers
    ) -> list[Trace]:
        """What in each text puts the first author of its pair ahead of the second."""
        method = cast("NgramMethod", self.method)

        def trace_batch(start: int) -> list[Trace]:
            return method.trace(texts[start : start + _BATCH], pairs[start : start + _BATCH])

        batches = workers.map("Explaining", trace_batch, range(0, len(texts), _BATCH))
        return [trace for batch in batches for trace in batch]

    def without_starters(self, texts: Sequence[str]) -> list[str]:
        return list(map(masked, texts, match_starters(texts, self.starters).spans))

    def rank(self, texts: Sequence[str], top: int, workers: Workers) -> Ranking:
        """Its starters must have been left out of the texts."""
        is_heavy = self.method.is_heavy
        size = _HEAVY_BATCH if is_heavy else _BATCH
        batches = [(texts[at : at + size], top) for at in range(0, max(len(texts), 1), size)]
        # For one small batch, sending the model would take longer than ranking it here.
        runner = workers.local if len(batches) == 1 and not is_heavy else workers
        ranked = runner.map("Attributing", Task(_rank, (self,), fills_machine=is_heavy), batches)
        return Ranking(*map(np.concatenate, zip(*ranked, strict=True)))


def _rank(batch: tuple[Sequence[str], int], model: Model, workers: Workers) -> Ranking:
    texts, top = batch[0], min(batch[1], len(model.authors))
    scores, margins = score_texts(model.method, texts, workers)
    # Ranked by score: far down the list, probabilities round to the same floor.
    best = np.sort(np.argpartition(scores, -top, axis=1)[:, -top:], axis=1)
    order = np.argsort(-np.take_along_axis(scores, best, axis=1), axis=1, kind="stable")
    best = np.take_along_axis(best, order, axis=1)
    probabilities = model.calibration.probabilities(scores)
    log_ratios: Floats = np.zeros(len(texts))
    if model.strangers:
        log_ratios = model.strangers.log_ratios(margins, np.array(list(map(size_of, texts))))
    return Ranking(best, np.take_along_axis(probabilities, best, axis=1), log_ratios)
