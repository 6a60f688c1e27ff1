"""CSV, TSV and JSON Lines."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from whowrote.corpus.limits import MAX_TABLE_BYTES
from whowrote.corpus.sample import Skipped
from whowrote.corpus.tables.blocks import BLOCK, blocks_of
from whowrote.corpus.tables.header import (
    HEADER_WITHIN,
    Header,
    Rows,
    by_column,
    choose_header,
    column_name,
    holds_data,
)
from whowrote.corpus.text import encoding_of, is_binary
from whowrote.runtime.errors import InputError

_SEPARATORS = ",;\t|"
_AS_COMMAS = str.maketrans(dict.fromkeys(_SEPARATORS, ","))


def json_rows(file: IO[bytes], name: str, _: Header) -> Rows:
    # Numbers stay as they were written: an author 1.10 is not the author 1.1.
    parse = json.JSONDecoder(parse_int=str, parse_float=str, strict=False).decode
    for number, line in enumerate(_lines(file, name), 1):
        if line.isspace():
            continue
        try:
            row = parse(_without_last_commas(line.removeprefix("\ufeff")))
        except (ValueError, RecursionError):
            row = None
        if isinstance(row, dict):
            yield by_column(row)
        else:
            yield Skipped(f"line {number}", "not one whole JSON object")


def _without_last_commas(line: str) -> str:
    """People leave one after the object, or after its last value."""
    line = line.rstrip().removesuffix(",")
    return line[:-1].rstrip().removesuffix(",") + "}" if line.endswith("}") else line


def csv_rows(file: IO[bytes], name: str, wanted: Header) -> Rows:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TABLE_BYTES))
    lines = _lines(file, name)
    top = list(islice(lines, HEADER_WITHIN))
    candidates = (
        (_names(line, separator), (separator, number))
        for number, line in _outside_quotes(top)
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True)
    )
    first = next(filter(None, map(str.strip, top)), "")
    header, (separator, above) = choose_header(candidates, first, name, wanted)
    # Strict, because an unclosed quote would silently swallow the rows after it.
    rest = chain(top[above:], lines)
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                yield Skipped(f"line {line}", "more cells than the header; is the code in quotes?")
            elif holds_data(header, cells):
                yield dict(zip(header, cells, strict=False))
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {line}: broken quoting ({error}). "
            "A cell of code needs quotes around it, and each quote inside it doubled."
        ) from error


def _lines(file: IO[bytes], name: str) -> Iterator[str]:
    encoding = encoding_of(_telling_block(file, name))
    file.seek(0)
    with io.TextIOWrapper(file, encoding or "latin_1", "replace") as text:
        first = text.readline()
        if encoding is None or is_binary(first):  # further down, code may hold anything
            raise InputError(f"{name} is not text. Save it as CSV or JSON Lines in UTF-8.")
        yield from chain([first] * bool(first), text)


def _telling_block(file: IO[bytes], name: str) -> bytes:
    """The first that is not plain ASCII, up to a whole character. The rest need not be kept."""
    found = b""
    for block in blocks_of(file, name):
        found = found or (b"" if block.isascii() else block)
    if len(found) < BLOCK:
        return found
    ends = (end for end in range(BLOCK, 0, -4) if found[end - 2 : end].isascii())
    return found[: next(ends, BLOCK)]


def _outside_quotes(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines on which a record starts. The others are within a cell, such as code."""
    reader = csv.reader((line.translate(_AS_COMMAS) for line in lines), skipinitialspace=True)
    while (start := reader.line_num) < len(lines):
        yield start + 1, lines[start]
        next(reader)


def _names(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])
    return [column_name(cell) for cell in cells]
