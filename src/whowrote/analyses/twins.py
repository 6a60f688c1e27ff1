"""Files that another author also handed in, as they are or edited. They show nobody's style."""

from collections.abc import Iterator, Sequence

from whowrote.corpus.drafts import lines_of, overlap
from whowrote.corpus.duplicates import NO_COINCIDENCE, copy_key
from whowrote.corpus.masks import squeezed, too_short
from whowrote.corpus.sample import Sample
from whowrote.corpus.submissions import Twin
from whowrote.model.folds import number_authors
from whowrote.runtime.grouping import grouped

# The share of their n-grams that two files have in common.
NEARLY_THE_SAME = 0.8
_FOR_ONE_TASK = 0.5


def twins_of(samples: Sequence[Sample]) -> dict[str, Twin]:
    """By id: for each such file, the other author's that is nearest."""
    enough = sorted((one for one in samples if not too_short(one.code)), key=lambda one: one.id)
    twins = {}
    for low, high, share in sorted(edited_copies(enough), key=lambda found: found[2]):
        one, other = enough[low], enough[high]
        size = min(len(squeezed(one.code)), len(squeezed(other.code)))
        common = min(share, overlap(lines_of(one.code), lines_of(other.code)))
        is_sure = common >= NEARLY_THE_SAME and size >= NO_COINCIDENCE
        twins[one.id], twins[other.id] = Twin(other.id, is_sure), Twin(one.id, is_sure)
    for first, *rest in grouped(enough, lambda sample: copy_key(sample.code)).values():
        if others := [one for one in rest if one.author != first.author]:
            twins |= {one.id: Twin(others[0].id, True) for one in (first, *rest)}
            twins |= {one.id: Twin(first.id, True) for one in others}
    return twins


def edited_copies(samples: Sequence[Sample]) -> Iterator[tuple[int, int, float]]:
    """The numbers of two files by different authors, the lower first, and their common share."""
    from whowrote.methods.likeness.copies import near_copies

    codes = [sample.code for sample in samples]
    for one, other, share in near_copies(codes, number_authors(samples)[1]):
        is_one_task = samples[one].task == samples[other].task
        if share >= (_FOR_ONE_TASK if is_one_task else NEARLY_THE_SAME):
            yield one, other, share
