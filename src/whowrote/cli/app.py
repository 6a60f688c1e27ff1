"""The program, and the options that its commands share. A command's docstring is its help."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from whowrote.analyses.findings import Findings
from whowrote.methods import METHOD_NAMES
from whowrote.report import sheets
from whowrote.report.formats import Format, write_findings
from whowrote.runtime.errors import InputError
from whowrote.version import __version__

app = App(
    name="whowrote",
    help="Tell who wrote a piece of source code from its style, and how sure that is.",
    version=__version__,
    default_parameter=Parameter(negative=()),
)

Corpora = Annotated[
    list[Path],
    Parameter(help="Folders that hold a folder for each author, or CSV or JSONL tables."),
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


def by_name(settings: list[str] | None) -> dict[str, str]:
    if bare := [setting for setting in settings or () if "=" not in setting]:
        raise InputError(f"Write a setting as NAME=VALUE, such as epochs=20, not {bare[0]!r}.")
    pairs = (setting.split("=", 1) for setting in settings or ())
    return {name.strip(): value.strip() for name, value in pairs}


def show(findings: Findings[Any, Any], sheet: Callable[[], sheets.Sheet], format: Format) -> None:
    write_findings(findings, sheet, format, sys.stdout, sys.stderr)
