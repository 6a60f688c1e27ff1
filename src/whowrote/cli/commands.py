"""The commands. Their docstrings are their help."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from whowrote import api
from whowrote.analyses.findings import Findings
from whowrote.cli.progress import announcing_compilation, progress_bars
from whowrote.experiments.papers.designs import ExperimentName
from whowrote.experiments.papers.results import Estimate
from whowrote.experiments.plan import SplitName
from whowrote.methods import DEFAULT_METHOD, METHOD_NAMES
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
_SEVERAL = Parameter(consume_multiple=True)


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
    setting: Settings = None,
    seed: Seed = 0,
    threads: Threads = None,
    device: Device = "auto",
) -> None:
    """Learn the authors of a corpus, and save them as a model."""
    with announcing_compilation(), progress_bars() as progress:
        learning = api.learn(
            corpus,
            output,
            method=method,
            settings=_by_name(setting),
            seed=seed,
            threads=threads,
            device=device,
            progress=progress,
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
    setting: Settings = None,
    seed: Seed = 0,
    threads: Threads = None,
    device: Device = "auto",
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
            known,
            unknown,
            top=top,
            method=method,
            settings=_by_name(setting),
            seed=seed,
            threads=threads,
            device=device,
            progress=progress,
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
    setting: Settings = None,
    seed: Seed = 0,
    threads: Threads = None,
    device: Device = "auto",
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
            settings=_by_name(setting),
            seed=seed,
            threads=threads,
            device=device,
            progress=progress,
        )
    _print(evaluation, lambda: sheets.evaluation_sheet(evaluation, per_author=per_author), format)


@app.command(sort_key=5)
def reproduce(
    experiment: ExperimentName,
    /,
    *,
    corpora: Path = Path("corpora"),
    output: Annotated[Path, Parameter(alias="-o")] = Path("reproduced"),
    full: bool = False,
    estimate: bool = False,
    method: Annotated[list[str] | None, _SEVERAL] = None,
    language: Annotated[list[str] | None, _SEVERAL] = None,
    authors: Annotated[list[int] | None, _SEVERAL] = None,
    folds: int | None = None,
    seeds: int | None = None,
    setting: Settings = None,
    format: FormatOption = "table",
    threads: Threads = None,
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
    with announcing_compilation(), progress_bars() as progress:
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
            settings=_by_name(setting),
            threads=threads,
            device=device,
            progress=progress,
            announce=None if estimate else _announce,
        )
    _print(found, lambda: sheets.reproduction_sheet(found), format)


def _announce(estimate: Estimate) -> None:
    print(sheets.describe_estimate(estimate), file=sys.stderr, flush=True)


def _by_name(settings: list[str] | None) -> dict[str, str]:
    if bare := [setting for setting in settings or () if "=" not in setting]:
        raise InputError(f"Write a setting as NAME=VALUE, such as epochs=20, not {bare[0]!r}.")
    pairs = (setting.split("=", 1) for setting in settings or ())
    return {name.strip(): value.strip() for name, value in pairs}


def _print(findings: Findings[Any, Any], sheet: Callable[[], sheets.Sheet], format: Format) -> None:
    write_findings(findings, sheet, format, sys.stdout, sys.stderr)
