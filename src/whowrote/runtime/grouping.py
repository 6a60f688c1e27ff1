"""Items by a key."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key")


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> defaultdict[Key, list[Item]]:
    """In the order in which they come. A key that none has gives an empty list."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def sets_by_key(pairs: Iterable[tuple[Key, Item]]) -> dict[Key, set[Item]]:
    sets = defaultdict(set)
    for key, item in pairs:
        sets[key].add(item)
    return dict(sets)
