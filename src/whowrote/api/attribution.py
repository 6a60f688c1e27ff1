"""The verbs that choose among known authors, and `inspect`."""

import os
from pathlib import Path
from typing import Unpack

from whowrote.analyses.attribution import Attribution, attribute_corpus
from whowrote.analyses.inspection import Inspection, inspect_corpus
from whowrote.analyses.learning import Learning, describe_model, learn_corpus, learn_pieces
from whowrote.analyses.segmentation import Segmentation, segment_corpus
from whowrote.analyses.unknowns import noting_repeats
from whowrote.api.arguments import AnyPath, choose_recipe, read_starters
from whowrote.corpus.inputs import holds_files
from whowrote.corpus.options import Reading, ReadingOptions
from whowrote.corpus.reader import Source, parts_of, read_corpus
from whowrote.corpus.walk.members import existing_path
from whowrote.methods import DEFAULT_METHOD
from whowrote.methods.settings import Changes
from whowrote.model.file import check_model_destination, is_model, load_model
from whowrote.runtime.errors import InputError, require_at_least, require_share
from whowrote.runtime.workers import Progress, Workers


def inspect(
    corpus: Source,
    *,
    trusted: Source | None = None,
    starter: Source | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Inspection:
    """Show how a corpus is read, as `audit` would: its labels, its starter, what is skipped."""
    workers, reading = Workers(threads, progress), Reading(**options)
    starters, vouched = read_starters(starter, workers), parts_of(trusted)
    read = read_corpus(
        corpus, "optional", workers, reading, several_are_tasks=True, trusted=vouched
    )
    return inspect_corpus(read, starters)


def learn(
    corpus: Source,
    output: AnyPath | None = None,
    *,
    starter: Source | None = None,
    method: str = DEFAULT_METHOD,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Learning:
    """Learn the authors of a corpus, and save the model if an `output` is given."""
    workers, reading = Workers(threads, progress, device), Reading(**options)
    recipe = choose_recipe(method, settings, seed)
    if output is not None:
        check_model_destination(Path(output))
    starters = read_starters(starter, workers)
    learning = learn_corpus(
        read_corpus(corpus, "required", workers, reading), starters, recipe, seed, workers
    )
    if output is not None:
        learning.save(output)
    return learning


def load(path: AnyPath) -> Learning:
    """Open a saved model, to attribute with it many times."""
    return describe_model(load_model(existing_path(path)))


def attribute(
    known: Learning | Source,
    unknown: Source,
    *,
    top: int = 5,
    stranger_prior: float | None = None,
    starter: Source | None = None,
    method: str | None = None,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Attribution:
    """Say which known author wrote each unknown file, if any did.

    `known` is a corpus, the path of a model, or what `learn` or `load` returned.
    """
    workers, reading = Workers(threads, progress, device), Reading(**options)
    require_at_least(1, top=top)
    if stranger_prior is not None:
        require_share(zero_allowed=True, stranger_prior=stranger_prior)
    known = _loaded_if_model(known)
    if isinstance(known, Learning) and settings:
        raise InputError("The model is already learned, so settings cannot change it.")
    recipe = choose_recipe(method or DEFAULT_METHOD, settings, seed)
    questioned = read_corpus(
        unknown, "ignored", workers, reading
    )  # first: a mistake here should not wait
    starters = read_starters(starter, workers)
    if not isinstance(known, Learning):
        corpus = read_corpus(known, "required", workers, reading)
        questioned = noting_repeats(questioned, corpus)
        known = learn_corpus(corpus, starters, recipe, seed, workers)
    elif method not in (None, known.summary.method):
        raise InputError(f"The model was learned with {known.summary.method}, not {method}.")
    return attribute_corpus(known, questioned, starters, top, stranger_prior, workers)


def segments(
    known: Learning | Source,
    files: Source,
    *,
    starter: Source | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Segmentation:
    """Say who wrote each function of the files. A corpus as `known` does better than a model."""
    workers, reading = Workers(threads, progress), Reading(**options)
    recipe = choose_recipe(DEFAULT_METHOD, None, seed)
    known = _loaded_if_model(known)
    questioned = read_corpus(files, "ignored", workers, reading)
    starters = read_starters(starter, workers)
    if not isinstance(known, Learning):
        corpus = read_corpus(known, "required", workers, reading)
        questioned = noting_repeats(questioned, corpus)
        known = learn_pieces(corpus, starters, recipe, seed, workers)
    return segment_corpus(known, questioned, starters, workers)


def _loaded_if_model(known: Learning | Source) -> Learning | Source:
    """A lone source file has no author, so it can only be meant as a model."""
    if not isinstance(known, str | os.PathLike):
        return known
    path = existing_path(known)
    return load(path) if path.is_file() and (is_model(path) or not holds_files(path)) else known
