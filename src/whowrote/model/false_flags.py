"""How often honest work scores as low as this, in a class where some work may not be honest.

Impostors can be simulated, but honest work is only seen mixed with theirs. So the low scores are
fitted as a mixture. Impostors score by chance alone. Honest work scores by chance plus some real
likeness, and weaker likeness is exponentially rarer. Small classes leave the fit uncertain, so the
answer is averaged over all fits by their likelihood.
"""

import numpy as np

from whowrote.model.ratios import Floats

_LOW_SHARE = 0.3  # of the scores; the higher ones are only counted
_NOISE_POINTS = 64
_BINS = 120
# The grid of fits. Scores are about 1 for typical honest work, and 0 for an impostor's.
_LEAST_LIKENESS = 0.1  # of honest work; with 0, classes of beginners got hardly any flags
_RISES = np.geomspace(0.05, 1.5, 24)  # the gain in likeness that makes it e times as common
_USUAL_RISE, _RISE_SPREAD = 0.22, 0.5  # a log-normal prior, from Code Jam classes
_IMPOSTOR_SHARES = np.concatenate([[0], np.geomspace(0.002, 0.28, 23)])
_NO_IMPOSTORS = 0.5  # the prior chance of a class with none


def honest_rates(scores: Floats, class_scores: Floats, impostors: Floats) -> Floats:
    """For each of `scores`, the share of honest work that scores as low or lower."""
    noise = np.quantile(impostors, (np.arange(_NOISE_POINTS) + 0.5) / _NOISE_POINTS)
    blur = max(float(noise.std()) / 4, 0.01)
    top = max(float(np.quantile(class_scores, _LOW_SHARE)), float(noise[-4]) + blur)
    edges = np.linspace(min(noise[0] - 4 * blur, top - 0.1), top, _BINS + 1)
    counts = np.histogram(np.maximum(class_scores, edges[0]), edges)[0]
    low_share = (counts.sum() + 0.5) / (len(class_scores) + 1)

    def by_chance(likeness: float) -> Floats:
        """The share in each bin. Logistic blur has long tails, so no score is impossible."""
        below = (1 + np.tanh((edges[1:, None] - noise - likeness) / blur)).mean(axis=1) / 2
        shares: Floats = np.diff(below, prepend=0) + 1e-10
        return shares

    impostor = by_chance(0)
    growth = np.exp((edges[1:] - top) / _RISES[:, None])
    honest = growth * np.cumsum(by_chance(_LEAST_LIKENESS) / growth, axis=1)
    honest /= honest.sum(axis=1, keepdims=True)

    of_low = np.minimum(_IMPOSTOR_SHARES * impostor.sum() / low_share, 0.9)[:, None, None]
    fits = np.log(of_low * impostor / impostor.sum() + (1 - of_low) * honest) @ counts
    fits -= (np.log(_RISES / _USUAL_RISE) / _RISE_SPREAD) ** 2 / 2
    fits[0] += np.log(_NO_IMPOSTORS / (1 - _NO_IMPOSTORS) * (len(_IMPOSTOR_SHARES) - 1))
    weights = np.exp(fits - fits.max())
    honest_low = low_share * (1 - of_low[:, :, 0]) / (1 - _IMPOSTOR_SHARES[:, None])
    rates = (weights * honest_low).sum(axis=0) @ np.cumsum(honest, axis=1) / weights.sum()
    found: Floats = np.interp(scores, edges[1:], rates, right=1)
    return found
