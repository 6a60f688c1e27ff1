"""The commands that measure."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from whowrote.cli.app import app
from whowrote.cli.options import (
    SEVERAL,
    ClusterOption,
    Corpora,
    Device,
    FormatOption,
    Method,
    Seed,
    Settings,
    Threads,
    by_name,
)
from whowrote.cli.progress import showing_progress
from whowrote.cli.reading import AS_FOUND, HowToRead
from whowrote.cli.showing import NO_REPORT, Reporting, show
from whowrote.experiments.papers.designs import ExperimentName
from whowrote.experiments.plan import SplitName
from whowrote.methods import DEFAULT_METHOD

if TYPE_CHECKING:
    from whowrote.experiments.papers.results import Estimate


@app.command(sort_key=8)
def evaluate(
    corpus: Corpora,
    /,
    *,
    test: Path | None = None,
    split: SplitName | None = None,
    folds: int | None = None,
    repeats: int = 1,
    authors: int | None = None,
    files_per_author: int | None = None,
    per_author: bool = False,
    export_split: Path | None = None,
    format: FormatOption = "table",
    method: Method = DEFAULT_METHOD,
    setting: Settings = None,
    seed: Seed = 0,
    threads: Threads = None,
    cluster: ClusterOption = None,
    device: Device = "auto",
    reporting: Reporting = NO_REPORT,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Measure how far attribution can be trusted on a corpus.

    Parameters
    ----------
    test
        Learn all of CORPUS and score on this one.
    split
        How to make folds. By default stratified; the others go by the column of that name.
    folds
        How many. By default 5; by task, up to 10; by time, 4; with --authors, one for each file.
    repeats
        Run it all this many times, each with the next seed.
    authors
        Use only this many authors, those with the most files. A fold holds out one file of each.
    files_per_author
        With --authors, the most files to draw for each. By default, 9.
    per_author
        Print a row for each author instead of one for each fold.
    export_split
        Write which files each fold learned from and was scored on to this CSV file.
    """
    from whowrote.api import experiments as api
    from whowrote.report.sheets import experiments as sheets

    with showing_progress() as progress:
        evaluation = api.evaluate(
            corpus,
            test=test,
            split=split,
            folds=folds,
            repeats=repeats,
            authors=authors,
            files_per_author=files_per_author,
            export_split=export_split,
            method=method,
            settings=by_name(setting),
            seed=seed,
            threads=threads,
            cluster=cluster,
            device=device,
            progress=progress,
            **reporting.options(reading),
        )
    show(
        evaluation,
        lambda: sheets.evaluation_sheet(evaluation, per_author=per_author),
        format,
        report=reporting.report,
    )


@app.command(sort_key=9)
def reproduce(
    experiment: ExperimentName,
    /,
    *,
    corpora: Path = Path("corpora"),
    output: Annotated[Path, Parameter(alias="-o")] = Path("reproduced"),
    full: bool = False,
    estimate: bool = False,
    method: Annotated[list[str] | None, SEVERAL] = None,
    language: Annotated[list[str] | None, SEVERAL] = None,
    authors: Annotated[list[int] | None, SEVERAL] = None,
    folds: int | None = None,
    seeds: int | None = None,
    setting: Settings = None,
    format: FormatOption = "table",
    threads: Threads = None,
    cluster: ClusterOption = None,
    device: Device = "auto",
) -> None:
    """Run one of the papers' experiments, and set the results beside the paper's.

    Parameters
    ----------
    experiment
        Of Abuhamad et al.: authors (Figures 7 to 9), embedding (Table 4), top-k (Figure 5),
        pca (Figure 6), github. Of Kode_Stylers: ai-soco.
    corpora
        The folder that holds gcj-java, gcj-python, gcj-cpp, github-c, ai-soco-train, ai-soco-dev.
    output
        The folder for the table and the plot. Finished folds are kept there, and not run again.
    full
        Follow the paper's whole protocol, which takes days without a GPU. By default, a sample.
    estimate
        Only say how long it would take.
    method
        Only these methods.
    language
        Only these of cpp, java and python.
    authors
        These numbers of authors.
    folds
        The first so many folds. By default 1, and with --full all.
    seeds
        How many times to repeat them. By default 1, and with --full 5.
    """
    from whowrote.api import experiments as api
    from whowrote.report.sheets import experiments as sheets

    with showing_progress() as progress:
        found = api.reproduce(
            experiment,
            corpora=corpora,
            output=output,
            full=full,
            estimate=estimate,
            methods=method,
            languages=language,
            authors=authors,
            folds=folds,
            seeds=seeds,
            settings=by_name(setting),
            threads=threads,
            cluster=cluster,
            device=device,
            progress=progress,
            announce=None if estimate else _announce,
        )
    show(found, lambda: sheets.reproduction_sheet(found), format)


def _announce(estimate: "Estimate") -> None:
    from whowrote.report.sheets.experiments import describe_estimate

    print(describe_estimate(estimate), file=sys.stderr, flush=True)
