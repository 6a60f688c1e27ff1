"""Ways to part a corpus into files to learn from and files to test on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, groupby

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import kin_keys, teachable
from whowrote.corpus.sample import Corpus, Sample, Skipped, describe_skipped
from whowrote.experiments.plan import Plan
from whowrote.experiments.times import order_in_time
from whowrote.model.folds import deal, number_authors
from whowrote.runtime.errors import InputError

_STRATIFIED_FOLDS = 5
_MOST_TASK_FOLDS = 10
_TIME_FOLDS = 4

_Mask = NDArray[np.bool_]
_Sides = tuple[str, _Mask, _Mask]  # the fold's name, its training side and its test side


@dataclass(frozen=True)
class Split:
    """Indices into the samples."""

    repeat: int
    fold: str
    train: NDArray[np.int64]
    test: NDArray[np.int64]
    withheld: NDArray[np.int64]  # taken off the training side, as kin of a test file


def split_corpus(
    corpus: Corpus, test: Corpus, plan: Plan
) -> tuple[list[Sample], list[Split], list[Skipped]]:
    """The usable samples of both in one list, the splits of that, and the samples left out."""
    # What cannot teach cannot fairly be tested either: a header that everyone has, a second copy.
    known = teachable(corpus.samples)
    if not known.samples:
        raise InputError(f"There is nothing to learn from. {describe_skipped(known.skipped)}")
    empty = [Skipped(one.id, "empty", one.author) for one in test.samples if not one.code]
    everything = [(s, False) for s in known.samples] + [(s, True) for s in test.samples if s.code]
    everything.sort(key=lambda pair: (pair[0].author, pair[0].code, pair[0].id))
    samples = [sample for sample, _ in everything]
    splits = make_splits(samples, np.array([is_test for _, is_test in everything]), plan)
    return samples, splits, [*known.skipped, *empty]


def make_splits(samples: Sequence[Sample], given_test: _Mask, plan: Plan) -> list[Split]:
    """`samples` are sorted by author. However they are split, kin never stand on both sides."""
    keys = [kin_keys(sample) for sample in samples]
    splits = []
    for repeat in range(plan.repeats):
        random = np.random.default_rng(plan.seed + repeat)
        for fold, train, test in _sides(samples, given_test, plan, random):
            tested = set(chain.from_iterable(compress(keys, test)))
            kin = np.array([not tested.isdisjoint(own) for own in keys])
            masks = train & ~kin, test, train & kin
            splits.append(Split(repeat + 1, fold, *map(np.flatnonzero, masks)))
    return splits


def _sides(
    samples: Sequence[Sample], given_test: _Mask, plan: Plan, random: np.random.Generator
) -> Iterable[_Sides]:
    match plan.split:
        case "test":
            return [("test", ~given_test, given_test)]
        case "authors":
            return _one_file_each(samples, plan, random)
        case "stratified":
            return _each_against_the_rest(deal(samples, plan.folds or _STRATIFIED_FOLDS, random))
        case "task":
            return _by_task(samples, plan, random)
        case "time":
            return _by_time(samples, plan)
        case "fold":
            return _by_column(samples, "fold")


def _each_against_the_rest(fold_of: NDArray[np.int64]) -> Iterator[_Sides]:
    for fold in np.unique(fold_of):
        yield str(fold + 1), fold_of != fold, fold_of == fold


def _by_task(
    samples: Sequence[Sample], plan: Plan, random: np.random.Generator
) -> Iterator[_Sides]:
    tasks, task_of = _column(samples, "task")
    folds = plan.folds or _MOST_TASK_FOLDS
    if folds >= len(tasks):
        yield from _by_column(samples, "task")
    else:
        yield from _each_against_the_rest(random.permutation(len(tasks))[task_of] % folds)


def _by_column(samples: Sequence[Sample], column: str) -> Iterator[_Sides]:
    values, value_of = _column(samples, column)
    for number, value in enumerate(values):
        yield value, value_of != number, value_of == number


def _by_time(samples: Sequence[Sample], plan: Plan) -> Iterator[_Sides]:
    """Cut time into stretches of about equal size. Each is tested against all before it."""
    values, value_of = _column(samples, "time")
    moments = order_in_time(values)[value_of]
    shares = np.linspace(0, 1, min(plan.folds or _TIME_FOLDS, len(samples)) + 2)[1:-1]
    later = np.unique(moments)[1:]
    if not len(later):
        raise InputError("All files have the same time, so there is nothing to split by.")
    starts = np.unique(np.quantile(moments, shares, method="higher").clip(later[0]))
    for start, stop in zip(starts, [*starts[1:], np.inf], strict=True):
        name = f"from {samples[int(np.argmax(moments == start))].time}"
        yield name, moments < start, (start <= moments) & (moments < stop)


def _one_file_each(
    samples: Sequence[Sample], plan: Plan, random: np.random.Generator
) -> Iterator[_Sides]:
    """The protocol of Abuhamad et al. (2019). An author with few files goes round them again."""
    _, authors = number_authors(samples)
    files_of = [list(files) for _, files in groupby(range(len(samples)), authors.__getitem__)]
    files_of = [files for files in files_of if len(files) > 1]
    if len(files_of) < (plan.authors or 0):
        raise InputError(
            f"Asked for {plan.authors:,} authors, but {len(files_of):,} have two or more files."
        )
    drawn = [
        random.permutation(files)[: plan.files_per_author]
        for files in sorted(files_of, key=len, reverse=True)[: plan.authors]
    ]
    everything = np.arange(len(samples))
    chosen = np.isin(everything, np.concatenate(drawn))
    most = max(map(len, drawn))
    for fold in range(min(plan.folds or most, most)):
        test = np.isin(everything, [files[fold % len(files)] for files in drawn])
        yield str(fold + 1), chosen & ~test, test


def _column(samples: Sequence[Sample], column: str) -> tuple[list[str], NDArray[np.int64]]:
    """The distinct values in natural order, and the number of each sample's."""
    cells: list[str] = [getattr(sample, column) for sample in samples]
    if not all(cells):
        which = f"{samples[[*map(bool, cells)].index(False)].id} has" if any(cells) else "they have"
        raise InputError(
            f"A split by {column} needs the {column} of every file, and {which} none. "
            f"Give a table with a column `{column}`."
        )
    values = sorted(set(cells), key=lambda value: (len(value), value))
    if len(values) < 2:
        raise InputError(f"All files have the same {column}, so there is nothing to split by.")
    numbers = {value: number for number, value in enumerate(values)}
    return values, np.array([numbers[cell] for cell in cells])
