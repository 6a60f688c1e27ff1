"""CSV, TSV and JSON Lines, plain or gzipped."""

import csv
import gzip
import io
import json
import zlib
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from whowrote.corpus.limits import MAX_TABLE_BYTES
from whowrote.corpus.records import COLUMNS, column_name, read_record
from whowrote.corpus.sample import Corpus, Skipped
from whowrote.corpus.text import is_binary, open_text
from whowrote.runtime.errors import InputError

_JSON_SUFFIXES = (".jsonl", ".ndjson")
_CSV_SUFFIXES = (".csv", ".tsv")
_SEPARATORS = ",;\t|"
_AS_COMMAS = str.maketrans(dict.fromkeys(_SEPARATORS, ","))
_HEADER_WITHIN = 50  # lines; a title or a few notes may stand above it

_Row = Mapping[str, object] | Skipped


class Header(NamedTuple):
    """What the header of a kind of table looks like."""

    one_of: tuple[str, ...]  # a line with any of these names may be it
    surer: str  # and is preferred if it has this one too
    columns: tuple[str, ...]
    advice: str


_OF_CODE = Header(("code", "path"), "author", COLUMNS, "`author`, and `code` or `path`")


def is_table(path: Path) -> bool:
    return _plain_name(path).endswith(_JSON_SUFFIXES + _CSV_SUFFIXES)


def read_table(path: Path) -> Corpus:
    folder = path.parent.resolve()
    return Corpus.of(
        row if isinstance(row, Skipped) else read_record(row, number, folder)
        for number, row in enumerate(read_rows(path, _OF_CODE), 1)
    )


def read_rows(path: Path, wanted: Header) -> Iterator[_Row]:
    lines = _open_table(path)
    is_json = _plain_name(path).endswith(_JSON_SUFFIXES)
    return _json_rows(lines) if is_json else _csv_rows(lines, path, wanted)


def _plain_name(path: Path) -> str:
    return path.name.lower().removesuffix(".gz")


def _open_table(path: Path) -> Iterator[str]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    data = io.BytesIO()
    try:
        with opener(path, "rb") as file:
            while block := file.read(1 << 24):
                if data.tell() + len(block) > MAX_TABLE_BYTES:
                    limit = f"{MAX_TABLE_BYTES / 1e9:g} GB"
                    raise InputError(f"{path} is over the limit of {limit} for a table. Split it.")
                data.write(block)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}. Is it whole and named rightly?") from error
    text = open_text(data.getvalue())
    if text is None or is_binary(text.read(4096)):
        raise InputError(f"{path} is not text. Save it as CSV or JSON Lines in UTF-8.")
    text.seek(0)
    return text


def _json_rows(lines: Iterator[str]) -> Iterator[_Row]:
    # Numbers stay as they were written: an author 1.10 is not the author 1.1.
    parse = json.JSONDecoder(parse_int=str, parse_float=str, strict=False).decode
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            row = parse(line.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            row = None
        yield (
            row if isinstance(row, dict) else Skipped(f"line {number}", "not one whole JSON object")
        )


def _csv_rows(lines: Iterator[str], path: Path, wanted: Header) -> Iterator[_Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TABLE_BYTES))
    top = list(islice(lines, _HEADER_WITHIN))
    header, separator, above = _find_header(top, path, wanted)
    lines = chain(top[above:], lines)
    # Strict, because an unclosed quote would silently swallow the rows after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                yield Skipped(f"line {line}", "more cells than the header; is the code in quotes?")
            elif any(map(str.strip, cells)) and not _repeats(header, cells):
                yield dict(zip(header, cells, strict=False))
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line}: broken quoting ({error}). "
            "A cell of code needs quotes around it, and each quote inside it doubled."
        ) from error


def _repeats(header: list[str], cells: list[str]) -> bool:
    """Whether the row is the header again, as where two exports were joined."""
    return max(map(len, cells)) < 100 and [column_name(cell) for cell in cells] == header


def _find_header(lines: list[str], path: Path, wanted: Header) -> tuple[list[str], str, int]:
    """The header's names, its separator and its line number."""
    found = [
        (names, separator, number)
        for number, line in _outside_quotes(lines)
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True)
        if set(wanted.one_of).intersection(names := _names(line, separator))
    ]
    if not found:
        first = next(filter(None, map(str.strip, lines)), None)
        raise InputError(
            f"{path} has no column `{'` or `'.join(wanted.one_of)}`; it begins with "
            f"{first[:80]!r}. Name the columns {wanted.advice}."
            if first
            else f"{path} is empty."
        )
    # A title may hold the word "code", but hardly "author" as well.
    header = next((header for header in found if wanted.surer in header[0]), found[0])
    if twice := [name for name in wanted.columns if header[0].count(name) > 1]:
        raise InputError(f"{path} has two columns `{twice[0]}`. Rename one.")
    return header


def _outside_quotes(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines on which a record starts. The others are within a cell, such as code."""
    reader = csv.reader((line.translate(_AS_COMMAS) for line in lines), skipinitialspace=True)
    while (start := reader.line_num) < len(lines):
        yield start + 1, lines[start]
        next(reader)


def _names(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])
    return [column_name(cell) for cell in cells]
