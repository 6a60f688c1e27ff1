"""Where a name or a student number can stand in code. Anyone can type those in.

Labels are often pseudonyms, so names cannot be looked for. Instead the words of every comment and
string are left out, whatever they say, and only their punctuation stays.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from whowrote.corpus.masks import Span
from whowrote.corpus.sample import Sample
from whowrote.languages.prose import prose_pattern

_WORD = r"[\w\x80-\U0010ffff]"  # a misread accent can be any character
_WORDS = re.compile(rf"{_WORD}(?:[\s\S]*{_WORD})?")
_FORMAT_OR_WORD = re.compile(rf"%[-+#\d.*]*(?:I64|[lhzL]*)[a-zA-Z]|\\.|\{{[^{{}}\s]*\}}|({_WORD}+)")
_PACKAGE = re.compile(r"\n[ \t]*(?:package|namespace)[ \t]+[\w.:\\]+")
_LONG_NUMBER = re.compile(r"[0-9][0-9]{4,}")
_LABEL_PARTS = re.compile(r"[^\W\d_][^\W\d_A-Z]{3,}|[A-Z]{4,}|[0-9]{4,}")
_CHARACTER = re.compile(r".\\?..")  # in its quotes


def name_spans(sample: Sample) -> list[Span]:
    code = sample.code
    # A line break is put first so that the search can jump from one to the next.
    spans = [(match.start(), match.end() - 1) for match in _PACKAGE.finditer("\n" + code)]
    spans += (match.span() for match in _LONG_NUMBER.finditer(code))
    return [*spans, *_in_prose(code, sample.language), *label_spans(sample)]


def _in_prose(code: str, language: str | None) -> Iterator[Span]:
    found = list(prose_pattern(language).finditer(code))
    # A header and a footer go whole: their frames are pasted along with the name.
    head, foot = 0, len(code)
    for match in found:
        if match.lastgroup != "comment" or code[head : match.start()].strip():
            break
        head = match.end()
    for match in reversed(found):
        if match.lastgroup != "comment" or code[match.end() : foot].strip():
            break
        foot = match.start()
    yield from ((0, head), (foot, len(code)))
    for match in found:
        if match.lastgroup == "comment":
            if words := _WORDS.search(code, *match.span()):
                yield words.span()
        elif not _CHARACTER.fullmatch(match[0]):
            parts = [part for part in _FORMAT_OR_WORD.finditer(code, *match.span()) if part[1]]
            if parts:
                yield parts[0].start(), parts[-1].end()


def label_spans(sample: Sample) -> Iterator[Span]:
    """Parts of the label, such as that of `Ana Rivas` in `RivasLab3`."""
    if pattern := _label_pattern(sample.author or ""):
        yield from (match.span() for match in pattern.finditer(sample.code))


@lru_cache(maxsize=4096)
def _label_pattern(label: str) -> re.Pattern[str] | None:
    parts = [part.lower() for part in _LABEL_PARTS.findall(label)]
    forms = {form for part in parts for form in (part, part.title(), part.upper())}
    return re.compile("|".join(sorted(forms, reverse=True))) if forms else None
