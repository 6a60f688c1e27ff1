"""Neighbouring pieces of a file mostly have one author: a hidden Markov model over them."""

import numpy as np

from whowrote.model.ratios import Floats

SWITCH = 0.3  # the chance that a piece's author is drawn afresh; see docs/judgement.md


def smoothed(likelihoods: Floats, priors: Floats) -> Floats:
    """Each author's probability for each piece, given all the pieces. Forward-backward."""
    before, after = np.empty_like(likelihoods), np.empty_like(likelihoods)
    belief = priors
    for piece, likelihood in enumerate(likelihoods):
        before[piece] = belief * likelihood / (belief @ likelihood)
        belief = (1 - SWITCH) * before[piece] + SWITCH * priors
    message: Floats = np.ones(len(priors))
    for piece in reversed(range(len(likelihoods))):
        after[piece] = message
        seen = message * likelihoods[piece]
        message = (1 - SWITCH) * seen / (seen @ priors) + SWITCH
    shares = before * after
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
