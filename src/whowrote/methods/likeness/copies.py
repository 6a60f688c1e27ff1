"""Texts that are edited copies of each other. They are alike whoever handed them in."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from whowrote.features.columns import find_columns
from whowrote.features.documents import pack
from whowrote.features.views import Keep, View

_VIEW = View(6, spaces=Keep.NOTHING)
_RARE = 10  # texts; an n-gram in more is an idiom
_SHARE = 0.25  # of the shorter text's n-grams
_LEAST_NGRAMS = 40


def near_copies(texts: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The numbers of the two texts of each pair, the lower first."""
    ngrams = _VIEW.ngrams(pack(texts))
    sizes = np.diff(ngrams.bounds)
    postings, widths, _, _ = find_columns(ngrams, np.zeros(len(texts), np.bool_))
    counts = np.diff(postings.bounds)
    entries = np.repeat(np.sqrt(widths, dtype=np.float32), counts)
    matrix = csc_array((entries, *postings), (len(texts), len(widths)))[:, counts <= _RARE]
    shared = (matrix @ matrix.T).tocoo()
    one, other = shared.coords
    needed = np.maximum(_SHARE * np.minimum(sizes[one], sizes[other]), _LEAST_NGRAMS)
    found = (one < other) & (shared.data >= needed)
    return one[found], other[found]
