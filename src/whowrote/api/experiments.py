"""The verbs that measure."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Unpack

from whowrote.api.arguments import choose_recipe
from whowrote.api.job import Job
from whowrote.api.reporting import AnyPath, ReportOptions
from whowrote.corpus.reader import Source
from whowrote.corpus.sample import Corpus
from whowrote.experiments.evaluation import Evaluation, evaluate_corpus
from whowrote.experiments.papers.cells import Scope, list_cells
from whowrote.experiments.papers.designs import ExperimentName
from whowrote.experiments.papers.projection import project_cells
from whowrote.experiments.papers.reproduction import reproduce_cells
from whowrote.experiments.papers.results import Estimate, Reproduction
from whowrote.experiments.papers.shelf import Shelf
from whowrote.experiments.plan import SplitName, make_plan
from whowrote.methods import DEFAULT_METHOD
from whowrote.methods.settings import Changes, normalised
from whowrote.report.html.evaluation_page import evaluation_page
from whowrote.report.reproduction_files import prepare_files, write_reproduction
from whowrote.report.split_file import check_split_destination, write_split
from whowrote.runtime.workers import Progress, Workers

_NOTHING = Corpus((), ())


def evaluate(
    corpus: Source,
    *,
    test: Source | None = None,
    split: SplitName | None = None,
    folds: int | None = None,
    repeats: int = 1,
    authors: int | None = None,
    files_per_author: int | None = None,
    export_split: AnyPath | None = None,
    method: str = DEFAULT_METHOD,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    cluster: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReportOptions],
) -> Evaluation:
    """Measure closed-set accuracy and calibration on files held out of a corpus, or on `test`."""
    job = Job(Workers(threads, progress, device), options)
    recipe = choose_recipe(method, settings, seed)
    plan = make_plan(
        split=split,
        has_test=test is not None,
        folds=folds,
        repeats=repeats,
        seed=seed,
        authors=authors,
        files_per_author=files_per_author,
    )
    if export_split is not None:
        check_split_destination(Path(export_split))
    with job.on(cluster):
        known = job.read("corpus", corpus, "required")
        tested = _NOTHING if test is None else job.read("test", test, "required")
        evaluation = evaluate_corpus(known, tested, plan, recipe, job.workers)
    if export_split is not None:
        write_split(evaluation.splits, Path(export_split))
    chosen = {"method": method, **(settings or {}), **asdict(plan)}
    return job.report.written("evaluate", evaluation, evaluation_page, **chosen)


def reproduce(
    experiment: ExperimentName,
    *,
    corpora: AnyPath = "corpora",
    output: AnyPath = "reproduced",
    full: bool = False,
    estimate: bool = False,
    methods: Sequence[str] | None = None,
    languages: Sequence[str] | None = None,
    authors: Sequence[int] | None = None,
    folds: int | None = None,
    seeds: int | None = None,
    settings: Changes | None = None,
    threads: int | None = None,
    device: str = "auto",
    cluster: str | None = None,
    progress: Progress | None = None,
    announce: Callable[[Estimate], None] | None = None,
) -> Reproduction:
    """Run one of the papers' experiments, and write its table and its plot into `output`.

    Finished folds are kept there, and never run again. `announce` is told beforehand how long the
    rest will take. With `estimate`, that is all that is done.
    """
    job = Job(Workers(threads, progress, device), {})
    listed = _listed(methods), _listed(languages), _listed(authors)
    scope = Scope(experiment, full, *listed, folds, seeds, tuple(normalised(settings).items()))
    cells, folder = list_cells(scope), Path(output)
    shelf = Shelf(Path(corpora), {cell.corpus for cell in cells}, job.workers)
    files = prepare_files(folder, scope.words())
    with job.on(cluster):
        if experiment == "pca":
            found = project_cells(scope, cells, shelf, estimate, announce, job.workers)
        else:
            found = reproduce_cells(scope, cells, shelf, folder, estimate, announce, job.workers)
    return found if estimate else write_reproduction(found, *files)


def _listed(values: Any) -> tuple[Any, ...]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        return () if values is None else (values,)
    return tuple(values)
