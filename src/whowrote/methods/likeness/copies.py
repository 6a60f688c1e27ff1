"""Texts that are edited copies of each other. They are alike whoever handed them in."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from whowrote.features.columns import find_columns
from whowrote.features.documents import pack
from whowrote.features.views import Keep, View

_VIEW = View(6, spaces=Keep.NOTHING)
_RARE = 10  # texts; an n-gram in more is an idiom
_LEAST_SHARE = 0.25  # of the shorter text's n-grams
_LEAST_NGRAMS = 30


def near_copies(
    texts: Sequence[str], authors: NDArray[np.int64]
) -> Iterator[tuple[int, int, float]]:
    """Two texts by different authors, the lower first, and the common share of the shorter."""
    ngrams = _VIEW.ngrams(pack(texts))
    sizes = np.diff(ngrams.bounds)
    postings, widths, _, _ = find_columns(ngrams, np.zeros(len(texts), np.bool_))
    counts = np.diff(postings.bounds)
    entries = np.repeat(np.sqrt(widths, dtype=np.float32), counts)
    matrix = csc_array((entries, *postings), (len(texts), len(widths)))[:, counts <= _RARE]
    shared = (matrix @ matrix.T).tocoo()
    one, other = shared.coords
    needed = np.maximum(_LEAST_SHARE * np.minimum(sizes[one], sizes[other]), _LEAST_NGRAMS)
    found = (one < other) & (authors[one] != authors[other]) & (shared.data >= needed)
    rows = np.split(ngrams.items, ngrams.bounds[1:-1])
    for first, second in zip(one[found].tolist(), other[found].tolist(), strict=True):
        common = np.intersect1d(rows[first], rows[second], assume_unique=True)
        yield first, second, len(common) / min(sizes[first], sizes[second])
