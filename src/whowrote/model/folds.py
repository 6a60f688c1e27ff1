"""Dealing samples into folds, for calibration here and for `evaluate`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import kin_groups
from whowrote.corpus.sample import Sample


def number_authors(samples: Sequence[Sample]) -> tuple[tuple[str, ...], NDArray[np.int64]]:
    """The authors in order of name, and the number of each sample's author."""
    names = sorted({sample.author or "" for sample in samples})
    numbers = {name: number for number, name in enumerate(names)}
    return tuple(names), np.array([numbers[sample.author or ""] for sample in samples], np.int64)


def number_tasks(samples: Sequence[Sample]) -> NDArray[np.int64]:
    """From 1, in order of name; 0 for a sample with none."""
    names = sorted({"", *(sample.task or "" for sample in samples)})
    numbers = {name: number for number, name in enumerate(names)}
    return np.array([numbers[sample.task or ""] for sample in samples], np.int64)


def deal(samples: Sequence[Sample], folds: int, random: np.random.Generator) -> NDArray[np.int64]:
    """A fold for each sample: each author's are spread evenly, and kin stay together."""
    _, authors = number_authors(samples)
    leaders, group_of = np.unique(kin_groups(samples), return_inverse=True)
    shuffled = np.lexsort((random.random(len(leaders)), authors[leaders]))
    fold_of = np.empty(len(leaders), np.int64)
    fold_of[shuffled] = np.arange(len(leaders)) % min(folds, len(leaders))
    return fold_of[group_of]
