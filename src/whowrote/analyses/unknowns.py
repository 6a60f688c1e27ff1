"""What is done with unknown files before a model judges them, whole or in pieces."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from whowrote.corpus.sample import Corpus, Sample, listed
from whowrote.corpus.starter.inference import infer_starters
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import Removal, StarterReport, remove_starters
from whowrote.languages.catalog import are_comparable
from whowrote.model.fitting import reads_masks
from whowrote.model.model import Model
from whowrote.model.ratios import SOME_SUPPORT
from whowrote.runtime.workers import Workers

_STRANGER_PRIOR = 0.25


def default_prior(model: Model) -> float:
    """The chance of a stranger, for a model that can recognise one."""
    return _STRANGER_PRIOR if model.strangers else 0


def without_starters(
    samples: Sequence[Sample], model: Model, given: Sequence[Starter], workers: Workers
) -> Removal:
    """Leave out the starters given, those of the known work, and one that most files share."""
    if not reads_masks(model.method_name, given):
        return Removal(list(samples), (), StarterReport(), [[] for _ in samples])
    removal = remove_starters(samples, (*model.starters, *given), infer=False)
    for shared in infer_starters([Sample(sample.code) for sample in removal.samples]):
        ranking = model.rank([shared.inferred_code or ""], 1, workers.quiet)
        # What is recognisably a known author's is their own template, in a batch of their files.
        if not np.all(ranking.log_ratios >= SOME_SUPPORT):
            removal = remove_starters(samples, (*removal.starters, shared), infer=False)
    return removal


def noting_repeats(
    unknown: Corpus, known: Sequence[Sample], key: Callable[[str], str] = str
) -> Corpus:
    """Recognising a known file shows nothing about style. Often the two folders overlap."""
    codes = {key(sample.code) for sample in known if sample.code}
    repeats = [sample.id for sample in unknown.samples if codes and key(sample.code) in codes]
    if not repeats:
        return unknown
    note = f"Identical to a known file, so the verdict only repeats its label: {listed(repeats)}."
    return replace(unknown, notes=(*unknown.notes, note))


def other_language(sample: Sample, model: Model) -> str | None:
    if model.languages and not any(are_comparable(sample.language, one) for one in model.languages):
        return f"none of the known code is in {sample.language}"
    return None
