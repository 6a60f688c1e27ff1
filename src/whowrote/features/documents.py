"""Many texts in one buffer, which is how kernels take them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.languages.alphabet import to_bytes


class Documents(NamedTuple):
    """Document `d` is `code[bounds[d] : bounds[d + 1]]`."""

    code: NDArray[np.uint8]
    bounds: NDArray[np.int64]

    def cut(self, parts: int) -> "Documents":
        """Each into so many of one length, wherever that falls."""
        starts = self.bounds[:-1, None] + np.diff(self.bounds)[:, None] * np.arange(parts) // parts
        return Documents(self.code, np.append(starts, self.bounds[-1]))


def pack(texts: Sequence[str]) -> Documents:
    bounds = np.cumsum([0, *map(len, texts)], dtype=np.int64)
    return Documents(np.frombuffer(b"".join(map(to_bytes, texts)), np.uint8), bounds)
