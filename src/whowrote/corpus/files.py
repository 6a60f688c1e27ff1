"""One source file to its text."""

import os
import stat
from pathlib import Path

from whowrote.corpus.limits import MAX_FILE_SIZE, TOO_LARGE
from whowrote.corpus.text import is_binary, open_text


class UnusableFileError(Exception):
    """Its message is the reason for the ledger."""


def read_code(path: Path) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device would never end
            raise UnusableFileError("not a regular file")
        if status.st_size > MAX_FILE_SIZE:
            raise UnusableFileError(TOO_LARGE)
        stream = open_text(path.read_bytes())
    except OSError as error:
        raise UnusableFileError(unreadable(error)) from error
    if stream is None or is_binary(text := stream.read()):
        raise UnusableFileError("binary, or UTF-16 without a BOM")
    return text


def leads_outside(path: Path, root: Path) -> bool:
    """Whether the path, with its links followed, is outside `root`, which has none."""
    return not Path(os.path.realpath(path)).is_relative_to(root)


def unreadable(error: OSError) -> str:
    return f"unreadable ({error.strerror or error})"
