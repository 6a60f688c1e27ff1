"""Where a report goes, and whom it may name."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from whowrote.analyses.findings import Findings
from whowrote.report.html.disclosure import OneStudent, Open, Pseudonymous
from whowrote.report.html.document import check_report_destination, write_page
from whowrote.report.html.keys import Key
from whowrote.report.html.mentions import Mentions
from whowrote.report.html.page import Page
from whowrote.report.html.record import Record, add_record
from whowrote.runtime.errors import InputError


class Destination:
    def __init__(self, path: Path, key: Path | None) -> None:
        check_report_destination(path)
        if key and key.resolve() == path.resolve():
            raise InputError("The key must be kept apart from the report. Give it another name.")
        self._path, self._key = path, Key(key) if key else None

    def write(
        self,
        found: Findings[Any, Any],
        fill: Callable[[Page, Any], None],
        record: Record,
        everyone: Sequence[str],
        student: str | None,
    ) -> None:
        """With a `student`, it is a file for them to see."""
        page = Page(found.exhibits, self._disclosure(found, everyone, student))
        fill(page, found)
        add_record(page, record, found, student)
        if self._key:
            self._key.save()  # first, or a report could be left that nobody can read
        write_page(page, self._path)

    def _disclosure(
        self, found: Findings[Any, Any], everyone: Sequence[str], student: str | None
    ) -> Open:
        files = [one.sample for side in found.exhibits for one in side.values()]
        if self._key:
            return Pseudonymous(Mentions(everyone, "", files), self._key)
        if student is None:
            return Open()
        return OneStudent(Mentions(set(everyone) - {student}, student, files))
