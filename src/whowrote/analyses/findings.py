"""The shape of every answer."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from whowrote.corpus.sample import Skipped

Result = TypeVar("Result")
Summary = TypeVar("Summary")


@dataclass(frozen=True)
class Findings(Generic[Result, Summary]):
    """The results, the ledger of what was left out, and a summary whose `notes` matter."""

    results: tuple[Result, ...] = field(repr=False)
    skipped: tuple[Skipped, ...] = field(repr=False)
    summary: Summary
