"""Scores to likelihood ratios: the layer under `attribute`, `verify` and `audit`.

Each question runs trials whose truth it knows, some by the same author and some not. A line is
fitted to them, and cut off where they give out.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

SOME_SUPPORT = float(np.log10(3))
"""A log ratio nearer to 0 than this leans neither way."""

_MOST_SCORES = 20_000  # of a kind; evenly spaced ones stand for the rest
_STEPS = 50


class Trials(NamedTuple):
    """Scores, and how many independent trials they are worth."""

    scores: Floats
    worth: float


@dataclass(frozen=True)
class Scale:
    """Common logarithms of how much likelier a score is from the same author than from another."""

    intercept: float
    slope: float
    lowest: float
    highest: float

    def log_ratios(self, scores: Floats) -> Floats:
        ratios: Floats = np.clip(self.intercept + self.slope * scores, self.lowest, self.highest)
        return ratios


def fit_scale(same: Trials, different: Trials) -> Scale:
    same, different = _thinned(same), _thinned(different)
    intercept, slope = fit_line(same, different)
    for_same, for_other = (intercept + slope * trials.scores for trials in (same, different))
    lowest = -_bound(-for_other, -for_same, same.worth)
    return Scale(intercept, slope, lowest, _bound(for_same, for_other, different.worth))


def fit_line(same: Trials, different: Trials) -> tuple[float, float]:
    """Logistic regression with both kinds counting alike. Gives the intercept and the slope."""
    scores = np.concatenate([same.scores, different.scores]).astype(np.float64)
    sizes = [len(same.scores), len(different.scores)]
    weights = np.repeat(1 / np.array(sizes), sizes)
    # Platt's targets: trials that all come out right still leave room for the next to be wrong.
    targets = np.repeat([1 - 1 / (same.worth + 2), 1 / (different.worth + 2)], sizes)
    design = np.stack([np.ones(len(scores)), scores], axis=1)
    line = np.zeros(2)
    for _ in range(_STEPS):
        shares = (1 + np.tanh(design @ line / 2)) / 2
        information = (design.T * (weights * shares * (1 - shares))) @ design + 1e-9 * np.eye(2)
        step = np.linalg.solve(information, (weights * (targets - shares)) @ design)
        line += step
        if abs(step).max() < 1e-6:
            break
    intercept, slope = (line / np.log(10)).tolist() if line[1] > 0 else (0.0, 0.0)
    return intercept, slope


def _bound(right: Floats, misleading: Floats, worth: float) -> float:
    """The highest log ratio that the trials bear out, even if the next one misleads.

    This is the empirical bound of Vergeer et al. (2016): a ratio of R or more must be R times as
    common where it is right as where it misleads.
    """
    right, misleading = np.sort(right), np.sort(misleading)
    as_high = 1 - np.arange(len(right)) / len(right)
    misled = (worth * (1 - np.searchsorted(misleading, right) / len(misleading)) + 1) / (worth + 1)
    return max(float(np.minimum(right, np.log10(as_high / misled)).max()), 0.0)


def _thinned(trials: Trials) -> Trials:
    step = len(trials.scores) // _MOST_SCORES + 1
    kept = np.sort(trials.scores)[::-1][step // 2 :: step]
    return Trials(kept, min(trials.worth, len(kept)))
