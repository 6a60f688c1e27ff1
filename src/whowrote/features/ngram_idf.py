"""N-gram IDF (Kode_Stylers, section 2.3): the valid n-grams of a corpus, and their weights.

An n-gram is valid if it is a maximal repeat: it occurs twice or more, and one more word on either
side would lose an occurrence. Those are intervals of the suffix array.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydivsufsort import divsufsort

from whowrote.features.lexicon import Lexicon
from whowrote.features.ragged import Ragged
from whowrote.features.views import windows
from whowrote.runtime.kernels import count_bits, kernel

_BLOCK = 2048  # documents at a time; a word's set of them is then 256 bytes


class Repeats(NamedTuple):
    """N-gram `g` is `tokens.items[starts[g] : starts[g] + sizes[g]]`."""

    starts: NDArray[np.int64]
    sizes: NDArray[np.int64]
    gtf: NDArray[np.int64]  # how often it occurs in all
    sdf: NDArray[np.int64]  # how many documents have all of its words, anywhere


def top_ngrams(tokens: Ragged, longest: int, share: float) -> Lexicon:
    """The valid n-grams with the highest log(|D| / sdf) * gtf."""
    repeats = find_repeats(tokens, longest)
    scores = np.log((len(tokens.bounds) - 1) / repeats.sdf) * repeats.gtf
    best = np.argsort(-scores, kind="stable")[: int(np.ceil(share * len(scores)))]
    hashes = []
    for size in range(1, longest + 1):
        starts = repeats.starts[best[repeats.sizes[best] == size]]
        words = tokens.items[starts[:, None] + np.arange(size)].ravel()
        hashes.append(windows(Ragged(words, np.arange(len(starts) + 1) * size), size).items)
    return Lexicon.of_frequent(np.concatenate(hashes), 1)


def find_repeats(tokens: Ragged, longest: int) -> Repeats:
    lexicon = Lexicon.of_frequent(tokens.items, 1)
    words = lexicon.number(tokens).items
    # A 0 before every document, and one at the end. No repeat holds one or is extended by one.
    text = np.insert(words, tokens.bounds, 0)
    suffixes = divsufsort(text)
    shared = np.zeros(len(text) + 1, np.uint8)
    _count_shared(text, suffixes, longest + 1, shared)
    before = text[suffixes - 1]

    found, parts = np.empty((len(text) // 2 + 1, 2), np.int64), []
    for size in range(1, longest + 1):
        count = _maximal_intervals(shared, before, size, found)
        parts.append([suffixes[found[:count, 0]], np.full(count, size), found[:count, 1].copy()])
    starts, sizes, gtf = np.concatenate(parts, axis=1)
    starts -= np.searchsorted(np.flatnonzero(text == 0), starts)  # back to places in `tokens`

    sdf = np.zeros(len(starts), np.int64)
    sets = np.empty((int(words.max(initial=0)) + 1, _BLOCK // 64), np.uint64)
    for first in range(0, len(tokens.bounds) - 1, _BLOCK):
        sets[:] = 0
        _mark_documents(words, tokens.bounds[first : first + _BLOCK + 1], sets)
        _count_holders(words, starts, sizes, sets, np.empty_like(sets[0]), sdf)
    return Repeats(starts, sizes, gtf, sdf)


@kernel
def _count_shared(
    text: NDArray[np.uint32], suffixes: NDArray[np.int32], most: int, shared: NDArray[np.uint8]
) -> None:
    """How many words, up to `most`, each suffix starts with in common with the one before it."""
    for rank in range(1, len(suffixes)):
        one, other, count = suffixes[rank - 1], suffixes[rank], 0
        while count < most and text[one + count] != 0 and text[one + count] == text[other + count]:
            count += 1
        shared[rank] = count


@kernel
def _maximal_intervals(
    shared: NDArray[np.uint8], before: NDArray[np.uint32], size: int, found: NDArray[np.int64]
) -> int:
    """Write the first rank and the width of each maximal repeat of `size`; return how many."""
    count = first = 0
    forks_right = forks_left = False
    for rank in range(1, len(shared)):
        if shared[rank] >= size:
            forks_right |= shared[rank] == size
            forks_left |= before[rank] != before[first] or before[rank] == 0
            continue
        if forks_right and forks_left:
            found[count, 0], found[count, 1] = first, rank - first
            count += 1
        first, forks_right, forks_left = rank, False, False
    return count


@kernel
def _mark_documents(
    words: NDArray[np.uint32], bounds: NDArray[np.int64], sets: NDArray[np.uint64]
) -> None:
    for document in range(len(bounds) - 1):
        for word in words[bounds[document] : bounds[document + 1]]:
            sets[word, document >> 6] |= np.uint64(1) << np.uint64(document & 63)


@kernel
def _count_holders(
    words: NDArray[np.uint32],
    starts: NDArray[np.int64],
    sizes: NDArray[np.int64],
    sets: NDArray[np.uint64],
    common: NDArray[np.uint64],
    sdf: NDArray[np.int64],
) -> None:
    for ngram in range(len(starts)):
        common[:] = ~np.uint64(0)
        for word in words[starts[ngram] : starts[ngram] + sizes[ngram]]:
            for part in range(len(common)):
                common[part] &= sets[word, part]
        count = 0
        for part in range(len(common)):
            count += count_bits(common[part])
        sdf[ngram] += count
