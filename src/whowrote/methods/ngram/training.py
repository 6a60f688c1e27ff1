"""Learning one view: first without the held-out files, to score them, then with them.

The second round goes on from the first one's votes, so calibration costs a fraction of a fit.
Constants were tuned on the sets that docs/method.md names.
"""

import numpy as np
from numpy.typing import NDArray

from whowrote.features.columns import find_columns, transpose
from whowrote.features.documents import Documents
from whowrote.features.views import View
from whowrote.features.vocabulary import build_vocabulary
from whowrote.methods.ngram.descent import FULL_STEP, Descent
from whowrote.methods.ngram.scorer import Scorer
from whowrote.methods.ngram.table import Table, credit_users, empty_table
from whowrote.methods.ngram.usage import count_usage, keeps_unique, weigh, weight_of_unseen
from whowrote.methods.protocol import Lesson, Scores
from whowrote.runtime.kernels import kernel

_EPOCHS = 5
_EPOCHS_BEFORE_HELD_OUT = 2  # of those; with more, the late files end up learned less well
_DENSE_SHARE = 0.1  # of the authors; about where a dense row becomes the faster one to sum
_MARGIN = 30.0
_CREDIT = FULL_STEP  # for having used an n-gram at all, whether or not descent needed it
# Fewer files earn a wider margin and more credit, or prolific authors would swallow the others.
_MARGIN_POWER = -0.2
_CREDIT_POWER = -0.45
_MASS_POWER = 0.7  # a whole file weighs less than its parts together, since they share n-grams


def learn_view(
    view: View, documents: Documents, held_out: Documents, lesson: Lesson, seed: int, parts: int
) -> tuple[Scorer, Scores]:
    trainer = _Trainer(view, documents, lesson, seed, parts)
    if not lesson.held_out.any():  # a second round would set up the same weights again
        scorer = trainer.train(_EPOCHS, with_held_out=False)
        return scorer, scorer.score(held_out)
    scores = trainer.train(_EPOCHS_BEFORE_HELD_OUT, with_held_out=False).score(held_out)
    return trainer.train(_EPOCHS - _EPOCHS_BEFORE_HELD_OUT, with_held_out=True), scores


class _Trainer:
    def __init__(
        self, view: View, documents: Documents, lesson: Lesson, seed: int, parts: int
    ) -> None:
        self._view, self._lesson, self._parts = view, lesson, parts
        authors = lesson.authors.repeat(parts)
        files_kept_in = lesson.files_kept_in
        keeps = keeps_unique(np.where(files_kept_in, files_kept_in, np.bincount(lesson.authors)))
        columns = find_columns(view.ngrams(documents.cut(parts)), keeps[authors])
        self._usage = usage = count_usage(columns.postings, lesson.authors, lesson.held_out, parts)

        self._first_weighing = weigh(usage.authors, usage.files_kept_in, files_kept_in)
        users = self._first_weighing.users
        is_dense = users >= max(2, _DENSE_SHARE * len(files_kept_in))
        self._order = np.argsort(~is_dense, kind="stable")
        renumbered = np.empty(len(users), np.uint32)
        renumbered[self._order] = np.arange(len(users))

        self._widths = columns.widths[self._order]
        self._vocabulary = build_vocabulary(columns.hashes, renumbered[columns.column_of])
        self._rows = transpose(columns.postings, self._order, len(authors))
        sparse_users = np.diff(usage.authors.bounds)[~is_dense]
        self._table = empty_table(int(is_dense.sum()), sparse_users, len(files_kept_in))
        self._descent = Descent(self._table, self._rows, authors, seed)

    def train(self, epochs: int, *, with_held_out: bool) -> Scorer:
        included = ~self._lesson.held_out | with_held_out
        files = self._usage.files if with_held_out else self._usage.files_kept_in
        files_per_author = np.bincount(self._lesson.authors, included).astype(np.int64)
        prolific = np.maximum(files_per_author, 1) / np.median(
            files_per_author[files_per_author > 0]
        )
        weighing = self._first_weighing
        if with_held_out:
            weighing = weigh(self._usage.authors, files, files_per_author)
        weights = weighing.weights[self._order]

        # The n-grams of a single file get votes, but descent does not count them: it would
        # memorise the file and stop there. Where nobody has a second file, they are all there is.
        counted = (weighing.files[self._order] > 1) | (files_per_author.max() == 1)
        shared = (weights * self._widths * counted).astype(np.float32)
        included = included.repeat(self._parts)
        masses = np.empty(len(included))
        _sum_rows(*self._rows, shared, masses)
        typical = float(np.median(masses[included])) or 1.0

        # What everyone uses earns no credit, or it would just favour the least prolific.
        shares = ((len(prolific) - weighing.users[self._order]) / (len(prolific) - 1)) ** 2
        usage = self._order, *self._usage.authors, files
        credit_users(self._table, *usage, np.zeros_like(prolific), shares)  # descent sees none
        margins = _MARGIN * prolific**_MARGIN_POWER
        self._descent.run(epochs, included, shared / typical, masses / typical, margins)
        table = Table(self._table.dense.copy(), self._table.sparse.copy(), self._table.bounds)
        credit_users(table, *usage, _CREDIT * prolific**_CREDIT_POWER, shares)
        typical *= self._parts**_MASS_POWER
        unseen_weight = weight_of_unseen(len(prolific)) / typical
        return Scorer(self._view, self._vocabulary, weights / typical, unseen_weight, table)


@kernel
def _sum_rows(
    columns: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    weights: NDArray[np.float32],
    sums: NDArray[np.float64],
) -> None:
    for row in range(len(sums)):
        total = 0.0
        for column in columns[bounds[row] : bounds[row + 1]]:
            total += weights[column]
        sums[row] = total
