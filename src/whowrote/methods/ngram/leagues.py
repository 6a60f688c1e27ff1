"""Leagues: among very many authors, a file meets only those who are like its own in each pass.

Scoring every file against every author takes files times authors. A league's votes stay in the
cache, and the time then grows with the files alone.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whowrote.features.ragged import Ragged
from whowrote.methods.ngram.table import NOBODY, Table

# Among 5,776 authors, leagues of like authors cost 0.05 points of accuracy and random ones 0.3.
MOST_TOGETHER = 2000  # authors; more are split up
SIZE = 1000
_TRAITS = 256  # the common columns are folded into this many, to sort authors by
_TURNS = 3  # of power iteration; it is left rough, so that each pass has other leagues
_NO_LEAGUE = 255


class Leagues:
    def __init__(self, table: Table, rows: Ragged, authors: NDArray[np.int64]) -> None:
        self._table, self._rows, self._authors = table, rows, authors

    def draw(self, random: np.random.Generator) -> Iterator[tuple[NDArray[np.int64], Table]]:
        """Each league's authors, and a table of their votes alone, which is then copied back."""
        table, count = self._table, self._table.dense.shape[1]
        if count <= MOST_TOGETHER:
            yield np.arange(count), table
            return
        leagues = list(self._split(np.arange(count), -(-count // SIZE), random))
        league_of, numbers = np.full(NOBODY + 1, _NO_LEAGUE, np.uint8), np.zeros(count, np.int16)
        for league, members in enumerate(leagues):
            league_of[members], numbers[members] = league, np.arange(len(members))
        voters = table.sparse.view(np.uint16)[:, 0]
        of_row = league_of[voters]
        columns = np.arange(len(table.bounds) - 1, dtype=np.uint32).repeat(np.diff(table.bounds))
        for league, members in enumerate(leagues):
            rows = np.flatnonzero(of_row == league)
            sizes = np.bincount(columns[rows], minlength=len(table.bounds) - 1)
            own = Table(
                table.dense.take(members, axis=1),
                np.stack([numbers[voters[rows]], table.sparse[rows, 1]], axis=1),
                np.cumulative_sum(sizes, include_initial=True),
            )
            yield members, own
            table.dense[:, members], table.sparse[rows, 1] = own.dense, own.sparse[:, 1]

    def _split(
        self, authors: NDArray[np.int64], parts: int, random: np.random.Generator
    ) -> Iterator[NDArray[np.int64]]:
        """Again and again, along the direction in which they differ most."""
        if parts == 1:
            yield np.sort(authors)
            return
        traits = self._traits[authors] - self._traits[authors].mean(axis=0)
        places = random.standard_normal(len(authors), np.float32)
        for _ in range(_TURNS):  # not by BLAS, whose sums depend on its threads
            places = np.einsum("ij,j->i", traits, np.einsum("ij,i->j", traits, places))
            places /= abs(places).max() + 1e-9
        ordered = authors[np.argsort(places, kind="stable")]
        cut = len(authors) * (parts // 2) // parts
        yield from self._split(ordered[:cut], parts // 2, random)
        yield from self._split(ordered[cut:], parts - parts // 2, random)

    @cached_property
    def _traits(self) -> NDArray[np.float32]:
        """Which common columns each author's first file has."""
        (columns, bounds), dense = self._rows, self._table.dense
        traits = np.zeros((dense.shape[1], _TRAITS), np.float32)
        for author, file in zip(*np.unique(self._authors, return_index=True), strict=True):
            row = columns[bounds[file] : bounds[file + 1]]
            traits[author] = np.bincount(row[row < len(dense)] % _TRAITS, minlength=_TRAITS)
        traits /= np.linalg.norm(traits, axis=1, keepdims=True) + 1e-6
        return traits
