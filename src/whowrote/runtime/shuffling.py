"""An order that looks random, and depends on neither a seed nor the input's order."""

import zlib


def shuffle_key(text: str) -> tuple[int, str]:
    return zlib.crc32(text.encode(errors="replace")), text
