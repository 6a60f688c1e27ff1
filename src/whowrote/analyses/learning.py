"""Learn these authors."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from whowrote.analyses.findings import Findings
from whowrote.corpus.identities import lookalike_notes
from whowrote.corpus.sample import Corpus
from whowrote.model.calibration import ENOUGH_CHECKS
from whowrote.model.file import save_model
from whowrote.model.fitting import fit_model
from whowrote.model.model import Model
from whowrote.runtime.workers import Workers


@dataclass(frozen=True)
class AuthorLearned:
    author: str
    files: int


@dataclass(frozen=True)
class LearningSummary:
    method: str
    authors: int
    files: int
    calibrated: bool
    calibration_files: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Learning(Findings[AuthorLearned, LearningSummary]):
    """A model and what went into it. Pass it to `attribute` as the known side."""

    model: Model = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        save_model(self.model, Path(path))


def learn_corpus(corpus: Corpus, method: str, seed: int, workers: Workers) -> Learning:
    model, unteachable = fit_model(corpus.samples, method, seed, workers)
    notes = [*corpus.notes, *lookalike_notes(corpus.samples)]
    if lost := sorted({sample.author or "" for sample in corpus.samples} - set(model.authors)):
        notes.append(f"Not learned, for want of any code of their own: {', '.join(lost)}.")
    return describe_model(model, Corpus((), corpus.skipped + unteachable, tuple(notes)))


def describe_model(model: Model, ledger: Corpus) -> Learning:
    checks = model.calibration.checks
    notes = list(ledger.notes)
    if checks < ENOUGH_CHECKS:
        notes.append(
            f"Too few known files to calibrate ({checks} could be held out, {ENOUGH_CHECKS} are "
            "needed), so probabilities are kept cautious. Add files from more tasks."
        )
    summary = LearningSummary(
        method=model.method_name,
        authors=len(model.authors),
        files=sum(model.files),
        calibrated=checks >= ENOUGH_CHECKS,
        calibration_files=checks,
        notes=tuple(notes),
    )
    results = tuple(map(AuthorLearned, model.authors, model.files))
    return Learning(results, ledger.skipped, summary, model)
