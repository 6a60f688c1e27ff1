"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from whowrote.methods import METHOD_NAMES
from whowrote.report import Format
from whowrote.runtime.errors import InputError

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
ClusterOption = Annotated[
    str | None,
    Parameter(
        help="Run on the Dask cluster at this address (tcp://host:8786). It is sent the code."
    ),
]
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
