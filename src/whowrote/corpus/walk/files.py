"""The bytes of one file to its code."""

from whowrote.corpus import junk
from whowrote.corpus.item import Item
from whowrote.corpus.limits import MAX_FILE_SIZE, MAX_NOTEBOOK_BYTES, TOO_LARGE, too_large
from whowrote.corpus.notebooks import read_notebook
from whowrote.corpus.text import is_binary, open_text
from whowrote.languages.catalog import language_of_file, suffix_of


def is_notebook(name: str) -> bool:
    return suffix_of(name) == "ipynb"


def reason_from_size(name: str, size: int) -> str | None:
    if size <= MAX_FILE_SIZE:
        return None
    if not is_notebook(name):
        return TOO_LARGE
    return too_large(MAX_NOTEBOOK_BYTES, "a notebook") if size > MAX_NOTEBOOK_BYTES else None


def fill(item: Item, data: bytes) -> None:
    stream = open_text(data)
    if stream is None or is_binary(text := stream.read()):
        item.skip("binary, or UTF-16 without a BOM")
    elif not is_notebook(item.path[-1]):
        item.code, item.language = text, language_of_file(item.path[-1])
    elif notebook := read_notebook(text):
        item.code, item.language, item.origins = notebook
    else:
        item.skip("a damaged notebook")
    item.made_by_tool = junk.reason_from_code(item.code, item.language)
