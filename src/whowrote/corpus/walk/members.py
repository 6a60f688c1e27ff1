"""What a folder on disk holds."""

import os
import stat
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from whowrote.corpus.item import Opener, Parts
from whowrote.runtime.errors import InputError


class Member(NamedTuple):
    """A file in a folder or an archive. One with a `reason` may not be opened."""

    path: Parts
    size: int
    open: Opener
    reason: str | None = None


def existing_path(name: str | os.PathLike[str]) -> Path:
    if os.path.exists(name):  # noqa: PTH110 - unlike Path.exists, it never raises
        return Path(name)
    if "\n" in os.fspath(name):
        raise InputError("A string is taken as a path. Give code as Sample(code).")
    raise InputError(f"There is no file or folder {os.fspath(name)!r}.")


def on_disk(file: str | Path, path: Parts, reason: str | None = None) -> Member:
    size = 0
    if not reason:
        try:
            status = os.stat(file)  # noqa: PTH116 - making a Path takes longer than the call
            size = status.st_size
            if not stat.S_ISREG(status.st_mode):  # a pipe or a device would never end
                reason = "not a regular file"
        except OSError as error:
            reason = unreadable(error)
    return Member(path, size, partial(open_file, file), reason)


def open_file(file: str | Path) -> IO[bytes]:
    return open(file, "rb")  # noqa: PTH123


def folder_members(root: Path) -> Iterator[Member]:
    root = root.resolve()
    pending: list[tuple[str, Parts]] = [(str(root), ())]
    while pending:
        folder, path = pending.pop()
        try:
            with os.scandir(folder) as listing:
                for entry in listing:
                    if entry.is_dir(follow_symlinks=False):
                        pending.append((entry.path, (*path, entry.name)))
                    else:
                        reason = _reason_from_link(entry, root) if entry.is_symlink() else None
                        yield on_disk(entry.path, (*path, entry.name), reason)
        except OSError as error:
            yield on_disk(folder, path or (root.name,), unreadable(error))


def _reason_from_link(entry: os.DirEntry[str], root: Path) -> str | None:
    if leads_outside(entry.path, root):
        return "a link that leads out of the input"
    return "a link to a folder" if Path(entry.path).is_dir() else None


def leads_outside(path: str | Path, root: Path) -> bool:
    """Whether the path, with its links followed, is outside `root`, which has none."""
    return not Path(os.path.realpath(path)).is_relative_to(root)


def unreadable(error: OSError) -> str:
    return f"unreadable ({error.strerror or error})"
