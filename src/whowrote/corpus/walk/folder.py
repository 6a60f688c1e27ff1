"""A view of the items below one folder, or one archive, of an input."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from whowrote.corpus import junk
from whowrote.corpus.item import Item, Parts, usable
from whowrote.corpus.walk.archives import without_archive_suffix
from whowrote.runtime.grouping import grouped


@dataclass(eq=False)
class Folder:
    name: str
    depth: int  # the parts of its items' paths that lead to it
    items: list[Item]

    @property
    def label(self) -> str:
        return without_archive_suffix(self.name)

    @property
    def path(self) -> Parts:
        return self.items[0].path[: self.depth]

    @cached_property
    def entries(self) -> dict[str, "Folder"]:
        """What is directly in it, but for hidden and tools' folders. A file is a folder of one."""
        inside = (item for item in self.items if len(item.path) > self.depth)
        below = grouped(inside, lambda item: item.path[self.depth])
        return {
            name: Folder(name, self.depth + 1, items)
            for name, items in below.items()
            if not junk.reason_from_folder(name)
        }

    @property
    def is_file(self) -> bool:
        return len(self.items[-1].path) == self.depth

    @cached_property
    def has_code(self) -> bool:
        return any(not item.reason for item in self.items)

    @property
    def folders(self) -> list["Folder"]:
        """Those directly in it that hold code."""
        return [entry for entry in self.entries.values() if entry.has_code and not entry.is_file]

    @property
    def shared(self) -> Parts:
        """The folders around all of its items."""
        return shared_folders([item.path for item in self.items])[self.depth :]

    @property
    def around_code(self) -> Parts:
        return Folder(self.name, self.depth, usable(self.items)).shared

    def file(self, name: str) -> Item | None:
        entry = self.entries.get(name)
        return entry.items[0] if entry and entry.is_file else None


def shared_folders(paths: Sequence[Parts]) -> Parts:
    pairs = zip(min(paths)[:-1], max(paths)[:-1], strict=False) if paths else ()
    return tuple(one for one, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
