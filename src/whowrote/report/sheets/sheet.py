"""What every sheet is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from whowrote.corpus.starter.removal import StarterReport
from whowrote.report.words import count

Rows = list[Sequence[object]]
"""The first row is the header."""
_STARTERS_SHOWN, _STARTER_LINES = 12, 4


@dataclass(frozen=True)
class Sheet:
    rows: Rows
    summary: list[str]
    apart: Sequence[tuple[str, Rows]] = ()  # further tables for people, each with its heading
    evidence: Sequence[str] = ()


def field_rows(results: Sequence[Any], names: Sequence[str] = ()) -> Rows:
    """By default of every field that fits a cell. No results give no header either."""
    if not results:
        return []
    names = names or [field.name for field in fields(results[0]) if field.name != "evidence"]
    cells = ((getattr(result, name) for name in names) for result in results)
    return [names, *(["; ".join(c) if isinstance(c, tuple) else c for c in row] for row in cells)]


def starter_lines(report: StarterReport) -> list[str]:
    lines = [f"Left out {report.share:.1%} of the code as starter code."] if report.share else []
    for found in [one for one in report.found if one.inferred_code][:_STARTERS_SHOWN]:
        code = (found.inferred_code or "").expandtabs(4).split("\n")
        lines.append(
            f"Inferred from {found.name or 'all files'}, and in {count(found.files, 'file')}:"
        )
        lines += (f"  | {line[:100]}" for line in code[:_STARTER_LINES])
        if more := code[_STARTER_LINES:]:
            lines.append(f"  and {count(len(more), 'more line')} (--format json has it all)")
    return lines
