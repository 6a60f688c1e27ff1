"""How well each piece of work fits each author's other work, within one class.

Two measures are averaged. Kernel ridge regression over n-grams finds what sets an author apart from
the class, explains a task away by the classmates who did it too, and gives every leave-one-out
score from one fit. The likeness of choices to the author's nearest pieces adds what speaks against
them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from whowrote.features.choices import FAMILIES, WORDING_FAMILY, Choices
from whowrote.features.cosines import Matrix
from whowrote.features.documents import pack
from whowrote.features.views import Keep, View
from whowrote.methods.likeness.algebra import ridge_inverse
from whowrote.methods.likeness.tracing import Compared, Mix
from whowrote.methods.likeness.views import VIEWS, Texts, average, evenly
from whowrote.runtime.workers import Workers

# Chosen on the tuning classes that docs/judgement.md names, as were the numbers below.
_VIEWS = (*VIEWS, View(2, characters=True), View(2, words=Keep.NOTHING), View(2, Keep.OUTLINE))
_VIEWS_WITHOUT_LAYOUT = (
    *(View(size, spaces=Keep.NOTHING) for size in (1, 2, 4)),
    View(6, words=Keep.OUTLINE, spaces=Keep.NOTHING),
)
_RIDGE = 0.1
_SAME_TASK = 0.1  # added to the likeness of two pieces for one task
_CLEAR = 0.98  # a likeness above this share of those between authors
_NEAREST = 3
_CHOICES_SHARE = 0.45
_TASK_PRIOR = 5  # pieces; a task's level starts from the class's, and an author's from 1
_AUTHOR_PRIOR = 2

_Kinds = tuple[Sequence[View], Sequence[str]]  # of n-grams and of choices


class Labels(NamedTuple):
    """Numbers from 0, for pieces that are sorted by author."""

    authors: NDArray[np.int64]
    tasks: NDArray[np.int64]  # 0 for none
    kin: NDArray[np.int64]  # pieces with one number never vouch for each other

    def same_task(self) -> NDArray[np.bool_]:
        """For every two pieces."""
        same: NDArray[np.bool_] = (self.tasks[:, None] == self.tasks) & (self.tasks > 0)
        return same


class Fits(NamedTuple):
    """Typical honest work scores about 1, and an impostor's about 0."""

    own: Matrix  # each piece for its author
    impostors: Matrix  # each piece for all the others
    support: NDArray[np.int64]  # how many other pieces its author's profile has
    gains: tuple[Matrix, Matrix]  # of each piece's own score, for its regression and its choices

    def blended(self, other: "Fits", share: float) -> "Fits":
        own, impostors = (
            a + np.float32(share) * (b - a) for a, b in zip(self[:2], other[:2], strict=True)
        )
        return self._replace(own=own, impostors=impostors)


