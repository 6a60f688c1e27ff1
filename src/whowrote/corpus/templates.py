"""Templates: code that is pasted and not typed. Whoever has the text can use it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from whowrote.corpus.masks import Span
from whowrote.corpus.sample import Sample
from whowrote.languages.stream import Stream

_RUN = 24  # tokens
_BATCH = 1000  # files, and then the rest of the last author's


def template_spans(samples: Sequence[Sample]) -> list[list[Span]]:
    """The long runs of code that an author has in more than one file. Sorted by author."""
    changes = [one.author != next_one.author for one, next_one in pairwise(samples)]
    authors = np.cumsum([0, *changes])
    spans: list[list[Span]] = []
    while (start := len(spans)) < len(samples):
        stop = np.searchsorted(authors, authors[start : start + _BATCH][-1], "right")
        stream = Stream.of([sample.code for sample in samples[start:stop]])
        firsts = np.flatnonzero(stream.sharers(_RUN, authors[start:stop]) > 1)
        spans += stream.spans(stream.covered(firsts, firsts + _RUN))
    return spans
