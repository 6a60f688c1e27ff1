"""A view is one way of reading code as a stream of symbols, cut into hashed n-grams."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from whowrote.features.documents import Documents
from whowrote.features.ragged import Ragged
from whowrote.languages.alphabet import FOREIGN, MASKED
from whowrote.languages.lexer import lex
from whowrote.runtime.kernels import kernel

_GAP = np.uint32(0)  # the symbol of masked code; all others are odd
_EDGE = np.uint32(0x9E3779B1)  # the symbol before and after a document: how files open and close
_MULTIPLIER = np.uint32(0x85EBCA6B)


class Keep(IntEnum):
    """How much of a token a view sees. See `lexer.lex` for spellings and outlines."""

    NOTHING = 0
    OUTLINE = 1
    SPELLING = 2


@dataclass(frozen=True)
class View:
    size: int  # the n of its n-grams
    words: Keep = Keep.SPELLING
    spaces: Keep = Keep.SPELLING
    marks: Keep = Keep.SPELLING
    characters: bool = False  # read character by character instead of by token

    def ngrams(self, documents: Documents) -> Ragged:
        """The hashes of each document's distinct n-grams, in order of first use. None is 0."""
        lengths = np.diff(documents.bounds) + 2
        # Room for the worst case; pages that are never written cost no memory.
        hashes, bounds = np.empty(lengths.sum(), np.uint32), np.zeros_like(documents.bounds)
        longest = int(lengths.max(initial=0))
        scratch = np.empty((5, longest), np.uint32)
        kinds, seen = np.empty(longest, np.uint8), np.empty(8 * longest, np.uint32)
        _hash_documents(
            *documents, self.size, self.characters, self.keep, hashes, bounds, scratch, kinds, seen
        )
        return Ragged(hashes[: bounds[-1]], bounds)

    @property
    def is_of_layout(self) -> bool:
        """Whether it sees spacing, and too little of any name to tell it."""
        if self.characters:
            return self.size < 4
        return self.spaces != Keep.NOTHING and self.words != Keep.SPELLING

    def symbols(self, documents: Documents) -> Ragged:
        """Each document's tokens, hashed and in order."""
        symbols, bounds = np.empty(len(documents.code), np.uint32), np.zeros_like(documents.bounds)
        longest = int(np.diff(documents.bounds).max(initial=0))
        scratch, kinds = np.empty((3, longest), np.uint32), np.empty(longest, np.uint8)
        _lex_documents(*documents, self.keep, symbols, bounds, scratch, kinds)
        return Ragged(symbols[: bounds[-1]], bounds)

    @property
    def keep(self) -> NDArray[np.uint8]:
        """For each kind of token."""
        return np.array([self.words, self.spaces, self.marks, Keep.SPELLING], np.uint8)


def windows(symbols: Ragged, size: int) -> Ragged:
    """The hash of every n-gram of each row, in order and with repeats."""
    bounds = np.cumsum([0, *np.maximum(np.diff(symbols.bounds) + 1 - size, 0)], dtype=np.int64)
    hashes = np.empty(bounds[-1], np.uint32)
    _hash_rows(*symbols, size, hashes, bounds)
    return Ragged(hashes, bounds)


@kernel
def _hash_rows(
    symbols: NDArray[np.uint32],
    symbol_bounds: NDArray[np.int64],
    size: int,
    hashes: NDArray[np.uint32],
    bounds: NDArray[np.int64],
) -> None:
    for row in range(len(bounds) - 1):
        _hash_windows(symbols[symbol_bounds[row] :], size, hashes[bounds[row] : bounds[row + 1]])


@kernel
def _lex_documents(
    code: NDArray[np.uint8],
    code_bounds: NDArray[np.int64],
    keep: NDArray[np.uint8],
    symbols: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    scratch: NDArray[np.uint32],
    kinds: NDArray[np.uint8],
) -> None:
    ends, spellings, outlines = scratch[0], scratch[1], scratch[2]
    for document in range(len(bounds) - 1):
        text, start = code[code_bounds[document] : code_bounds[document + 1]], bounds[document]
        tokens = lex(text, ends, kinds, spellings, outlines)
        count = _token_symbols(kinds[:tokens], spellings, outlines, keep, symbols[start:])
        bounds[document + 1] = start + count


