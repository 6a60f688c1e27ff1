"""Ranking unknown files while they are being read, so that their code need not be kept."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from whowrote.analyses.unknowns import without_starters
from whowrote.corpus.masks import too_short
from whowrote.corpus.sample import Sample
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import Removal, StarterReport, joined_reports, remove_starters
from whowrote.corpus.text import clean_code
from whowrote.model.fitting import reads_masks
from whowrote.model.model import Model, Ranking
from whowrote.runtime.workers import Workers

LOT = 16_000_000  # characters that are held at a time

_TICKET = "\x1asha256:"  # with the mark that ends a DOS file, so that no code starts so


class Ranked(NamedTuple):
    """With a row for each file."""

    ranking: Ranking
    shortfalls: list[str | None]  # why a file is too short to judge
    report: StarterReport
    removal: Removal | None  # if all the code is still at hand


class Intake:
    """Takes each file's code from the reader, and gives a ticket for it.

    Starter code is inferred from the first lot, and then left out of all.
    """

    def __init__(
        self, model: Callable[[], Model], starters: Sequence[Starter], top: int, workers: Workers
    ) -> None:
        """The model is asked for only when it is needed, so that bad input is refused first."""
        self._model, self._starters, self._top, self._workers = model, starters, top, workers
        self._waiting: dict[str, str] = {}
        self._size = 0
        self._rows: dict[str, int] = {}
        self._lots: list[tuple[Ranked, int]] = []  # each with its size

    def take(self, code: str) -> str:
        if not (code := clean_code(code)):
            return code
        ticket = ticket_of(code)
        if ticket not in self._rows and ticket not in self._waiting:
            self._waiting[ticket] = code
            self._size += len(code)
            if self._size >= LOT:
                self._rank_waiting()
        return ticket

    def ranked(self, samples: Sequence[Sample]) -> Ranked:
        """Their code may be a ticket."""
        if not self._lots:  # only now is it known which files count, and how often
            codes = [self._waiting.get(sample.code, sample.code) for sample in samples]
            return self._rank(codes)
        tickets = [
            one.code if one.code.startswith(_TICKET) else self.take(one.code) for one in samples
        ]
        self._waiting[""] = ""
        self._rank_waiting()
        rows = [self._rows[ticket] for ticket in tickets]
        lots, sizes = zip(*self._lots, strict=True)
        parts = zip(*(lot.ranking for lot in lots), strict=True)
        shortfalls = [reason for lot in lots for reason in lot.shortfalls]
        return Ranked(
            Ranking(*(np.concatenate(part)[rows] for part in parts)),
            [shortfalls[row] for row in rows],
            joined_reports([lot.report for lot in lots], sizes),
            None,
        )

    def _rank_waiting(self) -> None:
        first = len(self._rows)
        self._rows.update((ticket, first + row) for row, ticket in enumerate(self._waiting))
        ranked = self._rank(list(self._waiting.values()))
        if not self._lots and ranked.removal:
            self._starters = ranked.removal.starters
        self._lots.append((ranked._replace(removal=None), self._size))
        self._waiting, self._size = {}, 0

    def _rank(self, codes: list[str]) -> Ranked:
        model, samples = self._model(), list(map(Sample, codes))
        if self._lots and reads_masks(model.method_name, ()):
            removal = remove_starters(samples, self._starters, infer=False)
        else:
            removal = without_starters(samples, model, self._starters, self._workers)
        kept = [sample.code for sample in removal.samples]
        ranking = model.rank(kept, self._top, self._workers)
        return Ranked(ranking, list(map(too_short, kept)), removal.report, removal)


def ticket_of(code: str) -> str:
    """It depends on the code alone, so it still shows which files are the same."""
    if code.startswith(_TICKET):
        return code
    return _TICKET + sha256(code.encode(errors="replace")).hexdigest()[:32]
