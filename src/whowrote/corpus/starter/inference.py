"""Inferring starter code from what most authors' work on a task has in common."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whowrote.corpus.sample import Sample
from whowrote.corpus.starter.matching import RUN, Starter, fingerprints
from whowrote.languages.stream import Stream
from whowrote.runtime.shuffling import shuffle_key

LEAST_AUTHORS = 10
_MOST_AUTHORS = 40  # a sample of this many shows what most share
_MOST_CHARACTERS = 40_000  # of each
# Runs that more than this share of the authors have are a starter if they add up to this many more
# tokens in most authors' work. The last finds starters in several versions. Independent answers
# to contest problems and first-course exercises stay below these.
_SHARES_AND_TOKENS = ((0.8, 40), (0.5, 80), (0.25, 120))
_LEAST_SHARERS = 4


def infer_starters(samples: Sequence[Sample]) -> list[Starter]:
    """At most one for each task, and one for all the files that have no task."""
    tasks: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for sample in samples:
        tasks[sample.task or ""][sample.author or sample.code].append(sample.code)
    found = (_infer(task, work) for task, work in sorted(tasks.items()))
    return [starter for starter in found if starter]


def _infer(task: str, work: dict[str, list[str]]) -> Starter | None:
    if len(work) < LEAST_AUTHORS:
        return None
    drawn = sorted(work, key=shuffle_key)[:_MOST_AUTHORS]
    texts = [
        "\n".join(sorted(work[author], key=shuffle_key))[:_MOST_CHARACTERS] for author in drawn
    ]
    stream = Stream.of(texts)
    # Over all of an author's files, runs of the usual length match by chance.
    run = RUN if task else 2 * RUN
    firsts = np.arange(len(stream.kinds) - run)
    # Handed-out code keeps its spacing in most files. Code that a task merely dictates does not.
    as_spaced = replace(stream, spellings=stream.spellings * np.uint32(31) + stream.spacings)
    sharers = as_spaced.sharers(run, np.zeros(len(texts), np.int64))
    starter, shown = np.zeros((2, len(stream.kinds)), np.bool_)
    for share, tokens in _SHARES_AND_TOKENS:
        common = firsts[(sharers > share * len(texts)) & (sharers >= _LEAST_SHARERS)]
        # An idiom that an author repeats counts once.
        marks = stream.hashes(common, common + run) + stream.texts[common].astype(np.uint64)
        once = common[np.unique(marks, return_index=True)[1]]
        further = stream.covered(once, once + run) & ~starter
        if np.median(np.bincount(stream.texts, further)) >= tokens:
            starter |= stream.covered(common, common + run)
            shown |= further
    if not starter.any():
        return None
    typical = int(np.argsort(np.bincount(stream.texts, shown), kind="stable")[len(texts) // 2])
    code = "\n".join(texts[typical][slice(*span)] for span in stream.spans(shown)[typical])
    return Starter(fingerprints(stream, starter), task, code)
