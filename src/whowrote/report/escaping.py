"""Users' text stays text, in a terminal and in a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from typing import TextIO

_FORMULA_STARTS = ("=", "+", "-", "@")


def printable(text: str) -> str:
    """Spell out control characters, which could drive a terminal or reorder what it shows."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def write_csv(rows: Iterable[Sequence[object]], file: TextIO) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""

    def safe(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        return "'" * cell.startswith(_FORMULA_STARTS) + printable(cell)

    csv.writer(file, lineterminator="\n").writerows(map(safe, row) for row in rows)
