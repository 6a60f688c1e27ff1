"""From the n-grams of a view back to the characters that they stand on."""

import numpy as np
from numpy.typing import NDArray

from whowrote.features.documents import Documents
from whowrote.features.views import Keep, View, windows_of
from whowrote.languages.alphabet import FOREIGN
from whowrote.runtime.kernels import kernel


def spread(view: View, documents: Documents, values: NDArray[np.float32]) -> NDArray[np.float32]:
    """Share out a value for each of `view.ngrams` evenly among the characters that it stands on."""
    longest = int(np.diff(documents.bounds).max(initial=0)) + 2
    steps = np.zeros(len(documents.code) + 1)
    _spread_documents(
        *documents, view.size, view.characters, view.keep, values, steps,
        np.empty((8, longest), np.uint32), np.empty(longest, np.uint8),
        np.empty((2, 8 * longest), np.uint32),
    )  # fmt: skip
    return np.cumsum(steps[:-1]).astype(np.float32)


@kernel
def _spread_documents(
    code: NDArray[np.uint8],
    code_bounds: NDArray[np.int64],
    size: int,
    characters: bool,
    keep: NDArray[np.uint8],
    values: NDArray[np.float32],
    steps: NDArray[np.float64],
    scratch: NDArray[np.uint32],
    kinds: NDArray[np.uint8],
    table: NDArray[np.uint32],
) -> None:
    """The running sum of `steps` is each character's part."""
    starts, ends, uses, done = scratch[5], scratch[6], scratch[7], 0
    for document in range(len(code_bounds) - 1):
        offset = code_bounds[document]
        text = code[offset : code_bounds[document + 1]]
        windows = windows_of(text, size, characters, keep, scratch, kinds)
        _place_symbols(text, characters, keep, scratch[0], kinds, starts, ends)
        distinct = _number_windows(windows, table[0], table[1], uses)
        for first in range(len(windows)):
            start, end = np.int64(starts[first]), np.int64(ends[first + size - 1])
            if windows[first] != 0 and end > start:
                number = np.int64(windows[first]) - 1
                part = np.float64(values[done + number]) / (uses[number] * (end - start))
                steps[offset + start] += part
                steps[offset + end] -= part
        done += distinct


@kernel
def _place_symbols(
    text: NDArray[np.uint8],
    characters: bool,
    keep: NDArray[np.uint8],
    token_ends: NDArray[np.uint32],
    kinds: NDArray[np.uint8],
    starts: NDArray[np.uint32],
    ends: NDArray[np.uint32],
) -> None:
    starts[0] = ends[0] = 0
    count, unit, start = 1, 0, 0
    while start < len(text):
        if characters:
            end = start + 1
            is_kept = start == 0 or text[start] != FOREIGN or text[start - 1] != FOREIGN
        else:
            end, is_kept = token_ends[unit], keep[kinds[unit]] != Keep.NOTHING
        starts[count], ends[count] = start, end
        count, unit, start = count + is_kept, unit + 1, end
    starts[count] = ends[count] = len(text)


@kernel
def _number_windows(
    windows: NDArray[np.uint32],
    seen: NDArray[np.uint32],
    numbers: NDArray[np.uint32],
    uses: NDArray[np.uint32],
) -> int:
    """Replace each hash by its number, from 1 in order of first use, and count its uses."""
    slots, count = 2 * len(windows) + 1, 0
    seen[:slots] = 0
    for place in range(len(windows)):
        value = windows[place]
        if value != 0:
            slot = np.int64(value) % slots
            while seen[slot] != 0 and seen[slot] != value:
                slot = (slot + 1) % slots
            if seen[slot] == 0:
                seen[slot], numbers[slot], uses[count] = value, count, 0
                count += 1
            uses[numbers[slot]] += 1
            windows[place] = numbers[slot] + 1
    return count
