"""Foretelling how long a fit takes on this machine, from its first seconds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from time import perf_counter

from whowrote.experiments.papers.shelf import Fold
from whowrote.methods import Recipe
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
        files = sum(len(fold.split.train) for fold in folds)
        seconds += _watch(recipe, folds[0], workers) * files / len(folds[0].split.train)
    return round(seconds)


def _watch(recipe: Recipe, fold: Fold, workers: Workers) -> float:
    """Start the fit, and break it off in its first long stage."""
    start, warm_at, remaining = perf_counter(), {}, 0.0

    def watch(stage: str, done: int, total: int) -> None:
        nonlocal remaining
        if done <= _WARM_STEPS:
            warm_at[stage] = perf_counter()
        elif (spent := perf_counter() - warm_at[stage]) > _WATCHED_SECONDS:
            remaining = spent / (done - _WARM_STEPS) * (total - done)
            raise _SeenEnough

    with suppress(_SeenEnough):
        known = [fold.samples[index] for index in fold.split.train]
        fit_model(known, recipe, 0, replace(workers, progress=watch))
    return perf_counter() - start + remaining
