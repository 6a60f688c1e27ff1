"""What evidence is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal, NamedTuple

from whowrote.corpus.masks import Span, rewritten
from whowrote.corpus.sample import Sample
from whowrote.corpus.starter.removal import Removal
from whowrote.languages.alphabet import GAP
from whowrote.languages.habits import Kind
from whowrote.languages.tallies import Tally

LAYOUT: Final = "layout"
WORDING: Final = "naming and structure"


@dataclass(frozen=True)
class Passage:
    """Lines of a file, or of a notebook's `cell`."""

    id: str
    cell: int | None
    first_line: int
    last_line: int
    text: str


@dataclass(frozen=True)
class LinesFound:
    kind: Literal["layout", "naming and structure"]
    weight: float  # their part of the score, above 0 toward the author
    here: Passage
    known: Passage | None  # the nearest in the known work, if any is near


@dataclass(frozen=True)
class HabitFound:
    kind: Kind
    habit: str
    known_uses: int
    known_occasions: int
    uses: int
    occasions: int
    class_share: float  # of the authors who had an occasion; those who mostly do it
    class_name: str
    sentence: str
    here: Passage  # an example of what is done here
    known: Passage


@dataclass(frozen=True)
class Side:
    lines: tuple[LinesFound, ...]
    habits: tuple[HabitFound, ...]


@dataclass(frozen=True)
class Evidence:
    author: str | None  # whose known work it was compared with
    like: Side
    unlike: Side
    files: tuple[str, ...] = field(repr=False)
    known_files: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True, eq=False)
class Exhibit:
    """A file that evidence may point into."""

    sample: Sample
    judged: str  # its code, masked as it was for judging
    starter: Sequence[Span]

    def passage(self, first: int, last: int) -> Passage:
        """By the lines of its code, from 1."""
        (cell, start), (_, end) = map(self.sample.place_of, (first, last))
        return Passage(self.sample.id, cell, start, end, "\n".join(self.lines[first - 1 : last]))

    @cached_property
    def lines(self) -> list[str]:
        return self.sample.code.split("\n")

    @cached_property
    def tally(self) -> Tally:
        def masked_by_line(text: str) -> str:
            return GAP + f"\n{GAP}" * text.count("\n")

        return Tally(
            rewritten(self.sample.code, self.starter, masked_by_line), self.sample.language
        )


class Exhibits(NamedTuple):
    """By id. One id may stand for different files on the two sides."""

    questioned: Mapping[str, Exhibit]
    known: Mapping[str, Exhibit]


NO_EXHIBITS = Exhibits({}, {})


def exhibits_of(samples: Sequence[Sample], removal: Removal) -> dict[str, Exhibit]:
    parts = zip(samples, removal.samples, removal.spans, strict=True)
    return {whole.id: Exhibit(whole, kept.code, spans) for whole, kept, spans in parts}


class Focus(NamedTuple):
    """Which results get evidence."""

    most: int = 0
    author: str | None = None  # only this one's
