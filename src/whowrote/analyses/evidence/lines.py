"""The lines that did most to a score, each beside the nearest place in the known work."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from whowrote.analyses.evidence.parts import LAYOUT, WORDING, Exhibit, LinesFound, Passage
from whowrote.features.traces import Trace
from whowrote.languages.alphabet import to_bytes

_HAS_WORD = re.compile(r"\w").search  # a bare brace shows a reader nothing
_MOST_LINES = 6  # on each side
_MOST_SPANS = 4
_SHARE_OF_LINES = 0.2  # at most; if most of a file is marked, nothing is
_OF_STRONGEST = 0.1  # a line with less of the strongest one's weight, on its side, is left out
_OF_USUAL = 0.5  # and so is one with less of the mean weight, whatever the side
_LEAST_NEAR = 0.25  # of the runs of characters in a passage and its counterpart
_LAYOUT_LEAD = 2  # over the rest; the views of layout see punctuation too, and so some structure
_RUN_BITS = 16


def strongest_lines(
    files: Sequence[Exhibit], trace: Trace, known: "KnownLines", sign: Literal[1, -1]
) -> tuple[LinesFound, ...]:
    """`trace` is of the files' code, with one character between each two."""
    lines = [(file, number) for file in files for number in range(1, len(file.lines) + 1)]
    texts = [text for file in files for text in file.lines]
    starts = np.cumsum([0, *(len(text) + 1 for text in texts)])
    padded = np.zeros((2, starts[-1]), np.float32)
    padded[:, : trace.shape[1]] = trace
    by_kind = sign * np.add.reduceat(padded, starts[:-1], axis=1)
    weights = by_kind.sum(axis=0) * [bool(_HAS_WORD(text)) for text in texts]
    least = max(_OF_STRONGEST * weights.max(), _OF_USUAL * abs(weights).mean(), 1e-6)
    most = min(_MOST_LINES, max(round(_SHARE_OF_LINES * len(texts)), 1))
    chosen = [at for at in np.argsort(-weights, kind="stable")[:most] if weights[at] >= least]
    runs = sorted(_adjacent(sorted(chosen), lines), key=lambda run: -weights[run].sum())
    found: list[LinesFound] = []
    for run in runs:
        (file, first), (_, last) = lines[run.start], lines[run.stop - 1]
        wording, layout = by_kind[:, run].sum(axis=1)
        here = file.passage(first, last)
        there = known.nearest(here.text, with_spacing=sign > 0)
        # A likeness that cannot be pointed to is none that a person could check.
        if there or sign < 0 or not known.files:
            weight = round(sign * float(weights[run].sum()), 4)
            is_layout = layout > _LAYOUT_LEAD * wording
            found.append(LinesFound(LAYOUT if is_layout else WORDING, weight, here, there))
        if len(found) == _MOST_SPANS:
            break
    return tuple(found)


def _adjacent(chosen: list[int], lines: list[tuple[Exhibit, int]]) -> Iterator[slice]:
    """Neighbours are merged, within one file and one cell."""

    def place(at: int) -> tuple[object, ...]:
        file, number = lines[at]
        cell, line = file.sample.place_of(number)
        return file, cell, line - at

    start = 0
    for end, at in enumerate(chosen, 1):
        if end == len(chosen) or chosen[end] != at + 1 or place(at + 1) != place(at):
            yield slice(chosen[start], at + 1)
            start = end


class KnownLines:
    """Lines are compared by their runs of three characters, of which the rare count most."""

    def __init__(self, files: Sequence[Exhibit]) -> None:
        self.files = files
        self._firsts = np.cumsum([0, *(len(file.lines) for file in files)])

    def nearest(self, text: str, *, with_spacing: bool) -> Passage | None:
        """Without spacing, it finds how the same thing is usually written."""
        if not self.files:
            return None
        runs, lines, weights, masses = self._spaced if with_spacing else self._squeezed
        own = _runs_of(text, text, with_spacing)[0]
        wanted = np.zeros(1 << _RUN_BITS, np.bool_)
        wanted[own] = True
        hits = np.flatnonzero(wanted[runs])
        shared = np.bincount(lines[hits], weights[runs[hits]], len(masses))
        count = min(text.count("\n") + 1, len(masses))
        common, sizes = (np.convolve(part, np.ones(count), "valid") for part in (shared, masses))
        mass = weights[own].sum()
        likeness = 2 * np.minimum(common, mass) / (sizes + mass + 1e-9)
        best = int(likeness.argmax())
        if likeness[best] < _LEAST_NEAR:
            return None
        best += int(np.argmax(masses[best : best + count] > 0))  # not from a blank line
        number = int(np.searchsorted(self._firsts, best, "right")) - 1
        file, first = self.files[number], best - int(self._firsts[number]) + 1
        last = min(first + count - 1, len(file.lines))
        while file.sample.place_of(last)[0] != file.sample.place_of(first)[0]:
            last -= 1
        return file.passage(first, last)

    @cached_property
    def _spaced(self) -> tuple[NDArray[Any], ...]:
        return self._index(with_spacing=True)

    @cached_property
    def _squeezed(self) -> tuple[NDArray[Any], ...]:
        return self._index(with_spacing=False)

    def _index(self, *, with_spacing: bool) -> tuple[NDArray[Any], ...]:
        whole = "\n".join(file.sample.code for file in self.files)
        runs, lines = _runs_of(whole, "\n".join(f.judged for f in self.files), with_spacing)
        weights = (np.bincount(runs, minlength=1 << _RUN_BITS) + 4.0) ** -0.25
        return runs, lines, weights, np.bincount(lines, weights[runs], self._firsts[-1])


def _runs_of(
    whole: str, judged: str, with_spacing: bool
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The hash and the line of each that lies within one line, and is not masked."""
    code = np.frombuffer(to_bytes(judged), np.uint8)
    lines = np.cumsum(np.frombuffer(to_bytes(whole), np.uint8) == ord("\n"))
    kept = code > ord(" ")
    if with_spacing:  # but of indentation only the last character, or depth would be all it saw
        kept[:-1] |= kept[1:] & (code[:-1] != ord("\n")) & (code[:-1] > 0)
    code, lines = code[kept], lines[kept]
    numbers = code.astype(np.uint32)
    runs = (numbers[:-2] << 14 | numbers[1:-1] << 7 | numbers[2:]) * np.uint32(0x9E3779B1)
    within = lines[:-2] == lines[2:]
    return (runs[within] >> 32 - _RUN_BITS).astype(np.int64), lines[2:][within]
