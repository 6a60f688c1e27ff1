"""Where a text mentions people, however their names are joined, shortened or spelled."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from whowrote.corpus.identities import without_accents
from whowrote.corpus.masks import Span
from whowrote.corpus.sample import Sample
from whowrote.languages.prose import prose_pattern
from whowrote.runtime.shuffling import shuffle_key

_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[^\W\d_][^\W\d_A-Z]+|\d{4,}")  # also within `camelCase`
_SAMPLED = 300  # files, which show the words that are part of the language
_COMMON = 0.1  # of their authors


class Mentions:
    def __init__(
        self, aliases: Mapping[str, Collection[str]], spared: str | None, files: Sequence[Sample]
    ) -> None:
        """Of all but the `spared` person. Words that are common in the `files` are no mention."""
        own = [spared or "", *aliases.get(spared or "", ())]
        others = {alias for label, some in aliases.items() if label != spared for alias in some}
        others |= {alias.partition("@")[0] for alias in others}
        # An alias such as `7` or `i` would match ordinary code.
        long = sorted((one for one in others if len(one) > 3), key=len, reverse=True)
        in_own = "\n".join(own)
        self._whole = _any_of((one for one in long if one not in in_own), re.I)
        self._spared = {word for alias in own for word in _words_of(alias)}
        named = [words for alias in others if (words := _words_of(alias))]
        self._words = {word for words in named for word in words}
        self._names = self._words | {"".join(words[:2]) for words in named}
        self._parts = {part for words in named for part in _parts_of(words)}
        self._within = _any_of(name for name in self._names if len(name) > 4)
        self._aliases, self._common = aliases, _common_words(files)

    def in_prose(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Span]:
        matches = list(_WORD.finditer(text, start, len(text) if end is None else end))
        words = [without_accents(match[0]) for match in matches]
        for at, (match, word) in enumerate(zip(matches, words, strict=True)):
            beside = words[max(at - 1, 0) : at] + words[at + 1 : at + 2]
            is_half = any({word + other, other + word} & self._names for other in beside)
            is_name = match[0][0].isupper() and (
                word in self._words or (len(word) > 3 and word in self._parts)
            )
            if word not in self._spared and (is_half or is_name or self._is_telling(word, 3)):
                yield match.span()
        yield from (match.span() for match in self._whole.finditer(text, start, end or len(text)))

    def in_code(self, sample: Sample) -> Iterator[Span]:
        code = sample.code
        for prose in prose_pattern(sample.language).finditer(code):
            yield from self.in_prose(code, *prose.span())
        # People put their own names into identifiers, however short.
        aliases = self._aliases.get(sample.author or "", ())
        own = {part for alias in aliases for part in _parts_of(_words_of(alias))}
        plain = {word: without_accents(word) for word in set(_WORD.findall(code))}
        telling = {w for w, one in plain.items() if self._is_telling(one, 2 if one in own else 4)}
        yield from (match.span() for match in _WORD.finditer(code) if match[0] in telling)
        yield from (match.span() for match in self._whole.finditer(code) if not match[0].isalpha())

    def _is_telling(self, word: str, shortest: int) -> bool:
        if word in self._common or word in self._spared:
            return False
        return (len(word) >= shortest and word in self._parts) or bool(self._within.search(word))


def _any_of(texts: Iterable[str], flags: int = 0) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, texts)) or "(?!)", flags)


def _words_of(alias: str) -> list[str]:
    """Of an e-mail address, those before the @."""
    return [without_accents(word) for word in _WORD.findall(alias.partition("@")[0])]


def _parts_of(words: list[str]) -> set[str]:
    """Canvas runs a name together, so a lone word may end anywhere: `obrienpat`, for O'Brien."""
    letters = [word for word in words if word.isalpha()]
    if len(letters) != 1:
        return set(words)
    [whole] = letters
    ends = (end for at in range(2, len(whole) - 1) for end in (whole[:at], whole[-at:]))
    return {*words, *ends, *(whole[1:at] for at in range(6, len(whole) - 1))}


def _common_words(files: Sequence[Sample]) -> set[str]:
    """Such as `long`, `max` and `the`, whoever is called so."""
    drawn = sorted(files, key=lambda file: shuffle_key(file.id))[:_SAMPLED]
    uses = {
        (word, file.author)
        for file in drawn
        for word in set(_WORD.findall(file.code))
        if word.islower() and word not in without_accents(file.author or "")
    }
    least = max(3, _COMMON * len({file.author for file in drawn}))
    return {word for word, authors in Counter(word for word, _ in uses).items() if authors >= least}
