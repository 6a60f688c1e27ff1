"""Judging each piece of a file in the light of the others.

A file mostly has one main author, and neighbouring pieces mostly have the same one. The smaller a
piece, the more it leans on both. The numbers were chosen on spliced files of gcj-python, gcj-c, the
AI-SOCO training set and Java authors outside the benchmark.
"""

import numpy as np

from whowrote.model.ratios import Floats

_HALF_SIZE = 50  # characters; a piece of this size stands half by itself
_MOST_GUESTS = 0.99  # the chance that a very large piece is not bound to the main author
_MOST_STAYS = 0.3  # the chance that a very small one simply continues the one before
_STRANGERS_AS_GUESTS = 0.02  # against their prior; a lone function often looks like nobody's
_GUESTS_OF_STRANGERS = 0.03  # against those of others; else chance would name parts of their files


def smoothed(likelihoods: Floats, priors: Floats, sizes: Floats) -> Floats:
    """A row for each piece, and a column for each author. The last one is a stranger."""
    standing = (sizes / (sizes + _HALF_SIZE))[:, None]
    guests = _shares(np.append(priors[:-1], priors[-1] * _STRANGERS_AS_GUESTS))
    free = np.tile(_MOST_GUESTS * standing, len(priors))
    free[:, -1] *= _GUESTS_OF_STRANGERS
    votes = np.log((1 - free) * likelihoods + free * (likelihoods @ guests)[:, None])
    of_others = votes.sum(axis=0) - votes + np.log(priors + 1e-300)
    mains = _shares(np.exp(of_others - of_others.max(axis=1, keepdims=True)))
    draws = mains * (1 - free) + (mains * free).sum(axis=1, keepdims=True) * guests
    return _along_neighbours(likelihoods, draws, _MOST_STAYS * (1 - standing))


def _along_neighbours(likelihoods: Floats, draws: Floats, stays: Floats) -> Floats:
    """Forward-backward: a piece keeps the author before it, or gets one by its `draws`."""
    before, after = np.empty_like(likelihoods), np.empty_like(likelihoods)
    belief = draws[0]
    for piece, stay in enumerate(stays):
        belief = before[piece] = _shares(
            (stay * belief + (1 - stay) * draws[piece]) * likelihoods[piece]
        )
    message: Floats = np.ones(likelihoods.shape[1])
    for piece, stay in reversed(list(enumerate(stays))):
        after[piece] = message
        seen = message * likelihoods[piece]
        message = _shares(stay * seen + (1 - stay) * (seen @ draws[piece]))
    return _shares(before * after)


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
