"""Ruling out what can be told only once it is known whose a file is."""

from whowrote.corpus import junk
from whowrote.corpus.item import Item, usable
from whowrote.corpus.selection import Selection
from whowrote.languages.catalog import suffix_of


def rule_out_plain_text(items: list[Item], selection: Selection) -> None:
    """Beside source files a `.txt` is notes or test data. Where all are `.txt`, they are code."""
    code = usable(items)
    texts = [item for item in code if suffix_of(item.path[-1]) == "txt"]
    texts = [item for item in texts if not selection.asks_for(item.path[-1])]
    if not texts or all(suffix_of(item.path[-1]) in ("", "txt") for item in code):
        return
    for item in texts:
        item.skip("plain text among source files; if it is code, give --include '*.txt' too")


def screen_files(items: list[Item], selection: Selection) -> None:
    for item in usable(items):
        for name in item.own_path[:-1]:
            if not selection.asks_for(name):
                item.skip(junk.reason_from_own_folder(name))
        # An export puts its own words before a file's name.
        name = (item.own_path or item.path)[-1]
        if name != item.path[-1] and not selection.asks_for(name):
            item.skip(junk.reason_from_name(name))
        item.skip(item.made_by_tool)
