"""Work that was given more than once: earlier attempts, and a second copy of a whole task."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from whowrote.corpus.item import Item
from whowrote.corpus.text import yes_or_no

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
    work = defaultdict(list)
    # Trusted work comes first, so that it is the copy that stays.
    for author, item in sorted(
        authored, key=lambda pair: not yes_or_no(pair[1].trusted, "trusted")
    ):
        if author and item.task and item.code and not item.reason:
            work[item.task, author].append(item)
    first_with: dict[object, str] = {}
    repeats = defaultdict(list)  # by the task, and the one that it repeats
    for (task, author), items in work.items():
        first = first_with.setdefault((author, frozenset(item.code for item in items)), task)
        if first != task:
            repeats[task, first].append(items)
    authors = Counter(task for task, _ in work)
    for (task, first), submissions in repeats.items():
        if len(submissions) >= _LEAST_AUTHORS and 2 * len(submissions) > authors[task]:
            for item in chain(*submissions):
                item.skip(f"in a second copy of a task: {first}")
