"""Ranking the known authors for any number of unknown files, of which few are held at a time."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

import numpy as np

from whowrote.analyses.unknowns import without_starters
from whowrote.corpus.masks import too_short
from whowrote.corpus.sample import Sample
from whowrote.corpus.spool import Spool
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, joined_reports, remove_starters
from whowrote.model.model import Model, Ranking
from whowrote.runtime.workers import Workers

_LOT = 16_000_000  # characters that are held at a time
_DRAWN = 100  # files, to infer a starter from; more than inference looks at


class Ranked(NamedTuple):
    ranking: Ranking  # with a row for each file
    shortfalls: list[str | None]  # why a file is too short to judge
    starters: tuple[Starter, ...]  # that were left out
    report: StarterReport


def rank_unknown(
    samples: Sequence[Sample],
    spool: Spool,
    model: Model,
    given: Sequence[Starter],
    top: int,
    workers: Workers,
) -> Ranked:
    # By their hashes, so that neither the order of the files nor the size of a lot counts.
    by_ticket = {spool.ticket_of(sample.code): sample.code for sample in samples}
    drawn = [Sample(spool.code_of(by_ticket[ticket])) for ticket in nsmallest(_DRAWN, by_ticket)]
    starters = without_starters(drawn, model, given, workers).starters
    rankings, reports, sizes = [], [], []
    shortfalls: list[str | None] = []
    for lot, size in _lots(samples, spool):
        removal = remove_starters(lot, starters, infer=False)
        kept = [sample.code for sample in removal.samples]
        rankings.append(model.rank(kept, top, workers))
        shortfalls += map(too_short, kept)
        reports.append(removal.report)
        sizes.append(size)
    ranking = Ranking(*map(np.concatenate, zip(*rankings, strict=True)))
    return Ranked(ranking, shortfalls, starters, joined_reports(reports, sizes))


def _lots(samples: Sequence[Sample], spool: Spool) -> Iterator[tuple[list[Sample], int]]:
    """Each with its characters."""
    lot: list[Sample] = []
    size = 0
    for sample in samples:
        if size >= _LOT:
            yield lot, size
            lot, size = [], 0
        lot.append(Sample(spool.code_of(sample.code)))
        size += len(lot[-1].code)
    yield lot, size
