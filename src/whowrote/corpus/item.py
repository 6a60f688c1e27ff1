"""A file or a row while it is being read. Each stage of reading fills in what it learns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import IO, Literal, NamedTuple

from whowrote.corpus.limits import MAX_FILE_SIZE, TOO_LARGE
from whowrote.corpus.sample import Origin
from whowrote.corpus.text import clean_label

Parts = tuple[str, ...]
Opener = Callable[[], IO[bytes]]
Keeper = Callable[[str], str]
"""Given code as soon as it is read, it gives what to keep in its place."""


class Person(NamedTuple):
    """Someone, as one input names them. `corpus.people` settles who is who."""

    name: str
    number: str = ""
    email: str = ""
    # What stays the same from task to task. With `either`, the inputs must show which does.
    known_by: Literal["name", "number", "either", "nothing"] = "name"
    platform: str = ""
    export: str = ""  # in which the person was met


@dataclass(slots=True, eq=False)
class Item:
    path: Parts  # within the input; a row's is its id
    code: str = ""
    reason: str | None = None  # to skip it
    people: tuple[Person, ...] = ()  # several for group work
    task: str | None = None
    language: str | None = None
    time: str | None = None
    fold: str | None = None
    trusted: bool | str | None = None
    attempt: float | None = None  # of one author's at one task, the highest counts
    own_path: Parts = ()  # within the submission, as its author named it
    origins: tuple[Origin, ...] = ()
    made_by_tool: str | None = None  # a reason to skip it, unless it was asked for by name
    size: int = 0
    open: Opener | None = None  # for tables and exports' lists, which are read only on demand

    def skip(self, reason: str | None) -> None:
        """The first reason stands."""
        self.reason = self.reason or reason


class Labelled(NamedTuple):
    """What one input gave."""

    items: list[Item]
    layout: str
    notes: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def named(name: str | None) -> tuple[Person, ...]:
    label = clean_label(name)
    return (Person(label),) if label else ()


def usable(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if not item.reason]


def kept(item: Item, keeper: Keeper) -> str:
    item.skip(TOO_LARGE if len(item.code) > MAX_FILE_SIZE else None)
    return "" if item.reason else keeper(item.code)
