"""Choices: what an author did where there was more than one way, set against what others do there.

An n-gram that is missing may only have had no occasion. A choice counts for or against: two files
that both have a `for` agree or disagree on the space after it, and one with none says nothing. That
matters most in short programs.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.features.cosines import Matrix
from whowrote.languages.alphabet import MASKED, WORD
from whowrote.languages.stream import Stream

_Hashes = NDArray[np.uint64]
_Occasions = tuple[NDArray[np.int64], _Hashes, _Hashes]  # the tokens, their contexts, the choices

_KEYWORD_SHARE = 0.1  # of the texts; a word in more is taken for part of the language
_MOST_CHOICES = 2000  # in a family; rarer ones are left to the n-grams
_FLOOR = 0.05  # under a choice's share, or the rarest would be all that counts
_PRIOR_TEXTS, _PRIOR_STEADINESS = 20, 0.2
_TEXT_BITS, _CHOICE_BITS = np.uint64(16), np.uint64(20)
_MIXER = np.uint64(0x9E3779B97F4A7C15)

WORDING_FAMILY = "next_token"
FAMILIES = ("between", "beside", "after_two", WORDING_FAMILY)


class _Departures(NamedTuple):
    vectors: Matrix  # a row for each text, and a column for each choice
    choices: _Hashes
    contexts: _Hashes
    context_of: NDArray[np.int64]  # each choice
    occasions: Matrix  # by context and text
    usual: NDArray[np.float64]  # each choice's share
    scales: Matrix  # what a departure from that is multiplied by


class Choices:
    """Of up to 65,535 texts. Each family looks at another kind of occasion."""

    def __init__(self, texts: Sequence[str], authors: NDArray[np.int64]) -> None:
        """All is learned from the first texts, which are sorted by these `authors`."""
        self._learned, self._authors = len(authors), authors
        stream = Stream.of(texts)
        self._count, self._texts = len(texts), stream.texts.astype(np.uint64)
        self._places = stream.starts - stream.offsets[stream.texts]  # within each token's text
        self._spellings = stream.spellings.astype(np.uint64)
        self._shapes = self._shape(stream)
        seen = stream.kinds != MASKED
        self._tokens = 2 + np.flatnonzero(seen[2:] & seen[1:-1])
        self._thirds = self._tokens[seen[self._tokens - 2]]

        firsts, widths = stream.lines
        indented = stream.code[stream.starts[firsts] - 1].astype(np.uint64)  # a tab or a space
        self._gaps = stream.spacings.astype(np.uint64)
        self._gaps[firsts] += indented
        steps = np.diff(widths, prepend=0)
        self._steps = np.zeros(len(seen), np.uint64)  # 0 within a line, 1 out, 2 level, then in
        self._steps[firsts] = np.maximum(steps, -1) + 2
        self._steps[firsts] += (indented << np.uint64(16)) * (steps > 0)
        self._steps[firsts[1:][~seen[firsts[:-1]]]] = 0  # a masked line has no level

    def cosines(self, family: str) -> Matrix:
        """Of every two texts."""
        vectors = self._vectors(family)
        products: Matrix = vectors @ vectors.T
        np.fill_diagonal(products, 1)
        return products

    def cosines_of_authors(self, family: str) -> Matrix:
        firsts = np.flatnonzero(np.diff(self._authors, prepend=-1))
        sums = np.add.reduceat(self._vectors(family)[: self._learned], firsts)
        sums /= np.linalg.norm(sums, axis=1, keepdims=True) + 1e-6
        products: Matrix = sums @ sums.T
        return products

    def trace(
        self, family: str, rows: NDArray[np.int64], bounds: NDArray[np.int64], mixes: Matrix
    ) -> NDArray[np.float32]:
        """Each character's part in a mix of its text's cosines. `bounds` lay out the `rows`."""
        tokens, keys = self._occasions(family)
        found = self._departures(keys)
        lengths = self._normalise(found.vectors)
        targets = mixes @ found.vectors * found.scales
        expected = np.zeros((len(found.contexts), len(rows)), np.float32)
        np.add.at(expected, found.context_of, (targets * found.usual).T.astype(np.float32))

        texts = keys.astype(np.uint16)
        order = np.argsort(texts, kind="stable")
        starts, stops = (np.searchsorted(texts[order], rows + edge) for edge in (0, 1))
        own = np.concatenate([order[start:stop] for start, stop in zip(starts, stops, strict=True)])
        owners = np.repeat(np.arange(len(rows)), stops - starts)
        contexts, is_counted = _find(found.contexts, keys[own] >> _TEXT_BITS + _CHOICE_BITS)
        own, owners, contexts = own[is_counted], owners[is_counted], contexts[is_counted]
        choices, is_kept = _find(found.choices, keys[own] >> _TEXT_BITS)
        values = -expected[contexts, owners]
        values[is_kept] += targets[owners[is_kept], choices[is_kept]]
        occasions = found.occasions[contexts, texts[own]]
        values /= np.sqrt(occasions * (occasions + 1)) * lengths[texts[own]]
        places = bounds[owners] + self._places[tokens[own]]
        return np.bincount(places, values, bounds[-1]).astype(np.float32)

    def _vectors(self, family: str) -> Matrix:
        vectors = self._departures(self._occasions(family)[1]).vectors
        self._normalise(vectors)
        return vectors

    def _normalise(self, vectors: Matrix) -> Matrix:
        """To a length near 1, or less for a text that had few occasions. Gives the divisors."""
        masses = np.einsum("ij,ij->i", vectors, vectors)
        lengths: Matrix = np.sqrt(masses + 0.1 * np.median(masses[: self._learned]) + 1e-6)
        vectors /= lengths[:, None]
        return lengths

    def _occasions(self, family: str) -> tuple[NDArray[np.int64], _Hashes]:
        """The token and the key of each."""
        parts = getattr(self, f"_{family}")()
        keys = [self._keys(*pair) for pair in enumerate(parts)]
        return np.concatenate([part[0] for part in parts]), np.concatenate(keys)

    def _between(self) -> list[_Occasions]:
        at, lines = self._tokens, self._tokens[self._steps[self._tokens] > 0]
        return [
            (at, _mix(self._shapes[at - 1], self._shapes[at]), self._gaps[at]),
            (lines, self._shapes[lines - 1], self._steps[lines]),
        ]

    def _beside(self) -> list[_Occasions]:
        at, lines = self._tokens, self._tokens[self._steps[self._tokens] > 0]
        inward = lines[self._steps[lines] > 2]
        return [
            (at, self._shapes[at - 1], self._gaps[at]),
            (at, self._shapes[at], self._gaps[at]),
            (lines, self._shapes[lines], self._steps[lines]),
            (inward, np.zeros(len(inward), np.uint64), self._steps[inward]),
        ]

    def _after_two(self) -> list[_Occasions]:
        at = self._thirds
        context = _mix(_mix(self._shapes[at - 2], self._shapes[at - 1]), self._shapes[at])
        return [(at, context, _mix(self._gaps[at], self._steps[at]))]

    def _next_token(self) -> list[_Occasions]:
        at = self._thirds
        return [(at, _mix(self._shapes[at - 2], self._shapes[at - 1]), self._spellings[at])]

    def _shape(self, stream: Stream) -> _Hashes:
        """Marks and keywords as they are spelled; other words only as a number or a name."""
        words = np.flatnonzero(stream.kinds == WORD)
        known = words[self._texts[words] < self._learned]
        uses = _runs(self._spellings[known] << _TEXT_BITS | self._texts[known])[0]
        spellings, texts = _runs(uses >> _TEXT_BITS)
        keywords = spellings[texts > _KEYWORD_SHARE * self._learned]
        is_long = stream.ends[words] - stream.starts[words] > 1
        plain = words[~(np.isin(self._spellings[words], keywords) & is_long)]
        shapes = self._spellings.copy()
        shapes[plain] = stream.code[stream.starts[plain]] <= ord("9")
        return shapes

    def _keys(self, part: int, occasions: _Occasions) -> _Hashes:
        """The context, the choice and the text in one number, which sorts in that order."""
        tokens, contexts, choices = occasions
        low = _TEXT_BITS + _CHOICE_BITS
        context = _mix(contexts, np.uint64(part)) >> low << low
        choice = _mix(choices, np.uint64(0)) >> np.uint64(64) - _CHOICE_BITS << _TEXT_BITS
        keys: _Hashes = context | choice | self._texts[tokens]
        return keys

    def _departures(self, keys: _Hashes) -> _Departures:
        """For each text and choice: its share of the text's occasions, less the usual share."""
        keys, counts = _runs(keys)
        texts = keys.astype(np.uint16)
        choices, users = _runs(keys[texts < self._learned] >> _TEXT_BITS)
        commonest = np.argsort(-users, kind="stable")[:_MOST_CHOICES]
        kept = np.sort(commonest[users[commonest] > 1])
        contexts, context_of = np.unique(choices[kept] >> _CHOICE_BITS, return_inverse=True)

        def table(columns: _Hashes, entries: _Hashes) -> Matrix:
            places, found = _find(columns, entries)
            cells = places[found] * self._count + texts[found]
            sums = np.bincount(cells, counts[found], (len(columns) + 1) * self._count)
            return sums.astype(np.float32).reshape(-1, self._count)[:-1]

        occasions = table(contexts, keys >> _TEXT_BITS + _CHOICE_BITS)
        shares = table(choices[kept], keys >> _TEXT_BITS)
        shares /= np.maximum(occasions, 1)[context_of]
        texts_with = np.count_nonzero(occasions[:, : self._learned], axis=1)
        usual = shares[:, : self._learned].sum(axis=1) / texts_with[context_of]
        shares -= usual.astype(np.float32)[:, None]
        shares *= np.sqrt(occasions / (occasions + 1))[context_of]  # 0 where there was none
        spreads = np.sqrt(usual + _FLOOR, dtype=np.float32)
        shares /= spreads[:, None]
        steadiness = _steadiness(shares[:, : self._learned], self._authors)
        shares *= steadiness[:, None]
        scales = steadiness / spreads
        return _Departures(shares.T, choices[kept], contexts, context_of, occasions, usual, scales)


