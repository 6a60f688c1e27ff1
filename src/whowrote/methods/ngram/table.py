"""Each column's vote for each author, and what is done with votes: sum, read, shift, credit.

A column that many authors use has a dense row, with a vote for everyone. Any other has a vote only
for its users, so size grows with the code and not with authors times n-grams. Votes are 16-bit
integers: summing is bound by memory traffic, and this halves it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.runtime.kernels import kernel, prefetch

NOBODY = 0xFFFF
"""The author of a sparse vote that is not in use yet. Real authors have lower numbers."""

_LARGEST_VOTE = 0x7FFF
_AHEAD = 8


class Table(NamedTuple):
    """Dense columns are numbered first."""

    dense: NDArray[np.int16]  # column by author
    sparse: NDArray[np.int16]  # rows of (author as unsigned, vote)
    bounds: NDArray[np.int64]  # the rows of `sparse` for each column; none for a dense one


def empty_table(dense_columns: int, sparse_users: NDArray[np.int64], authors: int) -> Table:
    bounds = np.concatenate([np.zeros(dense_columns + 1, np.int64), np.cumsum(sparse_users)])
    sparse = np.zeros((bounds[-1], 2), np.int16)
    sparse.view(np.uint16)[:, 0] = NOBODY
    return Table(np.zeros((dense_columns, authors), np.int16), sparse, bounds)


@kernel
def sum_votes(
    table: Table,
    columns: NDArray[np.uint32],
    weights: NDArray[np.float32],
    sums: NDArray[np.float32],
) -> None:
    """Set `sums`, of length NOBODY + 1, to the columns' weighted votes. Dense ones come first."""
    dense, sparse, bounds = table
    authors, count = dense.shape[1], len(columns)
    sums[:authors] = 0
    done = 0
    # Four rows a pass: the sums are then loaded and stored a quarter as often.
    while done + 4 <= count and columns[done + 3] < len(dense):
        a, b, c, d = columns[done], columns[done + 1], columns[done + 2], columns[done + 3]
        wa, wb, wc, wd = weights[a], weights[b], weights[c], weights[d]
        for author in range(authors):
            first = wa * np.float32(dense[a, author]) + wb * np.float32(dense[b, author])
            second = wc * np.float32(dense[c, author]) + wd * np.float32(dense[d, author])
            sums[author] += first + second
        done += 4
    for place in range(done, count):
        later = columns[min(place + 2 * _AHEAD, count - 1)]
        prefetch(bounds, later)
        prefetch(weights, later)
        soon = 2 * bounds[columns[min(place + _AHEAD, count - 1)]]
        prefetch(sparse, soon)
        prefetch(sparse, soon + 32)
        column = columns[place]
        weight = weights[column]
        if column < len(dense):
            for author in range(authors):
                sums[author] += weight * np.float32(dense[column, author])
        for row in range(np.uint64(bounds[column]), np.uint64(bounds[column + 1])):
            sums[np.uint16(sparse[row, 0])] += weight * np.float32(sparse[row, 1])


@kernel
def read_leads(
    table: Table, columns: NDArray[np.uint32], pairs: NDArray[np.int64], leads: NDArray[np.float32]
) -> None:
    """Each column's vote for the first author of its pair, less that for the second."""
    dense, sparse, bounds = table
    for place in range(len(columns)):
        column, one, other = columns[place], pairs[place, 0], pairs[place, 1]
        lead = 0
        if column < len(dense):
            lead = np.int64(dense[column, one]) - dense[column, other]
        for row in range(bounds[column], bounds[column + 1]):
            author = np.uint16(sparse[row, 0])
            lead += sparse[row, 1] * (np.int64(author == one) - np.int64(author == other))
        leads[place] = lead


@kernel
def shift_votes(
    table: Table,
    columns: NDArray[np.uint32],
    authors: NDArray[np.uint32],
    shifts: NDArray[np.int32],
) -> None:
    """Add `shifts[author]` to the columns' votes. `authors` lists those whose shift is not 0."""
    dense, sparse, bounds = table
    for column in columns:
        if column < len(dense):
            for author in authors:
                dense[column, author] = _saturate(dense[column, author] + shifts[author])
        for row in range(np.uint64(bounds[column]), np.uint64(bounds[column + 1])):
            shift = shifts[np.uint16(sparse[row, 0])]
            if shift != 0:
                sparse[row, 1] = _saturate(sparse[row, 1] + shift)


@kernel
def credit_users(
    table: Table,
    order: NDArray[np.int64],
    users: NDArray[np.uint32],
    user_bounds: NDArray[np.int64],
    files: NDArray[np.uint32],
    author_credits: NDArray[np.float64],
    column_shares: NDArray[np.float64],
) -> None:
    """Give each author a vote in the columns that they use, and add a share of their credit.

    The table's column `c` is the usage's column `order[c]`.
    """
    dense, sparse, bounds = table
    for column in range(len(order)):
        first = user_bounds[order[column]]
        for place in range(first, user_bounds[order[column] + 1]):
            if files[place] == 0:
                continue
            author = users[place]
            credit = round(author_credits[author] * column_shares[column])
            if column < len(dense):
                dense[column, author] = _saturate(dense[column, author] + credit)
            else:
                row = bounds[column] + place - first
                sparse[row, 0], sparse[row, 1] = author, _saturate(sparse[row, 1] + credit)


@kernel
def _saturate(vote: int) -> int:
    return min(max(vote, -_LARGEST_VOTE), _LARGEST_VOTE)
