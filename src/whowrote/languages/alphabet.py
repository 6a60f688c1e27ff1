"""The bytes that the lexer reads, and the kinds of token that it gives."""

import re

GAP = "\0"
"""Stands for code that must not count, or for the seam between two files. No n-gram crosses it."""

FOREIGN = 0x7F
"""Stands for every non-ASCII character, so that a wrong guess at an encoding moves nothing."""

WORD, SPACE, MARK, MASKED = range(4)

_NON_ASCII = re.compile(r"[^\x00-\x7f]")


def to_bytes(text: str) -> bytes:
    """One byte for each character, so that an offset in the bytes is an offset in the text."""
    return (text if text.isascii() else _NON_ASCII.sub(chr(FOREIGN), text)).encode("ascii")
