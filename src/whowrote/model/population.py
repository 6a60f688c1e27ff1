"""A population of other authors: the yardstick for "the same author or not", and its own test."""

import zlib
from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray

from whowrote.corpus.duplicates import kin_groups, teachable
from whowrote.corpus.masks import squeezed, too_short
from whowrote.corpus.sample import Sample
from whowrote.features.traces import Trace
from whowrote.model.folds import number_authors
from whowrote.model.ratios import Floats, Scale, Trials, fit_scale
from whowrote.runtime.grouping import grouped
from whowrote.runtime.shuffling import shuffle_key
from whowrote.runtime.workers import Workers

LEAST_AUTHORS = 20  # with two pieces of work or more

_MOST_FILES = 2500  # time is cubic in them
_MOST_OF_ONE = 5  # where there are authors enough to fill that
_FOLDS = 4
_WANTED_AUTHORS = 250  # no further fold is tried once this many have been
_LOT = 1500  # texts; two lots are compared in one go
_MOST_LEARNED = 20_000  # characters of a file; so that a few long ones do not set the time


class Population:
    """A sample of the authors' work, with one file for each task and no copies."""

    def __init__(self, samples: Sequence[Sample], workers: Workers) -> None:
        self._workers = workers
        self.samples = _draw(samples)
        self.names, self._authors = number_authors(self.samples)
        self._codes = np.array([sample.code[:_MOST_LEARNED] for sample in self.samples], object)
        self._trials: list[tuple[Floats, NDArray[np.int64]]] = []

    @property
    def repeat_authors(self) -> int:
        return int(np.sum(np.bincount(self._authors) > 1))

    def scores(
        self, cases: Sequence[tuple[Sequence[str], str]], to_trace: Container[int]
    ) -> tuple[Floats, dict[int, Trace]]:
        """For each case of known texts and a questioned one. Also the traces of some."""
        texts = dict.fromkeys(text for known, asked in cases for text in (*known, asked))
        lots = {text: number // _LOT for number, text in enumerate(texts)}
        if len(texts) <= 2 * _LOT:
            lots = dict.fromkeys(texts, 0)
        needs = [frozenset((lots[known[0]], lots[asked])) for known, asked in cases]
        batches = grouped(range(len(cases)), needs.__getitem__)
        scores = np.empty(len(cases))
        traces: dict[int, Trace] = {}
        for batch in self._workers.track("Comparing", list(batches.values())):
            needed = dict.fromkeys(text for n in batch for text in (*cases[n][0], cases[n][1]))
            places = {text: place for place, text in enumerate(needed)}
            placed = {n: ([places[k] for k in cases[n][0]], places[cases[n][1]]) for n in batch}
            traced = [number for number in batch if number in to_trace]
            everyone = np.ones(len(self._codes), np.bool_)
            likeness, found = self._compare(everyone, list(needed), [placed[n] for n in traced])
            traces.update(zip(traced, found, strict=True))
            for number, (columns, row) in placed.items():
                scores[number] = _combined(likeness[row, columns])
        return scores, traces

    def scale(self, known_files: int) -> Scale:
        """From trials among authors who were left out of the yardstick."""
        same, different, author_pairs, repeats = [], [], 0, 0
        for likeness, authors in self._held_out():
            count = len(np.unique(authors))
            author_pairs += count * (count - 1) // 2
            repeats += len(authors) - count
            for author in np.unique(authors):
                own = np.flatnonzero(authors == author)
                size = min(known_files, max(len(own) - 1, 1))
                for turn in range(len(own)):
                    known, rest = np.split(np.roll(own, turn), [size])
                    scores = _combined(likeness[:, known])
                    same.append(scores[rest])
                    different.append(scores[authors != author])
        trials = (
            Trials(np.concatenate(same), repeats),
            Trials(np.concatenate(different), author_pairs),
        )
        return fit_scale(*trials)

    def _held_out(self) -> list[tuple[Floats, NDArray[np.int64]]]:
        if not self._trials:
            # By their number of files, so that each fold gets authors with several.
            ranks = np.argsort(np.argsort(-np.bincount(self._authors), kind="stable"))
            folds = min(_FOLDS, -(-_FOLDS * _WANTED_AUTHORS // len(self.names)))
            for fold in self._workers.track("Calibrating", range(folds)):
                tried = ranks[self._authors] % _FOLDS == fold
                likeness, _ = self._compare(~tried, list(self._codes[tried]), [])
                self._trials.append((likeness, self._authors[tried]))
        return self._trials

    def _compare(
        self, kept: NDArray[np.bool_], texts: list[str], to_trace: list[tuple[list[int], int]]
    ) -> tuple[Floats, list[Trace]]:
        from whowrote.methods.likeness.algebra import on_own_threads
        from whowrote.methods.likeness.pairs import compare_texts

        authors = np.unique(self._authors[kept], return_inverse=True)[1]
        with on_own_threads():
            return compare_texts(list(self._codes[kept]), authors, texts, to_trace, self._workers)


def _combined(likeness: Floats) -> Floats:
    """Over the known files. Very high likeness adds little: it is often shared code."""
    combined: Floats = np.arcsinh(likeness.mean(axis=-1) / 4)
    return combined


def _draw(samples: Sequence[Sample]) -> list[Sample]:
    """The same whatever the input's order. Authors with several pieces of work come first."""
    enough = (sample for sample in teachable(samples).samples if not too_short(sample.code))
    by_author = grouped(enough, lambda sample: sample.author or "")
    each = max(_MOST_OF_ONE, _MOST_FILES // max(len(by_author), 1))
    drawn: list[Sample] = []
    for author in sorted(by_author, key=lambda name: (len(by_author[name]) < 2, shuffle_key(name))):
        if len(drawn) >= _MOST_FILES:
            break
        own = sorted(by_author[author], key=lambda sample: zlib.crc32(squeezed(sample.code)))
        drawn += [own[first] for first in sorted(set(kin_groups(own)))][:each]
    return sorted(drawn, key=lambda sample: sample.author or "")
