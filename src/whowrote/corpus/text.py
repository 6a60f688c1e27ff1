"""Bytes to text, and text to the one form that does not depend on the machine that saved it."""

import io
import math
import re
import unicodedata
from typing import TextIO

from charset_normalizer import from_bytes

# Left to itself the library takes code for exotic code pages. Of the legacy ones a single
# Western page is enough: features treat all non-ASCII characters alike. UTF-16 is taken only
# with its BOM, or Chinese comments in GBK would pass for it.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
# Web pages turn spaces into no-break ones. Beside other non-ASCII text, one may be a misread byte.
_PASTED_SPACES = re.compile(r"(?<![^\x00-\x7f])\xa0+(?![^\x00-\x7f])")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def open_text(data: bytes) -> TextIO | None:
    """The text in the bytes, with every line end as LF, or None if they hold no text."""
    encoding = encoding_of(data)
    return io.TextIOWrapper(io.BytesIO(data), encoding, "replace") if encoding else None


def encoding_of(data: bytes) -> str | None:
    # Which of these encodings the bytes are valid in settles it, so the library's guess at how
    # sensible the text looks gets a token sample, and no veto: it takes foreign comments for noise.
    found = from_bytes(
        data,
        steps=1,
        chunk_size=16,
        threshold=math.inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    # Best first, but accents do not form valid UTF-8 by chance, however odd the text looks.
    match = max(found, key=lambda m: m.encoding == "utf_8" and m.multi_byte_usage > 0, default=None)
    return None if match is None else match.encoding


def text_of(data: bytes) -> str:
    stream = open_text(data)
    return stream.read().lstrip("\ufeff") if stream else ""


def is_binary(text: str) -> bool:
    head = text[:4096]
    return len(_CONTROL.findall(head)) > max(2, len(head) // 50)


def clean_code(text: str) -> str:
    """Drop what editors and transfers add or change. Line numbers stay as they were."""
    text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    text = unicodedata.normalize("NFC", text.replace("\0", "").lstrip("\ufeff"))
    if "\xa0" in text:
        text = _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    return text.rstrip().removesuffix("\x1a").rstrip()  # 1A ends a DOS file


def clean_label(value: object) -> str | None:
    """A name, id or task as text; None if it is blank or missing."""
    if value is None or value != value:  # NaN is how data frames say "missing"
        return None
    text = str(value).replace("\xa0", " ").replace("\0", "")  # web pages and exports leave these
    return unicodedata.normalize("NFC", text).strip() or None


def yes_or_no(value: object, column: str) -> bool | None:
    """A cell of that column, which may also hold the column's own name. None if it is neither."""
    word = str(value).lower()
    if word in ("true", "yes", "y", "t", "x", "1", "1.0", column):
        return True
    return False if word in ("false", "no", "n", "f", "-", "0", "0.0", "none", "") else None
