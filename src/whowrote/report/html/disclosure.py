"""What a report may say of people. Every name, path, reason and line of code passes here."""

import re
from collections.abc import Iterable, Sequence

from whowrote.analyses.evidence.parts import Exhibit
from whowrote.corpus.masks import Span
from whowrote.corpus.names import name_spans
from whowrote.languages.catalog import language_of_file, suffix_of
from whowrote.languages.prose import prose_pattern
from whowrote.report.html.keys import Key

_BLOT = "•"
_LETTER = re.compile(r"[\w\x80-\U0010ffff]")
_WORD = re.compile(r"[^\W_]{3,}")
_PART = re.compile(r"[^\W\d_][^\W\d_A-Z]{2,}|[A-Z]{3,}|\d{4,}")
_PARTICULARS = re.compile(r": .*| \(.*", re.S)


class Open:
    """Everything, as it is."""

    is_guarded = False

    def author(self, name: str | None) -> str | None:
        return name

    def file(self, name: str, author: str | None = None, task: str | None = None) -> str:
        return name

    def task(self, name: str | None) -> str | None:
        return name

    def reason(self, text: str | None) -> str | None:
        return _PARTICULARS.sub("", text) if text and self.is_guarded else text

    def code(self, file: Exhibit) -> str:
        """As long as the original, and with its line breaks."""
        return file.sample.code


class _Guarded(Open):
    """Free text can name anyone, so notes, the particulars of reasons, and given paths go."""

    is_guarded = True

    def __init__(self, hidden: Iterable[str], shown: str = "") -> None:
        names = sorted(set(hidden), key=len, reverse=True)
        parts = {part.lower() for name in names for part in _PART.findall(name)}
        self._parts = parts - {part.lower() for part in _PART.findall(shown)}
        # A label such as `7` or `i` would blot out ordinary code.
        whole = [re.escape(name) for name in names if len(name) > 3 and name not in shown]
        self._whole = re.compile("|".join(whole) or "(?!)", re.I)

    def task(self, name: str | None) -> str | None:
        return name and self._without_names(name)

    def _without_names(self, text: str) -> str:
        return _blotted(text, self._found(text, [(0, len(text))]))

    def _found(self, text: str, prose: Iterable[Span]) -> list[Span]:
        """Whole labels anywhere, and parts of them where there is prose."""
        spans = [match.span() for match in self._whole.finditer(text)]
        for start, end in prose:
            parts = _PART.finditer(text, start, end)
            spans += (part.span() for part in parts if part[0].lower() in self._parts)
        return spans


class OneStudent(_Guarded):
    """For a file that one student is to see, and that names no other."""

    def __init__(self, author: str, everyone: Iterable[str]) -> None:
        super().__init__((name for name in everyone if name != author), author)

    def file(self, name: str, author: str | None = None, task: str | None = None) -> str:
        return self._without_names(name)

    def code(self, file: Exhibit) -> str:
        code = file.sample.code
        prose = (match.span() for match in prose_pattern(file.sample.language).finditer(code))
        return _blotted(code, self._found(code, prose))


class Pseudonymous(_Guarded):
    """A label may not be the name that stands in the code, so all prose is blotted out."""

    def __init__(self, key: Key, everyone: Sequence[str]) -> None:
        super().__init__(everyone)
        self._key = key

    def author(self, name: str | None) -> str | None:
        return name and self._key.pseudonym("author", name)

    def file(self, name: str, author: str | None = None, task: str | None = None) -> str:
        suffix = suffix_of(name)
        is_plain = language_of_file(name) or suffix in ("ipynb", "pdf", "txt", "zip")
        own = self._key.pseudonym("file", name) + (f".{suffix}" if is_plain else "")
        return "/".join(filter(None, [self.task(task), self.author(author), own]))

    def code(self, file: Exhibit) -> str:
        code = file.sample.code
        own = {part.lower() for part in _PART.findall(file.sample.author or "")}
        spans = [*name_spans(file.sample), *self._found(code, ())]
        spans += (part.span() for part in _PART.finditer(code) if part[0].lower() in own)
        # A name may also stand in the braces of a format, which `name_spans` keeps.
        for match in prose_pattern(file.sample.language).finditer(code):
            spans += (word.span() for word in _WORD.finditer(code, *match.span()))
        return _blotted(code, spans)


def _blotted(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        start = max(start, done)
        if end > start:
            parts += [text[done:start], _LETTER.sub(_BLOT, text[start:end])]
            done = end
    return "".join([*parts, text[done:]])
