"""Each submission of a class against its author's other work, with calibrated error rates."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import kin_groups, kin_keys
from whowrote.corpus.submissions import Submission
from whowrote.features.traces import Trace
from whowrote.languages.alphabet import GAP
from whowrote.model.false_flags import honest_rates
from whowrote.model.folds import number_authors, number_tasks
from whowrote.model.ratios import SOME_SUPPORT, Floats, Scale, Trials, fit_scale
from whowrote.runtime.grouping import grouped
from whowrote.runtime.shuffling import shuffle_key
from whowrote.runtime.workers import Task, Workers

if TYPE_CHECKING:
    from whowrote.methods.likeness.profiles import Fits, Profiles

LEAST_AUTHORS = 3
LEAST_SUBMISSIONS = 12

_MOST_SUBMISSIONS = 2500  # in one comparison, whose time is cubic; larger classes are cut up
_MOST_OF_ONE_AUTHOR = 100  # that are kept together when they are
# Chosen on the tuning classes that docs/judgement.md names.
_FEW_SUBMISSIONS = 5  # among more, one that does not fit hardly moves a profile
_PLAIN_SHARE = 0.15  # of the score, from what a formatter leaves alone
_CHANCE = 0.95  # a score that this share of impostors stay under shows no likeness


class Assessment(NamedTuple):
    score: float  # higher is less like the author
    log_ratio: float  # for the author against an impostor
    log_ratio_without_layout: float
    honest_rate: float  # the share of honest work that looks as unlike its author
    support: int  # the other submissions that it was compared with
    has_profile: bool  # whether those agree with each other, or are trusted
    is_split: bool  # whether it is in a group of the author's work that is unlike the rest
    trace: Trace | None = None  # of what makes it like its author


ToTrace = Callable[[list[Submission], list[Assessment]], list[int]]
"""Chooses among those that were compared with each other."""


def assess(
    submissions: Sequence[Submission], to_trace: ToTrace, workers: Workers
) -> dict[Submission, Assessment]:
    """All are in one language. Those in too small a class get no assessment."""
    parts = list(filter(_is_class, _parts(submissions)))
    found = workers.map("Comparing", Task(_assess_part, (to_trace,), fills_machine=True), parts)
    return dict(zip(chain(*parts), chain(*found), strict=True))


def _is_class(part: list[Submission]) -> bool:
    sizes = [size for size in Counter(one.work.author for one in part).values() if size > 1]
    return len(sizes) >= LEAST_AUTHORS and sum(sizes) >= LEAST_SUBMISSIONS


def _assess_part(part: list[Submission], to_trace: ToTrace, workers: Workers) -> list[Assessment]:
    from whowrote.methods.likeness.algebra import on_own_threads

    with on_own_threads():
        return _assess(part, to_trace, workers)


def _parts(submissions: Sequence[Submission]) -> list[list[Submission]]:
    """Classes of about equal size, each sorted by author and then whatever the input's order."""
    ordered = sorted(submissions, key=_place)
    by_author = grouped(ordered, lambda submission: submission.work.author or "")
    parts: list[list[Submission]] = [[] for _ in range(-(-len(ordered) // _MOST_SUBMISSIONS))]
    for author in sorted(by_author, key=shuffle_key):
        own = by_author[author]
        runs = min(-(-len(own) // _MOST_OF_ONE_AUTHOR), len(parts))
        for run, part in enumerate(sorted(parts, key=len)[:runs]):
            part += own[run::runs]
    return [sorted(part, key=_place) for part in parts]


def _place(submission: Submission) -> tuple[str, ...]:
    work = submission.work
    return work.author or "", work.task or "", work.code.replace(GAP, ""), work.id


def _assess(submissions: list[Submission], to_trace: ToTrace, workers: Workers) -> list[Assessment]:
    from whowrote.methods.likeness.profiles import Labels, profile_class

    works = [submission.work for submission in submissions]
    authors = number_authors(works)[1]
    tasks = number_tasks(works)
    kin = np.array(kin_groups(works, map(_kin_keys, submissions)))
    whole, plain, circles, compared = profile_class(
        [w.code for w in works], Labels(authors, tasks, kin), workers
    )

    teaches = np.array([submission.copy is None for submission in submissions])
    trusted = teaches & [submission.trusted for submission in submissions]
    anchors, fits, has_profile, is_split = _settle(whole, circles, authors, teaches, trusted)
    without_layout = plain.fits(anchors)
    fits = fits.blended(without_layout, _PLAIN_SHARE)

    scored = (fits.support > 0) & teaches
    scale, plain_scale = (_scale(found, scored, authors) for found in (fits, without_layout))
    log_ratios, plain_ratios = (
        scale.log_ratios(fits.own),
        plain_scale.log_ratios(without_layout.own),
    )
    rates: Floats = np.ones(len(works))
    # Work whose layout alone has changed is never flagged, and would only thicken the honest tail.
    at_risk = scored & ~((log_ratios <= 0) & (plain_ratios >= SOME_SUPPORT))
    if scale.slope and at_risk.any():
        rates = honest_rates(fits.own, fits.own[at_risk], fits.impostors)
    scores = (1 - fits.own.astype(float)).round(3)
    columns = scores, log_ratios, plain_ratios, rates, fits.support, has_profile, is_split
    found = list(map(Assessment, *(column.tolist() for column in columns)))
    if len(rows := np.array(to_trace(submissions, found), np.int64)):
        mixes = (
            whole.mix(anchors, fits, rows, 1 - _PLAIN_SHARE),
            plain.mix(anchors, without_layout, rows, _PLAIN_SHARE),
        )
        for row, trace in zip(rows, compared.trace(rows, mixes, workers), strict=True):
            found[row] = found[row]._replace(trace=trace)
    return found


def _kin_keys(submission: Submission) -> list[Hashable]:
    """An author's versions of one program are left out together, and so are twins."""
    work = submission.work
    return [*((work.author, key) for key in kin_keys(work)), *submission.twins]


class _Settled(NamedTuple):
    anchors: NDArray[np.bool_]  # the submissions that profiles are made of
    fits: "Fits"
    has_profile: NDArray[np.bool_]
    is_split: NDArray[np.bool_]


def _settle(
    profiles: "Profiles",
    circles: NDArray[np.int32],
    authors: NDArray[np.int64],
    teaches: NDArray[np.bool_],
    trusted: NDArray[np.bool_],
) -> _Settled:
    """Take work that does not fit out of the profiles, so that it neither vouches nor drags down.

    Where an author has trusted work, the rest must fit that. Elsewhere a circle of work that does
    not fit the largest is only marked as split: it may be one ghostwriter's, but honest authors
    change their style too often for a flag.
    """

    def count(some: NDArray[np.bool_]) -> NDArray[np.int64]:
        return np.bincount(authors, some).astype(np.int64)[authors]

    is_anchored = count(trusted) > 0
    circle = np.bincount(circles, teaches)[circles]
    largest = np.maximum.reduceat(circle, np.flatnonzero(np.diff(authors, prepend=-1)))[authors]
    apart = (circle > 1) & (circle < largest) & ~is_anchored
    is_split = (largest > 1) & (count(teaches & (circle == largest)) > largest) & ~is_anchored

    first_anchors = np.where(is_anchored, trusted, teaches & ~apart)
    first = profiles.fits(first_anchors)
    chance = np.quantile(first.impostors, _CHANCE) if len(first.impostors) else np.inf
    # Of many files by one ghostwriter, one may fit trusted work by chance. Their mean will not.
    means = (np.bincount(circles, first.own) / np.bincount(circles))[circles]
    least = np.where(is_anchored, np.minimum(first.own, means), first.own)
    fitting = trusted | (teaches & (first.support > 0) & (least > chance))
    is_split |= apart & ~fitting
    fitting |= apart & teaches
    is_settled = is_anchored | (count(fitting) > 1)
    is_swayed = is_anchored | (is_settled & (count(teaches) <= _FEW_SUBMISSIONS))
    anchors = np.where(is_swayed, fitting, teaches)
    fits = first if np.array_equal(anchors, first_anchors) else profiles.fits(anchors)
    has_profile = is_settled & (fits.support > np.where(is_anchored, 0, 1))
    return _Settled(anchors, fits, has_profile, is_split)


def _scale(fits: "Fits", scored: NDArray[np.bool_], authors: NDArray[np.int64]) -> Scale:
    if not scored.any() or not len(fits.impostors):
        return Scale(0, 0, 0, 0)
    count = int(authors[-1]) + 1
    return fit_scale(
        Trials(fits.own[scored], scored.sum()), Trials(fits.impostors, count * (count - 1))
    )
