"""The shape of every network, and running one."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from whowrote.methods.neural.inputs import Batch, Inputs, Rows, scoring_batches


class Network(nn.Module):
    """Layers that make a representation, then dropout and a fully connected layer of logits."""

    def __init__(self, width: int, authors: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(width, authors)

    def represent(self, *batch: Tensor) -> Tensor:
        raise NotImplementedError

    def forward(self, *batch: Tensor) -> Tensor:
        logits: Tensor = self.output(self.dropout(self.represent(*batch)))
        return logits


def to_device(batch: Batch, device: torch.device) -> list[Tensor]:
    return [torch.from_numpy(part).to(device) for part in batch]


@torch.no_grad()
def run(
    layers: Callable[..., Tensor], inputs: Inputs, rows: Rows, device: torch.device
) -> NDArray[np.float32]:
    """In full precision, so that a text's result does not depend on its batch. `rows` ascend."""
    batches = list(scoring_batches(rows, inputs.lengths))
    results = [layers(*to_device(inputs.whole(batch), device)).cpu().numpy() for batch in batches]
    return np.concatenate(results)[np.argsort(np.concatenate(batches))]
