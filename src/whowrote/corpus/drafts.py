"""Drafts and resubmissions of one program, where no task says that they belong together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from whowrote.corpus.masks import squeezed
from whowrote.corpus.sample import Sample
from whowrote.runtime.grouping import grouped

MOST_FILES = 10_000  # past this, the search would take a good share of the time of learning

_LIKENESS = 0.7
_MOST_DRAFTS = 20  # a line in more of an author's files than this is a habit or a template


def draft_pairs(samples: Sequence[Sample]) -> Iterator[tuple[int, int]]:
    """The indices of two files by one author that share most of their telling lines."""
    untasked = [index for index, sample in enumerate(samples) if sample.task is None]
    if len(untasked) <= MOST_FILES:
        for indices in grouped(untasked, lambda index: samples[index].author).values():
            yield from _alike({index: samples[index].code for index in indices})


def _alike(codes: dict[int, str]) -> Iterator[tuple[int, int]]:
    files_with = defaultdict(list)
    for index, code in codes.items():
        for line in set(map(str.strip, code.splitlines())):
            files_with[line].append(index)
    # Lines in most of the files tell nothing, or one template would make drafts of them all.
    most = min(max(2, len(codes) // 2), _MOST_DRAFTS)
    telling = Counter(tuple(files) for files in files_with.values() if len(files) <= most)
    sizes: Counter[int] = Counter()
    shared: Counter[tuple[int, int]] = Counter()
    for files, lines in telling.items():
        sizes.update(dict.fromkeys(files, lines))
        shared.update(dict.fromkeys(combinations(files, 2), lines))
    for (one, other), lines in shared.items():
        if lines >= _LIKENESS * (sizes[one] + sizes[other] - lines):
            yield one, other


def lines_of(code: str) -> frozenset[bytes]:
    return frozenset(map(squeezed, code.split("\n"))) - {b""}


def overlap(one: frozenset[bytes], other: frozenset[bytes]) -> float:
    """The share of two files' distinct lines that both have."""
    return len(one & other) / max(len(one | other), 1)
