"""Showing an answer, and the options for its evidence and its report."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from whowrote.cli.reading import ReadingFlags
from whowrote.report import Format
from whowrote.report.escaping import printable

if TYPE_CHECKING:
    from whowrote.analyses.findings import Findings
    from whowrote.api.reporting import ReportOptions
    from whowrote.report.sheets.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class ReportFlags:
    """What to write besides the results.

    Parameters
    ----------
    report
        Also write this HTML file, which works offline.
    pseudonyms
        Give the report random names, and keep the key to them in this CSV file.
    """

    report: Path | None = None
    pseudonyms: Path | None = None

    def options(self, reading: ReadingFlags) -> "ReportOptions":
        return {**reading.options, "report": self.report, "pseudonyms": self.pseudonyms}


Reporting = Annotated[ReportFlags, Parameter(name="*", group="Evidence")]
Explain = Annotated[
    bool,
    Parameter(group="Evidence", help="Show the lines and habits for and against each verdict."),
]
NO_REPORT = ReportFlags()


def show(
    findings: "Findings[Any, Any]",
    sheet: Callable[[], "Sheet"],
    format: Format,
    *,
    explain: bool = False,
    report: Path | None = None,
) -> None:
    from whowrote.report.formats import write_findings

    write_findings(findings, sheet, format, sys.stdout, sys.stderr, explain=explain)
    if report:
        sys.stdout.flush()
        print(printable(f"Wrote {report}."), file=sys.stderr)
