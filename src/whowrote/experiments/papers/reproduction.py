"""Do the papers' results hold? Runs each fit of a table once, however often it is interrupted."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from whowrote.corpus.sample import Sample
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
from whowrote.experiments.runs import score_split
from whowrote.experiments.splits import Split
from whowrote.methods.recipe import Recipe
from whowrote.runtime.cache import Cache
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Task, Workers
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
    estimate = Estimate(
        len(outcomes), len(left), foretell([fits[key] for key in left], workers.local)
    )
    if announce:
        announce(estimate)

    if not only_estimate:
        # Many folds have one list of samples, which is sent once.
        corpora = {id(fold.samples): fold.samples for _, fold in fits.values()}
        jobs = [
            (recipe, id(fold.samples), fold.split) for recipe, fold in map(fits.__getitem__, left)
        ]
        done = workers.map("Fits", Task(_fit, (corpora,), fills_machine=True), jobs)
        for key, outcome in zip(left, done, strict=True):
            outcomes[key] = outcome
            journal.put(key, json.dumps(outcome).encode())

    results = tuple(
        _result(cell, [outcomes[key] for key in own])
        for cell, own in zip(cells, fits_of, strict=True)
        if own.keys() <= outcomes.keys()
    )
    return Reproduction(results, shelf.skipped, summarise(scope, cells, shelf, estimate))


def _key(recipe: Recipe, fold: Fold) -> bytes:
    return sha256(repr((__version__, recipe, fold.digest, fold.split.repeat)).encode()).digest()


def _fit(
    job: tuple[Recipe, int, Split], corpora: dict[int, list[Sample]], workers: Workers
) -> _Outcome:
    (recipe, corpus, split), start = job, perf_counter()
    scored = score_split(split, corpora[corpus], recipe, 0, workers)
    if scored is None:
        raise InputError(f"Fold {split.fold} has no two authors to learn and test.")
    one = scored.result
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
