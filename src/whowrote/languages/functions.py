"""A file cut into its functions, and into windows of lines where there are none to find."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Language, Node

WINDOW = 20  # lines

_SCRIPT = (
    "function_declaration generator_function_declaration method_definition function_expression "
    "arrow_function"
)
# The grammar's package, its entry point, and the nodes that are functions.
_GRAMMARS = {
    "c": ("c", "language", "function_definition"),
    "cpp": ("cpp", "language", "function_definition"),
    "csharp": (
        "c_sharp",
        "language",
        "method_declaration constructor_declaration operator_declaration local_function_statement",
    ),
    "go": ("go", "language", "function_declaration method_declaration"),
    "java": ("java", "language", "method_declaration constructor_declaration"),
    "javascript": ("javascript", "language", _SCRIPT),
    "python": ("python", "language", "function_definition"),
    "rust": ("rust", "language", "function_item"),
    "typescript": ("typescript", "language_typescript", _SCRIPT),
}
_HEADS = {"decorated_definition", "template_declaration", "export_statement"}  # wrap a function
_PREAMBLES = {"comment", "line_comment", "block_comment", "attribute_item"}  # stand above one
_HAS_WORD = re.compile(r"\w").search


class Piece(NamedTuple):
    first_line: int  # from 1
    last_line: int
    is_function: bool


def cut(code: str, language: str | None) -> list[Piece]:
    """In order, and without overlap. Only lines with no word on them can be left out."""
    lines = code.split("\n")
    pieces: list[Piece] = []
    done = 0
    for first, last in _functions(code, language) if language in _GRAMMARS else ():
        if first < done:  # on the last line of the one before
            pieces[-1] = pieces[-1]._replace(last_line=max(last + 1, done))
        else:
            pieces += *_windows(lines, done, first), Piece(first + 1, last + 1, True)
        done = pieces[-1].last_line
    return [*pieces, *_windows(lines, done, len(lines))]


def _functions(code: str, language: str) -> Iterator[tuple[int, int]]:
    """The first and last rows of the outermost functions, each with the comment above it."""
    from tree_sitter import Parser

    kinds = _GRAMMARS[language][2].split()
    tree = Parser(_grammar(language)).parse(code.encode(errors="replace"))
    pending: list[tuple[Node, int | None]] = [(tree.root_node, None)]
    while pending:  # not by recursion: code can nest very deeply
        node, top = pending.pop()
        if node.type in kinds:
            last, column = node.end_point
            yield node.start_point[0] if top is None else top, last - (column == 0)
            continue
        children: list[tuple[Node, int | None]] = []
        above, end = top if node.type in _HEADS else None, -1
        for child in node.named_children:
            row = child.start_point[0]
            if node.type not in _HEADS and (above is None or row > end + 1):
                above = row if row > end or child.type not in _PREAMBLES else None
            children.append((child, above))
            if node.type not in _HEADS and child.type not in _PREAMBLES:
                above = None
            end = child.end_point[0] - (child.end_point[1] == 0)
        pending += reversed(children)


@cache
def _grammar(language: str) -> "Language":
    from tree_sitter import Language

    package, entry, _ = _GRAMMARS[language]
    return Language(getattr(import_module(f"tree_sitter_{package}"), entry)())


def _windows(lines: list[str], start: int, stop: int) -> Iterator[Piece]:
    """Of about equal size, so that none is a scrap."""
    rows = [row for row in range(start, stop) if _HAS_WORD(lines[row])]
    if rows:
        size = rows[-1] + 1 - rows[0]
        count = max(round(size / WINDOW), 1)
        for window in range(count):
            first, end = (rows[0] + size * edge // count for edge in (window, window + 1))
            if any(map(_HAS_WORD, lines[first:end])):
                yield Piece(first + 1, end, False)
