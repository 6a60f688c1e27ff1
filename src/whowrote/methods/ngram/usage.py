"""Who uses each column, and from that how much the column says about an author."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.features.ragged import Ragged
from whowrote.runtime.kernels import kernel

# Before any evidence, an n-gram is taken to come back in a ninth of its user's other files.
_PRIOR_FILES = 1.8
_PRIOR_REPEATS = 0.2
_RARITY_RANGE = 6  # one author's n-gram over everyone's, however many authors there are
SMALL_CORPUS = 5000  # files


class Usage(NamedTuple):
    authors: Ragged  # of each column, ascending
    files: NDArray[np.uint32]  # beside each of them, how many of their files have the column
    files_kept_in: NDArray[np.uint32]  # the same without the held-out files


class Weighing(NamedTuple):
    weights: NDArray[np.float32]  # of one n-gram of each column
    users: NDArray[np.uint32]  # authors who use the column
    files: NDArray[np.uint32]  # files that have it


def keeps_unique(files_per_author: NDArray[np.int64]) -> NDArray[np.bool_]:
    """N-grams of a single file are most of the memory, and help only where there is little else."""
    keeps: NDArray[np.bool_] = (files_per_author <= 2) | (files_per_author.sum() <= SMALL_CORPUS)
    return keeps


def count_usage(
    postings: Ragged, authors: NDArray[np.int64], held_out: NDArray[np.bool_], parts: int = 1
) -> Usage:
    """Each file stands in the postings as so many documents in a row."""
    file_of = np.arange(len(authors)).repeat(parts)
    users, files, files_kept_in = (np.empty_like(postings.items) for _ in range(3))
    bounds = np.zeros_like(postings.bounds)
    _count_usage(*postings, file_of, authors, held_out, users, bounds, files, files_kept_in)
    total = bounds[-1]
    return Usage(Ragged(users[:total], bounds), files[:total], files_kept_in[:total])


def weigh(
    authors: Ragged, files: NDArray[np.uint32], files_per_author: NDArray[np.int64]
) -> Weighing:
    """Weigh columns by rarity among authors and by stability within one.

    Stability is the chance that an n-gram in one file is in another by the same author. A habit
    is stable. What a task or an algorithm dictates is not, however rare, so this discounts the
    task without having to know it.
    """
    users, total, chances, repeats, kept = _tallies(authors, files, files_per_author)
    weights = _weight(users, int(np.count_nonzero(files_per_author)), repeats, chances)
    # A column may owe its place to held-out files. It must then count as never seen.
    return Weighing(weights * kept, users, total)


def weigh_habits(
    authors: Ragged, files: NDArray[np.uint32], files_per_author: NDArray[np.int64]
) -> tuple[NDArray[np.float32], float]:
    """The same for comparing new code with new code, and the weight of an n-gram of one file."""
    users, _, chances, repeats, _ = _tallies(authors, files, files_per_author)
    users, chances, repeats = (np.append(part, 0) for part in (users, chances, repeats))
    count = int(np.count_nonzero(files_per_author))
    weights = _weight(np.maximum(users, 1), count, repeats, chances, _PRIOR_REPEATS / 4)
    return weights[:-1], float(weights[-1])


def rarity(users: NDArray[Any] | np.uint32, authors: int) -> NDArray[np.float64]:
    scale = _RARITY_RANGE / np.log((authors + 1) / 2)
    return np.asarray(1 + scale * np.log((authors + 1) / (users + 1)))


def _tallies(
    authors: Ragged, files: NDArray[np.uint32], files_per_author: NDArray[np.int64]
) -> tuple[NDArray[Any], ...]:
    others = files_per_author - 1
    per_other_file = np.divide(1, others, out=np.zeros(len(others)), where=others > 0)
    users, total, chances = np.zeros((3, len(authors.bounds) - 1), np.uint32)
    repeats, kept = np.zeros(len(users)), np.zeros(len(users), np.bool_)
    unique = keeps_unique(files_per_author)
    _tally(*authors, files, per_other_file, unique, users, total, chances, repeats, kept)
    return users, total, chances, repeats, kept


def weight_of_unseen(authors: int) -> float:
    """What an n-gram would weigh had it been seen just once."""
    return float(_weight(np.uint32(1), authors, np.float64(0), np.uint32(1)))


def _weight(
    users: NDArray[np.uint32] | np.uint32,
    authors: int,
    repeats: NDArray[np.float64] | np.float64,
    chances: NDArray[np.uint32] | np.uint32,
    prior_repeats: float = _PRIOR_REPEATS,
) -> NDArray[np.float32]:
    stability = (repeats + prior_repeats) / (chances + _PRIOR_FILES)
    return np.asarray(rarity(users, authors) ** 2 * stability, np.float32)


@kernel
def _count_usage(
    documents: NDArray[np.uint32],
    document_bounds: NDArray[np.int64],
    file_of: NDArray[np.int64],
    authors: NDArray[np.int64],
    held_out: NDArray[np.bool_],
    users: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    files: NDArray[np.uint32],
    files_kept_in: NDArray[np.uint32],
) -> None:
    """Run-length code each column's authors, which come in runs because documents are sorted."""
    count = 0
    for column in range(len(bounds) - 1):
        previous, last_file, run, kept_in = -1, -1, 0, 0
        for document in documents[document_bounds[column] : document_bounds[column + 1]]:
            file = file_of[document]
            continues, is_new = authors[file] == previous, file != last_file
            previous, last_file = authors[file], file
            count += not continues
            run = run * continues + is_new
            kept_in = kept_in * continues + (is_new & (not held_out[file]))
            place = np.uint64(count - 1)
            users[place], files[place], files_kept_in[place] = previous, run, kept_in
        bounds[column + 1] = count


@kernel
def _tally(
    authors: NDArray[np.uint32],
    bounds: NDArray[np.int64],
    files: NDArray[np.uint32],
    per_other_file: NDArray[np.float64],
    keeps_unique: NDArray[np.bool_],
    users: NDArray[np.uint32],
    total: NDArray[np.uint32],
    chances: NDArray[np.uint32],
    repeats: NDArray[np.float64],
    kept: NDArray[np.bool_],
) -> None:
    """Each file with the column is one chance, and repeats by the share of its siblings with it."""
    for column in range(len(users)):
        for place in range(np.uint64(bounds[column]), np.uint64(bounds[column + 1])):
            count, share = np.int64(files[place]), per_other_file[authors[place]]
            users[column] += count > 0
            total[column] += count
            chances[column] += count * (share > 0)
            repeats[column] += count * (count - 1) * share
            kept[column] |= (total[column] > 1) | (count > 0) & keeps_unique[authors[place]]
