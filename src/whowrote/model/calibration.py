"""Scores to probabilities that mean what they say."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from whowrote.methods.protocol import Scores

ENOUGH_CHECKS = 30
"""With fewer held-out files than this, probabilities are more caution than measurement."""

_MOST_UNCHECKED = 0.2  # likewise with a larger share of authors who could spare no file
_PRIOR_PRECISION = np.diag([2.0, 8.0])  # of log sharpness and of damping, both centred on 0
_MAX_DAMPING = 0.9  # at 1, a higher score would no longer mean more confidence
_MAX_STEPS = 30


@dataclass(frozen=True)
class Calibration:
    """A softmax at a fitted sharpness, mixed with a share of plain doubt.

    Sharpness falls for files whose best score stands above `usual_height`: rivals' scores grow
    with it, for instance where people share a template. Doubt is the chance that the scores say
    nothing, as for copied code. It is never below 1 / (checks + 2), by Laplace's rule, so a
    handful of correct checks cannot produce certainty. The defaults are what no checks give.
    """

    checks: int = 0
    unchecked_share: float = 1.0
    sharpness: float = 1.0
    damping: float = 0.0
    usual_height: float = 1.0
    doubt: float = 0.5

    @property
    def is_measured(self) -> bool:
        return self.checks >= ENOUGH_CHECKS and self.unchecked_share <= _MOST_UNCHECKED

    def probabilities(self, scores: Scores) -> Scores:
        shares = _softmax(self._logits(scores))
        shares *= 1 - self.doubt
        shares += self.doubt / scores.shape[1]
        return shares

    def _excess(self, scores: Scores) -> Scores:
        excess: Scores = np.log(np.maximum(_heights(scores) / self.usual_height, 1))
        return excess

    def _logits(self, scores: Scores) -> Scores:
        sharpness = self.sharpness * np.exp(-self.damping * self._excess(scores))
        logits: Scores = (scores - scores.max(axis=1, keepdims=True)) * sharpness[:, None]
        return logits


def calibrate(scores: Scores, authors: NDArray[np.int64], unchecked_share: float) -> Calibration:
    """Fit to held-out scores.

    `unchecked_share` of the authors had no file to spare. They are the hardest to recognise, and
    the checks say nothing of them, so the fit falls back on the defaults by that share.
    """
    if len(np.unique(authors)) < 2:  # always naming that one author would pass every check
        return Calibration(unchecked_share=unchecked_share)
    fit = _fit(scores, authors)
    return replace(
        fit,
        unchecked_share=unchecked_share,
        sharpness=min(fit.sharpness, fit.sharpness ** (1 - unchecked_share)),
        doubt=max(fit.doubt, fit.doubt + unchecked_share * (Calibration.doubt - fit.doubt)),
    )


def _fit(scores: Scores, authors: NDArray[np.int64]) -> Calibration:
    """Fisher scoring for the softmax, and EM for the doubt."""
    # Authors count alike, or a prolific one would set the confidence for all.
    weights = 1 / np.bincount(authors)[authors]
    weights *= weights.sum() / (weights @ weights)  # now they sum to the effective sample size
    usual_height = max(float(np.quantile(_heights(scores), 0.1)), 1e-3)
    fit = Calibration(len(authors), usual_height=usual_height, doubt=1 / (weights.sum() + 2))
    design = np.stack([np.ones(len(authors)), -fit._excess(scores)], axis=1)
    own = np.arange(len(authors)), authors
    shape = np.zeros(2)
    for _ in range(_MAX_STEPS):
        logits = fit._logits(scores)
        shares = _softmax(logits)
        explained = (1 - fit.doubt) * shares[own].astype(np.float64)
        trusted = weights * explained / (explained + fit.doubt / scores.shape[1])
        mean = np.einsum("ij,ij->i", shares, logits)
        variance = np.einsum("ij,ij,ij->i", shares, logits, logits) - mean**2
        gradient = (trusted * (logits[own] - mean)) @ design - _PRIOR_PRECISION @ shape
        information = (design.T * (trusted * variance)) @ design + _PRIOR_PRECISION
        moved = shape + np.linalg.solve(information, gradient).clip(-0.3, 0.3)
        moved[1] = moved[1].clip(0, _MAX_DAMPING)
        doubt = ((weights - trusted).sum() + 1) / (weights.sum() + 2)
        settled = abs(moved - shape).max() < 0.005 and abs(doubt / fit.doubt - 1) < 0.02
        shape = moved
        sharpness, damping = float(np.exp(shape[0])), float(shape[1])
        fit = replace(fit, sharpness=sharpness, damping=damping, doubt=float(doubt))
        if settled:
            break
    return fit


def _heights(scores: Scores) -> Scores:
    heights: Scores = scores.max(axis=1) - scores.mean(axis=1)
    return heights


def _softmax(logits: Scores) -> Scores:
    shares: Scores = np.exp(np.maximum(logits, -60))  # denormal floats are very slow
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
