"""How far can I trust it on my data?"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from whowrote.analyses.findings import Findings
from whowrote.corpus.identities import lookalike_notes, missing_notes
from whowrote.corpus.sample import Corpus
from whowrote.experiments.breakdowns import Band, Confusion, by_confidence, by_size, confusions
from whowrote.experiments.metrics import Interval, Predictions, Tally
from whowrote.experiments.plan import Plan
from whowrote.experiments.runs import FoldFiles, FoldResult, Run, score_split
from whowrote.experiments.splits import split_corpus
from whowrote.methods.recipe import Recipe
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Task, Workers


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
    settings: dict[str, Any] = field(repr=False, hash=False)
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
    confusions: tuple[Confusion, ...] = field(repr=False)  # the commonest
    by_confidence: tuple[Band, ...] = field(repr=False)
    by_size: tuple[Band, ...] = field(repr=False)
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Evaluation(Findings[FoldResult, EvaluationSummary]):
    splits: tuple[FoldFiles, ...] = field(repr=False)


def evaluate_corpus(
    corpus: Corpus, test: Corpus, plan: Plan, recipe: Recipe, workers: Workers
) -> Evaluation:
    """`test` is empty unless the plan's split is `test`."""
    test = _with_ids_apart(test, corpus)
    samples, splits, unusable = split_corpus(corpus, test, plan)

    run, task = Run(samples), Task(score_split, (samples, recipe, plan.seed), fills_machine=True)
    for split, scored in zip(splits, workers.map("Folds", task, splits), strict=True):
        run.add(split, scored)
    if not run.results:
        raise InputError(
            "No fold had two authors to learn and a file by one of them to test. Each author "
            "needs different files on both sides, from different tasks where tasks are given."
        )

    skipped = (*corpus.skipped, *unusable, *test.skipped, *run.never_used(plan))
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
    summary = _summarise(run, plan, recipe, notes)
    return Evaluation(tuple(run.results), skipped, summary, tuple(run.fold_files))


def _with_ids_apart(test: Corpus, corpus: Corpus) -> Corpus:
    """Two inputs may both have a `row 1`, and an exported split must tell them apart."""
    ids = {sample.id for sample in corpus.samples}
    return test if ids.isdisjoint(entry.id for entry in test.entries) else test.under("test")


def _summarise(run: Run, plan: Plan, recipe: Recipe, notes: list[str]) -> EvaluationSummary:
    pooled = Predictions(*map(np.concatenate, zip(*run.predictions, strict=True)))
    tally = Tally(pooled)
    columns = tally.authors, tally.tested, tally.right, tally.guessed, tally.f1
    per_author = tuple(
        AuthorResult(
            run.names[author], tested, right / tested, right / guessed if guessed else None, f1
        )
        for author, tested, right, guessed, f1 in zip(*(c.tolist() for c in columns), strict=True)
    )
    return EvaluationSummary(
        method=recipe.name,
        settings=recipe.describe(),
        split=plan.split,
        seed=plan.seed,
        folds=len(run.results),
        authors=len(per_author),
        test_files=int(tally.tested.sum()),
        **tally.metrics()._asdict(),
        intervals=tally.intervals(plan.seed),
        per_author=per_author,
        confusions=confusions(pooled, run.names),
        by_confidence=by_confidence(pooled),
        by_size=by_size(pooled, np.array([len(sample.code) for sample in run.samples])),
        notes=tuple(notes),
    )
