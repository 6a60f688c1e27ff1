"""How far two accounts stand out as a pair."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whowrote.features.choices import FAMILIES, Choices
from whowrote.features.cosines import Matrix, cosines, unit_entries
from whowrote.features.documents import pack
from whowrote.features.traces import Trace
from whowrote.features.views import View
from whowrote.methods.likeness.tracing import Compared, Mix
from whowrote.methods.likeness.views import VIEWS, Texts, Weighed, average, evenly
from whowrote.runtime.workers import Workers

# Chosen on split accounts; docs/judgement.md says which.
_NEIGHBOURS = 25
_POOLED = 0.3  # of the variance, from all accounts: one account's is noisy
_MOST_FROM_TEMPLATES = 8.0  # what they can add to the standing of the rest of the code
_OWN_SHARE = 0.3  # of the score, from that rest alone
_LEAST_INNER = 0.02
_ONE_PERSON = 1.35  # the usual likeness of a split account's halves, over that within each
_MOST_CLOSENESS, _CLOSENESS_POWER = 1.05, 2.5
_MOST_FOR_CHOICES = 15_000  # files; their matrix is dense
_CHOICES_IN_TRACE = 0.25  # their cosines run about four times as high
_RARE = 50  # accounts; that more have an n-gram for one task says nothing of any two


class Standings(NamedTuple):
    """For every two accounts, in standard deviations above the accounts nearest to either."""

    scores: Matrix
    whole: Matrix  # by the n-grams of all the code
    own: Matrix  # by those outside templates


def compare_accounts(
    codes: Sequence[str],
    own_codes: Sequence[str],
    authors: NDArray[np.int64],
    tasks: NDArray[np.int64],
    workers: Workers,
) -> Standings:
    """Each file comes whole and without its account's templates. They are sorted by author."""
    stages = workers.track("Comparing", [codes, own_codes])
    likeness, own = (_likeness(texts, authors, tasks, workers) for texts in stages)
    # One person's two accounts are as like each other as each is like itself.
    inner = np.sqrt(likeness.diagonal() + _LEAST_INNER)
    closeness = np.clip(likeness / inner / inner[:, None] / _ONE_PERSON, 0, _MOST_CLOSENESS)
    whole, own = _standing(likeness), _standing(own)
    scores = np.minimum(whole, own + _MOST_FROM_TEMPLATES)
    scores += np.float32(_OWN_SHARE) * (own - scores)
    scores += _standing(_by_choices(own_codes, authors, workers))
    np.multiply(scores, closeness**_CLOSENESS_POWER, out=scores, where=scores > 0)
    return Standings(scores, whole, own)


def _standing(likeness: Matrix) -> Matrix:
    """The lower of the two directions, since a common style is near to many. Overwrites it."""
    np.fill_diagonal(likeness, -1)
    count = min(_NEIGHBOURS, len(likeness) - 1)
    near = np.sort(np.partition(likeness, -count, axis=1)[:, -count:], axis=1)[:, :-1]
    variances = near.var(axis=1)
    variances += _POOLED * (np.median(variances) - variances)
    likeness -= near.mean(axis=1, keepdims=True)
    likeness /= np.sqrt(variances + 1e-6)[:, None]
    lower: Matrix = np.minimum(likeness, likeness.T)
    return lower


def _by_choices(codes: Sequence[str], authors: NDArray[np.int64], workers: Workers) -> Matrix:
    places = np.arange(len(authors)) - np.searchsorted(authors, authors)
    kept = places < max(_MOST_FOR_CHOICES // (authors[-1] + 1), 2)
    choices = Choices(list(compress(codes, kept)), authors[kept])
    return average(evenly(1, choices.cosines_of_authors, FAMILIES), workers)


def _likeness(
    codes: Sequence[str], authors: NDArray[np.int64], tasks: NDArray[np.int64], workers: Workers
) -> Matrix:
    texts = Texts(pack(codes), authors, np.zeros(len(codes), np.bool_))

    def compare(view: View) -> Matrix:
        return _across_tasks(texts.weighed(view, by_habit=True), authors, tasks)

    return average(evenly(1, compare, VIEWS), workers)


def _across_tasks(weighed: Weighed, authors: NDArray[np.int64], tasks: NDArray[np.int64]) -> Matrix:
    """Cosines without what two accounts share within a task, as when one copied from the other.

    The diagonal has what an account's files share with each other.
    """
    (postings, *_), (users, files, _), weights, unique = weighed
    count, files = int(authors[-1]) + 1, files.astype(np.int64)
    alone = np.bincount(authors, unique)
    entries, _ = unit_entries(users, weights, alone, np.sqrt(files, dtype="f"))
    likeness = cosines(users, entries, count)

    # An account's entry is the sum of equal parts, one for each of its files with the n-gram.
    columns = np.repeat(np.arange(len(weights)), np.diff(postings.bounds))
    kept = (np.diff(users.bounds) <= _RARE)[columns] & (tasks[postings.items] > 0)
    texts, parts = postings.items[kept], np.repeat(entries / files, files)[kept]
    places, in_task = np.unique(
        columns[kept] * (tasks.max() + 1) + tasks[texts], return_inverse=True
    )
    by_task = csr_array((parts, (authors[texts], in_task)), (count, len(places)), np.float32)
    likeness -= (by_task @ by_task.T).toarray()
    np.fill_diagonal(likeness, np.bincount(users.items, entries**2 * (1 - 1 / files), count))
    return likeness


def trace_accounts(
    codes: Sequence[str],
    authors: NDArray[np.int64],
    tasks: NDArray[np.int64],
    to_trace: Sequence[tuple[int, int]],
    workers: Workers,
) -> list[Trace]:
    """For each file and account: its likeness to that one's other tasks, less that to everyone."""
    rows, others = np.array(to_trace).T
    theirs = (authors == others[:, None]) & ((tasks != tasks[rows, None]) | (tasks == 0))
    rest = (authors != others[:, None]) & (authors != authors[rows, None])
    own, usual = (some / np.maximum(some.sum(axis=1, keepdims=True), 1) for some in (theirs, rest))
    mixes = (own - usual).astype(np.float32)
    texts = Texts(pack(codes), authors, np.zeros(len(codes), np.bool_))
    compared = Compared(codes, texts, Choices(codes, authors), by_habit=True)
    return compared.trace(rows, [Mix(VIEWS, mixes, FAMILIES, mixes * _CHOICES_IN_TRACE)], workers)
