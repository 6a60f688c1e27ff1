"""A table's bytes, within the limit on their number."""

from collections.abc import Iterator
from typing import IO

from whowrote.corpus.limits import check_table_size

BLOCK = 1 << 22


def blocks_of(file: IO[bytes], name: str) -> Iterator[bytes]:
    size = 0
    while block := file.read(BLOCK):
        size += len(block)
        check_table_size(name, size)
        yield block
