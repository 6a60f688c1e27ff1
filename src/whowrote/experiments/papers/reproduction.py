"""Do the papers' results hold? Runs each fit of a table once, however often it is interrupted."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from whowrote.experiments.papers.cells import Cell, Scope
from whowrote.experiments.papers.notes import summarise
from whowrote.experiments.papers.probe import foretell
from whowrote.experiments.papers.published import published
from whowrote.experiments.papers.results import (
    CellResult,
    Estimate,
    Reproduction,
)
from whowrote.experiments.papers.shelf import Fold, Shelf
from whowrote.experiments.runs import Run
from whowrote.methods.recipe import Recipe
from whowrote.runtime.cache import Cache
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers
from whowrote.version import __version__


class _Outcome(NamedTuple):
    authors: int
    train_files: int
    test_files: int
    accuracy: float
    seconds: float
    device: str


def reproduce_cells(
    scope: Scope,
    cells: Sequence[Cell],
    shelf: Shelf,
    folder: Path,
    only_estimate: bool,
    announce: Callable[[Estimate], None] | None,
    workers: Workers,
) -> Reproduction:
    journal = Cache("fits", folder)
    fits_of = [
        {
            _key(recipe, fold): (recipe, fold)
            for recipe in cell.recipes
            for fold in shelf.folds(cell)
        }
        for cell in cells
    ]
    fits = {key: fit for own in fits_of for key, fit in own.items()}
    kept = zip(fits, journal.get(list(fits)), strict=True)
    outcomes = {key: _Outcome(*json.loads(value)) for key, value in kept if value}
    left = [key for key in fits if key not in outcomes]
    estimate = Estimate(len(outcomes), len(left), foretell([fits[key] for key in left], workers))
    if announce:
        announce(estimate)

    for key in workers.track("Fits", [] if only_estimate else left):
        outcomes[key] = _fit(*fits[key], workers)
        journal.put(key, json.dumps(outcomes[key]).encode())

    results = tuple(
        _result(cell, [outcomes[key] for key in own])
        for cell, own in zip(cells, fits_of, strict=True)
        if own.keys() <= outcomes.keys()
    )
    return Reproduction(results, shelf.skipped, summarise(scope, cells, shelf, estimate))


def _key(recipe: Recipe, fold: Fold) -> bytes:
    return sha256(repr((__version__, recipe, fold.digest, fold.split.repeat)).encode()).digest()


def _fit(recipe: Recipe, fold: Fold, workers: Workers) -> _Outcome:
    start, run = perf_counter(), Run(fold.samples, recipe, 0, workers)
    run.score(fold.split)
    if not run.results:
        raise InputError(f"Fold {fold.split.fold} has no two authors to learn and test.")
    [one] = run.results
    seconds = perf_counter() - start
    sizes = one.authors, one.train_files, one.test_files
    return _Outcome(*sizes, one.accuracy, seconds, _device(recipe, workers))


def _device(recipe: Recipe, workers: Workers) -> str:
    if not recipe.uses_torch:
        return "cpu"
    from whowrote.methods.neural.hardware import choose_device

    return choose_device(workers).type


def _result(cell: Cell, outcomes: Sequence[_Outcome]) -> CellResult:
    *numbers, devices = zip(*outcomes, strict=True)
    authors, train_files, test_files, accuracy, seconds = map(fmean, numbers)
    return CellResult(
        corpus=cell.corpus,
        method=cell.recipes[0].name,
        settings=" ".join(f"{name}={value}" for name, value in cell.changes.items()) or "default",
        size=cell.size,
        authors=round(authors),
        train_files=round(train_files),
        test_files=round(test_files),
        fits=len(outcomes),
        seconds=round(seconds),
        device=" and ".join(sorted(set(devices))),
        accuracy=accuracy,
        paper=published(cell.recipes[0], cell.corpus, cell.authors),
    )
