"""`--roster`: which names, numbers and addresses are one person, and who is staff."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from whowrote.corpus.sample import Skipped, listed
from whowrote.corpus.tables.header import Header, Row
from whowrote.corpus.tables.rows import rows_at
from whowrote.corpus.text import clean_label
from whowrote.runtime.errors import InputError

_PERSON = ("person", "author", "name", "fullname", "studentname", "student", "identifier")
_NAME_PARTS = (("firstname", "givenname"), ("lastname", "surname", "familyname"))
_ALIAS = re.compile(
    r".*alias(es)?\d*|(sis|canvas|moodle|github|student|user|team|login|sisuser|sislogin|s|u|net)?id"
    r"|.*mail(address)?|.*(login|username|handle|account)|(id|student)number|github|user"
    rf"|{'|'.join(_PERSON)}"
)
_STAFF_ROLE = re.compile(
    r"staff|teach|instruct|lectur|profess|tutor|grader|marker|assistant|admin|designer|observer"
    r"|\bta\b|taenrol|reader|coach|jury|judge",
    re.I,
)
_HEADER = Header(
    (*_PERSON, *_NAME_PARTS[1]),
    (*_PERSON, *_NAME_PARTS[0], *_NAME_PARTS[1], "role", "staff", "id", "email"),
    "`person` or `name`",
    "A roster has the columns `person` and `alias`, and perhaps `role`.",
)


class Member(NamedTuple):
    name: str
    is_staff: bool


class Roster:
    def __init__(self, source: str, aliases: dict[str, set[str]], staff: set[str]) -> None:
        self._source, self._aliases, self._staff = source, aliases, staff

    def find(self, aliases: Iterable[str]) -> Member | None:
        """By the first of the aliases that it has."""
        for alias in aliases:
            names = sorted(self._aliases.get(_key(alias), ()))
            if len(names) > 1 and alias not in names:
                raise InputError(
                    f"{self._source} gives {alias!r} to {listed(names)}. Keep it for one of them."
                )
            if names:
                name = alias if alias in names else names[0]
                return Member(name, name in self._staff)
        return None


def read_roster(path: str | os.PathLike[str]) -> Roster:
    source = os.fspath(path)
    aliases: dict[str, set[str]] = defaultdict(set)
    staff: set[str] = set()
    seen: dict[str, set[str]] = {}
    for row in rows_at(path, _HEADER):
        if isinstance(row, Skipped):
            raise InputError(f"{source}, {row.id}, is malformed. Put a name with commas in quotes.")
        cells = (_cell(row, [column]) for column in row if _ALIAS.fullmatch(column))
        own = {_key(alias) for cell in cells for alias in re.split(r"[;|\n]", cell)} - {""}
        name = _name(row)
        if not name:
            continue
        # In a class list a row is a person. Elsewhere a person may have a row for each alias.
        is_class_list = not any(c in ("person", "author") or "alias" in c for c in row)
        if is_class_list and seen.setdefault(name, own) != own:
            raise InputError(
                f"{source} has two rows for {name!r}. If they are two people, make their names "
                "differ. If they are one, call the column of names `person`."
            )
        for alias in own | {_key(name)}:
            aliases[alias].add(name)
        if _STAFF_ROLE.search(_cell(row, ["role"])) or _is_yes(_cell(row, ["staff"])):
            staff.add(name)
    if not aliases:
        raise InputError(f"{source} names nobody. {_HEADER.advice}")
    return Roster(source, aliases, staff)


def _name(row: Row) -> str:
    parts = " ".join(_cell(row, columns) for columns in _NAME_PARTS).strip()
    return _cell(row, _PERSON[:-1]) or parts or _cell(row, _PERSON[-1:]) or _cell(row, ["alias"])


def _cell(row: Row, columns: Iterable[str]) -> str:
    """The first that is filled."""
    return next(filter(None, (clean_label(row.get(column)) for column in columns)), "")


def _is_yes(word: str) -> bool:
    return word.lower() not in ("", "no", "n", "false", "f", "0", "0.0", "-")


def _key(alias: str) -> str:
    return re.sub(r"[\s,]+", "", unicodedata.normalize("NFC", alias).casefold())
