"""The commands that choose among known authors."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from whowrote.cli.app import app
from whowrote.cli.options import (
    ClusterOption,
    Corpora,
    Device,
    FormatOption,
    Method,
    Seed,
    Settings,
    StarterOption,
    Threads,
    by_name,
)
from whowrote.cli.progress import showing_progress
from whowrote.cli.reading import AS_FOUND, HowToRead
from whowrote.cli.showing import NO_REPORT, Explain, Reporting, show
from whowrote.methods import DEFAULT_METHOD


@app.command(sort_key=2)
def learn(
    corpus: Corpora,
    /,
    *,
    output: Annotated[Path, Parameter(alias="-o", help="The model file to write.")],
    starter: StarterOption = None,
    format: FormatOption = "table",
    method: Method = DEFAULT_METHOD,
    setting: Settings = None,
    seed: Seed = 0,
    threads: Threads = None,
    cluster: ClusterOption = None,
    device: Device = "auto",
    reading: HowToRead = AS_FOUND,
) -> None:
    """Learn the authors of a corpus, and save them as a model."""
    from whowrote.api import attribution as api
    from whowrote.report.sheets import attribution as sheets

    with showing_progress() as progress:
        learning = api.learn(
            corpus,
            output,
            starter=starter,
            method=method,
            settings=by_name(setting),
            seed=seed,
            threads=threads,
            cluster=cluster,
            device=device,
            progress=progress,
            **reading.options,
        )
    show(learning, lambda: sheets.learning_sheet(learning), format)


@app.command(sort_key=3)
def attribute(
    known: Path,
    unknown: list[Path],
    /,
    *,
    top: int = 5,
    stranger_prior: float | None = None,
    starter: StarterOption = None,
    format: FormatOption = "table",
    method: str | None = None,
    setting: Settings = None,
    seed: Seed = 0,
    threads: Threads = None,
    cluster: ClusterOption = None,
    device: Device = "auto",
    explain: Explain = False,
    reporting: Reporting = NO_REPORT,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Say which of the known authors wrote each unknown file, if any did.

    Parameters
    ----------
    known
        A folder or archive with a folder for each author, an export, a table, or a model.
    unknown
        Files, folders or tables to attribute. Any labels in them are ignored.
    top
        How many candidates to give for each file.
    stranger_prior
        The chance, before reading a file, that none of them wrote it. By default 0.25; with 0,
        one of them surely did.
    method
        How to learn, where KNOWN is not a model. By default, ngram.
    """
    from whowrote.api import attribution as api
    from whowrote.report.sheets import attribution as sheets

    with showing_progress() as progress:
        found = api.attribute(
            known,
            unknown,
            top=top,
            stranger_prior=stranger_prior,
            starter=starter,
            method=method,
            settings=by_name(setting),
            seed=seed,
            threads=threads,
            cluster=cluster,
            device=device,
            progress=progress,
            explain=explain,
            **reporting.options(reading),
        )
    show(
        found,
        lambda: sheets.attribution_sheet(found, for_people=format == "table"),
        format,
        explain=explain,
        report=reporting.report,
    )


@app.command(sort_key=7)
def segments(
    known: Path,
    file: list[Path],
    /,
    *,
    starter: StarterOption = None,
    format: FormatOption = "table",
    seed: Seed = 0,
    threads: Threads = None,
    explain: Explain = False,
    reporting: Reporting = NO_REPORT,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Say who wrote which part of each file, function by function.

    Parameters
    ----------
    known
        A folder that holds a folder for each author, or a table. A model also works, less well.
    file
        Files, folders or tables to cut up and attribute.
    """
    from whowrote.api import attribution as api
    from whowrote.report.sheets import attribution as sheets

    with showing_progress() as progress:
        found = api.segments(
            known,
            file,
            starter=starter,
            seed=seed,
            threads=threads,
            progress=progress,
            explain=explain,
            **reporting.options(reading),
        )
    show(
        found,
        lambda: sheets.segmentation_sheet(found),
        format,
        explain=explain,
        report=reporting.report,
    )
