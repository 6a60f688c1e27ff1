"""The evidence for and against one author, for one piece of work."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from whowrote.analyses.evidence.habits import Customs, compare_habits
from whowrote.analyses.evidence.lines import KnownLines, strongest_lines
from whowrote.analyses.evidence.parts import Evidence, Exhibit, Side
from whowrote.features.traces import Trace
from whowrote.languages.catalog import family_of


class Explainer:
    def __init__(self, group: Iterable[Exhibit], name: str) -> None:
        """The `group`, which has that name, shows how common a habit is."""
        by_family: dict[str | None, list[Exhibit]] = defaultdict(list)
        self.by_author: dict[str | None, list[Exhibit]] = defaultdict(list)
        for file in group:
            by_family[family_of(file.sample.language)].append(file)
            self.by_author[file.sample.author].append(file)
        self._customs = {family: Customs(files, name) for family, files in by_family.items()}
        self._of_all = Customs([file for files in by_family.values() for file in files], name)
        self._known_lines = lru_cache(maxsize=16)(KnownLines)

    def explain(
        self, author: str | None, files: Sequence[Exhibit], trace: Trace, known: Sequence[Exhibit]
    ) -> Evidence:
        """`trace` is of the files' code, with one character between each two."""
        family = family_of(files[0].sample.language)
        comparable = tuple(
            file for file in known if family in (None, family_of(file.sample.language) or family)
        )
        lines = self._known_lines(comparable)
        kept, broken = compare_habits(files, comparable, self._customs.get(family, self._of_all))
        return Evidence(
            author,
            Side(strongest_lines(files, trace, lines, 1), kept),
            Side(strongest_lines(files, trace, lines, -1), broken),
            tuple(file.sample.id for file in files),
            tuple(file.sample.id for file in comparable),
        )
