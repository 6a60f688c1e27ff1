"""The shape of every answer."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from whowrote.analyses.evidence.parts import NO_EXHIBITS, Exhibits
from whowrote.corpus.sample import Skipped

Result = TypeVar("Result")
Summary = TypeVar("Summary")


@dataclass(frozen=True)
class Findings(Generic[Result, Summary]):
    """The results, the ledger of what was left out, and a summary whose `notes` matter."""

    results: tuple[Result, ...] = field(repr=False)
    skipped: tuple[Skipped, ...] = field(repr=False)
    summary: Summary
    exhibits: Exhibits = field(default=NO_EXHIBITS, repr=False, compare=False, kw_only=True)


def tally(verdicts: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(verdicts).items()))
