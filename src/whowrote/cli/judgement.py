"""The commands that ask whether work is by one person."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from whowrote.analyses import FALSE_FLAG_RATE
from whowrote.cli.app import app
from whowrote.cli.options import (
    SEVERAL,
    ClusterOption,
    Corpora,
    FormatOption,
    StarterOption,
    Threads,
    Trusted,
)
from whowrote.cli.progress import showing_progress
from whowrote.cli.reading import AS_FOUND, HowToRead
from whowrote.cli.showing import NO_REPORT, Explain, Reporting, show


@app.command(sort_key=4)
def verify(
    questioned: list[Path],
    /,
    *,
    known: Annotated[list[Path] | None, SEVERAL] = None,
    pairs: Path | None = None,
    population: Annotated[list[Path] | None, SEVERAL] = None,
    starter: StarterOption = None,
    format: FormatOption = "table",
    threads: Threads = None,
    explain: Explain = False,
    reporting: Reporting = NO_REPORT,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Weigh whether one person wrote a file, against a population of other authors.

    Parameters
    ----------
    questioned
        The files to judge, each by itself. With --pairs, the corpus that holds the pairs' files.
    known
        Files or folders that the person is known to have written.
    pairs
        In place of --known: a table with the columns known and questioned, which hold ids.
    population
        Code of the same kind by other authors: a folder with a folder for each, or a table.
    """
    from whowrote.api import judgement as api
    from whowrote.report.sheets import judgement as sheets

    with showing_progress() as progress:
        found = api.verify(
            questioned,
            known=known,
            pairs=pairs,
            population=population,
            starter=starter,
            threads=threads,
            progress=progress,
            explain=explain,
            **reporting.options(reading),
        )
    show(
        found,
        lambda: sheets.verification_sheet(found),
        format,
        explain=explain,
        report=reporting.report,
    )


@app.command(sort_key=5)
def audit(
    corpus: list[Path],
    /,
    *,
    trusted: Trusted = None,
    starter: StarterOption = None,
    false_flag_rate: float = FALSE_FLAG_RATE,
    all: bool = False,
    format: FormatOption = "table",
    threads: Threads = None,
    cluster: ClusterOption = None,
    explain: Explain = False,
    case: Annotated[str | None, Parameter(group="Evidence")] = None,
    reporting: Reporting = NO_REPORT,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Find the submissions that do not look like their author's other work.

    Parameters
    ----------
    corpus
        For each task, the course platform's download, or a folder with a folder or a file for each
        author. Or one table, or one folder that holds it all.
    false_flag_rate
        The chance that an honest student gets any review in the whole run.
    case
        Make the report a printable file for this one author, with classmates' names blotted out.
    all
        List every submission in the table, as JSON and CSV always do.
    """
    from whowrote.api import judgement as api
    from whowrote.report.sheets import judgement as sheets

    with showing_progress() as progress:
        found = api.audit(
            corpus,
            trusted=trusted,
            starter=starter,
            false_flag_rate=false_flag_rate,
            threads=threads,
            cluster=cluster,
            progress=progress,
            explain=explain,
            case=case,
            **reporting.options(reading),
        )
    whole = all or format != "table"
    show(
        found,
        lambda: sheets.audit_sheet(found, whole=whole),
        format,
        explain=explain,
        report=reporting.report,
    )


@app.command(sort_key=6)
def link(
    corpus: Corpora,
    /,
    *,
    top: int = 100,
    starter: StarterOption = None,
    format: FormatOption = "table",
    threads: Threads = None,
    explain: Explain = False,
    reporting: Reporting = NO_REPORT,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Find the accounts that share a style.

    Parameters
    ----------
    top
        How many of the strongest pairs JSON and CSV list, besides all that stand out.
    """
    from whowrote.api import judgement as api
    from whowrote.report.sheets import judgement as sheets

    with showing_progress() as progress:
        found = api.link(
            corpus,
            top=top,
            starter=starter,
            threads=threads,
            progress=progress,
            explain=explain,
            **reporting.options(reading),
        )
    show(
        found,
        lambda: sheets.linking_sheet(found, whole=format != "table"),
        format,
        explain=explain,
        report=reporting.report,
    )
