"""How good a set of predictions is, and how sure that figure is."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_BINS = 10
_RESAMPLES = 500
_Z = 1.96  # 95%

_Floats = NDArray[np.float64]


class Predictions(NamedTuple):
    """An entry for each time that a file was tested. Authors are numbers."""

    files: NDArray[np.int64]
    truths: NDArray[np.int64]
    guesses: NDArray[np.int64]
    in_top5: NDArray[np.bool_]
    confidences: _Floats


class Metrics(NamedTuple):
    accuracy: float
    top5: float
    macro_f1: float
    calibration_error: float


@dataclass(frozen=True)
class Interval:
    low: float
    high: float


def confidence_bins(confidences: _Floats) -> NDArray[np.int64]:
    return np.minimum(confidences * _BINS, _BINS - 1).astype(np.int64)


class Tally:
    """Counts by true author, from which every metric and every resample of authors follows."""

    def __init__(self, predictions: Predictions) -> None:
        files, truths, guesses, in_top5, confidences = predictions
        self.authors, author_of = np.unique(truths, return_inverse=True)
        right = truths == guesses
        self.tested = np.bincount(author_of)
        self.right = np.bincount(author_of, right)
        self.guessed = np.bincount(guesses, minlength=truths.max() + 1)[self.authors]
        self.f1: _Floats = 2 * self.right / (self.tested + self.guessed)
        self._in_top5 = np.bincount(author_of, in_top5)
        self._gaps = np.zeros((len(self.authors), _BINS))  # confidence less hits, by bin
        np.add.at(self._gaps, (author_of, confidence_bins(confidences)), confidences - right)
        self._distinct_files = len(np.unique(files))
        # How much the hits would vary by chance if every confidence were exactly right.
        self._chance_variance = (
            float(np.mean(confidences * (1 - confidences))) / self._distinct_files
        )

    def metrics(self) -> Metrics:
        return Metrics(*self._measure(np.ones((1, len(self.authors))))[:, 0].tolist())

    def intervals(self, seed: int) -> dict[str, Interval]:
        """95% intervals. Authors are resampled, since one author's files stand or fall together."""
        count = len(self.authors)
        draws = np.random.default_rng(seed).multinomial(count, [1 / count] * count, _RESAMPLES)
        *variances, error_variance = self._measure(draws.astype(np.float64)).var(axis=1).tolist()
        *shares, error = self.metrics()
        intervals = [self._wilson(*pair) for pair in zip(shares, variances, strict=True)]
        reach = _Z * max(error_variance, self._chance_variance) ** 0.5
        intervals.append(Interval(max(error - reach, 0.0), min(error + reach, 1.0)))
        return dict(zip(Metrics._fields, intervals, strict=True))

    def _measure(self, draws: _Floats) -> _Floats:
        tested = draws @ self.tested
        return np.stack(
            [
                draws @ self.right / tested,
                draws @ self._in_top5 / tested,
                draws @ self.f1 / draws.sum(axis=1),
                abs(draws @ self._gaps).sum(axis=1) / tested,
            ]
        )

    def _wilson(self, share: float, variance: float) -> Interval:
        """Wilson's interval at the sample size that the variance implies. Repeats add no size."""
        size = float(self._distinct_files)
        if variance > 1e-12:
            size = min(size, share * (1 - share) / variance)
        centre = share * size + _Z**2 / 2
        reach = _Z * (share * (1 - share) * size + _Z**2 / 4) ** 0.5
        low, high = ((centre + sign * reach) / (size + _Z**2) for sign in (-1, 1))
        return Interval(max(min(low, share), 0.0), min(max(high, share), 1.0))
