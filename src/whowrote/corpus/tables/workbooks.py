"""Spreadsheets. Every visible sheet that has the header is read."""

import io
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from whowrote.corpus import limits
from whowrote.corpus.tables.blocks import blocks_of
from whowrote.corpus.tables.header import (
    HEADER_WITHIN,
    Header,
    NoHeaderError,
    Rows,
    choose_header,
    column_name,
    holds_data,
)
from whowrote.corpus.walk.archives import DAMAGE, is_zip
from whowrote.runtime.errors import InputError


def workbook_rows(file: IO[bytes], name: str, wanted: Header) -> Rows:
    failures, is_read = [], False
    for rows in _sheets(b"".join(blocks_of(file, name)), name):
        top = list(islice(rows, HEADER_WITHIN))
        candidates = ((list(map(column_name, cells)), above) for above, cells in enumerate(top, 1))
        first = next((",".join(cells) for cells in top if any(cells)), "")
        try:
            header, above = choose_header(candidates, first, name, wanted)
        except NoHeaderError as error:
            failures.append(error)
            continue
        is_read = True
        for cells in chain(top[above:], rows):
            if holds_data(header, cells):
                yield dict(zip(header, cells, strict=False))
    if not is_read:
        raise next(iter(failures), NoHeaderError(f"{name} is empty."))


def _sheets(data: bytes, name: str) -> Iterator[Iterator[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if is_zip(data) else []
        if sum(part.file_size for part in parts) > limits.MAX_CODE_BYTES:
            raise ValueError(limits.too_large(limits.MAX_CODE_BYTES, "a workbook, unpacked"))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.height:
                    yield (list(map(_as_text, cells)) for cells in sheet.iter_rows())
    except (CalamineError, *DAMAGE) as error:
        raise InputError(f"Cannot read {name}: {error}. Save it again, as CSV.") from error


def _as_text(cell: object) -> str:
    """A spreadsheet has only one kind of number, and the id 7 is not 7.0."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
