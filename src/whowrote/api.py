"""The public verbs. Each reads its inputs and hands them to one analysis; none prints."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from whowrote.analyses.attribution import Attribution, attribute_corpus, noting_repeats
from whowrote.analyses.inspection import Inspection, inspect_corpus
from whowrote.analyses.learning import Learning, describe_model, learn_corpus
from whowrote.corpus.reader import Source, existing_path, read_corpus
from whowrote.corpus.sample import Corpus
from whowrote.corpus.tables import is_table
from whowrote.experiments.evaluation import Evaluation, evaluate_corpus
from whowrote.experiments.papers.cells import Scope, list_cells
from whowrote.experiments.papers.designs import ExperimentName
from whowrote.experiments.papers.projection import project_cells
from whowrote.experiments.papers.reproduction import reproduce_cells
from whowrote.experiments.papers.results import Estimate, Reproduction
from whowrote.experiments.papers.shelf import Shelf
from whowrote.experiments.plan import SplitName, make_plan
from whowrote.methods import DEFAULT_METHOD
from whowrote.methods.recipe import Recipe, choose_method
from whowrote.methods.settings import Changes, normalised
from whowrote.model.file import check_model_destination, is_model, load_model
from whowrote.report.reproduction_files import prepare_files, write_reproduction
from whowrote.report.split_file import check_split_destination, write_split
from whowrote.runtime.errors import InputError, require_at_least
from whowrote.runtime.workers import Progress, Workers

_Path = str | os.PathLike[str]
_NOTHING = Corpus((), ())


def inspect(corpus: Source, *, progress: Progress | None = None) -> Inspection:
    """Show how a corpus is read: each file's author, task and language, and what is skipped."""
    return inspect_corpus(read_corpus(corpus, "optional", Workers(progress=progress)))


def learn(
    corpus: Source,
    output: _Path | None = None,
    *,
    method: str = DEFAULT_METHOD,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    progress: Progress | None = None,
) -> Learning:
    """Learn the authors of a corpus, and save the model if an `output` is given."""
    workers = Workers(threads, progress, device)
    recipe = _recipe(method, settings, seed)
    if output is not None:
        check_model_destination(Path(output))
    learning = learn_corpus(read_corpus(corpus, "required", workers), recipe, seed, workers)
    if output is not None:
        learning.save(output)
    return learning


def load(path: _Path) -> Learning:
    """Open a saved model, to attribute with it many times."""
    return describe_model(load_model(existing_path(path)))


def attribute(
    known: Learning | Source,
    unknown: Source,
    *,
    top: int = 5,
    method: str | None = None,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    progress: Progress | None = None,
) -> Attribution:
    """Say which known author wrote each unknown file.

    `known` is a corpus, the path of a model, or what `learn` or `load` returned.
    """
    workers = Workers(threads, progress, device)
    require_at_least(1, top=top)
    if isinstance(known, str | os.PathLike) and _is_meant_as_model(existing_path(known)):
        known = load(known)
    if isinstance(known, Learning) and settings:
        raise InputError("The model is already learned, so settings cannot change it.")
    recipe = _recipe(method or DEFAULT_METHOD, settings, seed)
    questioned = read_corpus(unknown, "ignored", workers)  # first: a mistake here should not wait
    if not isinstance(known, Learning):
        corpus = read_corpus(known, "required", workers)
        questioned = noting_repeats(questioned, corpus)
        known = learn_corpus(corpus, recipe, seed, workers)
    elif method not in (None, known.summary.method):
        raise InputError(f"The model was learned with {known.summary.method}, not {method}.")
    return attribute_corpus(known, questioned, top, workers)


def evaluate(
    corpus: Source,
    *,
    test: Source | None = None,
    split: SplitName | None = None,
    folds: int | None = None,
    repeats: int = 1,
    authors: int | None = None,
    files_per_author: int | None = None,
    export_split: _Path | None = None,
    method: str = DEFAULT_METHOD,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    progress: Progress | None = None,
) -> Evaluation:
    """Measure closed-set accuracy and calibration on files held out of a corpus, or on `test`."""
    workers = Workers(threads, progress, device)
    recipe = _recipe(method, settings, seed)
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
    known = read_corpus(corpus, "required", workers)
    tested = _NOTHING if test is None else read_corpus(test, "required", workers)
    evaluation = evaluate_corpus(known, tested, plan, recipe, workers)
    if export_split is not None:
        write_split(evaluation.splits, Path(export_split))
    return evaluation


def reproduce(
    experiment: ExperimentName,
    *,
    corpora: _Path = "corpora",
    output: _Path = "reproduced",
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
    progress: Progress | None = None,
    announce: Callable[[Estimate], None] | None = None,
) -> Reproduction:
    """Run one of the papers' experiments, and write its table and its plot into `output`.

    Finished folds are kept there, and never run again. `announce` is told beforehand how long the
    rest will take. With `estimate`, that is all that is done.
    """
    workers = Workers(threads, progress, device)
    listed = _listed(methods), _listed(languages), _listed(authors)
    scope = Scope(experiment, full, *listed, folds, seeds, tuple(normalised(settings).items()))
    cells, folder = list_cells(scope), Path(output)
    shelf = Shelf(Path(corpora), {cell.corpus for cell in cells}, workers)
    files = prepare_files(folder, scope.words())
    if experiment == "pca":
        found = project_cells(scope, cells, shelf, estimate, announce, workers)
    else:
        found = reproduce_cells(scope, cells, shelf, folder, estimate, announce, workers)
    return found if estimate else write_reproduction(found, *files)


def _listed(values: Any) -> tuple[Any, ...]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        return () if values is None else (values,)
    return tuple(values)


def _recipe(method: str, settings: Changes | None, seed: int) -> Recipe:
    require_at_least(0, seed=seed)
    return choose_method(method, settings)


def _is_meant_as_model(path: Path) -> bool:
    """A lone source file has no author, so any file but a table can only be meant as a model."""
    return path.is_file() and (is_model(path) or not is_table(path))
