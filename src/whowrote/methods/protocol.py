"""What a method must do to work with `learn`, `attribute`, `evaluate` and the model file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from whowrote.runtime.workers import Workers

Scores = NDArray[np.float32]
"""A row for each text, a column for each author. Their softmax should err towards doubt."""


@dataclass(frozen=True)
class Lesson:
    """Texts sorted by author. Authors are numbered from 0, and each has a text not held out."""

    texts: Sequence[str]
    authors: NDArray[np.int64]
    held_out: NDArray[np.bool_]
    seed: int


@dataclass(frozen=True)
class State:
    """All that a method has learned, in the two forms that a model file can hold."""

    settings: dict[str, Any]
    arrays: dict[str, NDArray[Any]]


class Method(Protocol):
    @classmethod
    def fit(cls, lesson: Lesson, workers: Workers) -> tuple[Self, Scores]:
        """Learn, and give the scores that the held-out texts got before they were learned from.

        Calibration needs those scores, and a method can often get them for far less than a
        second fit.
        """
        ...

    def score(self, texts: Sequence[str]) -> Scores:
        """Each row depends on its own text alone. May be called from several threads at once."""
        ...

    def state(self) -> State: ...

    @classmethod
    def restore(cls, state: State) -> Self: ...
