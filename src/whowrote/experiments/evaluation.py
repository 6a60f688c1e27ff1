"""How far can I trust it on my data?"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from whowrote.analyses.findings import Findings
from whowrote.corpus.duplicates import teachable
from whowrote.corpus.identities import lookalike_notes, missing_notes
from whowrote.corpus.sample import Corpus, Sample, Skipped, describe_skipped
from whowrote.experiments.metrics import Interval, Predictions, Tally
from whowrote.experiments.plan import Plan
from whowrote.experiments.splits import Split, make_splits
from whowrote.model.fitting import TooFewAuthorsError, fit_model
from whowrote.model.folds import number_authors
from whowrote.runtime.errors import InputError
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
class AuthorResult:
    author: str
    tested: int
    recall: float
    precision: float | None  # None if the author was never named
    f1: float


@dataclass(frozen=True)
class EvaluationSummary:
    """The metrics are pooled over all folds."""

    method: str
    split: str
    seed: int
    folds: int
    authors: int
    test_files: int
    accuracy: float
    top5: float
    macro_f1: float
    calibration_error: float
    intervals: dict[str, Interval]
    per_author: tuple[AuthorResult, ...] = field(repr=False)
    notes: tuple[str, ...]


@dataclass(frozen=True)
class FoldFiles:
    """The ids that one fold learned from and was scored on."""

    repeat: int
    fold: str
    train: tuple[str, ...]
    test: tuple[str, ...]


@dataclass(frozen=True)
class Evaluation(Findings[FoldResult, EvaluationSummary]):
    splits: tuple[FoldFiles, ...] = field(repr=False)


def evaluate_corpus(
    corpus: Corpus, test: Corpus, plan: Plan, method: str, workers: Workers
) -> Evaluation:
    """`test` is empty unless the plan's split is `test`."""
    # What cannot teach cannot fairly be tested either: a header that everyone has, a second copy.
    known, test = teachable(corpus.samples), _with_ids_apart(test, corpus)
    empty = [
        Skipped(sample.id, "empty", sample.author) for sample in test.samples if not sample.code
    ]
    everything = [(s, False) for s in known.samples] + [(s, True) for s in test.samples if s.code]
    everything.sort(key=lambda pair: (pair[0].author, pair[0].code, pair[0].id))
    samples = [sample for sample, _ in everything]
    if not known.samples:
        raise InputError(f"There is nothing to learn from. {describe_skipped(known.skipped)}")
    splits = make_splits(samples, np.array([is_test for _, is_test in everything]), plan)

    run = _Run(samples, method, plan.seed, workers)
    for split in workers.track("Folds", splits):
        run.score(split)
    if not run.results:
        raise InputError(
            "No fold had two authors to learn and a file by one of them to test. Each author "
            "needs different files on both sides, from different tasks where tasks are given."
        )

    skipped = (*corpus.skipped, *known.skipped, *test.skipped, *empty, *run.never_used(plan))
    notes = [*corpus.notes, *test.notes, *lookalike_notes(samples)]
    notes += missing_notes(run.names, skipped)
    if unscored := sum(len(s.test) for s in splits) - sum(r.test_files for r in run.results):
        notes.append(
            f"Test files not scored, as their author had nothing to learn from: {unscored:,}."
        )
    if len(run.results) < len(splits):
        notes.append(
            f"Folds left out for having nothing to test: {len(splits) - len(run.results)}."
        )
    if withheld := sum(len(split.withheld) for split in splits):
        notes.append(
            "Files kept out of a fold's training because they repeat a test file's code, "
            f"or its author and task: {withheld:,}."
        )
    summary = _summarise(run, plan, method, notes)
    return Evaluation(tuple(run.results), skipped, summary, tuple(run.fold_files))


def _with_ids_apart(test: Corpus, corpus: Corpus) -> Corpus:
    """Two inputs may both have a `row 1`, and an exported split must tell them apart."""
    ids = {sample.id for sample in corpus.samples}
    return test if ids.isdisjoint(entry.id for entry in test.entries) else test.under("test")


class _Run:
    """Scores one split after another, and keeps what came of each and of each file."""

    def __init__(self, samples: Sequence[Sample], method: str, seed: int, workers: Workers) -> None:
        self._samples, self._method, self._seed, self._workers = samples, method, seed, workers
        self.names, self._authors = number_authors(samples)
        self._used = np.zeros(len(samples), np.bool_)
        self._reasons: dict[int, str] = {}
        self.results: list[FoldResult] = []
        self.predictions: list[Predictions] = []
        self.fold_files: list[FoldFiles] = []

    def score(self, split: Split) -> None:
        self._note(split.withheld, "repeats a test file's code, or its author and task")
        self._note(split.test, "its author has no other file to learn from")
        known = [self._samples[index] for index in split.train]
        try:
            seed = self._seed + split.repeat - 1
            model, _ = fit_model(known, self._method, seed, self._workers)
        except TooFewAuthorsError:
            return
        learned = np.unique(self._authors[split.train])  # in the model's order: both go by name
        test = split.test[np.isin(self._authors[split.test], learned)]
        if not len(test):
            return

        ranking = model.rank([self._samples[index].code for index in test], 5, self._workers)
        guesses, truths = learned[ranking.authors], self._authors[test]
        in_top5 = np.any(guesses == truths[:, None], axis=1)
        confidences = ranking.probabilities[:, 0].astype(np.float64)
        predictions = Predictions(test, truths, guesses[:, 0], in_top5, confidences)
        sizes = len(learned), len(split.train), len(test)
        self.predictions.append(predictions)
        self.results.append(
            FoldResult(split.repeat, split.fold, *sizes, *Tally(predictions).metrics())
        )
        self.fold_files.append(
            FoldFiles(split.repeat, split.fold, self._ids(split.train), self._ids(test))
        )
        self._used[split.train] = self._used[test] = True

    def never_used(self, plan: Plan) -> list[Skipped]:
        otherwise = "not drawn by the N-authors protocol" if plan.authors else "in no usable fold"
        return [
            Skipped(
                self._samples[index].id,
                self._reasons.get(index, otherwise),
                self._samples[index].author,
            )
            for index in np.flatnonzero(~self._used).tolist()
        ]

    def _note(self, indices: NDArray[np.int64], reason: str) -> None:
        """The reason to give should these files end up unused."""
        self._reasons |= dict.fromkeys(indices.tolist(), reason)

    def _ids(self, indices: NDArray[np.int64]) -> tuple[str, ...]:
        return tuple(self._samples[index].id for index in indices.tolist())


def _summarise(run: _Run, plan: Plan, method: str, notes: list[str]) -> EvaluationSummary:
    tally = Tally(Predictions(*map(np.concatenate, zip(*run.predictions, strict=True))))
    columns = tally.authors, tally.tested, tally.right, tally.guessed, tally.f1
    per_author = tuple(
        AuthorResult(
            run.names[author], tested, right / tested, right / guessed if guessed else None, f1
        )
        for author, tested, right, guessed, f1 in zip(*(c.tolist() for c in columns), strict=True)
    )
    return EvaluationSummary(
        method=method,
        split=plan.split,
        seed=plan.seed,
        folds=len(run.results),
        authors=len(per_author),
        test_files=int(tally.tested.sum()),
        **tally.metrics()._asdict(),
        intervals=tally.intervals(plan.seed),
        per_author=per_author,
        notes=tuple(notes),
    )
