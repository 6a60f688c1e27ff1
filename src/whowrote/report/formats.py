"""Writing an answer in the format asked for."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, TextIO

from rich.cells import cell_len

from whowrote.analyses.findings import Findings
from whowrote.corpus.sample import Skipped
from whowrote.report.escaping import printable, write_csv
from whowrote.report.sheets import Rows, Sheet, count

Format = Literal["table", "json", "csv"]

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
        parts = {name: getattr(findings, name) for name in ("results", "skipped", "summary")}
        out.write(json.dumps(parts, default=vars, allow_nan=False) + "\n")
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
    by_kind: dict[str, list[Skipped]] = {}
    for entry in skipped:  # after a colon, a reason has particulars
        by_kind.setdefault(entry.reason.partition(": ")[0], []).append(entry)
    if skipped:
        yield f"Skipped {count(len(skipped), 'file')}:"
    for entries in by_kind.values():
        shown = entries[:_SKIPPED_SHOWN]
        yield from (f"  {entry.id}: {entry.reason}" for entry in shown)
        if hidden := len(entries) - len(shown):
            yield f"    and {hidden:,} more like these (--format json lists them all)"
