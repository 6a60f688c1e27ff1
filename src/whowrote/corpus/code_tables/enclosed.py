"""Tables inside a folder or an archive: those that list its files, or that are all it holds."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from whowrote.corpus.code_tables.records import Lookup
from whowrote.corpus.code_tables.table import read_table
from whowrote.corpus.item import Item, Keeper, Labelled, usable
from whowrote.corpus.limits import LimitError
from whowrote.corpus.naming import looks_like_task
from whowrote.corpus.tables.rows import is_table
from whowrote.corpus.walk.folder import Folder
from whowrote.runtime.errors import InputError

_LARGEST_LIST = 50_000_000  # bytes; beside code, a larger table is data


def read_enclosed_tables(
    root: Folder, sources: Mapping[str, str], keeper: Keeper
) -> Labelled | None:
    """None if the tables, if any, are just data that came with the code."""
    code = [item for item in usable(root.items) if not item.path[-1].lower().endswith(".txt")]
    tables = [item for item in root.items if item.open and is_table(item.path[-1])]
    if code:
        depth = len(Folder(root.name, 0, code + tables).shared)
        tables = [t for t in tables if len(t.path) == depth + 1 and t.size <= _LARGEST_LIST]
    if not tables:
        return None
    index, named = _index(root.items), set[Item]()
    read: dict[Item, Labelled] = {}
    for table in tables:
        try:
            assert table.open
            look_up = _within(index, table, named)
            found = read_table("/".join(table.path), table.open, look_up, sources, keeper=keeper)
        except LimitError:
            raise
        except InputError as error:
            if not code:
                table.reason = f"not a table of code: {error}"
        else:
            read[table] = found
    is_labelled = any(item.people for found in read.values() for item in found.items)
    if not read or (code and not (is_labelled and 2 * len(named.intersection(code)) > len(code))):
        return None
    items = [item for item in root.items if item not in named and item not in read]
    for item in items:
        item.skip("not named in the table")
    for table, found in read.items():
        stem = table.path[-1].partition(".")[0]
        for item in found.items if len(read) > 1 else ():
            item.path = table.path + item.path
            item.task = item.task or (stem if looks_like_task(stem) else None)
        items += found.items
    return Labelled(items, ", ".join(dict.fromkeys(found.layout for found in read.values())))


def _index(items: list[Item]) -> dict[str, list[Item]]:
    """The files at or below each path."""
    index = defaultdict(list)
    for item in items:
        for depth in range(len(item.path)):
            index["/".join(item.path[: depth + 1])].append(item)
    return index


def _within(index: dict[str, list[Item]], table: Item, named: set[Item]) -> Lookup:
    def look_up(path: str) -> list[Item]:
        whole = posixpath.normpath(posixpath.join(*table.path[:-1], path))
        files, depth = index.get(whole, []), whole.count("/") + 1
        named.update(files)
        found = [replace(file, path=(path, *file.path[depth:])) for file in files]
        return found or [Item((path,), reason="its path leads to no file in the input")]

    return look_up
