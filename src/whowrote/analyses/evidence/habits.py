"""The habits in which some code agrees with the known work, and those in which it does not."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whowrote.analyses.evidence.parts import Exhibit, HabitFound, Passage
from whowrote.languages.habits import HABITS
from whowrote.runtime.grouping import grouped
from whowrote.runtime.shuffling import shuffle_key

_MOST_AUTHORS, _MOST_FILES = 300, 10  # of each; a sample of these shows what is common
_LEAST_KNOWN = 3  # occasions
_A_HABIT = 0.75  # of the occasions
_BROKEN = 0.5  # by how much the share must fall
_TELLING = 0.85  # a habit of more of the class than this is no sign of anyone
_SHOWN = 4  # on each side, of layout and of the rest


class Customs:
    """What a group of authors mostly do."""

    def __init__(self, files: Iterable[Exhibit], name: str) -> None:
        self._files, self.name = files, name

    @cached_property
    def shares(self) -> NDArray[np.float64]:
        """For each habit and way, of the authors who had an occasion."""
        by_author = grouped(self._files, lambda file: file.sample.author or "")
        votes = np.zeros((len(HABITS), 2))
        for author in sorted(by_author, key=shuffle_key)[:_MOST_AUTHORS]:
            own = sorted(by_author[author], key=lambda file: shuffle_key(file.sample.code[-200:]))
            counts = _counts(own[:_MOST_FILES])
            votes += (counts > 0) & (counts >= counts[:, ::-1])
        shares: NDArray[np.float64] = votes / np.maximum(votes.sum(axis=1, keepdims=True), 1)
        return shares


def compare_habits(
    files: Sequence[Exhibit], known: Sequence[Exhibit], customs: Customs
) -> tuple[tuple[HabitFound, ...], tuple[HabitFound, ...]]:
    """Those that are kept here, and those that are broken. The most telling come first."""
    here, there = _counts(files), _counts(known)
    occasions, known_occasions = here.sum(axis=1), there.sum(axis=1)
    kept, broken = [], []
    for habit in np.flatnonzero((occasions > 0) & (known_occasions >= _LEAST_KNOWN)).tolist():
        way = int(there[habit].argmax())
        usual, now = there[habit, way] / known_occasions[habit], here[habit, way] / occasions[habit]
        weight = min(occasions[habit], known_occasions[habit], 8) ** 0.5
        # One slip is no break, unless a file seldom has a second occasion.
        is_enough = occasions[habit] > 1 or known_occasions[habit] <= len(known)
        if usual >= _A_HABIT and usual - now >= _BROKEN and is_enough:
            broken.append((weight * (usual - now), habit, way))
        elif min(usual, now) >= _A_HABIT and (common := customs.shares[habit, way]) <= _TELLING:
            kept.append((weight * -np.log(common + 0.01), habit, way))

    def found(habit: int, way: int, way_here: int) -> HabitFound:
        counts = there[habit, way], known_occasions[habit], here[habit, way], occasions[habit]
        known_uses, known_of, uses, of = map(int, counts)
        name, share = HABITS[habit].ways[way], float(customs.shares[habit, way])
        sentence = (
            f"{name}: {known_uses:,} of {known_of:,} in the known work, {uses:,} of {of:,} here; "
            f"a habit of {share:.0%} of {customs.name}"
        )
        examples = _example(files, habit, way_here), _example(known, habit, way)
        numbers = known_uses, known_of, uses, of, round(share, 3)
        return HabitFound(HABITS[habit].kind, name, *numbers, customs.name, sentence, *examples)

    return (
        tuple(found(habit, way, way) for habit, way in _best(kept)),
        tuple(found(habit, way, 1 - way) for habit, way in _best(broken)),
    )


def _counts(files: Sequence[Exhibit]) -> NDArray[np.int64]:
    return sum((file.tally.counts for file in files), np.zeros((len(HABITS), 2), np.int64))


def _best(ranked: list[tuple[float, int, int]]) -> list[tuple[int, int]]:
    """Layout gets places of its own, as it would crowd out the rest."""
    ordered = [(habit, way) for _, habit, way in sorted(ranked, reverse=True)]
    layout = [one for one in ordered if HABITS[one[0]].kind == "layout"]
    return [one for one in ordered if one not in layout][:_SHOWN] + layout[:_SHOWN]


def _example(files: Sequence[Exhibit], habit: int, way: int) -> Passage:
    file = next(file for file in files if file.tally.counts[habit, way])
    line = min(next(file.tally.lines(habit, way)), len(file.lines))
    return file.passage(line, line)
