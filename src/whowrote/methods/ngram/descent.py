"""Stochastic gradient descent on the softmax loss, with a large margin off the true author."""

import math

import numpy as np
from numpy.typing import NDArray

from whowrote.features.ragged import Ragged
from whowrote.methods.ngram.leagues import Leagues
from whowrote.methods.ngram.table import NOBODY, Table, shift_votes, sum_votes
from whowrote.runtime.kernels import kernel

FULL_STEP = 256
"""How far a typical file's first update moves a vote."""

_SCORE_PER_VOTE = 30 / FULL_STEP  # a learning rate of 30 on vectors of length 1
_SMALLEST_MASS = 0.01  # keeps a near-empty file from taking huge steps
_SETTLED = 8.0  # a file this far past its margin is never scored again
_SATISFIED = 4.0  # one this far past it makes no update
_NEGLIGIBLE = 0.01  # an author with less probability than this gets no update


def score_scale(masses: NDArray[np.float64]) -> NDArray[np.float64]:
    """What turns a file's summed votes into scores, given the summed weights of its n-grams."""
    return _SCORE_PER_VOTE / np.sqrt(masses + _SMALLEST_MASS)


class Descent:
    """Training that can pause, and go on with more files and other weights."""

    def __init__(self, table: Table, rows: Ragged, authors: NDArray[np.int64], seed: int) -> None:
        self._leagues, self._rows, self._authors = Leagues(table, rows, authors), rows, authors
        self._random = np.random.default_rng(seed)
        self._visits = np.zeros(len(authors), np.int64)
        self._leads = np.zeros(len(authors))  # over the best rival, beyond the margin

    def run(
        self,
        epochs: int,
        included: NDArray[np.bool_],
        weights: NDArray[np.float32],
        masses: NDArray[np.float64],
        margins: NDArray[np.float64],
    ) -> None:
        scales = score_scale(masses)
        for _ in range(epochs):
            order = self._random.permutation(np.flatnonzero(included & (self._leads < _SETTLED)))
            self._visits[order] += 1
            steps = FULL_STEP * scales / _SCORE_PER_VOTE / np.maximum(self._visits, 1)
            for members, table in self._leagues.draw(self._random):
                numbers = np.full(len(margins), -1)
                numbers[members] = np.arange(len(members))
                authors = numbers[self._authors]
                _run_epoch(
                    table, *self._rows, weights, authors, order[authors[order] >= 0], scales, steps,
                    margins[members], self._leads, np.zeros(NOBODY + 1, np.float32),
                    np.zeros(NOBODY + 1, np.int32), np.empty(NOBODY, np.uint32),
                )  # fmt: skip


@kernel
def _run_epoch(
    table: Table,
    columns: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    weights: NDArray[np.float32],
    authors: NDArray[np.int64],
    order: NDArray[np.int64],
    scales: NDArray[np.float64],
    steps: NDArray[np.float64],
    margins: NDArray[np.float64],
    leads: NDArray[np.float64],
    sums: NDArray[np.float32],
    shifts: NDArray[np.int32],
    moved: NDArray[np.uint32],
) -> None:
    scores = sums[: table.dense.shape[1]]
    for document in order:
        row = columns[bounds[document] : bounds[document + 1]]
        author, scale = authors[document], scales[document]
        sum_votes(table, row, weights, sums)
        own = scores[author] - margins[author] / scale
        scores[author] = -np.inf
        rival = scores[author]
        for score in scores:
            if score > rival:
                rival = score
        leads[document] = (own - rival) * scale
        if leads[document] > _SATISFIED:
            continue
        scores[author] = own
        count = _find_shifts(scores, max(own, rival), scale, author, steps[document], shifts, moved)
        shift_votes(table, row, moved[:count], shifts)
        for other in moved[:count]:
            shifts[other] = 0


@kernel
def _find_shifts(
    scores: NDArray[np.float32],
    best: float,
    scale: float,
    author: int,
    step: float,
    shifts: NDArray[np.int32],
    moved: NDArray[np.uint32],
) -> int:
    """The gradient step for each author that it moves; return how many those are."""
    near = 0
    total = 0.0
    cutoff = best - 6 / scale  # below this, exp() is not worth computing
    for other in range(len(scores)):
        if scores[other] > cutoff or other == author:
            total += math.exp((scores[other] - best) * scale)
            moved[near] = other
            near += 1
    count = 0
    for candidate in moved[:near]:
        error = (candidate == author) - math.exp((scores[candidate] - best) * scale) / total
        if abs(error) > _NEGLIGIBLE:
            shifts[candidate] = round(error * step)
            moved[count] = candidate
            count += 1
    return count
