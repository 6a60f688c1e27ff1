"""A sample cut into functions and windows of lines."""

from itertools import accumulate

from whowrote.corpus.sample import Sample
from whowrote.languages.functions import Piece, cut


def pieces_of(whole: Sample, kept: Sample) -> list[tuple[Piece, str]]:
    """Cut by the whole text, which parses, and take the code from the masked one."""
    starts = [0, *accumulate(len(line) + 1 for line in whole.code.split("\n"))]
    return [
        (piece, kept.code[starts[piece.first_line - 1] : starts[piece.last_line]].rstrip())
        for piece in cut(whole.code, whole.language) or [Piece(1, len(starts) - 1, False)]
    ]
