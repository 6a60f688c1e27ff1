"""The dense algebra of likeness."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from scipy.linalg import lapack
from threadpoolctl import threadpool_limits

from whowrote.features.cosines import Matrix


@contextmanager
def on_own_threads() -> Iterator[None]:
    """Keep BLAS to the calling thread: `Workers` spreads the work, and sums then never vary."""
    with threadpool_limits(1, "blas"):
        yield


def ridge_inverse(products: Matrix, ridge: float) -> Matrix:
    """Of a matrix of inner products with `ridge` added to its diagonal. Overwrites it."""
    products[np.diag_indices_from(products)] += ridge
    factor, failure = lapack.spotrf(products.T, lower=True, overwrite_a=True)
    if failure:
        raise np.linalg.LinAlgError("likeness is not positive definite")
    lower = lapack.spotri(factor, lower=True, overwrite_c=True)[0]
    inverse: Matrix = lower.T + lower
    np.fill_diagonal(inverse, lower.diagonal())
    return inverse
