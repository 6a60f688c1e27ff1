"""Texts in the two forms that a network takes, prepared once and then cut into batches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whowrote.features.lexicon import PADDING, UNKNOWN
from whowrote.features.ragged import Ragged

Rows = NDArray[np.int64]
Batch = tuple[NDArray[np.int64] | NDArray[np.float32], ...]

_BUCKET = 8  # batches whose files are sorted by length together
_SCORED_AT_ONCE = 40_000  # tokens or columns, with padding


class Inputs(Protocol):
    @property
    def lengths(self) -> Rows:
        """What each text costs in a batch."""
        ...

    @property
    def noisy_lengths(self) -> Rows: ...

    def whole(self, rows: Rows) -> Batch: ...

    def noisy(self, rows: Rows, dropout: float, random: np.random.Generator) -> Batch:
        """A batch for training."""
        ...


@dataclass(frozen=True)
class Sequences:
    """A batch is the padded tokens, and the place in its text where each row starts."""

    tokens: Ragged
    length: int  # the rest of a text is not read
    crop: int  # training sees a random stretch of this many

    @property
    def lengths(self) -> Rows:
        return np.minimum(np.diff(self.tokens.bounds), self.length)

    @property
    def noisy_lengths(self) -> Rows:
        return np.minimum(self.lengths, self.crop)

    def whole(self, rows: Rows) -> Batch:
        return self._cut(rows, np.zeros(len(rows), np.int64), self.lengths[rows])

    def noisy(self, rows: Rows, dropout: float, random: np.random.Generator) -> Batch:
        lengths = self.lengths[rows]
        spare = np.maximum(lengths - self.crop, 0)
        # Drawn past both ends and pushed back, or how a file opens and closes would be seen least.
        starts = random.integers(-self.crop // 2, spare + self.crop // 2 + 1).clip(0, spare)
        tokens, starts = self._cut(rows, starts, lengths - spare)
        tokens[(random.random(tokens.shape, np.float32) < dropout) & (tokens != PADDING)] = UNKNOWN
        return tokens, starts

    def _cut(self, rows: Rows, starts: Rows, lengths: Rows) -> tuple[Rows, Rows]:
        tokens = np.full((len(rows), max(lengths.max(), 1)), PADDING, np.int64)
        tokens[:, 0] = UNKNOWN  # so that a text without tokens has something to pool
        for row, first, length in zip(
            tokens, self.tokens.bounds[rows] + starts, lengths, strict=True
        ):
            row[:length] = self.tokens.items[first : first + length]
        return tokens, starts


@dataclass(frozen=True)
class Vectors:
    """A batch holds each text's vector once in each of the orders."""

    matrix: csr_array
    orders: NDArray[np.int64]
    swapping: float  # in training, this share of a text's columns is taken from another text

    @property
    def lengths(self) -> Rows:
        return np.full(self.matrix.shape[0], self.matrix.shape[1])

    @property
    def noisy_lengths(self) -> Rows:
        return self.lengths

    def whole(self, rows: Rows) -> Batch:
        return (self.matrix[rows].toarray().take(self.orders, axis=1),)

    def noisy(self, rows: Rows, dropout: float, random: np.random.Generator) -> Batch:
        chosen = self.matrix[rows]
        chosen.data *= random.random(chosen.nnz, np.float32) >= dropout
        vectors = chosen.toarray()
        swapped = random.random(vectors.shape, np.float32) < self.swapping
        return (np.where(swapped, np.roll(vectors, 1, axis=0), vectors).take(self.orders, axis=1),)


def training_batches(
    rows: Rows, lengths: Rows, size: int, random: np.random.Generator
) -> Iterator[Rows]:
    """Epoch after epoch. Files of about one length go together, so that little is padding."""
    while True:
        batches = np.array_split(random.permutation(rows), max(len(rows) // size, 1))
        for first in range(0, len(batches), _BUCKET):
            bucket = batches[first : first + _BUCKET]
            pooled = np.concatenate(bucket)
            parts = np.array_split(pooled[np.argsort(lengths[pooled], kind="stable")], len(bucket))
            yield from (parts[number] for number in random.permutation(len(parts)))


def scoring_batches(rows: Rows, lengths: Rows) -> Iterator[Rows]:
    """Each row once, the longest first."""
    rest = rows[np.argsort(-lengths[rows], kind="stable")]
    while len(rest):
        size = max(_SCORED_AT_ONCE // max(lengths[rest[0]], 256), 1)
        yield rest[:size]
        rest = rest[size:]
