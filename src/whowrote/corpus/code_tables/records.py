"""One row of a table, or one mapping given in memory, to its items."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from whowrote.corpus.item import Item, Keeper, kept, named
from whowrote.corpus.tables.header import COLUMNS, Row
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.members import leads_outside
from whowrote.corpus.walk.walker import Walker
from whowrote.languages.catalog import language_of_file

Lookup = Callable[[str], list[Item]]
"""The file at a row's `path`, or the files in it."""


def renamed(row: Row, sources: Mapping[str, str]) -> Row:
    chosen = {ours: row[theirs] for ours, theirs in sources.items() if theirs in row}
    # Whoever says where the paths are has no code under `code`, but perhaps a course's.
    return {**row, **({"code": None} if "path" in chosen else {}), **chosen}


def read_record(row: Row, number: int, look_up: Lookup, keeper: Keeper) -> list[Item]:
    labels = map(clean_label, map(row.get, COLUMNS[1:]))
    path, author, name, task, language, time, year, fold, trusted = labels
    path = path and path.replace("\\", "/")
    item = Item((name or path or f"row {number}",), people=named(author), task=task)
    item.time, item.fold, item.trusted = time or year, fold, trusted
    item.own_path = tuple(path.split("/")) if path else ()
    code = row.get("code")
    if path and not code:
        files = look_up(str(row["path"]).strip().replace("\\", "/").replace("\0", ""))
        return [_with_file(item, file, language) for file in files]
    if isinstance(code, str):
        item.code, item.language = code, language or (language_of_file(path) if path else None)
        item.code = kept(item, keeper)
    else:
        item.skip("no text under `code` or `path`")
    return [item]


def _with_file(row: Item, file: Item, language: str | None) -> Item:
    """The file's path goes on from the row's where that names a folder or an archive."""
    return replace(
        row,
        path=row.path + file.path[1:],
        own_path=row.own_path + file.path[1:],
        code=file.code,
        reason=file.reason,
        language=language or file.language,
        origins=file.origins,
    )


def beside(folder: Path, walker: Walker) -> Lookup:
    """A path is relative to the folder, and may not leave it."""
    folder = folder.resolve()

    def look_up(path: str) -> list[Item]:
        if leads_outside(folder / path, folder):
            return [Item((path,), reason="its path leads out of the table's folder")]
        if not (folder / path).is_dir():
            return walker.file(folder / path, path)
        files = [replace(file, path=(path, *file.path)) for file in walker.tree(folder / path)]
        return files or [Item((path,), reason="an empty folder")]

    return look_up
