"""Texts to sequences of hashed tokens, as each of the papers prepares them."""

import re
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np

from whowrote.features.documents import pack
from whowrote.features.ragged import Ragged
from whowrote.features.views import Keep, View
from whowrote.languages.alphabet import to_bytes
from whowrote.languages.cpp import cpp_tokens, is_identifier

_WITHOUT_SPACES = View(1, spaces=Keep.NOTHING)


def plain_tokens(texts: Sequence[str], kind: str) -> Ragged:
    """Abuhamad et al., section 4, at three strengths.

    `layout` keeps everything and `code` all but whitespace. `words` keeps words alone, in lower
    case and without English stop words.
    """
    if kind == "words":
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

        words = (re.findall(r"\w+", to_bytes(text).decode().lower()) for text in texts)
        texts = [" ".join(w for w in own if w not in ENGLISH_STOP_WORDS) for own in words]
    return (View(1) if kind == "layout" else _WITHOUT_SPACES).symbols(pack(texts))


def lower_case_words(texts: Sequence[str]) -> Ragged:
    """Kode_Stylers, section 2.3: every mark of punctuation is a word of its own."""
    return _WITHOUT_SPACES.symbols(pack([to_bytes(text).decode().lower() for text in texts]))


def lexed_tokens(texts: Sequence[str]) -> Ragged:
    """Kode_Stylers, sections 2.2 and 2.5. An identifier's hash is odd, and any other even."""

    @cache
    def hashed(token: bytes) -> int:
        return (zlib.crc32(token) & ~1 or 2) | is_identifier(token)

    return Ragged.of([np.fromiter(map(hashed, cpp_tokens(text)), np.uint32) for text in texts])
