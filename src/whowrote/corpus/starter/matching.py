"""Finding starter code in submissions, however it was indented or edited."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.masks import Span
from whowrote.languages.stream import Stream

RUN = 12  # tokens; shorter runs are idioms
_LEAST_LINE = 4  # tokens; a shorter line, such as `return 0;`, is everyone's own
# A file that holds less of a starter than this, and less than half, only has idioms in common.
_LEAST_MATCHES = 24
_BATCH = 1000  # texts


@dataclass(frozen=True, eq=False)
class Starter:
    """The hashes of its runs of tokens and of its lines. A model keeps only those."""

    fingerprints: NDArray[np.uint64] = field(repr=False)
    name: str = ""
    inferred_code: str | None = None


class Matches(NamedTuple):
    spans: list[list[Span]]  # for each text
    files: list[int]  # for each starter, the texts that hold it


def fingerprints(stream: Stream, kept: NDArray[np.bool_] | None = None) -> NDArray[np.uint64]:
    """Those of the whole stream, or of the tokens that are `kept`."""
    firsts, stops = _pieces(stream)
    hashes = stream.hashes(firsts, stops)
    if kept is not None:
        sums = np.cumulative_sum(kept, include_initial=True)
        hashes = hashes[sums[stops] - sums[firsts] == stops - firsts]
    return np.unique(hashes[hashes != 0])


def match_starters(texts: Sequence[str], starters: Sequence[Starter]) -> Matches:
    if not starters:
        return Matches([[] for _ in texts], [])
    found = Matches([], [0] * len(starters))
    wanted = np.concatenate([starter.fingerprints for starter in starters])
    for start in range(0, len(texts), _BATCH):
        stream = Stream.of(texts[start : start + _BATCH])
        firsts, stops = _pieces(stream)
        hashes = stream.hashes(firsts, stops)
        # Their top bits rule out nearly all, and far faster than a search.
        likely = np.isin(hashes >> np.uint64(44), wanted >> np.uint64(44), kind="table")
        firsts, stops, hashes = firsts[likely], stops[likely], hashes[likely]
        kept = np.zeros(len(hashes), np.bool_)
        for number, starter in enumerate(starters):
            hits = np.flatnonzero(np.isin(hashes, starter.fingerprints))
            owners = stream.texts[firsts[hits]]
            distinct = np.unique(hashes[hits] + owners.astype(np.uint64), return_index=True)[1]
            needed = max(min(_LEAST_MATCHES, len(starter.fingerprints) / 2), 1)
            holds = np.bincount(owners[distinct]) >= needed
            counts = stops[hits] - firsts[hits] >= RUN
            counts[distinct] = True  # a short line only once: the author may have typed it too
            kept[hits[counts & holds[owners]]] = True
            found.files[number] += int(holds.sum())
        found.spans.extend(stream.spans(stream.covered(firsts[kept], stops[kept])))
    return found


def _pieces(stream: Stream) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    runs, lines = np.arange(len(stream.kinds) - RUN), stream.lines[0]
    long = np.flatnonzero(np.diff(lines) >= _LEAST_LINE)
    return np.concatenate([runs, lines[long]]), np.concatenate([runs + RUN, lines[long + 1]])
