"""What a report may say of people: their names, paths, code, and the order that they come in."""

import re
from collections.abc import Callable, Iterable, Sequence
from random import SystemRandom
from typing import Any, TypeVar

from whowrote.analyses.evidence.parts import Exhibit
from whowrote.corpus.masks import Span, rewritten
from whowrote.corpus.names import name_spans
from whowrote.languages.catalog import language_of_file, suffix_of
from whowrote.languages.prose import prose_pattern
from whowrote.report.html.keys import Key
from whowrote.report.html.mentions import Mentions

Row = TypeVar("Row")

_BLOT = "•"
_LETTER = re.compile(r"[\w\x80-\U0010ffff]")
_WORD = re.compile(r"[^\W_]{2,}")
_PARTICULARS = re.compile(r": .*| \(.*", re.S)


class Open:
    """Everything, as it is."""

    shows_free_text = True  # notes, patterns and the paths that were given; any can name anyone

    def author(self, name: str | None) -> str | None:
        return name

    def file(self, name: str, author: str | None = None, task: str | None = None) -> str:
        return name

    def task(self, name: str | None) -> str | None:
        return name

    def reason(self, text: str | None) -> str | None:
        return text

    def code(self, file: Exhibit) -> str:
        """As long as the original, and with its line breaks."""
        return file.sample.code

    def ordered(self, rows: Iterable[Row], rank: Callable[[Row], Any] = lambda _: 0) -> list[Row]:
        """The rows are by `rank` already, and within that by name."""
        return list(rows)


class _Guarded(Open):
    shows_free_text = False

    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions

    def task(self, name: str | None) -> str | None:
        return name and _blotted(name, self._mentions.in_prose(name))

    def reason(self, text: str | None) -> str | None:
        return text and _PARTICULARS.sub("", text)


class OneStudent(_Guarded):
    """For a file that one student is to see. The mentions are those of all the others."""

    def file(self, name: str, author: str | None = None, task: str | None = None) -> str:
        return _blotted(name, self._mentions.in_prose(name))

    def code(self, file: Exhibit) -> str:
        return _blotted(file.sample.code, self._mentions.in_code(file.sample))


class Pseudonymous(_Guarded):
    """A label may not be the name that stands in the code, so all prose is blotted out."""

    def __init__(self, mentions: Mentions, key: Key) -> None:
        super().__init__(mentions)
        self._key = key

    def author(self, name: str | None) -> str | None:
        return name and self._key.pseudonym("author", name)

    def file(self, name: str, author: str | None = None, task: str | None = None) -> str:
        suffix = suffix_of(name)
        is_plain = language_of_file(name) or suffix in ("ipynb", "pdf", "txt", "zip")
        own = self._key.pseudonym("file", name) + (f".{suffix}" if is_plain else "")
        return "/".join(filter(None, [self.task(task), self.author(author), own]))

    def code(self, file: Exhibit) -> str:
        sample, code = file.sample, file.sample.code
        spans = [*name_spans(sample), *self._mentions.in_code(sample)]
        # A name may also stand in the braces of a format, which `name_spans` keeps.
        for match in prose_pattern(sample.language).finditer(code):
            spans += (word.span() for word in _WORD.finditer(code, *match.span()))
        return _blotted(code, spans)

    def ordered(self, rows: Iterable[Row], rank: Callable[[Row], Any] = lambda _: 0) -> list[Row]:
        """In the order of their real names, rows would give the key to anyone with a class list."""
        shuffled: Sequence[Row] = list(rows)
        return sorted(SystemRandom().sample(shuffled, len(shuffled)), key=rank)


def _blotted(text: str, spans: Iterable[Span]) -> str:
    return rewritten(text, spans, lambda part: _LETTER.sub(_BLOT, part))
