"""A sample cut into functions and windows of lines."""

from itertools import accumulate, pairwise

from whowrote.corpus.sample import Sample
from whowrote.languages.functions import Piece, cut


def pieces_of(whole: Sample, kept: Sample) -> list[tuple[Piece, str]]:
    """Cut by the whole text, which parses, and take the code from the masked one."""
    starts = [0, *accumulate(len(line) + 1 for line in whole.code.split("\n"))]
    return [
        (piece, kept.code[starts[piece.first_line - 1] : starts[piece.last_line]].rstrip())
        for piece in _cut_cells(whole) or [Piece(1, len(starts) - 1, False)]
    ]


def _cut_cells(sample: Sample) -> list[Piece]:
    """No piece of a notebook runs from one cell into the next."""
    lines = sample.code.split("\n")
    edges = [origin.line - 1 for origin in sample.origins if origin.cell] or [0]
    return [
        Piece(piece.first_line + start, piece.last_line + start, piece.is_function)
        for start, stop in pairwise([*edges, len(lines)])
        for piece in cut("\n".join(lines[start:stop]), sample.language)
    ]
