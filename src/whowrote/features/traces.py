"""A score, shared out among the characters of the text that got it."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from whowrote.features.documents import Documents

Trace = NDArray[np.float32]
"""Two rows, for naming and structure and for layout, with a column for each character."""


def traces_of(
    documents: Documents, parts: Iterable[tuple[bool, NDArray[np.float32]]]
) -> list[Trace]:
    """Each part says whether it is of layout, and has a value for each character of them all."""
    total = np.zeros((2, len(documents.code)), np.float32)
    for is_of_layout, values in parts:
        total[int(is_of_layout)] += values
    return [total[:, start:stop] for start, stop in pairwise(documents.bounds)]
