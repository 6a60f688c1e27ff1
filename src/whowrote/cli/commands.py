"""The commands. Their docstrings are their help."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from whowrote import api
from whowrote.analyses.findings import Findings
from whowrote.cli.progress import announcing_compilation, progress_bars
from whowrote.experiments.plan import SplitName
from whowrote.methods import DEFAULT_METHOD
from whowrote.report import sheets
from whowrote.report.formats import Format, write_findings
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
Method = Annotated[str, Parameter(help="How to learn.")]
Seed = Annotated[int, Parameter(help="The same input and seed give the same answer.")]
Threads = Annotated[int | None, Parameter(help="How many cores to use. By default, all.")]


@app.command(sort_key=1)
def inspect(corpus: Corpora, /, *, format: FormatOption = "table") -> None:
    """Show what is read from a corpus, and what is skipped."""
    with progress_bars() as progress:
        inspection = api.inspect(corpus, progress=progress)
    _print(inspection, lambda: sheets.inspection_sheet(inspection), format)


@app.command(sort_key=2)
def learn(
    corpus: Corpora,
    /,
    *,
    output: Annotated[Path, Parameter(alias="-o", help="The model file to write.")],
    format: FormatOption = "table",
    method: Method = DEFAULT_METHOD,
    seed: Seed = 0,
    threads: Threads = None,
) -> None:
    """Learn the authors of a corpus, and save them as a model."""
    with announcing_compilation(), progress_bars() as progress:
        learning = api.learn(
            corpus, output, method=method, seed=seed, threads=threads, progress=progress
        )
    _print(learning, lambda: sheets.learning_sheet(learning), format)


@app.command(sort_key=3)
def attribute(
    known: Path,
    unknown: list[Path],
    /,
    *,
    top: int = 5,
    format: FormatOption = "table",
    method: str | None = None,
    seed: Seed = 0,
    threads: Threads = None,
) -> None:
    """Say which of the known authors wrote each unknown file.

    Parameters
    ----------
    known
        A folder that holds a folder for each author, a CSV or JSONL table, or a model.
    unknown
        Files, folders or tables to attribute. Any labels in them are ignored.
    top
        How many candidates to give for each file.
    method
        How to learn, where KNOWN is not a model. By default, ngram.
    """
    with announcing_compilation(), progress_bars() as progress:
        found = api.attribute(
            known, unknown, top=top, method=method, seed=seed, threads=threads, progress=progress
        )
    _print(found, lambda: sheets.attribution_sheet(found, for_people=format == "table"), format)


@app.command(sort_key=4)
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
    seed: Seed = 0,
    threads: Threads = None,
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
    with announcing_compilation(), progress_bars() as progress:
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
            seed=seed,
            threads=threads,
            progress=progress,
        )
    _print(evaluation, lambda: sheets.evaluation_sheet(evaluation, per_author=per_author), format)


def _print(findings: Findings[Any, Any], sheet: Callable[[], sheets.Sheet], format: Format) -> None:
    write_findings(findings, sheet, format, sys.stdout, sys.stderr)
