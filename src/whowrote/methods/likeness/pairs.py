"""The likeness of new texts to each other, as measured against a population.

The population shows which n-grams are habits, and in which directions one author's files differ,
as they do from task to task. Those directions are damped (within-class covariance normalisation,
Hatch et al. 2006). A likeness is then counted in standard deviations of each text's likeness to the
population, so that a common style earns less.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from whowrote.features.choices import FAMILIES, Choices
from whowrote.features.cosines import Matrix
from whowrote.features.documents import pack
from whowrote.features.traces import Trace
from whowrote.methods.likeness.algebra import ridge_inverse
from whowrote.methods.likeness.tracing import Compared, Mix
from whowrote.methods.likeness.views import VIEWS, Texts, average, evenly
from whowrote.runtime.workers import Workers

# Chosen on the third of the Code Jam authors that the benchmark leaves out.
_CHOICES_SHARE = 0.2
_RIDGE = 1.0


def compare_texts(
    population: Sequence[str],
    authors: NDArray[np.int64],
    texts: Sequence[str],
    to_trace: Sequence[tuple[list[int], int]],
    workers: Workers,
) -> tuple[Matrix, list[Trace]]:
    """A row and a column for each text. `population` is sorted by `authors`, numbered from 0.

    Also traces the likeness of each questioned text in `to_trace` to the known ones before it.
    """
    size, codes = len(population), [*population, *texts]
    labels = np.append(authors, np.full(len(texts), authors[-1] + 1))
    weighed = Texts(pack(codes), labels, np.arange(len(codes)) >= size)
    jobs = evenly(1 - _CHOICES_SHARE, weighed.by_habit, VIEWS)
    choices = Choices(codes, authors)
    jobs += evenly(_CHOICES_SHARE, choices.cosines, FAMILIES)
    products = average(jobs, workers)

    means = products[:, :size].mean(axis=1)
    products -= means
    products -= means[:, None] - means[:size].mean()
    within = _less_authors_means(products[:size], authors)
    spread = np.ascontiguousarray(_less_authors_means(within[:, :size].T, authors))
    explained = ridge_inverse(spread, _RIDGE) @ within
    lengths = np.sqrt(products.diagonal() - np.einsum("ij,ij->j", within, explained) + 1e-6)
    likeness = products[size:] - explained[:, size:].T @ within
    likeness /= lengths * lengths[size:, None]

    others = likeness[:, :size]
    deviations = others.std(axis=1) + 1e-4
    standard = (likeness[:, size:].T - others.mean(axis=1)) / deviations
    symmetric: Matrix = (standard + standard.T) / 2
    if not to_trace:
        return symmetric, []

    mixes = np.zeros((len(to_trace), len(codes)), np.float32)
    for mix, (known, asked) in zip(mixes, to_trace, strict=True):
        at = size + np.array(known)
        gains = (1 / deviations[known] + 1 / deviations[asked]) / (2 * len(known))
        gains /= lengths[at] * lengths[size + asked]
        np.add.at(mix, at, gains)
        mix[:size] = -(explained[:, at] + 1 / size) @ gains
    rows = size + np.array([asked for _, asked in to_trace])
    both = Mix(VIEWS, mixes * (1 - _CHOICES_SHARE), FAMILIES, mixes * _CHOICES_SHARE)
    return symmetric, Compared(codes, weighed, choices, by_habit=True).trace(rows, [both], workers)


def _less_authors_means(rows: Matrix, authors: NDArray[np.int64]) -> Matrix:
    counts = np.bincount(authors)
    sums = np.add.reduceat(rows, np.cumsum(counts) - counts)
    sums /= counts[:, None]
    departures: Matrix = rows - sums[authors]
    return departures
