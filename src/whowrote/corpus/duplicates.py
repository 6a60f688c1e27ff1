"""Samples that repeat one another, and so must not vouch for one another."""

from collections.abc import Hashable, Iterable, Sequence
from hashlib import sha256

from whowrote.corpus.drafts import draft_pairs
from whowrote.corpus.masks import is_blank, squeezed
from whowrote.corpus.sample import Corpus, Entry, Sample, Skipped
from whowrote.languages.alphabet import GAP
from whowrote.runtime.grouping import grouped

NO_COINCIDENCE = 400  # characters other than whitespace


def shared_between_authors(samples: Sequence[Sample]) -> list[list[Sample]]:
    """The sets of identical files that stand under more than one author."""
    return [
        copies
        for copies in _identical(samples)
        if copies[0].code and len({sample.author for sample in copies}) > 1
    ]


def teachable(samples: Sequence[Sample]) -> Corpus:
    """What may be learned from, sorted by author and code so that the input's order is gone."""
    entries: list[Entry] = []
    for copies in _identical(samples):
        first = copies[0]
        stranger = next((sample for sample in copies if sample.author != first.author), None)
        if is_blank(first.code):
            reason = "only starter code" if first.code else "empty"
            entries += (Skipped(sample.id, reason, sample.author) for sample in copies)
        elif stranger:
            for sample in copies:
                other = stranger if sample.author == first.author else first
                reason = f"the same file stands under another author: {other.id}"
                entries.append(Skipped(sample.id, reason, sample.author))
        else:
            entries.append(first)
            entries += (
                Skipped(sample.id, f"a copy of another file: {first.id}", sample.author)
                for sample in copies[1:]
            )
    corpus = Corpus.of(entries)
    ordered = sorted(corpus.samples, key=lambda sample: (sample.author, sample.code))
    return Corpus(tuple(ordered), corpus.skipped)


def copy_key(code: str) -> int:
    """Equal for copies, whatever was masked in them. Within one process only.

    Short programs can be the same by chance but for their layout, so theirs must match too.
    """
    bare = squeezed(code)
    return hash(bare if len(bare) >= NO_COINCIDENCE else code.replace(GAP, "").strip())


def kin_keys(sample: Sample) -> list[Hashable]:
    """Samples that share a key are kin: the same code but for layout, or one author's one task."""
    keys: list[Hashable] = [sha256(squeezed(sample.code)).digest()]
    if sample.task is not None:
        keys.append((sample.author, sample.task))
    return keys


def kin_groups(
    samples: Sequence[Sample], keys: Iterable[Iterable[Hashable]] | None = None
) -> list[int]:
    """For each sample, the index of the first one that a chain of drafts or keys joins it to."""
    parents = list(range(len(samples)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    first_with: dict[Hashable, int] = {}
    pairs = [
        (first_with.setdefault(key, index), index)
        for index, own in enumerate(keys or map(kin_keys, samples))
        for key in own
    ]
    for one, other in [*pairs, *draft_pairs(samples)]:
        if one != other:
            low, high = sorted((root(one), root(other)))
            parents[high] = low
    return [root(index) for index in range(len(samples))]


def _identical(samples: Sequence[Sample]) -> list[list[Sample]]:
    by_code = grouped(samples, lambda sample: sample.code)
    for copies in by_code.values():
        if len(copies) > 1:
            copies.sort(key=lambda sample: (sample.task or "", sample.fold or "", sample.id))
    return list(by_code.values())
