"""The tokens of many texts as flat arrays, each with the whitespace that comes before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whowrote.languages.alphabet import GAP, MASKED, SPACE, to_bytes

_BASE = 0x9E3779B97F4A7C15  # odd, so that its powers have inverses in 64 bits


@dataclass(frozen=True)
class Stream:
    """An entry for each token that is not whitespace. A masked token stands before each text."""

    code: NDArray[np.uint8]  # the texts, joined
    offsets: NDArray[np.int64]  # of each text in `code`, and one past the last
    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    kinds: NDArray[np.uint8]
    spellings: NDArray[np.uint32]
    spacings: NDArray[np.uint32]  # the outline of the whitespace before; 0 if there is none

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Stream":
        from whowrote.languages.lexer import lex  # numba is slow to load

        # The line breaks keep the seam apart from masked code at either end of a text.
        seam = f"\n{GAP}\n".encode()
        code = np.frombuffer(seam.join([b"", *map(to_bytes, texts), b""]), np.uint8)
        offsets = np.cumsum([len(seam), *(len(text) + len(seam) for text in texts)])
        ends, spellings, outlines = np.empty((3, len(code)), np.uint32)
        kinds = np.empty(len(code), np.uint8)
        count = lex(code, ends, kinds, spellings, outlines)
        kept = np.flatnonzero(kinds[:count] != SPACE)
        spacings = outlines[kept - 1] * (kinds[kept - 1] == SPACE)
        spans = ends[kept - 1].astype(np.int64), ends[kept].astype(np.int64)
        return cls(code, offsets, *spans, kinds[kept], spellings[kept], spacings)

    @cached_property
    def texts(self) -> NDArray[np.int64]:
        """The number of each token's text. The seams count with a neighbour."""
        firsts = np.searchsorted(self.starts, self.offsets[1:-1])
        sizes = np.diff(firsts, prepend=0, append=len(self.starts))
        return np.repeat(np.arange(len(sizes)), sizes)

    @cached_property
    def lines(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The first token of each line that has one, and the width of its indentation."""
        breaks = np.flatnonzero(self.code == ord("\n"))[:-1]
        firsts = np.searchsorted(self.starts, breaks)
        last = np.append(firsts[1:] != firsts[:-1], True)  # of a run of blank lines
        return firsts[last], self.starts[firsts[last]] - breaks[last] - 1

    def hashes(self, firsts: NDArray[np.int64], stops: NDArray[np.int64]) -> NDArray[np.uint64]:
        """A hash of each run of tokens, wherever it stands; 0 if part of it is masked."""
        sums, inverses, masked = self._prefixes
        hashes: NDArray[np.uint64] = (sums[stops] - sums[firsts]) * inverses[firsts]
        hashes *= masked[stops] == masked[firsts]
        return hashes

    def sharers(self, run: int, owners: NDArray[np.int64]) -> NDArray[np.int64]:
        """For the run from each token on, how many texts of its owner have it."""
        firsts = np.arange(len(self.kinds) - run)
        hashes = self.hashes(firsts, firsts + run)
        marks = hashes + owners[self.texts[firsts]].astype(np.uint64)
        _, kinds = np.unique(marks, return_inverse=True)
        pairs = np.unique(kinds * len(owners) + self.texts[firsts], return_counts=True)[0]
        counts: NDArray[np.int64] = np.bincount(pairs // len(owners))[kinds] * (hashes != 0)
        return counts

    def covered(self, firsts: NDArray[np.int64], stops: NDArray[np.int64]) -> NDArray[np.bool_]:
        """Whether each token is in any of these runs."""
        opened, closed = (np.bincount(at, minlength=len(self.kinds)) for at in (firsts, stops))
        return np.cumsum(opened - closed) > 0

    def spans(self, tokens: NDArray[np.bool_]) -> list[list[tuple[int, int]]]:
        """For each text, the offsets of its stretches of these tokens."""
        firsts, stops = np.flatnonzero(np.diff(tokens, prepend=False)).reshape(-1, 2).T
        texts = self.texts[firsts]
        starts, ends = (
            at - self.offsets[texts] for at in (self.starts[firsts], self.ends[stops - 1])
        )
        spans: list[list[tuple[int, int]]] = [[] for _ in self.offsets[1:]]
        for text, start, end in zip(texts.tolist(), starts.tolist(), ends.tolist(), strict=True):
            spans[text].append((start, end))
        return spans

    @cached_property
    def _prefixes(self) -> tuple[NDArray[Any], ...]:
        powers, inverses = (
            np.cumprod(np.full(len(self.kinds), base, np.uint64))
            for base in (_BASE, pow(_BASE, -1, 2**64))
        )
        sums = np.cumulative_sum(powers * self.spellings, include_initial=True)
        return sums, inverses, np.cumulative_sum(self.kinds == MASKED, include_initial=True)
