"""How far two accounts stand out as a pair, with and without their templates."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from whowrote.features.cosines import Matrix
from whowrote.features.documents import pack
from whowrote.methods.likeness.views import Texts, average, evenly
from whowrote.methods.ngram.method import VIEWS
from whowrote.runtime.workers import Workers

# Chosen on split accounts of gcj-python, gcj-c and the AI-SOCO training set.
_NEIGHBOURS = 25
_POOLED = 0.3  # of the variance, from all accounts: one account's is noisy


def standing(codes: Sequence[str], authors: NDArray[np.int64], workers: Workers) -> Matrix:
    """For each account, how many standard deviations another stands above its near neighbours.

    Of the two directions the lower counts, since an account with a common style is near to many.
    """
    texts = Texts(pack(codes), authors, np.zeros(len(codes), np.bool_))
    likeness = average(evenly(1, texts.of_authors, VIEWS), workers)
    np.fill_diagonal(likeness, -1)
    count = min(_NEIGHBOURS, len(likeness) - 1)
    near = np.sort(np.partition(likeness, -count, axis=1)[:, -count:], axis=1)[:, :-1]
    variances = near.var(axis=1)
    likeness -= near.mean(axis=1, keepdims=True)
    likeness /= np.sqrt((1 - _POOLED) * variances + _POOLED * np.median(variances) + 1e-6)[:, None]
    lower: Matrix = np.minimum(likeness, likeness.T)
    return lower
