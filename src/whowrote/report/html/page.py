"""A report while it is put together: its tabs, its cases, and the files that those show."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from whowrote.analyses.evidence.parts import (
    Evidence,
    Exhibit,
    Exhibits,
    HabitFound,
    LinesFound,
    Passage,
)
from whowrote.report.evidence import by_kind, lines_named, sides
from whowrote.report.html.blocks import Block
from whowrote.report.html.disclosure import Open

_MOST_KNOWN = 12  # files to browse in a case, besides those that its evidence cites


class Page:
    def __init__(self, exhibits: Exhibits, names: Open) -> None:
        self.names, self._exhibits = names, exhibits
        self.title = self.lead = ""
        self.tabs: list[Block] = []
        self.cases: list[Block] = []
        self.files: list[Block] = []
        self._numbers: dict[Exhibit, int] = {}

    def tab(self, name: str, *blocks: Block) -> None:
        self.tabs.append({"name": name, "blocks": blocks})

    def case(
        self, title: str, verdict: str, about: Sequence[str], evidence: Evidence | None, whose: str
    ) -> int | None:
        """Gives its number. `about` is what stands under the title."""
        if evidence is None:
            return None
        shown = [
            {"side": name, "heading": words, "groups": [self._group(*g) for g in by_kind(side)]}
            for name, words, side in sides(evidence, verdict, whose)
        ]
        found: list[LinesFound | HabitFound] = []
        for _, _, side in sides(evidence, verdict, whose):
            found += side.lines
        found += *evidence.unlike.habits, *evidence.like.habits
        marked = [one.here.id for one in found]
        cited = [one.known.id for one in found if one.known]
        known = dict.fromkeys([*cited, *evidence.known_files[:_MOST_KNOWN]])
        return self.add_case(
            title,
            verdict,
            about,
            sides=shown,
            files=list(map(self.questioned, dict.fromkeys([*marked, *evidence.files]))),
            known=[self._number(self._exhibits.known[name]) for name in known],
        )

    def add_case(self, title: str, verdict: str | None, about: Sequence[str], **parts: Any) -> int:
        self.cases.append({"title": title, "verdict": verdict, "about": about, **parts})
        return len(self.cases) - 1

    def questioned(self, name: str) -> int:
        return self._number(self._exhibits.questioned[name])

    def _group(self, name: str, habits: list[HabitFound], lines: list[LinesFound]) -> Block:
        def places(found: LinesFound | HabitFound) -> Block:
            there = found.known
            known = self._place(there, self._exhibits.known[there.id]) if there else None
            here = self._place(found.here, self._exhibits.questioned[found.here.id])
            return {"here": here, "known": known}

        def counted(one: HabitFound) -> Block:
            counts = [[one.known_uses, one.known_occasions], [one.uses, one.occasions]]
            common = f"a habit of {one.class_share:.0%} of {one.class_name}"
            return {"habit": one.habit, "counts": counts, "common": common, **places(one)}

        return {
            "name": name,
            "habits": list(map(counted, habits)),
            "lines": [{"weight": one.weight, **places(one)} for one in lines],
        }

    def _place(self, passage: Passage, file: Exhibit) -> Block:
        first, last = (
            file.sample.line_at(passage.cell, line)
            for line in (passage.first_line, passage.last_line)
        )
        return {"file": self._number(file), "lines": [first, last], "name": lines_named(passage)}

    def _number(self, file: Exhibit) -> int:
        if file not in self._numbers:
            sample, code = file.sample, self.names.code(file)
            edges = [0, *(edge for span in file.starter for edge in span), len(code)]
            self._numbers[file] = len(self.files)
            self.files.append(
                {
                    "name": self.names.file(sample.id, sample.author, sample.task),
                    "language": sample.language,
                    "parts": [code[start:end] for start, end in pairwise(edges)],  # odd: starter
                    "origins": sample.origins,
                }
            )
        return self._numbers[file]
