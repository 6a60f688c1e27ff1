"""A head start for authors with very few files.

New code always finds more in twenty files than in one, whoever wrote it, and with few authors there
is no population to show that those matches are commonplace. Without this, an author with one file
lost two thirds of their other files to a single rival with twenty.
"""

import numpy as np
from numpy.typing import NDArray

from whowrote.methods.protocol import Scores

# The more authors, the less is needed, and the more there are to win with it by chance.
_SHARE = 0.7
_AUTHORS_POWER = -0.2


def head_starts(files: NDArray[np.int64]) -> NDArray[np.float32]:
    """By how far each author's 1 / files exceeds the others', on average. Equals get none."""
    files = np.maximum(files, 1)
    sizes, size_of, authors_of_size = np.unique(files, return_inverse=True, return_counts=True)
    excess = np.maximum(1 / sizes[:, None] - 1 / sizes, 0) @ authors_of_size / (len(files) - 1)
    return np.asarray(_SHARE * len(files) ** _AUTHORS_POWER * excess[size_of], np.float32)


def with_head_starts(scores: Scores, shares: NDArray[np.float32]) -> Scores:
    """They are shares of the best score, so code that is like nobody's gives nobody a lead."""
    ahead: Scores = scores + scores.max(axis=1, keepdims=True, initial=0) * shares
    return ahead
