"""Columns: their names, and which row of a table has them."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from whowrote.corpus.sample import Skipped
from whowrote.runtime.errors import InputError

COLUMNS = ("code", "path", "author", "id", "task", "language", "time", "year", "fold", "trusted")
HEADER_WITHIN = 50  # rows; a title or a few notes may stand above it

Row = Mapping[str, object]
"""By `column_name`."""
Rows = Iterable[Row | Skipped]
Place = TypeVar("Place")


class Header(NamedTuple):
    """What the header of a kind of table looks like."""

    one_of: tuple[str, ...]  # a row with any of these names may be it
    columns: tuple[str, ...]  # and the first with the most of these is
    missing: str  # the name of what a table without any lacks
    advice: str


class NoHeaderError(InputError):
    """The table is of another kind."""


@lru_cache(maxsize=1024)
def column_name(header: object) -> str:
    """` Author ` and `AUTHOR:` are the column `author`."""
    return re.sub(r"[\W_]+", "", str(header)).lower()


def by_column(record: Mapping[str, object]) -> dict[str, object]:
    return {column_name(header): value for header, value in record.items()}


def column_sources(columns: Mapping[str, str]) -> dict[str, str]:
    """For `--column`: each of our columns that the user's table has under another name."""
    sources = {column_name(ours): column_name(theirs) for ours, theirs in columns.items()}
    for ours, theirs in sources.items():
        if ours not in COLUMNS or not theirs:
            raise InputError(
                f"Cannot use --column {ours}={theirs}. Write one of {', '.join(COLUMNS)}, then `=` "
                "and your table's name for it, as in author=student."
            )
    return sources


def choose_header(
    candidates: Iterable[tuple[list[str], Place]], first: str, name: str, wanted: Header
) -> tuple[list[str], Place]:
    """Of the names in the top rows, each with its place. `first` is what the table begins with."""
    found = [one for one in candidates if set(wanted.one_of).intersection(one[0])]
    if not found:
        raise NoHeaderError(
            f"{name} has no column {wanted.missing}; it begins with {first[:80]!r}. {wanted.advice}"
            if first
            else f"{name} is empty."
        )
    # A title may hold the word "code", but hardly "author" as well.
    header = max(found, key=lambda one: min(len(set(wanted.columns).intersection(one[0])), 2))
    if twice := [column for column in wanted.columns if header[0].count(column) > 1]:
        raise InputError(f"{name} has two columns `{twice[0]}`. Rename one.")
    return header


def holds_data(header: list[str], cells: list[str]) -> bool:
    """Not if the row is empty, or is the header again, as where two exports were joined."""
    if not any(map(str.strip, cells)):
        return False
    return max(map(len, cells)) >= 100 or [column_name(cell) for cell in cells] != header
