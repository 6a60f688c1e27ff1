"""The program, and the options that its commands share. A command's docstring is its help."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from whowrote.analyses.findings import Findings
from whowrote.cli.course_file import apply_course_file
from whowrote.methods import METHOD_NAMES
from whowrote.report import sheets
from whowrote.report.escaping import printable
from whowrote.report.formats import Format, write_findings
from whowrote.runtime.errors import InputError
from whowrote.version import __version__

app = App(
    name="whowrote",
    help="Tell who wrote a piece of source code from its style, and how sure that is.",
    version=__version__,
    default_parameter=Parameter(negative=()),
    config=apply_course_file,
)

Corpora = Annotated[
    list[Path],
    Parameter(help="Folders or archives with a folder for each author, course exports, or tables."),
]
FormatOption = Annotated[Format, Parameter(help="How to print the results.")]
Method = Annotated[str, Parameter(help=f"How to learn: {', '.join(METHOD_NAMES)}.")]
Settings = Annotated[
    list[str] | None,
    Parameter(
        help="Change a setting of the method, as NAME=VALUE. May be given many times. "
        "preset=paper starts from the settings that its paper states."
    ),
]
Device = Annotated[
    str, Parameter(help="Where networks run: auto (a GPU if there is one), cpu, cuda, cuda:N, mps.")
]
Seed = Annotated[int, Parameter(help="The same input and seed give the same answer.")]
Threads = Annotated[int | None, Parameter(help="How many cores to use. By default, all.")]
SEVERAL = Parameter(consume_multiple=True)


StarterOption = Annotated[
    list[Path] | None,
    Parameter(help="A file or folder of code that was handed out. May be given many times."),
]
Trusted = Annotated[
    list[Path] | None,
    Parameter(
        help="A task whose authors are certain, such as a supervised exam. May be given many times."
    ),
]


def by_name(
    given: list[str] | None, form: str = "a setting as NAME=VALUE, such as epochs=20"
) -> dict[str, str]:
    if bare := [one for one in given or () if "=" not in one]:
        raise InputError(f"Write {form}, not {bare[0]!r}.")
    pairs = (one.split("=", 1) for one in given or ())
    return {name.strip(): value.strip() for name, value in pairs}


def show(
    findings: Findings[Any, Any],
    sheet: Callable[[], sheets.Sheet],
    format: Format,
    *,
    explain: bool = False,
    report: Path | None = None,
) -> None:
    write_findings(findings, sheet, format, sys.stdout, sys.stderr, explain=explain)
    if report:
        sys.stdout.flush()
        print(printable(f"Wrote {report}."), file=sys.stderr)
