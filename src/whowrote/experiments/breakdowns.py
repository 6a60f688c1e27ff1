"""Where the errors are: between which authors, at which confidence, and at which size."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whowrote.experiments.metrics import Predictions, confidence_bins

_MOST_CONFUSIONS = 50
_SIZES = (0, 250, 500, 1000, 2000, 4000, 8000)  # characters


@dataclass(frozen=True)
class Confusion:
    author: str
    taken_for: str
    files: int


@dataclass(frozen=True)
class Band:
    """The test files whose confidence, or whose size, is from `low` up to the next band's."""

    low: float
    files: int
    accuracy: float
    confidence: float  # the mean probability of the best candidate


def confusions(predictions: Predictions, names: Sequence[str]) -> tuple[Confusion, ...]:
    pairs = zip(predictions.truths.tolist(), predictions.guesses.tolist(), strict=True)
    counts = Counter(sorted(pair for pair in pairs if pair[0] != pair[1]))
    commonest = counts.most_common(_MOST_CONFUSIONS)
    return tuple(Confusion(names[truth], names[guess], n) for (truth, guess), n in commonest)


def by_confidence(predictions: Predictions) -> tuple[Band, ...]:
    return _bands(predictions, confidence_bins(predictions.confidences) / 10)


def by_size(predictions: Predictions, sizes: NDArray[np.int64]) -> tuple[Band, ...]:
    """`sizes` is of every sample, tested or not."""
    bands = np.searchsorted(_SIZES, sizes[predictions.files], "right") - 1
    return _bands(predictions, np.array(_SIZES, float)[bands])


def _bands(predictions: Predictions, lows: NDArray[np.float64]) -> tuple[Band, ...]:
    right = predictions.truths == predictions.guesses
    return tuple(
        Band(low, int(at.sum()), float(right[at].mean()), float(predictions.confidences[at].mean()))
        for low in np.unique(lows).tolist()
        for at in [lows == low]
    )
