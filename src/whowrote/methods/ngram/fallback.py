"""Falling back on a view without whitespace, for code that has been through a formatter.

Such code has the layout of nobody in particular, so the usual views hesitate between authors while
the one that ignores layout does not. On code as it was typed, that is rare.
"""

import numpy as np
from numpy.typing import NDArray

from whowrote.methods.protocol import Scores

# Chosen on gcj-c, gcj-java and AI-SOCO training files, with and without clang-format.
_SLACK = 1.0  # added to both leads, since the ratio of two small ones is noise
_EVEN_RATIO = 1.25  # of the leads; there the two count alike
_STEEPNESS = 8


def with_fallback(
    usual: Scores, without_layout: Scores, head_starts: NDArray[np.float32]
) -> Scores:
    ratios = (_leads(without_layout) + _SLACK) / (_leads(usual) + _SLACK)
    # One view alone leans to the prolific, so it overrules an author of few files less readily.
    ratios *= 1 - head_starts[usual.argmax(axis=1)]
    shares = 1 / (1 + (_EVEN_RATIO / ratios) ** _STEEPNESS)
    mixed: Scores = usual + shares[:, None] * (without_layout - usual)
    return mixed


def _leads(scores: Scores) -> Scores:
    """Of the best author over the next."""
    two = np.partition(scores, -2, axis=1)[:, -2:]
    return two[:, 1] - two[:, 0]