def _find(ordered: _Hashes, wanted: _Hashes) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    places = np.searchsorted(ordered, wanted)
    return places, np.append(ordered, np.uint64(0))[places] == wanted


def _steadiness(departures: Matrix, authors: NDArray[np.int64]) -> Matrix:
    """Each choice's correlation between one author's texts. A habit's is high, and a whim's low."""
    firsts = np.flatnonzero(np.diff(authors, prepend=-1))
    sums, squares, texts = (
        np.add.reduceat(part, firsts, axis=1, dtype=np.float32)
        for part in (departures, departures**2, departures != 0)
    )
    shared = ((sums**2 - squares) / np.maximum(texts - 1, 1)).sum(axis=1)
    whole, count = ((part * (texts > 1)).sum(axis=1) for part in (squares, texts))
    prior = _PRIOR_TEXTS * (whole / np.maximum(count, 1) + 1e-6)
    steadiness: Matrix = np.clip((shared + _PRIOR_STEADINESS * prior) / (whole + prior), 0.01, 0.9)
    return steadiness


def _mix(one: _Hashes, other: _Hashes | np.uint64) -> _Hashes:
    mixed: _Hashes = ((one + np.uint64(1)) * _MIXER + other) * _MIXER
    return mixed


def _runs(values: _Hashes) -> tuple[_Hashes, NDArray[np.int64]]:
    return np.unique(values, return_counts=True)
