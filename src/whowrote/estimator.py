"""Any method as a scikit-learn classifier over strings.

The package does not import this module, since scikit-learn is slow to load.
"""

import sys
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d

from whowrote.corpus.sample import Sample
from whowrote.corpus.text import clean_code
from whowrote.methods import DEFAULT_METHOD
from whowrote.methods.recipe import choose_method
from whowrote.methods.settings import Changes
from whowrote.model.fitting import fit_model
from whowrote.model.model import Ranking
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers


class AuthorClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Calibrated closed-set attribution. Unlike `attribute`, it always answers."""

    def __init__(
        self,
        method: str = DEFAULT_METHOD,
        seed: int = 0,
        threads: int | None = None,
        settings: Changes | None = None,
        device: str = "auto",
    ) -> None:
        self.method = method
        self.seed = seed
        self.threads = threads
        self.settings = settings
        self.device = device

    def fit(self, X: Iterable[str], y: ArrayLike) -> Self:
        texts, labels = _clean(X), column_or_1d(y)
        check_consistent_length(texts, labels)
        self.classes_ = np.unique(labels)
        samples = [
            Sample(text, str(label), str(row))
            for row, (text, label) in enumerate(zip(texts, labels, strict=True))
        ]
        recipe = choose_method(self.method, self.settings)
        self.model_ = fit_model(samples, recipe, self.seed, self._workers()).model
        columns = {str(label): column for column, label in enumerate(self.classes_)}
        self._columns = np.array([columns[author] for author in self.model_.authors])
        return self

    def predict(self, X: Iterable[str]) -> NDArray[Any]:
        ranking = self._rank(X, 1)
        return np.take(self.classes_, self._columns[ranking.authors[:, 0]])

    def predict_proba(self, X: Iterable[str]) -> NDArray[np.float64]:
        """A class whose every file was empty, or also another's, has probability 0."""
        ranking = self._rank(X, sys.maxsize)
        table = np.zeros((len(ranking.authors), len(self.classes_)))
        np.put_along_axis(table, self._columns[ranking.authors], ranking.probabilities, axis=1)
        table /= table.sum(axis=1, keepdims=True)
        return table

    def _rank(self, X: Iterable[str], top: int) -> Ranking:
        check_is_fitted(self)
        return self.model_.rank(self.model_.without_starters(_clean(X)), top, self._workers())

    def _workers(self) -> Workers:
        return Workers(self.threads, device=self.device)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _clean(texts: Iterable[str]) -> list[str]:
    listed = list(texts)
    if isinstance(texts, str) or not all(isinstance(text, str) for text in listed):
        raise InputError("X must be a sequence of strings, each the code of one file.")
    return [clean_code(text) for text in listed]
