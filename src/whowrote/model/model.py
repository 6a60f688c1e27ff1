"""A learned model, and how it ranks its authors for new code."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.methods.protocol import Method
from whowrote.model.calibration import Calibration
from whowrote.runtime.workers import Workers

_BATCH = 500  # texts; bounds the memory for scores, and gives every thread work


class Ranking(NamedTuple):
    """For each text, the numbers of its likeliest authors, best first, and their probabilities."""

    authors: NDArray[np.int64]
    probabilities: NDArray[np.float32]


@dataclass(frozen=True)
class Model:
    method_name: str
    authors: tuple[str, ...] = field(repr=False)
    files: tuple[int, ...] = field(repr=False)  # learned of each author
    languages: tuple[str, ...]  # empty if that of any known file was not known
    calibration: Calibration
    method: Method = field(repr=False)

    def rank(self, texts: Sequence[str], top: int, workers: Workers) -> Ranking:
        top = min(top, len(self.authors))

        def rank_batch(start: int) -> Ranking:
            scores = self.method.score(texts[start : start + _BATCH])
            # Ranked by score: far down the list, probabilities round to the same floor.
            best = np.sort(np.argpartition(scores, -top, axis=1)[:, -top:], axis=1)
            order = np.argsort(-np.take_along_axis(scores, best, axis=1), axis=1, kind="stable")
            best = np.take_along_axis(best, order, axis=1)
            probabilities = self.calibration.probabilities(scores)
            return Ranking(best, np.take_along_axis(probabilities, best, axis=1))

        batches = workers.map("Attributing", rank_batch, range(0, max(len(texts), 1), _BATCH))
        authors, probabilities = zip(*batches, strict=True)
        return Ranking(np.concatenate(authors), np.concatenate(probabilities))
