"""The likeness of every two texts, in one view at a time or averaged over several."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from whowrote.features.columns import find_columns
from whowrote.features.cosines import Matrix, cosines
from whowrote.features.documents import Documents
from whowrote.features.views import View
from whowrote.methods.ngram.usage import Usage, count_usage, rarity, weigh_habits
from whowrote.runtime.workers import Workers

Job = Callable[[], Matrix]


def average(jobs: Sequence[tuple[float, Job]], workers: Workers) -> Matrix:
    """The sum of the jobs' matrices, each times its share."""

    def run(job: tuple[float, Job]) -> Matrix:
        matrix = job[1]()
        matrix *= job[0]
        return matrix

    matrices = workers.quiet.map("Comparing", run, jobs)
    total = next(matrices)
    for matrix in matrices:
        total += matrix
    return total


def evenly(
    share: float, work: Callable[..., Matrix], over: Sequence[object]
) -> list[tuple[float, Job]]:
    return [(share / len(over), partial(work, item)) for item in over]


class Texts:
    """Texts sorted by author. Weights are learned from those that are not `held_out`."""

    def __init__(
        self, documents: Documents, authors: NDArray[np.int64], held_out: NDArray[np.bool_]
    ) -> None:
        self._documents, self._authors, self._held_out = documents, authors, held_out
        self._files = np.bincount(authors[~held_out], minlength=authors[-1] + 1)

    def by_rarity(self, view: View) -> Matrix:
        """For texts that are judged by their own labels: stability would favour those."""
        return self._cosines(view, self._rarities, by_author=False)

    def by_habit(self, view: View) -> Matrix:
        return self._cosines(view, self._habits, by_author=False)

    def of_authors(self, view: View) -> Matrix:
        """A row for each author, of all their texts together."""
        return self._cosines(view, self._habits, by_author=True)

    def _rarities(self, usage: Usage) -> tuple[NDArray[np.float32], float]:
        users = np.append(np.diff(usage.authors.bounds), 1)
        weights = (rarity(users, len(self._files)) ** 2).astype(np.float32)
        return weights[:-1], float(weights[-1])

    def _habits(self, usage: Usage) -> tuple[NDArray[np.float32], float]:
        return weigh_habits(usage.authors, usage.files_kept_in, self._files)

    def _cosines(
        self,
        view: View,
        weigh: Callable[[Usage], tuple[NDArray[np.float32], float]],
        *,
        by_author: bool,
    ) -> Matrix:
        ngrams = view.ngrams(self._documents)
        sizes = np.diff(ngrams.bounds)
        postings, widths, _, _ = find_columns(ngrams, np.zeros(len(sizes), np.bool_))
        usage = count_usage(postings, self._authors, self._held_out)
        weights, weight_of_unique = weigh(usage)
        weights *= widths
        shared = np.bincount(
            postings.items, np.repeat(widths, np.diff(postings.bounds)), len(sizes)
        )
        unique = weight_of_unique * (sizes - shared)
        if not by_author:
            return cosines(postings, weights, unique)
        values = np.sqrt(usage.files, dtype=np.float32)
        return cosines(usage.authors, weights, np.bincount(self._authors, unique), values)
