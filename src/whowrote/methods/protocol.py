"""What a method must do to work with `learn`, `attribute`, `evaluate` and the model file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol, Self, cast

import numpy as np
from numpy.typing import NDArray

from whowrote.methods.recipe import Recipe
from whowrote.runtime.workers import Workers

Scores = NDArray[np.float32]
"""A row for each text, a column for each author. Their softmax should err towards doubt."""


@dataclass(frozen=True)
class Lesson:
    """Texts sorted by author, and authors numbered from 0.

    Only a method that is not heavy is ever given an author whose texts are all held out.
    """

    texts: Sequence[str]
    authors: NDArray[np.int64]
    held_out: NDArray[np.bool_]
    seed: int

    @property
    def files_kept_in(self) -> NDArray[np.int64]:
        """For each author."""
        return np.bincount(self.authors, ~self.held_out).astype(np.int64)


@dataclass(frozen=True)
class State:
    """All that a method has learned, in the two forms that a model file can hold."""

    settings: dict[str, Any]
    arrays: dict[str, NDArray[Any]]

    def arrays_under(self, prefix: str) -> dict[str, NDArray[Any]]:
        own = (name for name in self.arrays if name.startswith(prefix))
        return {name.removeprefix(prefix): self.arrays[name] for name in own}


class Method(Protocol):
    is_heavy: ClassVar[bool]
    """Whether it is too slow to be fitted again for calibration, and scores on all the workers."""

    @classmethod
    def fit(cls, lesson: Lesson, recipe: Recipe, workers: Workers) -> tuple[Self, Scores]:
        """Learn, and give the scores that the held-out texts got before they were learned from.

        Calibration needs those scores, and a method can often get them for far less than a
        second fit.
        """
        ...

    def score(self, texts: Sequence[str], workers: Workers) -> Scores:
        """Each row depends on its own text alone. May be called from several threads at once."""
        ...

    def describe(self) -> dict[str, Any]:
        """Its settings, for a user to read."""
        ...

    def state(self) -> State: ...

    @classmethod
    def restore(cls, state: State) -> Self: ...


class Scored(NamedTuple):
    scores: Scores
    margins: NDArray[np.float32]  # for each text; low if it is no author's more than another's


class LightMethod(Method, Protocol):
    """One that is not heavy. It can be tried on strangers, and so can learn to recognise them."""

    @classmethod
    def fit_with_margins(cls, lesson: Lesson, workers: Workers) -> tuple[Self, Scored]: ...

    def score_with_margins(self, texts: Sequence[str]) -> Scored: ...


def fit_method(
    kind: type[Method], lesson: Lesson, recipe: Recipe, workers: Workers
) -> tuple[Method, Scored]:
    """A heavy method's margins are all 0."""
    if not kind.is_heavy:
        return cast(type[LightMethod], kind).fit_with_margins(lesson, workers)
    method, scores = kind.fit(lesson, recipe, workers)
    return method, Scored(scores, np.zeros(len(scores), np.float32))


def score_texts(method: Method, texts: Sequence[str], workers: Workers) -> Scored:
    if not method.is_heavy:
        return cast(LightMethod, method).score_with_margins(texts)
    return Scored(method.score(texts, workers), np.zeros(len(texts), np.float32))
