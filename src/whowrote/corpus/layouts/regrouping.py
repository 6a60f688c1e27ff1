"""A folder of authors that was taken for an author, as only the other tasks can show."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from whowrote.corpus.item import Item, named, usable
from whowrote.corpus.naming import is_of_project, stem_of
from whowrote.corpus.text import clean_label

_LEAST_NAMES = 3
_OF_LATECOMERS = re.compile(r"(late|re-?submi\w+|extensions?|extended)([\W_]*(sub\w*|work))?", re.I)


def unwrap_tasks(items: Sequence[Item]) -> Iterator[str]:
    """Yields a note for each."""
    work = defaultdict(list)
    for item in usable(items):
        if item.task and item.own_path and len(item.people) == 1 and not item.people[0].platform:
            work[item.task, item.people[0].name].append(item)
    sizes = Counter(item.task for item in usable(items))
    tasks_of = Counter(author for _, author in work)
    inside = {
        key: {_inner(item) for item in own if not is_of_project(item.own_path[0])}
        for key, own in work.items()
    }
    # One around a whole task has most of its files, and is found in no other task.
    wrappers = {
        (task, author)
        for (task, author), own in work.items()
        if tasks_of[author] == 1 and 2 * len(own) > sizes[task]
    }
    seen = Counter(name for key in wrappers for name in inside[key])
    seen.update(item.people[0].name for item in usable(items) if item.people)
    for (task, author), inner in inside.items():
        if (task, author) in wrappers and len(inner) >= _LEAST_NAMES:
            found = sum(seen[name] > 1 for name in inner)
        elif _OF_LATECOMERS.fullmatch(author):
            found = sum(name in seen for name in inner - {author})
        else:  # it holds several who would otherwise have missed the task
            found = sum(name in tasks_of and (task, name) not in work for name in inner)
            found *= found > 1 and not any(map(str.isdecimal, inner))
        if 2 * found > len(inner):
            for item in work[task, author]:
                item.people, item.own_path = named(_inner(item)), item.own_path[1:]
            yield f"What is inside {author}/ in {task} was taken as the authors."


def _inner(item: Item) -> str:
    first = item.own_path[0]
    return clean_label(stem_of(first, is_file=len(item.own_path) == 1)) or ""
