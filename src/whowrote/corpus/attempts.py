"""Work that was given more than once: earlier attempts, and a second copy of a whole task."""

from collections import Counter
from collections.abc import Sequence

from whowrote.corpus.item import Item
from whowrote.runtime.grouping import grouped

_LEAST_AUTHORS = 3


def rule_out_earlier_attempts(authored: Sequence[tuple[str | None, Item]]) -> None:
    """The last that holds code, that is: a report sent afterwards does not undo the program."""
    attempts = [
        ((author, item.task), item.attempt, item)
        for author, item in authored
        if item.attempt is not None and author and not item.reason
    ]
    last: dict[object, float] = {}
    for key, attempt, _ in attempts:
        last[key] = max(last.get(key, attempt), attempt)
    for key, attempt, item in attempts:
        if attempt < last[key]:
            item.skip("an earlier attempt")


def rule_out_repeated_tasks(authored: Sequence[tuple[str | None, Item]]) -> None:
    """As where a download lies beside its unpacked folder: most of the work is another task's."""
    handed_in = ((author, item) for author, item in authored if author and item.task and item.code)
    work = grouped((pair for pair in handed_in if not pair[1].reason), lambda p: (p[1].task, p[0]))
    first_with: dict[object, str | None] = {}
    repeats = []
    # Trusted work comes first, so that it is the copy that stays.
    for (task, author), own in sorted(work.items(), key=lambda one: not one[1][0][1].trusted):
        first = first_with.setdefault((author, frozenset(item.code for _, item in own)), task)
        if first != task:
            repeats.append((task, first, own))
    sizes = Counter(task for task, _ in work)
    for (task, first), alike in grouped(repeats, lambda repeat: repeat[:2]).items():
        if len(alike) >= _LEAST_AUTHORS and 2 * len(alike) > sizes[task]:
            for _, item in (pair for *_, own in alike for pair in own):
                item.skip(f"in a second copy of a task: {first}")
