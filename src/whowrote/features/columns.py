"""N-grams to the columns of a sparse document matrix.

N-grams that occur in exactly the same documents share a column. That changes no score, since the
column counts once for each of them, but a template's thousands of n-grams then cost as much as one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.features.ragged import Ragged
from whowrote.runtime.kernels import kernel, prefetch

_LOW = np.uint64(0xFFFFFFFF)
_HALF = np.uint64(32)
_AHEAD = 16  # look-ups in flight; these tables are far larger than the cache


class Columns(NamedTuple):
    postings: Ragged  # the documents of each column, ascending
    widths: NDArray[np.uint32]  # how many n-grams each column stands for
    hashes: NDArray[np.uint32]  # the n-grams that were kept, ascending
    column_of: NDArray[np.uint32]  # and the column of each


def find_columns(ngrams: Ragged, keeps_unique: NDArray[np.bool_]) -> Columns:
    """Group the n-grams. One seen in a single document is dropped unless that `keeps_unique`."""
    pairs = np.empty(len(ngrams.items), np.uint64)
    _pair_with_documents(*ngrams, pairs)
    del ngrams  # frees a third of the peak
    pairs.sort()  # NumPy's SIMD sort beats a hash table of this size
    kept_pairs, kept = _drop_unique(pairs, keeps_unique)
    pairs = pairs[:kept_pairs]

    # Sums of random marks tell sets of documents apart. The seed has no bearing on the result.
    marks = np.random.default_rng(0).integers(1, 2**64, len(keeps_unique), np.uint64)
    starts, signatures = np.zeros(kept + 1, np.uint64), np.empty(kept, np.uint64)
    _sign_ngrams(pairs, marks, starts, signatures)

    column_of = np.empty(kept, np.uint32)
    documents, bounds = np.empty(kept_pairs, np.uint32), np.zeros(kept + 1, np.int64)
    table = np.zeros((1 << (3 * kept // 2).bit_length(), 2), np.uint64)
    count = _merge_ngrams(pairs, starts, signatures, table, column_of, documents, bounds)
    return Columns(
        Ragged(documents[: bounds[count]], bounds[: count + 1]),
        np.bincount(column_of, minlength=count).astype(np.uint32),
        (pairs[starts[:-1]] >> _HALF).astype(np.uint32),
        column_of,
    )


def transpose(postings: Ragged, order: NDArray[np.int64], documents: int) -> Ragged:
    """The columns of each document, ascending, with column `order[c]` renumbered as `c`."""
    rows = Ragged(np.empty_like(postings.items), np.zeros(documents + 2, np.int64))
    _transpose(*postings, order, *rows)
    return Ragged(rows.items, rows.bounds[:-1])


@kernel
def _pair_with_documents(
    hashes: NDArray[np.uint32], bounds: NDArray[np.int64], pairs: NDArray[np.uint64]
) -> None:
    for document in range(len(bounds) - 1):
        for place in range(np.uint64(bounds[document]), np.uint64(bounds[document + 1])):
            pairs[place] = np.uint64(hashes[place]) << _HALF | np.uint64(document)


@kernel
def _drop_unique(pairs: NDArray[np.uint64], keeps_unique: NDArray[np.bool_]) -> tuple[int, int]:
    """Move the pairs to keep to the front; return their number, and that of their n-grams."""
    written = ngrams = 0
    opens = True
    for place in range(len(pairs)):
        pair = pairs[place]
        closes = place + 1 == len(pairs) or pair ^ pairs[place + 1] > _LOW
        keep = ~(opens & closes) | keeps_unique[pair & _LOW]
        pairs[np.uint64(written)] = pair
        written += keep
        ngrams += keep & closes
        opens = closes
    return written, ngrams


@kernel
def _sign_ngrams(
    pairs: NDArray[np.uint64],
    marks: NDArray[np.uint64],
    starts: NDArray[np.uint64],
    signatures: NDArray[np.uint64],
) -> None:
    """For each n-gram, where its pairs start and the sum of its documents' marks."""
    ngram = signature = previous = np.uint64(0)
    for place in range(len(pairs)):
        pair = pairs[place]
        opens = pair ^ previous > _LOW
        ngram += np.uint64(opens)
        signature = marks[pair & _LOW] + (np.uint64(0) if opens else signature)
        starts[ngram], signatures[ngram - np.uint64(1)] = place + 1, signature
        previous = pair


@kernel
def _merge_ngrams(
    pairs: NDArray[np.uint64],
    starts: NDArray[np.uint64],
    signatures: NDArray[np.uint64],
    table: NDArray[np.uint64],
    column_of: NDArray[np.uint32],
    documents: NDArray[np.uint32],
    bounds: NDArray[np.int64],
) -> int:
    """Give each new signature a column, through `table`, a hash map; return how many."""
    count = 0
    written = np.uint64(0)
    last = np.uint64(len(table) - 1)
    for ngram in range(len(signatures)):
        prefetch(table, 2 * np.int64(signatures[min(ngram + _AHEAD, len(signatures) - 1)] & last))
        signature = signatures[ngram]
        slot = signature & last
        while table[slot, 0] != 0 and table[slot, 0] != signature:
            slot = slot + np.uint64(1) & last
        if table[slot, 0] == 0:
            table[slot, 0], table[slot, 1] = signature, count
            for place in range(starts[ngram], starts[ngram + 1]):
                documents[written] = pairs[place] & _LOW
                written += np.uint64(1)
            count += 1
            bounds[count] = written
        column_of[ngram] = table[slot, 1]
    return count


@kernel
def _transpose(
    documents: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    order: NDArray[np.int64],
    columns: NDArray[np.uint32],
    cursors: NDArray[np.int64],
) -> None:
    """A counting sort. Counts go in two places late, so that the spent cursors are the bounds."""
    for document in documents:
        cursors[document + 2] += 1
    for place in range(1, len(cursors)):
        cursors[place] += cursors[place - 1]
    for column in range(len(order)):
        for document in documents[bounds[order[column]] : bounds[order[column] + 1]]:
            place = cursors[document + 1]
            prefetch(columns, place + _AHEAD)
            columns[place] = column
            cursors[document + 1] = place + 1
