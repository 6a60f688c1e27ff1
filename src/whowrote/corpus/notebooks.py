"""The code cells of a Jupyter notebook, as one text."""

import json
import re
from typing import Any, NamedTuple

from whowrote.corpus.sample import Origin
from whowrote.corpus.text import clean_code

# Commands to IPython or the shell are blanked. A line may also go on with `% x` or `!= y`.
_MAGIC = re.compile(r"^[ \t]*(?:\w+[ \t]*=[ \t]*)?(?:%%?[A-Za-z]{2}|![A-Za-z./]).*$", re.M)
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|writefile .*\.py\b|debug)")
_TIMED = re.compile(r"^([ \t]*)%time(?:it)? +(?!-)", re.M)


class Notebook(NamedTuple):
    code: str
    language: str
    origins: tuple[Origin, ...]


def read_notebook(text: str) -> Notebook | None:
    """None if it is no notebook."""
    try:
        return _joined(json.loads(text.lstrip("\ufeff"), strict=False))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _joined(notebook: Any) -> Notebook:
    about = notebook.get("metadata") or {}
    kernel, info = about.get("kernelspec") or {}, about.get("language_info") or {}
    language = str(kernel.get("language") or info.get("name") or "python")
    cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
    codes: list[str] = []
    origins: list[Origin] = []
    line = 1
    for number, cell in enumerate(cells, 1):  # counted as the user sees them, with the text cells
        if cell["cell_type"] != "code":
            continue
        code = clean_code("".join(cell.get("source") or cell.get("input") or ""))
        if language.lower().startswith("python"):
            code = (
                ""
                if _OTHER_LANGUAGE.match(code)
                else _MAGIC.sub("", _TIMED.sub(r"\1", code)).rstrip()
            )
        if code:
            codes.append(code)
            origins.append(Origin(line, number, 1))
            line += code.count("\n") + 2
    return Notebook("\n\n".join(codes), language, tuple(origins))
