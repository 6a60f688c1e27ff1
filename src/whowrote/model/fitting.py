"""Known samples to a calibrated model."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import teachable
from whowrote.corpus.sample import Sample, Skipped, describe_skipped
from whowrote.methods import find_method
from whowrote.methods.protocol import Lesson, Scores
from whowrote.model.calibration import calibrate
from whowrote.model.folds import deal, number_authors, rank_within_author
from whowrote.model.model import Model
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

_FOLDS = 8  # so that the model being checked knows nearly as much as the final one
_WANTED_CHECKS = 600  # no further fold is fitted once this many files have been held out
_MOST_CHECKS = 3000  # in one fold; three numbers are fitted, and more would only cost time


class TooFewAuthorsError(InputError):
    """There is nobody to tell apart."""


def fit_model(
    samples: Sequence[Sample], method_name: str, seed: int, workers: Workers
) -> tuple[Model, tuple[Skipped, ...]]:
    """Also gives the samples that could teach nothing."""
    method_class = find_method(method_name)
    known = teachable(samples)
    names, authors = number_authors(known.samples)
    if len(names) < 2:
        found = f"only {names[0]!r}" if names else "none"
        skipped = describe_skipped(known.skipped) if known.skipped else ""
        message = f"Need code by two or more authors, and found {found}. {skipped}"
        raise TooFewAuthorsError(message.strip())
    texts = [sample.code for sample in known.samples]

    random = np.random.default_rng(seed)
    folds = deal(known.samples, _FOLDS, random)
    # A file can be held out only if its author has another that is not in the same fold.
    fold_sizes = np.bincount(authors * _FOLDS + folds, minlength=len(names) * _FOLDS)
    can_spare = np.count_nonzero(fold_sizes.reshape(-1, _FOLDS), axis=1) > 1
    hold_outs = list(_hold_outs(np.where(can_spare[authors], folds, -1), authors, random))
    # A large corpus gets its checks from the final fit. A small one would feel the loss of those
    # files, and can afford a fit for each fold.
    is_large = bool(hold_outs) and hold_outs[0].sum() >= _WANTED_CHECKS
    shared = hold_outs.pop() if is_large else np.zeros(len(texts), np.bool_)
    method, shared_scores = method_class.fit(Lesson(texts, authors, shared, seed), workers)
    scores, truths = [shared_scores], [authors[shared]]

    def check(held_out: NDArray[np.bool_]) -> Scores:
        rest = list(compress(texts, ~held_out))
        lesson = Lesson(rest, authors[~held_out], np.zeros(len(rest), np.bool_), seed)
        without, _ = method_class.fit(lesson, Workers(workers.threads))
        return without.score(list(compress(texts, held_out)))

    scores += map(check, workers.track("Calibrating", hold_outs))
    truths += (authors[held_out] for held_out in hold_outs)

    languages = {sample.language or "" for sample in known.samples}
    model = Model(
        method_name,
        names,
        tuple(np.bincount(authors).tolist()),
        () if "" in languages else tuple(sorted(languages)),
        calibrate(np.concatenate(scores), np.concatenate(truths), float(np.mean(~can_spare))),
        method,
    )
    return model, known.skipped


def _hold_outs(
    folds: NDArray[np.int64], authors: NDArray[np.int64], random: np.random.Generator
) -> Iterator[NDArray[np.bool_]]:
    """Disjoint sets of files to check the model on."""
    checks = 0
    for fold in range(_FOLDS):
        chosen = np.flatnonzero(folds == fold)
        # Where there are too many, every author's first comes before anyone's second.
        turns = rank_within_author(authors[chosen]) + random.random(len(chosen))
        held_out = np.zeros(len(folds), np.bool_)
        held_out[chosen[np.argsort(turns)[:_MOST_CHECKS]]] = True
        if held_out.any():
            yield held_out
        checks += int(held_out.sum())
        if checks >= _WANTED_CHECKS:
            return