class Profiles:
    def __init__(self, ngrams: Matrix, choices: Matrix, labels: Labels, kinds: _Kinds) -> None:
        self._kinds = kinds
        self._labels = authors, _, kin = labels
        same_task = labels.same_task()
        np.add(ngrams, _SAME_TASK, out=ngrams, where=same_task)
        self._inverse = ridge_inverse(ngrams, _RIDGE)
        np.copyto(choices, -np.inf, where=same_task | (kin[:, None] == kin))
        self._choices = choices
        self._starts = np.searchsorted(authors, np.arange(authors[-1] + 2))

    def fits(self, anchors: NDArray[np.bool_]) -> Fits:
        """Profiles are made of the `anchors`."""
        authors, _, kin = self._labels
        own = np.arange(len(authors)), authors
        works = authors * len(kin) + kin  # an author's kin count as one piece
        sizes = np.bincount(np.unique(works[anchors]) // len(kin), minlength=authors[-1] + 1)
        support = sizes[authors] - np.isin(works, works[anchors])
        pieces = np.tile(sizes.astype(np.float32), (len(authors), 1))
        pieces[own] = support
        scored = anchors & (support > 0)
        # A fuller profile holds more of any piece's habits.
        fullness = np.maximum(pieces, 1) / (np.maximum(pieces, 1) + 1)
        regressed, explained = self._regressed(anchors)
        by_ridge, ridge_levels = self._by_task(regressed / fullness, scored)
        by_choices, choice_levels = self._by_task(
            self._nearest(anchors) / np.sqrt(fullness), scored
        )
        scores = by_ridge + np.float32(_CHOICES_SHARE) * (by_choices - by_ridge)

        # A low score means less from an author whose other work varies too.
        counted = scores[own] * scored
        sums = np.bincount(authors, counted) + _AUTHOR_PRIOR
        counts = np.bincount(authors, scored) + _AUTHOR_PRIOR
        levels = _level((sums[authors] - counted) / (counts[authors] - scored))
        own_scores = scores[own] / levels
        scores /= _level(sums / counts)
        pieces[own] = 0
        gains = (
            np.float32(1 - _CHOICES_SHARE) / (explained * fullness[own] * ridge_levels * levels),
            np.float32(_CHOICES_SHARE) / (np.sqrt(fullness[own]) * choice_levels * levels),
        )
        return Fits(own_scores, scores[pieces > 0], support, gains)

    def mix(
        self, anchors: NDArray[np.bool_], fits: Fits, rows: NDArray[np.int64], share: float
    ) -> Mix:
        """A share of the `rows`' own scores in `fits`, as factors on their likenesses."""
        authors, _, kin = self._labels
        by_ridge, by_choices = np.zeros((2, len(rows), len(authors)), np.float32)
        for place, row in enumerate(rows):
            own, out = np.flatnonzero(anchors & (authors == authors[row])), kin == kin[row]
            weights, inverse = self._inverse[own].sum(axis=0), self._inverse[out]
            # The weights of a regression that was fitted without the piece and its kin.
            by_ridge[place] = ~out * (
                weights - np.linalg.solve(inverse[:, out], weights[out]) @ inverse
            )
            nearest = own[np.argsort(self._choices[own, row])[-_NEAREST:]]
            nearest = nearest[np.isfinite(self._choices[nearest, row])]
            by_choices[place, nearest] = 1 / max(len(nearest), 1)
        by_ridge *= share * fits.gains[0][rows, None]
        by_choices *= share * fits.gains[1][rows, None]
        return Mix(self._kinds[0], by_ridge, self._kinds[1], by_choices)

    def _regressed(self, anchors: NDArray[np.bool_]) -> tuple[Matrix, Matrix]:
        """Predictions with each piece and its kin left out, over how much of it is explained."""
        authors, _, kin = self._labels
        weights = np.add.reduceat(self._inverse * anchors, self._starts[:-1], axis=1)
        variances = 1 / self._inverse.diagonal()
        scores: Matrix = np.multiply(weights, -variances[:, None], dtype=np.float32)
        for group in np.flatnonzero(np.bincount(kin) > 1):
            members = np.flatnonzero(kin == group)
            covariances = np.linalg.inv(self._inverse[np.ix_(members, members)])
            scores[members] = -covariances @ weights[members]
            variances[members] = covariances.diagonal()
        scores[np.arange(len(authors)), authors] += anchors
        explained = np.sqrt(np.maximum(1 + _RIDGE - variances, 0.02))
        scores /= explained[:, None]
        return scores, explained

    def _nearest(self, anchors: NDArray[np.bool_]) -> Matrix:
        means = np.zeros((len(self._starts) - 1, len(anchors)), np.float32)
        for author, rows in enumerate(map(slice, self._starts, self._starts[1:])):
            best = np.sort(self._choices[rows][anchors[rows]], axis=0)[-_NEAREST:]
            usable = np.isfinite(best)
            means[author] = best.sum(axis=0, where=usable) / np.maximum(usable.sum(axis=0), 1)
        return means.T

    def _by_task(self, scores: Matrix, scored: NDArray[np.bool_]) -> tuple[Matrix, Matrix]:
        """Over the median of the task: some tasks leave more room for style than others."""
        authors, tasks, _ = self._labels
        own = scores[np.arange(len(authors)), authors]
        usual = max(float(np.median(own[scored])) if scored.any() else 0, 0.05)
        levels = np.full(tasks.max() + 1, usual, np.float32)
        for task in np.unique(tasks[scored]):
            of_task = own[scored & (tasks == task)]
            share = len(of_task) / (len(of_task) + _TASK_PRIOR)
            levels[task] += share * (max(np.median(of_task), usual / 4) - usual)
        scores /= levels[tasks, None]
        return scores, levels[tasks]


def profile_class(
    codes: Sequence[str], labels: Labels, workers: Workers
) -> tuple[Profiles, Profiles, NDArray[np.int32], Compared]:
    """By all of style, and by what a formatter leaves alone. Then each piece's circle."""
    texts = Texts(pack(codes), labels.authors, np.zeros(len(codes), np.bool_))
    choices = Choices(codes, labels.authors)

    def likeness(views: Sequence[View], families: Sequence[str]) -> tuple[Matrix, Matrix]:
        by_ngrams = average(evenly(1, texts.by_rarity, views), workers)
        return by_ngrams, average(evenly(1, choices.cosines, families), workers)

    every, plain = (_VIEWS, FAMILIES), (_VIEWS_WITHOUT_LAYOUT, [WORDING_FAMILY])
    by_ngrams, by_choices = likeness(*every)
    circles = _circles(by_ngrams + by_choices, labels)  # first: profiles overwrite the two
    whole = Profiles(by_ngrams, by_choices, labels, every)
    compared = Compared(codes, texts, choices, by_habit=False)
    return whole, Profiles(*likeness(*plain), labels, plain), circles, compared


def _circles(likeness: Matrix, labels: Labels) -> NDArray[np.int32]:
    """A number for each set of one author's pieces that a chain of clear likenesses joins."""
    same_author = labels.authors[:, None] == labels.authors
    others = likeness[::7][~(same_author | labels.same_task())[::7]]
    clear = np.quantile(others, _CLEAR) if len(others) else -np.inf
    joined = csr_array(same_author & (likeness > clear))
    numbers: NDArray[np.int32] = connected_components(joined)[1]
    return numbers


def _level(means: NDArray[np.float64]) -> Matrix:
    return np.maximum(means, 0.3).astype(np.float32)