@kernel
def _hash_documents(
    code: NDArray[np.uint8],
    code_bounds: NDArray[np.int64],
    size: int,
    characters: bool,
    keep: NDArray[np.uint8],
    hashes: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    scratch: NDArray[np.uint32],
    kinds: NDArray[np.uint8],
    seen: NDArray[np.uint32],
) -> None:
    for document in range(len(bounds) - 1):
        text = code[code_bounds[document] : code_bounds[document + 1]]
        windows = windows_of(text, size, characters, keep, scratch, kinds)
        start = bounds[document]
        bounds[document + 1] = start + _copy_distinct(windows, seen, hashes[start:])


@kernel
def windows_of(
    text: NDArray[np.uint8],
    size: int,
    characters: bool,
    keep: NDArray[np.uint8],
    scratch: NDArray[np.uint32],
    kinds: NDArray[np.uint8],
) -> NDArray[np.uint32]:
    """Leaves the tokens' ends in the first row of `scratch`, and their kinds in `kinds`."""
    ends, spellings, outlines, symbols = scratch[0], scratch[1], scratch[2], scratch[3]
    if characters:
        count = _character_symbols(text, symbols[1:])
    else:
        tokens = lex(text, ends, kinds, spellings, outlines)
        count = _token_symbols(kinds[:tokens], spellings, outlines, keep, symbols[1:])
    symbols[0] = symbols[count + 1] = _EDGE
    windows: NDArray[np.uint32] = scratch[4][: max(count + 3 - size, 0)]
    _hash_windows(symbols, size, windows)
    return windows


@kernel
def _character_symbols(text: NDArray[np.uint8], symbols: NDArray[np.uint32]) -> int:
    count, previous = 0, 0
    for byte in text:
        symbols[count] = byte * _EDGE | 1 if byte else _GAP
        count += (byte != FOREIGN) | (previous != FOREIGN)
        previous = byte
    return count


@kernel
def _token_symbols(
    kinds: NDArray[np.uint8],
    spellings: NDArray[np.uint32],
    outlines: NDArray[np.uint32],
    keep: NDArray[np.uint8],
    symbols: NDArray[np.uint32],
) -> int:
    count = 0
    for token in range(len(kinds)):
        kind, spelling, outline = kinds[token], spellings[token], outlines[token]
        symbol = spelling if keep[kind] == Keep.SPELLING else outline
        symbols[count] = _GAP if kind == MASKED else symbol * _EDGE << 1 | 1
        count += keep[kind] != Keep.NOTHING
    return count


@kernel
def _hash_windows(symbols: NDArray[np.uint32], size: int, windows: NDArray[np.uint32]) -> None:
    """Hash every window of `size` symbols, or give 0 where it holds a gap. Compiles to SIMD."""
    windows[:] = size
    for step in range(size):
        shifted = symbols[step:]
        for start in range(len(windows)):
            mixed = np.uint32((windows[start] + shifted[start]) * _MULTIPLIER)
            whole = (windows[start] != 0) & (shifted[start] != _GAP)
            windows[start] = mixed ^ mixed >> 15 if whole else 0


@kernel
def _copy_distinct(
    windows: NDArray[np.uint32], seen: NDArray[np.uint32], hashes: NDArray[np.uint32]
) -> int:
    """Copy out each hash once, with the start of `seen` as a sparsely filled hash set."""
    slots = 1
    while slots < 4 * len(windows):
        slots *= 2
    seen[:slots] = 0
    last = np.uint64(slots - 1)
    count = 0
    for value in windows:
        if value == 0:
            continue
        slot = value & last
        while min(seen[slot], seen[slot] ^ value):  # neither free nor a match, in one rare branch
            slot = slot + np.uint64(1) & last
        hashes[np.uint64(count)] = value
        count += seen[slot] == 0
        seen[slot] = value
    return count
