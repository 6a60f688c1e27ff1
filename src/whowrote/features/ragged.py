"""Rows of unequal length in two flat arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Ragged(NamedTuple):
    """Row `r` is `items[bounds[r] : bounds[r + 1]]`."""

    items: NDArray[np.uint32]
    bounds: NDArray[np.int64]

    @classmethod
    def of(cls, rows: Sequence[NDArray[np.uint32]]) -> "Ragged":
        bounds = np.cumsum([0, *map(len, rows)], dtype=np.int64)
        return cls(np.concatenate([np.empty(0, np.uint32), *rows]), bounds)

    def distinct(self) -> "Ragged":
        """Each row without its repeats."""
        return Ragged.of([np.unique(row) for row in np.split(self.items, self.bounds[1:-1])])
