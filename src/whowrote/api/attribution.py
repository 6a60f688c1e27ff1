"""The verbs that choose among known authors."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from whowrote.analyses.attribution import Attribution, attribute_corpus
from whowrote.analyses.evidence.parts import Focus
from whowrote.analyses.learning import Learning, describe_model, learn_corpus, learn_pieces
from whowrote.analyses.segmentation import Segmentation, segment_corpus
from whowrote.api.arguments import choose_recipe
from whowrote.api.job import Job
from whowrote.api.reporting import AnyPath, ReportOptions
from whowrote.corpus.inputs import holds_files
from whowrote.corpus.options import ReadingOptions
from whowrote.corpus.reader import Source
from whowrote.corpus.sample import Corpus, Sample
from whowrote.corpus.spool import new_spool
from whowrote.corpus.walk.members import existing_path
from whowrote.methods import DEFAULT_METHOD
from whowrote.methods.settings import Changes
from whowrote.model.file import check_model_destination, is_model, load_model
from whowrote.report.html.result_pages import attribution_page, segmentation_page
from whowrote.runtime.errors import InputError, require_at_least, require_share
from whowrote.runtime.workers import Progress, Workers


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
    cluster: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Learning:
    """Learn the authors of a corpus, and save the model if an `output` is given."""
    job = Job(Workers(threads, progress, device), options, reports=False)
    recipe = choose_recipe(method, settings, seed)
    if output is not None:
        check_model_destination(Path(output))
    starters = job.starters(starter)
    with job.on(cluster):
        read = job.read("corpus", corpus, "required")
        learning = learn_corpus(read, starters, recipe, seed, job.workers)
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
    explain: bool = False,
    method: str | None = None,
    settings: Changes | None = None,
    seed: int = 0,
    threads: int | None = None,
    device: str = "auto",
    cluster: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReportOptions],
) -> Attribution:
    """Say which known author wrote each unknown file, if any did.

    `known` is a corpus, the path of a model, or what `learn` or `load` returned.
    """
    job = Job(Workers(threads, progress, device), options, explain=explain)
    require_at_least(1, top=top)
    if stranger_prior is not None:
        require_share(zero_allowed=True, stranger_prior=stranger_prior)
    known = _loaded_if_model(known, job)
    if isinstance(known, Learning):
        if settings:
            raise InputError("The model is already learned, so settings cannot change it.")
        if method not in (None, known.summary.method):
            raise InputError(f"The model was learned with {known.summary.method}, not {method}.")
        method = known.summary.method
    recipe = choose_recipe(method or DEFAULT_METHOD, settings, seed)
    focus = _focus(job, recipe.name, explain)
    starters = job.starters(starter)
    with job.on(cluster), new_spool() as spool:
        # Evidence and reports quote the code, so for those it stays in memory.
        reading = job.reading if focus.most else job.reading.keeping_code_by(spool.put)
        asked = job.read("unknown", unknown, "ignored", reading)
        side = _learned(known, job, lambda c: learn_corpus(c, starters, recipe, seed, job.workers))
        found = attribute_corpus(
            *side, asked, spool, starters, top, stranger_prior, focus, job.workers
        )
    chosen = {"method": recipe.name, **(settings or {}), "seed": seed, "top": top}
    prior = found.summary.stranger_prior
    return job.report.written("attribute", found, attribution_page, stranger_prior=prior, **chosen)


def segments(
    known: Learning | Source,
    files: Source,
    *,
    starter: Source | None = None,
    explain: bool = False,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReportOptions],
) -> Segmentation:
    """Say who wrote each function of the files. A corpus as `known` does better than a model."""
    job = Job(Workers(threads, progress), options, explain=explain)
    recipe = choose_recipe(DEFAULT_METHOD, None, seed)
    known = _loaded_if_model(known, job)
    focus = _focus(
        job, known.summary.method if isinstance(known, Learning) else recipe.name, explain
    )
    starters = job.starters(starter)
    asked = job.read("unknown", files, "ignored")
    side = _learned(known, job, lambda c: learn_pieces(c, starters, recipe, seed, job.workers))
    found = segment_corpus(*side, asked, starters, focus, job.workers)
    return job.report.written("segments", found, segmentation_page, seed=seed)


def _learned(
    known: Learning | Source, job: Job, learn: Callable[[Corpus], Learning]
) -> tuple[Learning, tuple[Sample, ...]]:
    """With the code that it was learned from; a model has none."""
    if isinstance(known, Learning):
        return known, ()
    corpus = job.read("known", known, "required")
    return learn(corpus), corpus.samples


def _focus(job: Job, method: str, explain: bool) -> Focus:
    """A report on another method's answers has no evidence."""
    if explain and method != DEFAULT_METHOD:
        raise InputError(f"Only {DEFAULT_METHOD} can explain its answers, and not {method}.")
    return job.focus if method == DEFAULT_METHOD else Focus()


def _loaded_if_model(known: Learning | Source, job: Job) -> Learning | Source:
    """A lone source file has no author, so it can only be meant as a model."""
    given = known
    if isinstance(known, str | os.PathLike):
        path = existing_path(known)
        if path.is_file() and (is_model(path) or not holds_files(path)):
            known = load(path)
    if isinstance(known, Learning):
        job.report.note_file("model", given, known.model.authors)
    return known
