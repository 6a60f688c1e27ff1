"""The likeness of every two texts, in one view at a time or averaged over several."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.features.columns import Columns, find_columns
from whowrote.features.cosines import Matrix, cosines, mixed_entries, unit_entries
from whowrote.features.documents import Documents
from whowrote.features.spreading import spread
from whowrote.features.views import View
from whowrote.features.vocabulary import build_vocabulary, look_up_each
from whowrote.methods.ngram import method
from whowrote.methods.ngram.usage import Usage, count_usage, rarity, weigh_habits
from whowrote.runtime.workers import Workers

VIEWS = (*method.VIEWS, View(3, characters=True))

Job = tuple[float, Callable[[], Matrix]]  # a share, and the work


def average(jobs: Sequence[Job], workers: Workers) -> Matrix:
    """The sum of the jobs' matrices, each times its share."""

    def run(job: Job) -> Matrix:
        matrix = job[1]()
        matrix *= job[0]
        return matrix

    matrices = workers.quiet.map("Comparing", run, jobs)
    total = next(matrices)
    for matrix in matrices:
        total += matrix
    return total


def evenly(share: float, work: Callable[[Any], Matrix], over: Sequence[object]) -> list[Job]:
    return [(share / len(over), partial(work, item)) for item in over]


class Weighed(NamedTuple):
    columns: Columns
    usage: Usage
    weights: NDArray[np.float32]  # of each column
    unique: NDArray[Any]  # for each text, the weight of the n-grams that no other has


class Texts:
    """Texts sorted by author. Weights are learned from those that are not `held_out`."""

    def __init__(
        self, documents: Documents, authors: NDArray[np.int64], held_out: NDArray[np.bool_]
    ) -> None:
        self._documents, self._authors, self._held_out = documents, authors, held_out
        self._files = np.bincount(authors[~held_out], minlength=authors[-1] + 1)

    def by_rarity(self, view: View) -> Matrix:
        """For texts that are judged by their own labels: stability would favour those."""
        return _cosines(self.weighed(view, by_habit=False))

    def by_habit(self, view: View) -> Matrix:
        return _cosines(self.weighed(view, by_habit=True))

    def trace(
        self, view: View, rows: NDArray[np.int64], own: Documents, mixes: Matrix, *, by_habit: bool
    ) -> NDArray[np.float32]:
        """Each character's part in a mix of its text's likenesses. `own` are the `rows`' texts."""
        columns, _, weights, unique = self.weighed(view, by_habit=by_habit)
        entries, scales = unit_entries(columns.postings, weights, unique)
        vocabulary = build_vocabulary(columns.hashes, columns.column_of)
        is_shared, found, owners = look_up_each(vocabulary, view.ngrams(own))
        parts = (np.sqrt(weights) / columns.widths)[found] * scales[rows][owners]
        values = np.zeros(len(is_shared), np.float32)
        values[is_shared] = parts * mixed_entries(columns.postings, entries, mixes, (owners, found))
        return spread(view, own, values)

    def weighed(self, view: View, *, by_habit: bool) -> Weighed:
        ngrams = view.ngrams(self._documents)
        sizes = np.diff(ngrams.bounds)
        postings, widths, _, _ = columns = find_columns(ngrams, np.zeros(len(sizes), np.bool_))
        usage = count_usage(postings, self._authors, self._held_out)
        if by_habit:
            weights, of_unique = weigh_habits(usage.authors, usage.files_kept_in, self._files)
        else:
            rarities = rarity(np.append(np.diff(usage.authors.bounds), 1), len(self._files)) ** 2
            weights, of_unique = rarities[:-1].astype(np.float32), float(rarities[-1])
        each = np.repeat(widths, np.diff(postings.bounds))
        unique = of_unique * (sizes - np.bincount(postings.items, each, len(sizes)))
        return Weighed(columns, usage, (weights * widths).astype(np.float32), unique)


def _cosines(weighed: Weighed) -> Matrix:
    (postings, *_), _, weights, unique = weighed
    return cosines(postings, unit_entries(postings, weights, unique)[0], len(unique))
