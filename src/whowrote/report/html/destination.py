"""Where a report goes, and whom it may name."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from whowrote.analyses.findings import Findings
from whowrote.report.html.disclosure import OneStudent, Open, Pseudonymous
from whowrote.report.html.document import check_report_destination, write_page
from whowrote.report.html.keys import Key
from whowrote.report.html.page import Page
from whowrote.report.html.record import Record, record_blocks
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
        names = Open() if student is None else OneStudent(student, everyone)
        page = Page(found.exhibits, Pseudonymous(self._key, everyone) if self._key else names)
        fill(page, found)
        if student is None:
            notes = found.summary.notes
            blocks = record_blocks(page, record, found.skipped, notes)
            page.tab(f"Record and notes ({len(notes)})" if notes else "Record", *blocks)
        else:  # on the one page, so that it is printed with the rest
            own = [entry for entry in found.skipped if entry.author == student]
            page.tabs[0]["blocks"] += tuple(record_blocks(page, record, own, ()))
        if self._key:
            self._key.save()  # first, or a report could be left that nobody can read
        write_page(page, self._path)
