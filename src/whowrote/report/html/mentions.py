"""Where a text mentions people, however their names are joined, shortened or spelled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from whowrote.corpus.masks import Span
from whowrote.corpus.sample import Sample
from whowrote.languages.prose import prose_pattern
from whowrote.runtime.shuffling import shuffle_key

_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[^\W\d_][^\W\d_A-Z]+|\d{4,}")  # also within `camelCase`
_SAMPLED = 300  # files, which show the words that are part of the language
_COMMON = 0.1  # of their authors


class Mentions:
    def __init__(self, labels: Iterable[str], spared: str, files: Sequence[Sample]) -> None:
        """The words of `spared` are no mention, nor in code are those common in the `files`."""
        # A label such as `7` or `i` would match ordinary code.
        labels = sorted((one for one in set(labels) if len(one) > 3), key=len, reverse=True)
        whole = (re.escape(label) for label in labels if label not in spared)
        self._whole = re.compile("|".join(whole) or "(?!)", re.I)
        named = [words for label in labels if (words := words_of(label))]
        self._spared = set(words_of(spared))
        self._words = {word for words in named for word in words} - self._spared
        # Canvas runs a name together: `patelpriya`.
        joined = [words[0] for words in named if sum(map(str.isalpha, words)) == 1]
        self._joined = {*joined, *("".join(words[:2]) for words in named if len(words) > 1)}
        self._ends = {one[:at] for one in joined for at in range(4, len(one) - 1)}
        self._ends |= {one[-at:] for one in joined for at in range(4, len(one) - 1)}
        long = (word for word in self._words | self._joined if len(word) > 4)
        self._within = re.compile("|".join(map(re.escape, long)) or "(?!)")
        self._common = _common_words(files)

    def in_prose(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Span]:
        matches = list(_WORD.finditer(text, start, len(text) if end is None else end))
        words = [_plain(match[0]) for match in matches]
        for at, (match, word) in enumerate(zip(matches, words, strict=True)):
            beside = words[max(at - 1, 0) : at] + words[at + 1 : at + 2]
            is_half = any({word + other, other + word} & self._joined for other in beside)
            is_name = match[0][0].isupper() and (word in self._words or word in self._ends)
            if word not in self._spared and (is_half or is_name or self._is_in_code(word, 3)):
                yield match.span()
        yield from (match.span() for match in self._whole.finditer(text, start, end or len(text)))

    def in_code(self, sample: Sample) -> Iterator[Span]:
        code = sample.code
        for prose in prose_pattern(sample.language).finditer(code):
            yield from self.in_prose(code, *prose.span())
        telling = {w for w in set(_WORD.findall(code)) if self._is_in_code(_plain(w), 4)}
        yield from (match.span() for match in _WORD.finditer(code) if match[0] in telling)
        yield from (match.span() for match in self._whole.finditer(code) if not match[0].isalpha())

    def _is_in_code(self, word: str, shortest: int) -> bool:
        if word in self._common or word in self._spared:
            return False
        return (len(word) >= shortest and word in self._words) or bool(self._within.search(word))


def words_of(label: str) -> list[str]:
    return [_plain(word) for word in _WORD.findall(label)]


def _plain(word: str) -> str:
    """In lower case, and without accents."""
    if word.isascii():
        return word.lower()
    parts = unicodedata.normalize("NFKD", word.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def _common_words(files: Sequence[Sample]) -> set[str]:
    """Such as `long` and `max`, whoever is called so."""
    drawn = sorted(files, key=lambda file: shuffle_key(file.id))[:_SAMPLED]
    uses = {
        (word.lower(), file.author)
        for file in drawn
        for word in _WORD.findall(prose_pattern(file.language).sub(" ", file.code))
        if word.islower() and word not in words_of(file.author or "")
    }
    least = max(3, _COMMON * len({file.author for file in drawn}))
    return {word for word, authors in Counter(word for word, _ in uses).items() if authors >= least}
