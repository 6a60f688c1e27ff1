"""Results that are slow to compute, kept between runs."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from whowrote.runtime.errors import InputError


class Cache:
    """Bytes by key. SQLite makes it safe across threads, processes and interruptions."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        """By default it is in the user's cache folder."""
        self._advice = "" if folder else ", or set WHOWROTE_CACHE to another folder"
        folder = folder or Path(os.environ.get("WHOWROTE_CACHE") or user_cache_path("whowrote"))
        self._path = Path(folder, f"{name}.sqlite")

    def get(self, keys: Sequence[bytes]) -> list[bytes | None]:
        with self._open() as database:
            query = "SELECT value FROM entries WHERE key = ?"
            rows = [database.execute(query, (key,)).fetchone() for key in keys]
        return [row and row[0] for row in rows]

    def put(self, key: bytes, value: bytes) -> None:
        with self._open() as database:
            database.execute("REPLACE INTO entries VALUES (?, ?)", (key, value))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not self._path.exists():  # closing a file drops the locks that other threads hold
                self._path.touch(0o600)
            with closing(sqlite3.connect(self._path, timeout=60)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS entries (key PRIMARY KEY, value)")
                yield database
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Cannot use the cache {self._path}: {error}. Delete it{self._advice}."
            ) from error
