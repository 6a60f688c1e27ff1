"""Learn these authors."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from whowrote.analyses.findings import Findings
from whowrote.corpus.duplicates import kin_groups, teachable
from whowrote.corpus.identities import lookalike_notes, missing_notes
from whowrote.corpus.masks import too_short
from whowrote.corpus.pieces import pieces_of
from whowrote.corpus.sample import Corpus, Skipped
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters
from whowrote.methods.recipe import Recipe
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
    settings: dict[str, Any] = field(repr=False, hash=False)
    authors: int
    files: int
    calibrated: bool
    calibration_files: int
    starter: StarterReport
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Learning(Findings[AuthorLearned, LearningSummary]):
    """A model and what went into it. Pass it to `attribute` as the known side."""

    model: Model = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        save_model(self.model, Path(path))


def learn_corpus(
    corpus: Corpus, starters: Sequence[Starter], recipe: Recipe, seed: int, workers: Workers
) -> Learning:
    model, unteachable, starter = fit_model(corpus.samples, recipe, seed, workers, starters)
    skipped = corpus.skipped + unteachable
    notes = (
        *corpus.notes,
        *lookalike_notes(corpus.samples),
        *missing_notes(model.authors, skipped),
    )
    return describe_model(model, skipped, notes + starter.notes, starter)


def learn_pieces(
    corpus: Corpus, starters: Sequence[Starter], recipe: Recipe, seed: int, workers: Workers
) -> Learning:
    """Learn from pieces like those that will be judged, so that the probabilities fit them."""
    known = teachable(corpus.samples)
    removal = remove_starters(known.samples, starters, infer=True)
    pieces = []
    for whole, kept, kin in zip(
        known.samples, removal.samples, kin_groups(known.samples), strict=True
    ):
        # As one task, the pieces of a file never vouch for each other in a check.
        own = replace(kept, task=str(kin))
        parts = [replace(own, code=code) for _, code in pieces_of(whole, kept)]
        pieces += [part for part in parts if not too_short(part.code)] or [own]
    model = fit_model(pieces, recipe, seed, workers).model
    model = replace(model, starters=tuple(Starter(one.fingerprints) for one in removal.starters))
    skipped = corpus.skipped + known.skipped
    notes = (*corpus.notes, *missing_notes(model.authors, skipped), *removal.report.notes)
    return describe_model(model, skipped, notes, removal.report)


def describe_model(
    model: Model,
    skipped: tuple[Skipped, ...] = (),
    notes: tuple[str, ...] = (),
    starter: StarterReport | None = None,
) -> Learning:
    calibration = model.calibration
    if calibration.checks < ENOUGH_CHECKS:
        notes += (
            f"Too few known files to calibrate ({calibration.checks} could be checked, "
            f"{ENOUGH_CHECKS} are needed), so probabilities are kept cautious. "
            "Add files from more tasks.",
        )
    if unchecked := round(calibration.unchecked_share * len(model.authors)):
        notes += (
            f"Authors with only one piece of work: {unchecked:,} of {len(model.authors):,}. "
            "They are the easiest to mistake for others, so probabilities are lowered.",
        )
    summary = LearningSummary(
        method=model.method_name,
        settings=model.method.describe(),
        authors=len(model.authors),
        files=sum(model.files),
        calibrated=calibration.is_measured,
        calibration_files=calibration.checks,
        starter=starter or StarterReport(),
        notes=notes,
    )
    results = tuple(map(AuthorLearned, model.authors, model.files))
    return Learning(results, skipped, summary, model)
