"""The order in which a convolution meets the columns of a TF-IDF vector.

Pooling merges neighbours, so it loses least where neighbours are used by the same authors.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import leaves_list, linkage
from scipy.spatial.distance import squareform


def arrange(uses: NDArray[np.float32], count: int, seed: int) -> NDArray[np.int64]:
    """`count` orders, a row each, from how much each author (row) uses each column.

    All but the first weigh the authors at random, so that what one merges another keeps apart.
    """
    weights = np.random.default_rng(seed).standard_exponential((count, len(uses), 1), np.float32)
    weights[0] = 1
    return np.stack([_alike_together(uses * (own + 1e-3)) for own in weights])


def _alike_together(uses: NDArray[np.float32]) -> NDArray[np.int64]:
    if uses.shape[1] < 3:
        return np.arange(uses.shape[1])
    directions = uses / np.linalg.norm(uses, axis=0)
    distances = squareform(np.maximum(1 - directions.T @ directions, 0), checks=False)
    return np.asarray(leaves_list(linkage(distances, "average")), np.int64)
