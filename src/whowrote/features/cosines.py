"""The cosine of every two rows of a sparse matrix that is held by columns."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from whowrote.features.ragged import Ragged
from whowrote.runtime.kernels import kernel

Matrix = NDArray[np.float32]

_DENSE_SHARE = 1 / 14  # of the rows; a fuller column is quicker as part of one matrix product


def unit_entries(
    postings: Ragged,
    weights: NDArray[np.float32],
    extra_masses: NDArray[Any],
    values: NDArray[np.float32] | None = None,
) -> NDArray[np.float32]:
    """The entries, 1 without `values`, scaled for their column's weight and to rows of length 1.

    `extra_masses` are added to the rows' squared lengths, for what they share with no other.
    """
    count, sizes = len(extra_masses), np.diff(postings.bounds)
    entries = np.repeat(np.sqrt(weights), sizes)
    if values is not None:
        entries *= values
    masses = np.bincount(postings.items, entries * entries, count) + extra_masses
    entries *= (np.maximum(masses, 1e-12) ** -0.5).astype(np.float32)[postings.items]
    return entries


def cosines(postings: Ragged, entries: NDArray[np.float32], count: int) -> Matrix:
    """Of `count` rows of length 1."""
    is_dense = np.diff(postings.bounds) > _DENSE_SHARE * count
    dense = np.zeros((is_dense.sum(), count), np.float32)
    upper = np.zeros((count, count), np.float32)
    _spread(*postings, entries, is_dense, dense, upper)
    products: Matrix = dense.T @ dense
    _add_mirrored(upper, products)
    return products


@kernel
def _spread(
    rows: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    entries: NDArray[np.float32],
    is_dense: NDArray[np.bool_],
    dense: Matrix,
    upper: Matrix,
) -> None:
    """Copy the dense columns out, and add the others' products above the diagonal."""
    filled = 0
    for column in range(len(is_dense)):
        stop = np.uint64(bounds[column + 1])
        for place in range(np.uint64(bounds[column]), stop):
            row, entry = rows[place], entries[place]
            if is_dense[column]:
                dense[filled, row] = entry
            else:
                for other in range(np.uint64(place + np.uint64(1)), stop):
                    upper[row, rows[other]] += entry * entries[other]
        filled += is_dense[column]


@kernel
def _add_mirrored(upper: Matrix, products: Matrix) -> None:
    """By strips, so that the mirrored reads stay in the cache."""
    count = len(upper)
    for strip in range(0, count, 64):
        for row in range(count):
            for column in range(strip, min(strip + 64, count)):
                products[row, column] += upper[row, column] + upper[column, row]
    for row in range(count):
        products[row, row] = 1
