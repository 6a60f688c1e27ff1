"""One path to its items, by the form that it has."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from whowrote.corpus.code_tables.enclosed import read_enclosed_tables
from whowrote.corpus.code_tables.records import beside
from whowrote.corpus.code_tables.table import read_table
from whowrote.corpus.exports.progsnap import MAIN_TABLE
from whowrote.corpus.git.ownership import read_repository
from whowrote.corpus.item import Labelled
from whowrote.corpus.labelling import label_tree, refuse_repository
from whowrote.corpus.limits import LimitError
from whowrote.corpus.options import Reading
from whowrote.corpus.screening import rule_out_plain_text, screen_files
from whowrote.corpus.selection import select
from whowrote.corpus.tables.rows import is_table
from whowrote.corpus.walk.folder import Folder
from whowrote.corpus.walk.members import open_file
from whowrote.corpus.walk.walker import Walker, is_archive_file
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

A_FILE = "a file"


class Role(NamedTuple):
    """What an input is read for."""

    is_labelled: bool
    is_task: bool = False
    needs_tasks: bool = False


def holds_files(path: Path) -> bool:
    """As opposed to being one."""
    return path.is_dir() or is_table(path.name) or is_archive_file(path)


def read_input(path: Path, prefix: str, role: Role, reading: Reading, workers: Workers) -> Labelled:
    walker = Walker(reading.selection, workers, reading.keeper)
    if path.name == MAIN_TABLE and (path.parent / "CodeStates").is_dir():
        path = path.parent
    try:
        if not holds_files(path):
            return Labelled(walker.file(path, prefix or path.name), A_FILE)
        if path.is_file() and is_table(path.name):
            [table] = workers.track("Reading", [str(path)])
            look_up = beside(path.parent, walker)
            found = read_table(
                table,
                partial(open_file, path),
                look_up,
                reading.columns,
                needs_labels=role.is_labelled,
                keeper=reading.keeper,
            )
            select(found.items, reading.selection, prefix, are_rows=True)
            return found
        if reading.git and role.is_labelled:
            found = read_repository(path, reading.selection, reading.roster, workers)
        else:
            root = Folder(path.resolve().name, 0, walker.tree(path))
            found = _label(root, str(path), role, reading)
    except LimitError as error:
        raise InputError(f"{path} is {error}. Split it, or take out what is not needed.") from error
    select(found.items, reading.selection, prefix, are_rows=False)
    return found


def _label(root: Folder, source: str, role: Role, reading: Reading) -> Labelled:
    selection = reading.selection
    if reading.layout:
        rule_out_plain_text(root.items, selection)
        found = reading.layout.label(root, only_matches=role.is_labelled)
    elif MAIN_TABLE not in {item.path[-1] for item in root.items} and (
        listed := read_enclosed_tables(root, reading.columns, reading.keeper)
    ):
        return listed
    else:
        if role.is_labelled and not role.is_task:
            refuse_repository(root, source)
        found = label_tree(
            root, source, selection, is_task=role.is_task, needs_tasks=role.needs_tasks
        )
    screen_files(found.items, selection)
    return found
