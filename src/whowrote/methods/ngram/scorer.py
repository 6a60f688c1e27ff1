"""One view's learned model, and how it scores new documents."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from whowrote.features.documents import Documents
from whowrote.features.ragged import Ragged
from whowrote.features.spreading import spread
from whowrote.features.views import View
from whowrote.features.vocabulary import look_up, look_up_each
from whowrote.methods.ngram.descent import score_scale
from whowrote.methods.ngram.table import NOBODY, Table, read_leads, sum_votes
from whowrote.methods.protocol import Scores
from whowrote.runtime.kernels import kernel, prefetch

_AHEAD = 24


@dataclass(frozen=True)
class Scorer:
    view: View
    vocabulary: NDArray[np.uint32]
    weights: NDArray[np.float32]  # of one n-gram of each column
    unseen_weight: float
    table: Table

    def score(self, documents: Documents) -> Scores:
        scores, scales = self._sums(self.view.ngrams(documents))
        scores *= scales[:, None]
        return scores

    def trace(
        self, documents: Documents, pairs: NDArray[np.int64], shares: NDArray[np.float32]
    ) -> NDArray[np.float32]:
        """Each character's part in a share of the lead of one author of a pair over the other."""
        ngrams = self.view.ngrams(documents)
        is_known, columns, owners = look_up_each(self.vocabulary, ngrams)
        leads = np.empty(len(columns), np.float32)
        read_leads(self.table, columns, pairs[owners], leads)
        values = np.zeros(len(is_known), np.float32)
        values[is_known] = leads * self.weights[columns] * (shares * self._sums(ngrams)[1])[owners]
        return spread(self.view, documents, values)

    def _sums(self, ngrams: Ragged) -> tuple[Scores, NDArray[np.float32]]:
        """The summed votes, and what turns each document's into scores."""
        counts = np.diff(ngrams.bounds)
        scores = np.empty((len(counts), self.table.dense.shape[1]), np.float32)
        # Unseen n-grams count towards a file's length, so unfamiliar code scores low for everyone.
        masses = counts * self.unseen_weight
        _score_documents(
            self.table, *look_up(self.vocabulary, ngrams), self.weights, self.unseen_weight,
            scores, masses, np.zeros(NOBODY + 1, np.float32),
            np.empty(counts.max(initial=0), np.uint32),
        )  # fmt: skip
        return scores, score_scale(masses).astype(np.float32)

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {
            "vocabulary": self.vocabulary,
            "weights": self.weights,
            "unseen_weight": np.array([self.unseen_weight]),
            **self.table._asdict(),
        }

    @classmethod
    def from_arrays(cls, view: View, arrays: dict[str, NDArray[Any]]) -> Self:
        table = Table(*(arrays[name] for name in Table._fields))
        unseen_weight = float(arrays["unseen_weight"][0])
        return cls(view, arrays["vocabulary"], arrays["weights"], unseen_weight, table)


@kernel
def _score_documents(
    table: Table,
    columns: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    weights: NDArray[np.float32],
    unseen_weight: float,
    scores: NDArray[np.float32],
    masses: NDArray[np.float64],
    sums: NDArray[np.float32],
    scratch: NDArray[np.uint32],
) -> None:
    for document in range(len(scores)):
        row = scratch[: bounds[document + 1] - bounds[document]]
        front, back = 0, len(row) - 1  # dense columns go to the front, the others to the back
        mass = 0.0
        for place in range(bounds[document], bounds[document + 1]):
            prefetch(weights, columns[min(place + _AHEAD, len(columns) - 1)])
            column = row[front] = row[back] = columns[place]
            is_dense = column < len(table.dense)
            front += is_dense
            back -= not is_dense
            mass += (weights[column] - unseen_weight) * (weights[column] > 0)
        masses[document] += mass
        sum_votes(table, row, weights, sums)
        for author in range(scores.shape[1]):
            scores[document, author] = sums[author]
