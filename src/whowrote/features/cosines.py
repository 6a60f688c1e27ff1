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
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The entries, 1 without `values`, scaled for their column's weight and to rows of length 1.

    `extra_masses` are added to the rows' squared lengths, for what they share with no other.
    Also gives what each row was scaled by.
    """
    count, sizes = len(extra_masses), np.diff(postings.bounds)
    entries = np.repeat(np.sqrt(weights), sizes)
    if values is not None:
        entries *= values
    masses = np.bincount(postings.items, entries * entries, count) + extra_masses
    scales = (np.maximum(masses, 1e-12) ** -0.5).astype(np.float32)
    entries *= scales[postings.items]
    return entries, scales


def cosines(postings: Ragged, entries: NDArray[np.float32], count: int) -> Matrix:
    """Of `count` rows of length 1."""
    is_dense, dense = _dense_part(postings, entries, count)
    upper = np.zeros((count, count), np.float32)
    _add_sparse_products(*postings, entries, is_dense, upper)
    products: Matrix = dense.T @ dense
    _add_mirrored(upper, products)
    return products


def mixed_entries(
    postings: Ragged,
    entries: NDArray[np.float32],
    mixes: Matrix,
    wanted: tuple[NDArray[np.int64], NDArray[np.uint32]],
) -> NDArray[np.float32]:
    """Of the product of `mixes` and the matrix, the entries at the `wanted` rows and columns."""
    is_dense, dense = _dense_part(postings, entries, mixes.shape[1])
    places = np.where(is_dense, np.cumsum(is_dense) - 1, -1)
    values = np.empty(len(wanted[0]), np.float32)
    _gather_products(*postings, entries, places, mixes, mixes @ dense.T, *wanted, values)
    return values


def _dense_part(
    postings: Ragged, entries: NDArray[np.float32], count: int
) -> tuple[NDArray[np.bool_], Matrix]:
    is_dense = np.diff(postings.bounds) > _DENSE_SHARE * count
    dense = np.zeros((is_dense.sum(), count), np.float32)
    _copy_columns(*postings, entries, np.flatnonzero(is_dense), dense)
    return is_dense, dense


@kernel
def _copy_columns(
    rows: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    entries: NDArray[np.float32],
    columns: NDArray[np.int64],
    dense: Matrix,
) -> None:
    for filled in range(len(columns)):
        column = columns[filled]
        for place in range(np.uint64(bounds[column]), np.uint64(bounds[column + 1])):
            dense[filled, rows[place]] = entries[place]


@kernel
def _add_sparse_products(
    rows: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    entries: NDArray[np.float32],
    is_dense: NDArray[np.bool_],
    upper: Matrix,
) -> None:
    """Above the diagonal."""
    for column in range(len(is_dense)):
        if is_dense[column]:
            continue
        stop = np.uint64(bounds[column + 1])
        for place in range(np.uint64(bounds[column]), stop):
            row, entry = rows[place], entries[place]
            for other in range(np.uint64(place + np.uint64(1)), stop):
                upper[row, rows[other]] += entry * entries[other]


@kernel
def _gather_products(
    rows: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    entries: NDArray[np.float32],
    dense_places: NDArray[np.int64],
    mixes: Matrix,
    dense_products: Matrix,
    wanted_rows: NDArray[np.int64],
    wanted_columns: NDArray[np.uint32],
    values: NDArray[np.float32],
) -> None:
    for at in range(len(values)):
        mix, column, total = wanted_rows[at], wanted_columns[at], 0.0
        if dense_places[column] >= 0:
            total = dense_products[mix, dense_places[column]]
        else:
            for place in range(np.uint64(bounds[column]), np.uint64(bounds[column + 1])):
                total += mixes[mix, rows[place]] * entries[place]
        values[at] = total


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
