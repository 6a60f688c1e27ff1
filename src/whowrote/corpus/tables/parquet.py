"""Parquet."""

from collections.abc import Iterator
from typing import IO, Any

from whowrote.corpus import limits
from whowrote.corpus.tables.header import Header, Rows, choose_header, column_name
from whowrote.corpus.text import text_of
from whowrote.runtime.errors import InputError
from whowrote.runtime.extras import require_extra

_BATCH = 100  # rows; a column can repeat one huge value in next to no space


def parquet_rows(source: IO[bytes], name: str, wanted: Header) -> Rows:
    require_extra("pyarrow", f"Reading {name}", "parquet")
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(source)
        names = file.schema_arrow.names
        header, _ = choose_header(
            [(list(map(column_name, names)), 0)], ",".join(names), name, wanted
        )
        for batch in _within_limit(file, name):
            for cells in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                yield dict(zip(header, map(_decoded, cells), strict=True))
    except (pyarrow.ArrowException, OSError, UnicodeError, OverflowError) as error:
        raise InputError(f"Cannot read {name}: {error}") from error


def _within_limit(file: Any, name: str) -> Iterator[Any]:
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    limits.check_table_size(name, sum(group.total_byte_size for group in groups))
    size = 0
    for batch in file.iter_batches(_BATCH, use_threads=False):
        size += batch.nbytes
        limits.check_table_size(name, size)
        yield batch


def _decoded(cell: object) -> object:
    return text_of(cell) if isinstance(cell, bytes) else cell
