"""A task's wrapper that was taken for an author, as only the other tasks can show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from whowrote.corpus.item import Item, named, usable
from whowrote.corpus.naming import is_of_project, stem_of
from whowrote.corpus.text import clean_label

_LEAST_NAMES = 3


def unwrap_tasks(items: Sequence[Item]) -> Iterator[str]:
    """Such an author has most of one task's files and no other task. Yields a note for each."""
    work = defaultdict(list)
    for item in usable(items):
        if item.task and item.own_path and len(item.people) == 1 and not item.people[0].platform:
            work[item.task, item.people[0].name].append(item)
    sizes = Counter(item.task for item in usable(items))
    tasks_of = Counter(author for _, author in work)
    suspects = {
        (task, author): {_inner(item) for item in own if not is_of_project(item.own_path[0])}
        for (task, author), own in work.items()
        if tasks_of[author] == 1 and 2 * len(own) > sizes[task] and len(own) >= _LEAST_NAMES
    }
    if not suspects:
        return
    seen = Counter(name for inner in suspects.values() for name in inner)
    seen.update(item.people[0].name for item in usable(items) if item.people)
    for (task, author), inner in suspects.items():
        if len(inner) >= _LEAST_NAMES and 2 * sum(seen[name] > 1 for name in inner) > len(inner):
            for item in work[task, author]:
                item.people, item.own_path = named(_inner(item)), item.own_path[1:]
            yield f"What is inside {author}/ in {task} was taken as the authors."


def _inner(item: Item) -> str:
    first = item.own_path[0]
    return clean_label(stem_of(first, is_file=len(item.own_path) == 1)) or ""
