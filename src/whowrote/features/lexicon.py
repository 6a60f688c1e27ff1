"""A chosen list of hashed terms, and texts as counts or as sequences of them."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whowrote.features.ragged import Ragged
from whowrote.features.vocabulary import build_vocabulary, look_up

PADDING, UNKNOWN, FIRST_TERM = range(3)


class Lexicon:
    """Term `t` is the one whose hash is `hashes[t]`. They are distinct, and none is 0."""

    def __init__(self, hashes: NDArray[np.uint32]) -> None:
        self.hashes = hashes
        self._order = np.argsort(hashes).astype(np.uint32)
        self._sorted = hashes[self._order]
        self._table = build_vocabulary(self._sorted, self._order)

    @classmethod
    def of_frequent(cls, terms: NDArray[np.uint32], least: int) -> Self:
        hashes, counts = np.unique(terms, return_counts=True)
        return cls(hashes[(counts >= least) & (hashes != 0)])

    def __len__(self) -> int:
        return len(self.hashes)

    def count(self, streams: Iterable[Ragged]) -> csr_array:
        """How often each text has each term, over all the streams. There is at least one column."""
        total = 0
        for terms in streams:
            columns, bounds = look_up(self._table, terms)
            ones = np.ones(len(columns), np.float32)
            shape = len(bounds) - 1, max(len(self), 1)
            counts = csr_array((ones, columns.view(np.int32), bounds), shape)
            counts.sum_duplicates()
            total = counts + total
        return total

    def number(self, tokens: Ragged) -> Ragged:
        """Each token as its term's number, counted from `FIRST_TERM`, or as `UNKNOWN`."""
        places = np.searchsorted(self._sorted, tokens.items)
        is_known = np.append(self._sorted, np.uint32(0))[places] == tokens.items
        numbers = np.append(self._order + FIRST_TERM, np.uint32(UNKNOWN))[places]
        return Ragged(np.where(is_known, numbers, np.uint32(UNKNOWN)), tokens.bounds)
