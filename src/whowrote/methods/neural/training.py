"""Adam on cross-entropy, with L2 and the stopping rule of Abuhamad et al., section 5.3."""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from statistics import fmean

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from whowrote.methods.neural.hardware import mixed_precision
from whowrote.methods.neural.inputs import Inputs, Rows, training_batches
from whowrote.methods.neural.network import Network, run, to_device
from whowrote.methods.presets import TrainingSettings
from whowrote.methods.protocol import Lesson, Scores
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

_LATE_SHARE = 0.25  # of the iterations: those in which the held-out files take part
_LATE_REPEATS = 2  # of each of those files in an epoch, to catch up
_LOSS_WINDOW = 20  # iterations


def train(
    network: Network,
    inputs: Inputs,
    lesson: Lesson,
    settings: TrainingSettings,
    device: torch.device,
    workers: Workers,
) -> tuple[Network, Scores]:
    """The trained network, and what it made of the held-out files just before it first saw them."""
    files = max(len(lesson.texts), settings.batch)
    planned = max(settings.epochs * files // settings.batch, settings.min_iterations)
    total = min(planned, settings.iterations)
    held_out, others = np.flatnonzero(lesson.held_out), np.flatnonzero(~lesson.held_out)
    late = int(total * _LATE_SHARE) if len(held_out) else 0
    trainer = _Trainer(network.to(device), inputs, lesson, settings, device)
    ticks = workers.track("Training", range(total))

    trainer.learn(others, total - late, ticks)
    scores = np.empty((0, network.output.out_features), np.float32)
    if len(held_out):
        scores = run(trainer.result(), inputs, held_out, device)
        trainer.learn(np.concatenate([others, np.tile(held_out, _LATE_REPEATS)]), late, ticks)
    deque(ticks, maxlen=0)
    return trainer.result(), scores


class _Trainer:
    def __init__(
        self,
        network: Network,
        inputs: Inputs,
        lesson: Lesson,
        settings: TrainingSettings,
        device: torch.device,
    ) -> None:
        self._network, self._inputs, self._settings = network, inputs, settings
        self._device = device
        self._authors = torch.from_numpy(lesson.authors).to(device)
        self._random = np.random.default_rng(lesson.seed)
        self._parameters = list(network.parameters())
        self._optimiser = torch.optim.Adam(self._parameters, settings.rate, fused=True)
        # A moving average of the weights settles them, as a falling rate would, at any iteration.
        self._average = deepcopy(network) if settings.averaging else network
        self._steps = 0
        self._blended = list(zip(_floats(self._average), _floats(network), strict=True))

    def learn(self, rows: Rows, iterations: int, ticks: Iterator[int]) -> None:
        self._network.train()
        losses: deque[float] = deque(maxlen=_LOSS_WINDOW)
        batches = training_batches(
            rows, self._inputs.noisy_lengths, self._settings.batch, self._random
        )
        for _, _, batch in zip(range(iterations), ticks, batches, strict=False):
            losses.append(self._step(batch))
            if not np.isfinite(losses[-1]):
                raise InputError("Training diverged. Lower the setting rate.")
            if len(losses) == _LOSS_WINDOW and fmean(losses) < self._settings.stop_loss:
                break

    def result(self) -> Network:
        return self._average.eval()

    def _step(self, rows: Rows) -> float:
        settings = self._settings
        batch = self._inputs.noisy(rows, settings.input_dropout, self._random)
        with mixed_precision(self._device):
            logits = self._network(*to_device(batch, self._device))
        truths = self._authors[rows]
        loss = cross_entropy(logits.float(), truths, label_smoothing=settings.smoothing)
        torch.autograd.backward(loss)
        with torch.no_grad():
            if settings.l2:
                # The paper's penalty is the norm itself and not its square, so its gradient is
                # the weights divided by their norm. Adam adds that for far less than autograd.
                norm = float(torch.nn.utils.get_total_norm(self._parameters))
                self._optimiser.param_groups[0]["weight_decay"] = settings.l2 / norm
            self._optimiser.step()
            self._optimiser.zero_grad()
            if settings.averaging:
                for average, latest in self._blended:
                    average.lerp_(latest, 1 / (1 + settings.averaging * self._steps))
        self._steps += 1
        return loss.item()


def _floats(network: Network) -> list[torch.Tensor]:
    return [array for array in network.state_dict().values() if array.is_floating_point()]
