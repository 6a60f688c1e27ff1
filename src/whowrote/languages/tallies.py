"""Counting habits in a file, and finding the lines on which they show."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from whowrote.languages.alphabet import GAP
from whowrote.languages.catalog import family_of
from whowrote.languages.habits import HABITS, Text
from whowrote.languages.prose import prose_pattern

# On each line, the variable that it sets, if any.
_SET = re.compile(r"\n[ \t]*+(?:(?:[\w<>\[\],]++[ *&]++){0,3}?([A-Za-z_]\w*+) ?=(?!=))?")


class Tally:
    """Of one file, whose starter code is masked line by line."""

    def __init__(self, code: str, language: str | None) -> None:
        self._code, self._language = code, language

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        """For each habit, the uses of its two ways."""
        counts = np.zeros((len(HABITS), 2), np.int64)
        texts = self._texts()
        for number, (text, pattern) in _patterns(family_of(self._language)).items():
            if found := pattern.findall(texts[text]):
                others = (found if pattern.groups == 1 else [one[-1] for one in found]).count("")
                counts[number] = len(found) - others, others
        return counts

    def lines(self, habit: int, way: int) -> Iterator[int]:
        if self.counts[habit, way]:
            text, pattern = _patterns(family_of(self._language))[habit]
            searched = self._kept_texts[text]
            for match in pattern.finditer(searched):
                if bool(match[pattern.groups]) != way:
                    # One that looks only backwards from a line's end is of that line.
                    yield max(searched.count("\n", 0, match.start() + (len(match[0]) > 1)), 1)

    @cached_property
    def _kept_texts(self) -> dict[Text, str]:
        return self._texts()

    def _texts(self) -> dict[Text, str]:
        """All keep the lines where they are, after one line break.

        `code` has its strings emptied and its comments masked. `comments` has each between 1 or 2,
        for after code or alone on its line, and 3. `names` has the variable that each line sets.
        """
        whole, done = f"\n{self._code}", 0
        code: list[str] = []
        comments: list[str] = []
        for match in prose_pattern(self._language).finditer(whole):
            before, prose = whole[done : match.start()], match[0]
            breaks, done = "\n" * prose.count("\n"), match.end()
            comments.append("\n" * before.count("\n"))
            is_alone = "\n" in before and not before.rpartition("\n")[2].strip()
            if match.lastgroup == "comment" and (is_alone or prose[0] not in "\"'"):
                code += before, GAP, breaks
                comments += "\x02" if is_alone else "\x01", prose, "\x03"
            else:
                code += before, prose[0] * 2, breaks
                comments.append(breaks)
        bare = "".join([*code, whole[done:]])
        names = "\n" + "\n".join(_SET.findall(bare))
        return {"whole": whole, "code": bare, "comments": "".join(comments), "names": names}


@cache
def _patterns(family: str | None) -> dict[int, tuple[Text, re.Pattern[str]]]:
    """Code in an unknown language is tried for those of C, which say nothing if it is not."""
    return {
        number: (habit.text, re.compile(habit.pattern, re.ASCII))
        for number, habit in enumerate(HABITS)
        if not habit.languages or (family or "c") in habit.languages
    }
