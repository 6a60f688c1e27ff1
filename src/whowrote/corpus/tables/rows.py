"""A table of any kind to its rows."""

import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, cast

from whowrote.corpus.item import Item, Opener
from whowrote.corpus.tables.blocks import blocks_of
from whowrote.corpus.tables.delimited import csv_rows, json_rows
from whowrote.corpus.tables.header import Header, Rows
from whowrote.corpus.tables.parquet import parquet_rows
from whowrote.corpus.tables.workbooks import workbook_rows
from whowrote.corpus.walk.archives import DAMAGE
from whowrote.corpus.walk.members import existing_path, open_file
from whowrote.languages.catalog import suffix_of
from whowrote.runtime.errors import InputError

_READERS = {
    **dict.fromkeys(("csv", "tsv"), csv_rows),
    **dict.fromkeys(("jsonl", "ndjson"), json_rows),
    **dict.fromkeys(("xlsx", "xlsm", "xlsb", "xls", "ods"), workbook_rows),
    "parquet": parquet_rows,
}


def is_table(name: str) -> bool:
    return _kind(name) in _READERS


def read_rows(name: str, opener: Opener, wanted: Header) -> Rows:
    """One with an unknown extension, such as `.txt`, is taken for CSV."""
    with _unpacked(name, opener) as file:
        yield from _READERS.get(_kind(name), csv_rows)(file, name, wanted)


def rows_at(path: str | os.PathLike[str], wanted: Header) -> Rows:
    return read_rows(os.fspath(path), partial(open_file, existing_path(path)), wanted)


def rows_of(item: Item, wanted: Header) -> Rows:
    return read_rows(*_name_and_opener(item), wanted)


def bytes_of(item: Item) -> bytes:
    name, opener = _name_and_opener(item)
    with _unpacked(name, opener) as file:
        return b"".join(blocks_of(file, name))


@contextmanager
def _unpacked(name: str, opener: Opener) -> Iterator[IO[bytes]]:
    try:
        with opener() as file:
            yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if suffix_of(name) == "gz" else file
    except InputError:
        raise
    except DAMAGE as error:
        raise InputError(f"Cannot read {name}: {error}. Is it whole and named rightly?") from error


def _name_and_opener(item: Item) -> tuple[str, Opener]:
    name = "/".join(item.path)
    if item.open is None:
        raise InputError(f"Cannot read {name}: {item.reason or 'it was taken for code'}.")
    return name, item.open


def _kind(name: str) -> str:
    return suffix_of(name.lower().removesuffix(".gz"))
