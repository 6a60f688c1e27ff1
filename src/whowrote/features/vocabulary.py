"""The table from a learned n-gram to its column."""

import numpy as np
from numpy.typing import NDArray

from whowrote.features.ragged import Ragged
from whowrote.runtime.kernels import kernel, prefetch

_AHEAD = 24
_HALF = np.uint64(32)


def build_vocabulary(hashes: NDArray[np.uint32], columns: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Rows of (hash, column) in hash order, each at or just after the row that its hash scales to.

    A look-up is then one cache miss, also in a memory-mapped file. Free rows hold hash 0.
    """
    span = 3 * len(hashes) // 2 + 1
    ranks = np.arange(len(hashes))
    homes = hashes.astype(np.int64) * span >> 32
    rows = np.maximum.accumulate(homes - ranks) + ranks
    table = np.zeros((max(span, rows.max(initial=0) + 1) + 1, 2), np.uint32)
    table[rows, 0], table[rows, 1] = hashes, columns
    table[-1, 1] = span  # the last row is always free, and stops every search
    return table


def look_up(vocabulary: NDArray[np.uint32], ngrams: Ragged) -> Ragged:
    """The column of each known n-gram of each document. Columns that n-grams share repeat."""
    columns, bounds = np.empty_like(ngrams.items), np.zeros_like(ngrams.bounds)
    _look_up(vocabulary, *ngrams, columns, bounds)
    return Ragged(columns[: bounds[-1]], bounds)


def look_up_each(
    vocabulary: NDArray[np.uint32], ngrams: Ragged
) -> tuple[NDArray[np.bool_], NDArray[np.uint32], NDArray[np.int64]]:
    """Which of the n-grams are known, and the column and the document of each of those."""
    columns, bounds = look_up(vocabulary, Ragged(ngrams.items, np.arange(len(ngrams.items) + 1)))
    is_known = np.diff(bounds) > 0
    documents = np.repeat(np.arange(len(ngrams.bounds) - 1), np.diff(ngrams.bounds))
    return is_known, columns, documents[is_known]


@kernel
def _look_up(
    table: NDArray[np.uint32],
    hashes: NDArray[np.uint32],
    hash_bounds: NDArray[np.int64],
    columns: NDArray[np.uint32],
    bounds: NDArray[np.int64],
) -> None:
    span = np.uint64(table[-1, 1])
    count = 0
    for document in range(len(bounds) - 1):
        for place in range(hash_bounds[document], hash_bounds[document + 1]):
            coming = hashes[min(place + _AHEAD, len(hashes) - 1)]
            prefetch(table, 2 * np.int64(coming * span >> _HALF))
            wanted = hashes[place]
            row = wanted * span >> _HALF
            while 0 < table[row, 0] < wanted:
                row += np.uint64(1)
            columns[count] = table[row, 1]
            count += table[row, 0] == wanted
        bounds[document + 1] = count
