"""The key to a report's pseudonyms: a CSV table that is kept apart, and used again."""

import io
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from whowrote.corpus.sample import Skipped
from whowrote.corpus.tables.delimited import csv_rows
from whowrote.corpus.tables.header import Header
from whowrote.report.escaping import write_csv
from whowrote.runtime.errors import InputError
from whowrote.runtime.outputs import check_destination, replacing

# `name` is for people. `exact` is the same in JSON, which no spreadsheet or escape changes.
_COLUMNS = ("kind", "pseudonym", "name", "exact")
_HEADER = Header(("pseudonym",), _COLUMNS, "`pseudonym`", "Choose another name for the key.")
_CONSONANTS, _VOWELS = "bdfgklmnprstvz", "aeiou"


class Key:
    def __init__(self, path: Path) -> None:
        check_destination(path, "key", lambda _: True)
        self._path = path
        self._given: dict[tuple[str, str], str] = {}
        data = path.read_bytes() if path.exists() else b""
        for row in csv_rows(io.BytesIO(data), str(path), _HEADER) if data else ():
            try:
                if isinstance(row, Skipped):
                    raise ValueError(row.reason)
                [name] = json.loads(str(row["exact"]))
                self._given[str(row["kind"]), name] = str(row["pseudonym"])
            except (ValueError, KeyError, TypeError) as error:
                raise InputError(f"{path} is no whole key, so it was left alone.") from error
        self._taken = set(self._given.values())

    def pseudonym(self, kind: str, name: str) -> str:
        while (kind, name) not in self._given:
            if (drawn := _draw(kind)) not in self._taken:
                self._given[kind, name] = drawn
                self._taken.add(drawn)
        return self._given[kind, name]

    def save(self) -> None:
        rows = sorted(
            (kind, own, name, json.dumps([name])) for (kind, name), own in self._given.items()
        )
        with (
            replacing(self._path) as scratch,
            scratch.open("w", encoding="utf-8", newline="") as out,
        ):
            write_csv([_COLUMNS, *rows], out)


@contextmanager
def extending(path: Path) -> Iterator[Key]:
    """One run at a time, or the last would save over the names that the others drew."""
    from filelock import FileLock

    with FileLock(path.resolve().with_name(f".{path.resolve().name}.lock")):
        key = Key(path)
        yield key
        key.save()


def _draw(kind: str) -> str:
    """An author's is easy to say. Its number keeps it from being anyone's real name."""
    if kind == "file":
        return f"file-{secrets.token_hex(4)}"
    word = "".join(secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS) for _ in range(3))
    return f"{word.title()}-{secrets.randbelow(90) + 10}"
