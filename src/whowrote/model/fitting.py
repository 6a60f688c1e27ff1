"""Known samples to a calibrated model."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import teachable
from whowrote.corpus.sample import Sample, Skipped, describe_skipped
from whowrote.methods import find_method
from whowrote.methods.protocol import Lesson, Scores
from whowrote.methods.recipe import Recipe
from whowrote.model.calibration import calibrate
from whowrote.model.checks import plan_checks
from whowrote.model.folds import number_authors
from whowrote.model.model import Model
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers


class TooFewAuthorsError(InputError):
    """There is nobody to tell apart."""


def fit_model(
    samples: Sequence[Sample], recipe: Recipe, seed: int, workers: Workers
) -> tuple[Model, tuple[Skipped, ...]]:
    """Also gives the samples that could teach nothing."""
    method_class = find_method(recipe.name)
    known = teachable(samples)
    names, authors = number_authors(known.samples)
    if len(names) < 2:
        found = f"only {names[0]!r}" if names else "none"
        skipped = describe_skipped(known.skipped) if known.skipped else ""
        message = f"Need code by two or more authors, and found {found}. {skipped}"
        raise TooFewAuthorsError(message.strip())
    texts = [sample.code for sample in known.samples]

    checks = plan_checks(known.samples, authors, seed, can_refit=not method_class.is_heavy)
    method, own_scores = method_class.fit(
        Lesson(texts, authors, checks.in_final_fit, seed), recipe, workers
    )

    def check(held_out: NDArray[np.bool_]) -> Scores:
        rest = list(compress(texts, ~held_out))
        lesson = Lesson(rest, authors[~held_out], np.zeros(len(rest), np.bool_), seed)
        without, _ = method_class.fit(lesson, recipe, workers.quiet)
        return without.score(list(compress(texts, held_out)), workers.quiet)

    scores = [own_scores, *map(check, workers.track("Calibrating", checks.in_own_fits))]
    truths = [authors[held_out] for held_out in (checks.in_final_fit, *checks.in_own_fits)]

    languages = {sample.language or "" for sample in known.samples}
    model = Model(
        recipe.name,
        names,
        tuple(np.bincount(authors).tolist()),
        () if "" in languages else tuple(sorted(languages)),
        calibrate(np.concatenate(scores), np.concatenate(truths), checks.unchecked_share),
        method,
    )
    return model, known.skipped
