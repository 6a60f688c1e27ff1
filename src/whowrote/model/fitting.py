"""Known samples to a calibrated model."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import teachable
from whowrote.corpus.masks import size_of
from whowrote.corpus.sample import Corpus, Sample, Skipped, describe_skipped
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters
from whowrote.methods import DEFAULT_METHOD, find_method
from whowrote.methods.protocol import Lesson, Scored, Scores, fit_method, score_texts
from whowrote.methods.recipe import Recipe
from whowrote.model.calibration import calibrate
from whowrote.model.checks import plan_checks
from whowrote.model.folds import number_authors
from whowrote.model.model import Model
from whowrote.model.strangers import fit_strangers
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers


class TooFewAuthorsError(InputError):
    """There is nobody to tell apart."""


class Fit(NamedTuple):
    model: Model
    skipped: tuple[Skipped, ...]  # the samples that could teach nothing
    starter: StarterReport


def fit_model(
    samples: Sequence[Sample],
    recipe: Recipe,
    seed: int,
    workers: Workers,
    starters: Sequence[Starter] = (),
) -> Fit:
    method_class = find_method(recipe.name)
    known = teachable(samples)
    removal = remove_starters(known.samples, starters, infer=reads_masks(recipe.name, starters))
    if removal.starters:
        rest = teachable(removal.samples)
        known = Corpus(rest.samples, known.skipped + rest.skipped)
    names, authors = number_authors(known.samples)
    if len(names) < 2:
        found = f"only {names[0]!r}" if names else "none"
        skipped = describe_skipped(known.skipped) if known.skipped else ""
        message = f"Need code by two or more authors, and found {found}. {skipped}"
        raise TooFewAuthorsError(message.strip())
    texts = [sample.code for sample in known.samples]

    checks = plan_checks(known.samples, authors, seed, can_refit=not method_class.is_heavy)
    method, own_scores = fit_method(
        method_class, Lesson(texts, authors, checks.in_final_fit, seed), recipe, workers
    )

    def check(held_out: NDArray[np.bool_]) -> Scored:
        rest = list(compress(texts, ~held_out))
        present, numbers = np.unique(authors[~held_out], return_inverse=True)
        lesson = Lesson(rest, numbers, np.zeros(len(rest), np.bool_), seed)
        without, _ = fit_method(method_class, lesson, recipe, workers.quiet)
        found, margins = score_texts(without, list(compress(texts, held_out)), workers.quiet)
        scores: Scores = np.repeat(found.min(axis=1, keepdims=True), len(names), axis=1)
        scores[:, present] = found
        return Scored(scores, margins)

    masks = checks.in_final_fit, *checks.in_own_fits
    checked = own_scores, *map(check, workers.track("Calibrating", masks[1:]))
    scores, margins = map(np.concatenate, zip(*checked, strict=True))
    truths = np.concatenate([authors[mask] for mask in masks])
    is_known = np.concatenate([np.isin(authors[mask], authors[~mask]) for mask in masks])

    strangers = None
    if not method_class.is_heavy:
        sizes = np.array([size_of(text) for text in texts])
        strangers = fit_strangers(margins, truths, is_known, sizes, len(names))
    languages = {sample.language or "" for sample in known.samples}
    model = Model(
        recipe.name,
        names,
        tuple(np.bincount(authors).tolist()),
        () if "" in languages else tuple(sorted(languages)),
        calibrate(scores[is_known], truths[is_known], checks.unchecked_share),
        method,
        strangers,
        tuple(Starter(starter.fingerprints) for starter in removal.starters),
    )
    return Fit(model, known.skipped, removal.report)


def reads_masks(method: str, starters: Sequence[Starter]) -> bool:
    """The papers' methods read whole files, as the papers did: one of them compiles them."""
    if starters and method != DEFAULT_METHOD:
        raise InputError(f"Only {DEFAULT_METHOD} can leave starter code out, and not {method}.")
    return method == DEFAULT_METHOD
