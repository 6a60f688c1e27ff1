"""The options for evidence and for the report, which the commands that judge have."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from whowrote.cli.reading import ReadingFlags

if TYPE_CHECKING:
    from whowrote.api.reporting import ReportOptions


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
