"""Learning from one side of a split, and scoring on the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.sample import Sample, Skipped
from whowrote.experiments.metrics import Predictions, Tally
from whowrote.experiments.plan import Plan
from whowrote.experiments.splits import Split
from whowrote.methods.recipe import Recipe
from whowrote.model.fitting import TooFewAuthorsError, fit_model
from whowrote.model.folds import number_authors
from whowrote.runtime.workers import Workers


@dataclass(frozen=True)
class FoldResult:
    repeat: int
    fold: str
    authors: int
    train_files: int
    test_files: int
    accuracy: float
    top5: float
    macro_f1: float
    calibration_error: float


@dataclass(frozen=True)
class FoldFiles:
    """The ids that one fold learned from and was scored on."""

    repeat: int
    fold: str
    train: tuple[str, ...]
    test: tuple[str, ...]


class ScoredFold(NamedTuple):
    result: FoldResult
    predictions: Predictions


def score_split(
    split: Split, samples: Sequence[Sample], recipe: Recipe, seed: int, workers: Workers
) -> ScoredFold | None:
    """None if it has no two authors to learn, or no file by one of them to test."""
    _, authors = number_authors(samples)
    known = [samples[index] for index in split.train]
    try:
        model = fit_model(known, recipe, seed + split.repeat - 1, workers).model
    except TooFewAuthorsError:
        return None
    learned = np.unique(authors[split.train])  # in the model's order: both go by name
    test = split.test[np.isin(authors[split.test], learned)]
    if not len(test):
        return None

    texts = model.without_starters([samples[index].code for index in test])
    ranking = model.rank(texts, 5, workers)
    guesses, truths = learned[ranking.authors], authors[test]
    in_top5 = np.any(guesses == truths[:, None], axis=1)
    confidences = ranking.probabilities[:, 0].astype(np.float64)
    predictions = Predictions(test, truths, guesses[:, 0], in_top5, confidences)
    sizes = len(learned), len(split.train), len(test)
    metrics = Tally(predictions).metrics()
    return ScoredFold(FoldResult(split.repeat, split.fold, *sizes, *metrics), predictions)


class Run:
    """Keeps what came of each split and of each file."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = samples
        self.names, _ = number_authors(samples)
        self._used = np.zeros(len(samples), np.bool_)
        self._reasons: dict[int, str] = {}
        self.results: list[FoldResult] = []
        self.predictions: list[Predictions] = []
        self.fold_files: list[FoldFiles] = []

    def add(self, split: Split, scored: ScoredFold | None) -> None:
        self._note(split.withheld, "repeats a test file's code, or its author and task")
        self._note(split.test, "its author has no other file to learn from")
        if scored:
            test = scored.predictions.files
            self.results.append(scored.result)
            self.predictions.append(scored.predictions)
            self.fold_files.append(
                FoldFiles(split.repeat, split.fold, self._ids(split.train), self._ids(test))
            )
            self._used[split.train] = self._used[test] = True

    def never_used(self, plan: Plan) -> list[Skipped]:
        otherwise = "not drawn by the N-authors protocol" if plan.authors else "in no usable fold"
        return [
            Skipped(
                self.samples[index].id,
                self._reasons.get(index, otherwise),
                self.samples[index].author,
            )
            for index in np.flatnonzero(~self._used).tolist()
        ]

    def _note(self, indices: NDArray[np.int64], reason: str) -> None:
        """The reason to give should these files end up unused."""
        self._reasons |= dict.fromkeys(indices.tolist(), reason)

    def _ids(self, indices: NDArray[np.int64]) -> tuple[str, ...]:
        return tuple(self.samples[index].id for index in indices.tolist())
