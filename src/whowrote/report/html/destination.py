"""Where a report goes, and whom it may name."""

from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from whowrote.analyses.findings import Findings
from whowrote.report.html.disclosure import OneStudent, Open, Pseudonymous
from whowrote.report.html.document import check_report_destination, write_page
from whowrote.report.html.keys import Key, extending
from whowrote.report.html.mentions import Mentions
from whowrote.report.html.page import Page
from whowrote.report.html.record import Record, add_record
from whowrote.runtime.errors import InputError


class Destination:
    def __init__(self, path: Path, key: Path | None) -> None:
        check_report_destination(path)
        if key and key.resolve() == path.resolve():
            raise InputError("The key must be kept apart from the report. Give it another name.")
        if key:
            Key(key)  # refuses any other kind of file
        self._path, self._key_path = path, key

    def write(
        self,
        found: Findings[Any, Any],
        fill: Callable[[Page, Any], None],
        record: Record,
        aliases: Mapping[str, Collection[str]],
        student: str | None,
    ) -> None:
        """`aliases` has all that each person is called. With a `student`, it is a file for them."""
        files = [one.sample for side in found.exhibits for one in side.values()]
        # The key is saved first, or a report could be left that nobody can read.
        with extending(self._key_path) if self._key_path else nullcontext() as key:
            names = Open()
            if key:
                names = Pseudonymous(Mentions(aliases, None, files), key)
            elif student is not None:
                names = OneStudent(Mentions(aliases, student, files))
            page = Page(found.exhibits, names)
            fill(page, found)
            add_record(page, record, found, student)
        write_page(page, self._path)
