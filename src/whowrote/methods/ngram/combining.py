"""The views' scores to one, and to a margin that tells a known author from a stranger.

Code that has been through a formatter is tidy, with the layout of nobody in particular. The usual
views then hesitate between authors while the fallback, which ignores layout, does not,
and so it takes over.
"""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.masks import size_of
from whowrote.methods.ngram.head_start import with_head_starts
from whowrote.methods.protocol import Scored, Scores

_CAUTION = np.float32(0.2)  # scores to logits: about right for a few authors, too doubtful for many

# Chosen on gcj-c, gcj-java and AI-SOCO training files, with and without clang-format.
_SLACK = 1.0  # added to both leads, since the ratio of two small ones is noise
# The ratio of the leads at which the two count alike, for tidy code and for code with slips.
_EVEN_IF_TIDY, _EVEN_IF_TYPED = 1.0, 3.0
# What formatters mend.
_SLIP = re.compile(r"[,;]\w|\)\{|==\w|[ \t]\n|(?:if|for|while)\(", re.ASCII)
_LEAST_SLIPS = 4  # strings and comments hold a few
_SHORT = 700  # characters; shorter code says too little without its layout (students-c, years 1, 2)
_STEEPNESS = 8
_FALLBACK_MARGIN = 0.3  # of its lead; more would also let strangers through


def combine(
    texts: Sequence[str],
    views: Sequence[Scores],
    has_fallback: bool,
    head_starts: NDArray[np.float32],
) -> Scored:
    """The fallback is the last view."""
    scores, _ = _mixed(texts, views, has_fallback, head_starts)
    if not has_fallback:
        return Scored(scores, _leads(scores, scores.argmax(axis=1)))
    # An author leads in every view. A stranger is like one author here and another there.
    best = scores.argmax(axis=1)
    leads = [_leads(with_head_starts(view, head_starts), best) * _CAUTION for view in views]
    return Scored(scores, np.maximum(sum(leads) / len(leads), _FALLBACK_MARGIN * leads[-1]))


def view_shares(
    texts: Sequence[str],
    views: Sequence[Scores],
    has_fallback: bool,
    head_starts: NDArray[np.float32],
) -> list[NDArray[np.float32]]:
    """For each view, what its scores are multiplied by in each text's."""
    _, shares = _mixed(texts, views, has_fallback, head_starts)
    usual = len(views) - has_fallback
    return [(1 - shares) * (_CAUTION / usual)] * usual + [shares * _CAUTION] * has_fallback


def _mixed(
    texts: Sequence[str],
    views: Sequence[Scores],
    has_fallback: bool,
    head_starts: NDArray[np.float32],
) -> tuple[Scores, NDArray[np.float32]]:
    """Also gives the fallback's share in each text's."""
    usual = views[: len(views) - has_fallback]
    scores = with_head_starts(sum(usual[1:], start=usual[0]) * (_CAUTION / len(usual)), head_starts)
    if not has_fallback:
        return scores, np.zeros(len(scores), np.float32)
    fallback = with_head_starts(views[-1] * _CAUTION, head_starts)
    best = scores.argmax(axis=1)
    ratios = (_leads(fallback, fallback.argmax(axis=1)) + _SLACK) / (_leads(scores, best) + _SLACK)
    # One view alone leans to the prolific, so it overrules an author of few files less readily.
    ratios *= 1 - head_starts[best]
    evens = np.array([_even_ratio(text) for text in texts], np.float32)
    shares = np.asarray(1 / (1 + (evens / ratios) ** _STEEPNESS), np.float32)
    scores += shares[:, None] * (fallback - scores)
    return scores, shares


def _even_ratio(text: str) -> float:
    is_typed = any(islice(_SLIP.finditer(text), _LEAST_SLIPS - 1, None))
    ratio = _EVEN_IF_TYPED if is_typed else _EVEN_IF_TIDY
    return ratio * max(_SHORT / max(size_of(text), 50), 1) ** 2


def _leads(scores: Scores, authors: NDArray[np.int64]) -> NDArray[np.float32]:
    """Of one author in each row, over the best of the others."""
    places = np.arange(len(scores)), authors
    own = scores[places]
    scores[places] = -np.inf
    leads: NDArray[np.float32] = own - scores.max(axis=1)
    scores[places] = own
    return leads
