"""Rows of unequal length in two flat arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Ragged(NamedTuple):
    """Row `r` is `items[bounds[r] : bounds[r + 1]]`."""

    items: NDArray[np.uint32]
    bounds: NDArray[np.int64]
