"""Choosing the known files that are held out to check a model's probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.sample import Sample
from whowrote.model.folds import deal

_FOLDS = 8  # so that the model being checked knows nearly as much as the final one
_FEWEST_FOLDS = 3  # for a method that is fitted once, on a corpus too small for more
_LEAST_CHECKS = 60  # what such a method aims for
_WANTED_CHECKS = 600  # no further fold is fitted once this many files have been held out
_MOST_CHECKS = 3000  # in one fold; three numbers are fitted, and more would only cost time
_MOST_STRANGERS = 125  # authors in one fold
_AUTHORS_TO_SPARE = 40  # among fewer, the final fit would feel the late arrival of an author


class Checks(NamedTuple):
    """Disjoint masks of files. A large corpus gets its checks from the final fit.

    A small one would feel the loss of those files, and gets a fit for each fold if the method
    can afford that. A mask may hold all of an author's files: they then stand in as a stranger.
    """

    in_final_fit: NDArray[np.bool_]
    in_own_fits: list[NDArray[np.bool_]]
    unchecked_share: float  # of the authors: those with no file to spare


def plan_checks(
    samples: Sequence[Sample], authors: NDArray[np.int64], seed: int, *, can_refit: bool
) -> Checks:
    """`samples` are sorted by author."""
    random = np.random.default_rng(seed)
    count = _FOLDS if can_refit else min(max(len(samples) // _LEAST_CHECKS, _FEWEST_FOLDS), _FOLDS)
    folds = deal(samples, count, random)
    # A file can be held out only if its author has another that is not in the same fold.
    can_spare = np.bincount(np.unique(authors * count + folds) // count) > 1
    masks: list[NDArray[np.bool_]] = []
    for fold in range(count):
        chosen = np.flatnonzero((folds == fold) & can_spare[authors])
        # Where there are too many, every author's first comes before anyone's second.
        ranks = np.arange(len(chosen)) - np.searchsorted(authors[chosen], authors[chosen])
        mask = np.zeros(len(samples), np.bool_)
        mask[chosen[np.argsort(ranks + random.random(len(chosen)))[:_MOST_CHECKS]]] = True
        if mask.any():
            masks.append(mask)
        if np.sum(masks) >= (_WANTED_CHECKS if can_refit else 1):
            break
    needs_one_fit = bool(masks) and (masks[0].sum() >= _WANTED_CHECKS or not can_refit)
    if can_refit and len(can_spare) >= (_AUTHORS_TO_SPARE if needs_one_fit else 3):
        _add_strangers(masks, authors, random)
    in_final_fit = masks.pop() if needs_one_fit else np.zeros(len(samples), np.bool_)
    return Checks(in_final_fit, masks, float(np.mean(~can_spare)))


def _add_strangers(
    masks: list[NDArray[np.bool_]], authors: NDArray[np.int64], random: np.random.Generator
) -> None:
    files = np.bincount(authors)
    shuffled = random.permutation(len(files))
    for fold, mask in enumerate(masks):
        drawn = shuffled[fold::_FOLDS][:_MOST_STRANGERS]
        mask |= np.isin(authors, drawn[np.cumsum(files[drawn]) <= _MOST_CHECKS])
