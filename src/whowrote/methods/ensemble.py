"""A weighted average of the output vectors of any methods (Kode_Stylers, section 3.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from whowrote.methods import find_method
from whowrote.methods.protocol import Lesson, Method, Scores, State
from whowrote.methods.recipe import Recipe
from whowrote.runtime.workers import Workers

_FLOOR = 1e-12  # of a probability
_PRIOR = 0.25  # pulls the logarithms of the weights together: few files then leave them near equal


@dataclass(frozen=True)
class Ensemble:
    is_heavy: ClassVar[bool] = True

    members: dict[str, Method]
    weights: NDArray[np.float32]

    @classmethod
    def fit(cls, lesson: Lesson, recipe: Recipe, workers: Workers) -> tuple[Self, Scores]:
        fits = {one.name: find_method(one.name).fit(lesson, one, workers) for one in recipe.members}
        outputs = _outputs([scores for _, scores in fits.values()])
        weights = choose_weights(outputs, lesson.authors[lesson.held_out])
        members = {name: method for name, (method, _) in fits.items()}
        return cls(members, weights), _average(outputs, weights)

    def score(self, texts: Sequence[str], workers: Workers) -> Scores:
        scores = [member.score(texts, workers) for member in self.members.values()]
        return _average(_outputs(scores), self.weights)

    def describe(self) -> dict[str, Any]:
        pairs = zip(self.members.items(), self.weights.tolist(), strict=True)
        return {name: {"weight": weight, **one.describe()} for (name, one), weight in pairs}

    def state(self) -> State:
        states = {name: member.state() for name, member in self.members.items()}
        arrays = {
            f"{name}/{key}": array
            for name, state in states.items()
            for key, array in state.arrays.items()
        }
        members = [[name, state.settings] for name, state in states.items()]
        return State({"members": members, "weights": self.weights.tolist()}, arrays)

    @classmethod
    def restore(cls, state: State) -> Self:
        members = {
            name: find_method(name).restore(State(settings, state.arrays_under(f"{name}/")))
            for name, settings in state.settings["members"]
        }
        return cls(members, np.array(state.settings["weights"], np.float32))


def choose_weights(outputs: Scores, authors: NDArray[np.int64]) -> NDArray[np.float32]:
    """The weights under which the held-out files' authors are likeliest.

    The average is judged at its best sharpness, as calibration will give it. Otherwise a member
    would gain weight by being bold, and not by being right.
    """
    own = np.arange(len(authors)), authors

    def loss(logs: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        sharpness, weights = np.float32(np.exp(logs[0])), softmax(logs[1:]).astype(np.float32)
        scores = _average(outputs, weights)
        likelihoods = log_softmax(sharpness * scores, axis=1)
        slopes = np.exp(likelihoods) * sharpness
        slopes[own] -= sharpness
        by_weight = np.tensordot(outputs, slopes / np.exp(scores))
        gradient = np.append(np.vdot(slopes, scores), weights * (by_weight - weights @ by_weight))
        value = _PRIOR * logs @ logs - likelihoods[own].sum(dtype=np.float64)
        return value, gradient + 2 * _PRIOR * logs

    start = np.zeros(len(outputs) + 1)
    best = minimize(loss, start, jac=True, bounds=[(-8, 8)] * len(start)).x
    return np.asarray(softmax(best[1:]), np.float32)


def _outputs(scores: Sequence[Scores]) -> Scores:
    return np.asarray(softmax(np.stack(scores), axis=2) + _FLOOR, np.float32)


def _average(outputs: Scores, weights: NDArray[np.float32]) -> Scores:
    return np.asarray(np.log(np.einsum("m,mta->ta", weights, outputs)), np.float32)
