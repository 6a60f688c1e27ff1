"""Text of any language to tokens with offsets.

A token is a word, a run of whitespace or one other character. That needs no grammar, so it works
on code that does not parse.
"""

import string

import numpy as np
from numpy.typing import NDArray

from whowrote.languages.alphabet import FOREIGN, GAP, MARK, MASKED, SPACE, WORD
from whowrote.runtime.kernels import kernel

_LOWER, _UPPER, _DIGIT, _UNDERSCORE, _OTHER = (1 << bit for bit in range(5))

_NEWLINE = ord("\n")
_MULTIPLIER = np.uint32(0x01000193)
_SEED = np.uint32(0x811C9DC5)


def _byte_tables() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    kinds = np.full(256, MARK, np.uint8)
    traits = np.zeros(256, np.uint8)
    for characters, trait in [
        (string.ascii_lowercase, _LOWER),
        (string.ascii_uppercase, _UPPER),
        (string.digits, _DIGIT),
        ("_", _UNDERSCORE),
        (chr(FOREIGN), _OTHER),
    ]:
        kinds[list(characters.encode())] = WORD
        traits[list(characters.encode())] = trait
    kinds[list(string.whitespace.encode())] = SPACE
    kinds[ord(GAP)] = MASKED
    return kinds, traits


_KINDS, _TRAITS = _byte_tables()


@kernel
def lex(
    code: NDArray[np.uint8],
    ends: NDArray[np.uint32],
    kinds: NDArray[np.uint8],
    spellings: NDArray[np.uint32],
    outlines: NDArray[np.uint32],
) -> int:
    """Fill the arrays, each as long as `code`, with one entry a token; return how many.

    A spelling is a hash of the token. An outline is what is left without the particulars: of a
    word its shape (`camelCase`, `UPPER`, a single letter), of whitespace all but the indentation.

    Every byte rewrites its token's entry, and the conditionals compile to selects: token ends are
    unpredictable, and branching on them costs more than the extra stores.
    """
    count = 0
    previous_kind, previous_byte = MARK, np.uint8(0)
    spelling = shape = line_breaks = np.uint32(0)
    for offset in range(len(code)):
        byte = code[offset]
        kind, trait = _KINDS[byte], np.uint32(_TRAITS[byte])
        opens = (kind != previous_kind) | (kind == MARK)
        count += opens
        # Encodings disagree on how many characters a run of foreign bytes holds.
        repeats = (byte == FOREIGN) & (previous_byte == FOREIGN)
        extended = np.uint32(((_SEED if opens else spelling) ^ byte) * _MULTIPLIER)
        spelling = spelling if repeats else extended
        shape = np.uint32(trait << 8) if opens else shape if repeats else np.uint32(shape | trait)
        line_breaks = spelling if byte == _NEWLINE else np.uint32(0) if opens else line_breaks
        token = np.uint64(count - 1)  # unsigned, or numba checks for a negative index
        ends[token] = offset + 1
        kinds[token] = kind
        spellings[token] = spelling
        outlines[token] = shape if kind == WORD else line_breaks if line_breaks else spelling
        previous_kind, previous_byte = kind, byte
    return count
