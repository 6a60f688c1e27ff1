"""Writing a file so that nothing is ever lost."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from whowrote.runtime.errors import InputError


def check_destination(path: Path, kind: str, is_same_kind: Callable[[Path], bool]) -> None:
    """Refuse, before any long work, a path that cannot be written or holds something else."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file name for the {kind}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"Cannot write {path}: no permission to write in {path.parent}.")
    if path.exists() and not (path.is_file() and (not path.stat().st_size or is_same_kind(path))):
        raise InputError(
            f"{path} exists and is not a {kind}, so it was left alone. Choose another name."
        )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `path`, readable by its owner alone, once it is whole."""
    target = path.resolve()  # write through a link, not over it
    try:
        with tempfile.TemporaryDirectory(prefix=".whowrote-", dir=target.parent) as folder:
            scratch = Path(folder, "partial")
            yield scratch
            scratch.chmod(0o600)
            with scratch.open("r+b") as file:
                os.fsync(file.fileno())
            scratch.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
