"""The parts that every report is made of, as the data that the scripts in `assets` draw."""

from collections.abc import Iterable, Sequence
from typing import Any

from whowrote.report.words import percentage

Block = dict[str, Any]


def heading(text: str) -> Block:
    return {"type": "heading", "text": text}


def paragraph(text: str, tone: str = "plain") -> Block:
    return {"type": "paragraph", "text": text, "tone": tone}


def bullets(items: Iterable[str]) -> Block:
    return {"type": "bullets", "items": list(items)}


def figures(*pairs: tuple[str, str]) -> Block:
    """Each a number and what it is."""
    return {"type": "figures", "items": pairs}


def table(
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    cases: Iterable[int | None] = (),
    empty: str = "None.",
) -> Block:
    """A cell is text, a number, None or a `badge`. A row opens its case, if it has one."""
    listed = {"columns": columns, "rows": list(rows), "cases": list(cases)}
    return {"type": "table", **listed, "empty": empty}


def badge(verdict: str) -> Block:
    return {"verdict": verdict}


def percent(probability: float) -> Block:
    return {"text": percentage(probability), "number": probability}
