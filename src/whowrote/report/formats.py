"""Writing an answer in the format asked for."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TextIO

from rich.cells import cell_len

from whowrote.analyses.findings import Findings
from whowrote.corpus.sample import Skipped
from whowrote.report import Format
from whowrote.report.escaping import printable, write_csv
from whowrote.report.sheets.sheet import Rows, Sheet
from whowrote.report.words import count
from whowrote.runtime.grouping import grouped

_LOT = 1000
_SKIPPED_SHOWN = 3  # for each reason
_WIDEST_COLUMN = 60  # a longer cell pushes only its own row out of line


def write_findings(
    findings: Findings[Any, Any],
    make_sheet: Callable[[], Sheet],
    format: Format,
    out: TextIO,
    messages: TextIO,
    *,
    explain: bool = False,
) -> None:
    """JSON and CSV keep `out` for the data, and tell people the rest in `messages`."""
    notes = [f"Note: {note}" for note in findings.summary.notes]
    if format == "json":
        _write_json(findings, out)
        _write_lines(notes, messages)
        return
    sheet = make_sheet()
    closing = [
        *(sheet.evidence if explain else ()),
        *_ledger(findings.skipped),
        *sheet.summary,
        *notes,
    ]
    if format == "csv":
        write_csv(sheet.rows, out)
        _write_lines(closing, messages)
    else:
        for heading, rows in [("", sheet.rows), *sheet.apart]:
            if rows:
                _write_lines([*filter(None, [heading]), *_table(rows), ""], out)
        _write_lines(closing, out)


def _write_json(findings: Findings[Any, Any], out: TextIO) -> None:
    """The results a lot at a time, so that their text is never all in memory."""
    encode = json.JSONEncoder(default=_fields, allow_nan=False).encode
    out.write('{"results": [')
    for start in range(0, len(findings.results), _LOT):
        out.write(", " * bool(start) + encode(findings.results[start : start + _LOT])[1:-1])
    out.write(
        f'], "skipped": {encode(findings.skipped)}, "summary": {encode(findings.summary)}}}\n'
    )


def _fields(result: Any) -> dict[str, object]:
    return {name: getattr(result, name) for name in result.__dataclass_fields__}


def _write_lines(lines: Iterable[str], file: TextIO) -> None:
    file.write("".join(f"{printable(line)}\n" for line in lines))


def _table(rows: Rows) -> Iterator[str]:
    """Plain aligned columns: rich's tables take seconds for the rows of a contest."""
    columns = []
    for column in zip(*rows, strict=True):
        texts = [printable(_shown(cell)) for cell in column]
        lengths = [len(text) if text.isascii() else cell_len(text) for text in texts]
        width = min(max(lengths), _WIDEST_COLUMN)
        pads = (" " * (width - length) for length in lengths)
        is_numeric = any(isinstance(cell, int | float) for cell in column)
        pairs = zip(pads, texts, strict=True) if is_numeric else zip(texts, pads, strict=True)
        columns.append(list(map("".join, pairs)))
    return ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.4f}"
    return "-" if cell is None else str(cell)


def _ledger(skipped: tuple[Skipped, ...]) -> Iterator[str]:
    if skipped:
        yield f"Skipped {count(len(skipped), 'file')}:"
    for entries in grouped(skipped, lambda entry: entry.kind).values():
        shown = entries[:_SKIPPED_SHOWN]
        yield from (f"  {entry.id}: {entry.reason}" for entry in shown)
        if hidden := len(entries) - len(shown):
            yield f"    and {hidden:,} more like these (--format json lists them all)"
