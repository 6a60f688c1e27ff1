"""Scores that are mixes of likenesses, traced back to the characters that made them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.features.choices import WORDING_FAMILY, Choices
from whowrote.features.cosines import Matrix
from whowrote.features.documents import pack
from whowrote.features.traces import Trace, traces_of
from whowrote.features.views import View
from whowrote.methods.likeness.views import Texts
from whowrote.runtime.workers import Workers


class Mix(NamedTuple):
    """A row for each score: its factors on the likeness to each text, averaged over these kinds."""

    views: Sequence[View]
    by_ngrams: Matrix
    families: Sequence[str]
    by_choices: Matrix


class Compared(NamedTuple):
    codes: Sequence[str]
    texts: Texts
    choices: Choices
    by_habit: bool

    def trace(self, rows: NDArray[np.int64], mixes: Sequence[Mix], workers: Workers) -> list[Trace]:
        """`rows` has the text that each score is of."""
        own = pack([self.codes[row] for row in rows])
        jobs: list[tuple[bool, Callable[[], NDArray[np.float32]]]] = []
        for views, by_ngrams, families, by_choices in mixes:
            for family in families:
                work = partial(self.choices.trace, family, rows, own.bounds)
                jobs.append((family != WORDING_FAMILY, partial(work, by_choices / len(families))))
            shared = by_ngrams / np.float32(len(views))
            for view in views:
                work = partial(self.texts.trace, view, rows, own, shared, by_habit=self.by_habit)
                jobs.append((view.is_of_layout, work))
        return traces_of(own, workers.map("Explaining", lambda job: (job[0], job[1]()), jobs))
