"""The evidence for and against one author, for one piece of work."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from whowrote.analyses.evidence.habits import Customs, compare_habits
from whowrote.analyses.evidence.lines import KnownLines, strongest_lines
from whowrote.analyses.evidence.parts import Evidence, Exhibit, Side
from whowrote.features.traces import Trace
from whowrote.languages.catalog import are_comparable, family_of
from whowrote.runtime.grouping import grouped


class Explainer:
    def __init__(self, group: Iterable[Exhibit], name: str) -> None:
        """The `group`, which has that name, shows how common a habit is."""
        files = list(group)
        self.by_author = grouped(files, lambda file: file.sample.author)
        by_family = grouped(files, lambda file: family_of(file.sample.language))
        self._customs = {family: Customs(own, name) for family, own in by_family.items()}
        self._of_all = Customs(files, name)
        self._known_lines = lru_cache(maxsize=16)(KnownLines)

    def explain(
        self, author: str | None, files: Sequence[Exhibit], trace: Trace, known: Sequence[Exhibit]
    ) -> Evidence:
        """`trace` is of the files' code, with one character between each two."""
        language = files[0].sample.language
        comparable = tuple(file for file in known if are_comparable(language, file.sample.language))
        customs = self._customs.get(family_of(language), self._of_all)
        lines = self._known_lines(comparable)
        kept, broken = compare_habits(files, comparable, customs)
        return Evidence(
            author,
            Side(strongest_lines(files, trace, lines, 1), kept),
            Side(strongest_lines(files, trace, lines, -1), broken),
            tuple(file.sample.id for file in files),
            tuple(file.sample.id for file in comparable),
        )
