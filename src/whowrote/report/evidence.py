"""Evidence in words: which side speaks for a verdict, and how it reads in a terminal."""

from collections.abc import Iterable, Iterator
from typing import Literal

from whowrote.analyses.evidence.parts import Evidence, HabitFound, LinesFound, Passage, Side

SideName = Literal["like", "unlike"]

_FOR: dict[str, SideName] = {
    **dict.fromkeys(("consistent", "attributed", "same-author", "same-style"), "like"),
    **dict.fromkeys(("review", "none-of-these", "different-authors"), "unlike"),
}
_WIDEST = 110  # characters of a line of code


def sides(evidence: Evidence, verdict: str, whose: str) -> list[tuple[SideName, str, Side]]:
    """Each with its heading. The one that speaks for the verdict, if one does, comes first."""
    first = _FOR.get(verdict)
    order: list[SideName] = ["unlike", "like"] if first == "unlike" else ["like", "unlike"]
    leads = ("For the verdict: {}", "Against the verdict: {}") if first else ("{}", "{}")
    headings = (lead.format(f"{name} {whose}") for lead, name in zip(leads, order, strict=True))
    return [
        (name, heading[0].upper() + heading[1:], getattr(evidence, name))
        for name, heading in zip(order, headings, strict=True)
    ]


def by_kind(side: Side) -> list[tuple[str, list[HabitFound], list[LinesFound]]]:
    """Layout stands apart, since an editor or a formatter can change it."""
    return [
        (
            name,
            [one for one in side.habits if (one.kind == "layout") == is_layout],
            [one for one in side.lines if (one.kind == "layout") == is_layout],
        )
        for name, is_layout in (("Naming and structure", False), ("Layout", True))
    ]


def lines_named(passage: Passage) -> str:
    first, last = passage.first_line, passage.last_line
    lines = f"line {first}" if first == last else f"lines {first} to {last}"
    return f"cell {passage.cell}, {lines}" if passage.cell else lines


def evidence_lines(cases: Iterable[tuple[str, str, Evidence | None]]) -> list[str]:
    """For each title and verdict."""
    return [line for case in cases if case[2] for line in _told(case[0], case[1], case[2])]


def _told(title: str, verdict: str, evidence: Evidence) -> Iterator[str]:
    yield f"{title}: {verdict}"
    whose = f"the known work of {evidence.author}" if evidence.author else "the known work"
    for _, heading, side in sides(evidence, verdict, whose):
        yield f"  {heading}"
        if not side.habits and not side.lines:
            yield "    Nothing stands out."
        for name, habits, lines in by_kind(side):
            yield from [f"    {name}"] if habits or lines else []
            for habit in habits:
                yield f"      - {habit.sentence}"
                yield from _quoted("  as in", habit.here)
            for found in lines:
                yield from _quoted(f"- weight {found.weight:+.3f}:", found.here)
                yield from _quoted("  beside", found.known) if found.known else ()
    yield ""


def _quoted(lead: str, passage: Passage) -> Iterator[str]:
    yield f"      {lead} {passage.id}, {lines_named(passage)}"
    yield from (f"          | {_visible(line)[:_WIDEST]}" for line in passage.text.split("\n"))


def _visible(line: str) -> str:
    """Tabs and spaces at the end can be the evidence."""
    bare = line.rstrip(" ")
    return bare.replace("\t", "→   ") + "·" * (len(line) - len(bare))
