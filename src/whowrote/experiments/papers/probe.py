"""Foretelling how long a fit takes on this machine, from its first seconds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from time import perf_counter

from whowrote.corpus.sample import Sample
from whowrote.experiments.papers.shelf import Fold
from whowrote.methods.presets import WarningsSettings
from whowrote.methods.recipe import Recipe
from whowrote.model.fitting import fit_model
from whowrote.runtime.workers import Workers

_WATCHED_SECONDS = 1.5
_WARM_STEPS = 2  # the first also pay for setting up, and are not timed


class _SeenEnough(Exception):
    pass


def foretell(fits: Sequence[tuple[Recipe, Fold]], workers: Workers) -> int:
    """Seconds for all. Fits of one recipe and about one size are taken to be alike."""
    alike: dict[tuple[Recipe, int], list[Fold]] = {}
    for recipe, fold in fits:
        for part in recipe.members or [recipe]:
            alike.setdefault((part, len(fold.split.train).bit_length()), []).append(fold)
    seconds = 0.0
    for (recipe, _), folds in workers.track("Estimating", list(alike.items())):
        known = [folds[0].samples[index] for index in folds[0].split.train]
        # This loads the libraries, which only one fit will have to do.
        _watch(recipe, [known[0], known[-1]], 0, workers)
        seconds += (
            _watch(recipe, known, _WATCHED_SECONDS, workers) * _files(recipe, folds) / len(known)
        )
    return round(seconds)


def _files(recipe: Recipe, folds: Sequence[Fold]) -> int:
    if not isinstance(recipe.settings, WarningsSettings):
        return sum(len(fold.split.train) for fold in folds)
    # Nearly all the time is the compiler's, which sees each file of either side once.
    sides = ((fold.samples, side) for fold in folds for side in (fold.split.train, fold.split.test))
    return len({samples[index].code for samples, side in sides for index in side})


def _watch(recipe: Recipe, known: Sequence[Sample], patience: float, workers: Workers) -> float:
    """Start the fit, and break it off in the first stage that outlasts the patience."""
    start, warm_at, remaining = perf_counter(), {}, 0.0

    def watch(stage: str, done: int, total: int) -> None:
        nonlocal remaining
        if done <= _WARM_STEPS:
            warm_at[stage] = perf_counter()
        elif (spent := perf_counter() - warm_at[stage]) > patience:
            remaining = spent / (done - _WARM_STEPS) * (total - done)
            raise _SeenEnough

    with suppress(_SeenEnough):
        fit_model(known, recipe, 0, replace(workers, progress=watch))
    return perf_counter() - start + remaining
