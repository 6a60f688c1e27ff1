"""The Code Jam dump: a table of `username`, `task`, `file`, `full_path` and the code, `flines`."""

from whowrote.corpus import junk
from whowrote.corpus.item import Item, named
from whowrote.corpus.tables.header import Row
from whowrote.corpus.text import clean_label
from whowrote.languages.catalog import language_of_file, suffix_of

NAME, MARK = "a Code Jam dump", "flines"
COLUMNS = ("username", "task", "year", "file", "fullpath", "solution", MARK)

_NEW_PLATFORM = 2018  # from then on a row is an attempt, and its suffix the name of its language


def read_row(row: Row, number: int) -> Item:
    user, task, year, file, path, solution = (clean_label(row.get(n)) or "" for n in COLUMNS[:-1])
    item = Item((path or f"row {number}",), str(row[MARK] or ""), people=named(user))
    item.task, item.time = task or None, year or None
    if year.isdecimal() and int(year) >= _NEW_PLATFORM:
        item.language, item.attempt = suffix_of(path) or None, number
    else:
        item.language = language_of_file(file) or language_of_file(path)
        item.attempt = int(solution) if solution.isdecimal() else None
        item.own_path = (file,) if file else ()
        item.skip(junk.reason_from_name(file))
    return item
