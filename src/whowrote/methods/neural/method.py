"""A network and its way of reading texts, as a method."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray

from whowrote.methods.neural.hardware import running
from whowrote.methods.neural.inputs import Inputs
from whowrote.methods.neural.network import Network, run
from whowrote.methods.neural.training import train
from whowrote.methods.presets import TrainingSettings
from whowrote.methods.protocol import Lesson, Scores, State
from whowrote.methods.recipe import Recipe
from whowrote.runtime.workers import Workers

Settings = TypeVar("Settings", bound=TrainingSettings)
Reading = dict[str, NDArray[Any]]
"""What is learned of the texts before the network is: `terms`, and whatever else they need."""


@dataclass(frozen=True)
class NeuralMethod(ABC, Generic[Settings]):
    is_heavy: ClassVar[bool] = True
    settings_class: ClassVar[type[Any]]

    settings: Settings
    reading: Reading
    network: Network

    @classmethod
    @abstractmethod
    def _study(cls, lesson: Lesson, settings: Settings) -> Reading: ...

    @staticmethod
    @abstractmethod
    def _read(texts: Sequence[str], reading: Reading, settings: Settings) -> Inputs: ...

    @classmethod
    @abstractmethod
    def _build(cls, terms: int, authors: int, settings: Settings) -> Network: ...

    @classmethod
    def fit(cls, lesson: Lesson, recipe: Recipe, workers: Workers) -> tuple[Self, Scores]:
        settings = recipe.settings
        with running(workers, lesson.seed % 2**63) as device:
            reading = cls._study(lesson, settings)
            network = cls._build(len(reading["terms"]), int(lesson.authors[-1]) + 1, settings)
            inputs = cls._read(lesson.texts, reading, settings)
            network, scores = train(network, inputs, lesson, settings, device, workers)
        return cls(settings, reading, network.cpu()), scores

    def score(self, texts: Sequence[str], workers: Workers) -> Scores:
        if not texts:
            return np.empty((0, self.network.output.out_features), np.float32)
        return self.layer("forward", texts, workers)

    def layer(self, name: str, texts: Sequence[str], workers: Workers) -> NDArray[np.float32]:
        """For each text, what the network's method of that name gives."""
        inputs = self._read(texts, self.reading, self.settings)
        with running(workers) as device:
            # The model itself stays on the CPU, so that it can be pickled and opened anywhere.
            network = self.network if device.type == "cpu" else deepcopy(self.network).to(device)
            return run(getattr(network, name), inputs, np.arange(len(texts)), device)

    def describe(self) -> dict[str, Any]:
        return asdict(self.settings)

    def state(self) -> State:
        weights = self.network.state_dict().items()
        arrays = {f"network.{name}": array.numpy() for name, array in weights}
        arrays |= {f"reading.{name}": array for name, array in self.reading.items()}
        return State({"chosen": self.describe()}, arrays)

    @classmethod
    def restore(cls, state: State) -> Self:
        settings = cls.settings_class(**state.settings["chosen"])
        reading, weights = state.arrays_under("reading."), state.arrays_under("network.")
        with running(Workers(device="cpu")):
            network = cls._build(len(reading["terms"]), len(weights["output.bias"]), settings)
        network.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
        return cls(settings, reading, network.eval())
