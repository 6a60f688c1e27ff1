"""One row of a table, or one mapping given in memory, to a sample."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from whowrote.corpus import junk
from whowrote.corpus.files import UnusableFileError, leads_outside, read_code
from whowrote.corpus.sample import Entry, Sample, Skipped
from whowrote.corpus.text import clean_label
from whowrote.languages.catalog import language_of_file

COLUMNS = ("code", "path", "author", "id", "task", "language", "time", "year", "fold", "trusted")


@lru_cache(maxsize=1024)
def column_name(header: object) -> str:
    """` Author ` and `AUTHOR:` are the column `author`."""
    return re.sub(r"[\W_]+", "", str(header)).lower()


def read_record(record: Mapping[str, object], number: int, folder: Path) -> Entry:
    """A `path` is relative to `folder`, which has no links in it, and may not leave it."""
    fields = {column_name(header): value for header, value in record.items()}
    path, author, name, task, language, time, year, fold, trusted = (
        clean_label(fields.get(column)) for column in COLUMNS[1:]
    )
    name = name or (path and path.replace("\\", "/")) or f"row {number}"
    code = fields.get("code")
    if path and not code:
        try:
            code = _read_listed_file(str(fields["path"]), folder)
        except UnusableFileError as error:
            return Skipped(name, str(error), author)
    if not isinstance(code, str):
        return Skipped(name, "no text under `code` or `path`", author)
    language = language or (language_of_file(path) if path else None)
    return Sample(code, author, name, task, language, time or year, fold, trusted)


def _read_listed_file(path: str, folder: Path) -> str:
    file = folder / path.strip().replace("\\", "/").replace("\0", "")
    if leads_outside(file, folder):
        raise UnusableFileError("its path leads out of the table's folder")
    if reason := junk.reason_from_suffix(file.name):
        raise UnusableFileError(reason)
    return read_code(file)
