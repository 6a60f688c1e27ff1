"""`--roster`: which names, numbers and addresses are one person, and who is staff."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from whowrote.corpus.identities import folded, without_accents
from whowrote.corpus.sample import Skipped, listed
from whowrote.corpus.tables.header import Header, Row
from whowrote.corpus.tables.rows import rows_at
from whowrote.corpus.text import clean_label, yes_or_no
from whowrote.runtime.errors import InputError
from whowrote.runtime.grouping import grouped, sets_by_key

_PERSON = ("person", "author", "fullname", "studentname", "student", "identifier", "name")
_NAME_PARTS = (("firstname", "givenname"), ("lastname", "surname", "familyname"))
# Not with any word before them: a partner's or a grader's username is no alias.
_OWNER = "(sis|canvas|moodle|github|gitlab|git|student|school|university|team|user|login|net|s|u)*"
_ID = re.compile(rf"{_OWNER}(id|idnumber|number)")
_ALIAS = re.compile(
    rf"{_OWNER}(alias(es)?|e?mail(address)?|login|username|handle|account|user|github)\d*"
    rf"|{_ID.pattern}|{'|'.join(_PERSON)}"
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
    def __init__(self, source: str, people: dict[str, set[str]], staff: set[str]) -> None:
        """`people` has each one's aliases."""
        self._source, self.people, self._staff = source, people, staff
        self._aliases = sets_by_key(
            (_key(alias), name) for name in people for alias in people[name]
        )
        self._run_together = sets_by_key(
            (_key(way), name) for name in people for way in _as_in_canvas(name)
        )

    def find(self, aliases: Iterable[str]) -> Member | None:
        """By the first of the aliases that it has."""
        aliases = list(aliases)
        for alias in aliases:
            names = sorted(self._aliases.get(_key(alias), ()))
            if len(names) > 1 and alias not in names:
                raise InputError(
                    f"{self._source} gives {alias!r} to {listed(names)}. Keep it for one of them."
                )
            if names:
                name = alias if alias in names else names[0]
                return Member(name, name in self._staff)
        for alias in filter(str.isalpha, aliases):  # `Li Wei` may be another than `Wei Li`
            if len(own := self._run_together.get(_letters(alias), set())) == 1:
                return Member(min(own), min(own) in self._staff)
        return None

    def require_agreement(self, name: str, member: Member) -> None:
        """A column of ids that has slipped by a row would show everyone under another's name."""
        bearers = self._aliases.get(_key(name)) or self._run_together.get(_letters(name))
        is_alike = any(_letters(word) in _letters(name) for word in member.name.split())
        if bearers and member.name not in bearers and not is_alike:
            raise InputError(
                f"{self._source} gives the id of {name!r} to {member.name}, and not to "
                f"{min(bearers)}. Have its rows slipped?"
            )


def read_roster(path: str | os.PathLike[str]) -> Roster:
    source = os.fspath(path)
    rows = []
    for row in rows_at(path, _HEADER):
        if isinstance(row, Skipped):
            raise InputError(f"{source}, {row.id}, is malformed. Put a name with commas in quotes.")
        if _name(row):
            rows.append(row)
    people: dict[str, set[str]] = defaultdict(set)
    staff: set[str] = set()
    for name, row in zip(_labels(rows, source), rows, strict=True):
        # A name that two people bear is neither's alias.
        people[name] |= {name, *(one for one in _aliases(row) if _key(one) != _key(_name(row)))}
        is_staff = yes_or_no(_cell(row, ["staff"]), "staff")
        if is_staff is None:
            raise InputError(f"{source} has {row['staff']!r} under `staff`. Write yes or no.")
        if is_staff or _STAFF_ROLE.search(_cell(row, ["role", "roles"])):
            staff.add(name)
    if not people:
        raise InputError(f"{source} names nobody. {_HEADER.advice}")
    return Roster(source, people, staff)


def _labels(rows: list[Row], source: str) -> list[str]:
    """In a class list a row is a person. Elsewhere a person may have a row for each alias."""
    if any(_cell(row, ["person", "author", "alias", "aliases"]) for row in rows):
        return list(map(_name, rows))
    shared = set()
    for name, own in grouped(rows, _name).items():
        if (people := len({frozenset(map(_key, _aliases(row))) for row in own})) > 1:
            shared.add(name)
            if len(set(map(_id, own)) - {""}) < people:
                raise InputError(
                    f"{source} has two rows for {name!r}. If they are two people, give each an "
                    "`id`. If they are one, call the column of names `person`."
                )
    return [f"{_name(row)} ({_id(row)})" if _name(row) in shared else _name(row) for row in rows]


def _aliases(row: Row) -> set[str]:
    # Beside Classroom's `identifier`, `name` is only that of a GitHub profile.
    columns = (c for c in row if _ALIAS.fullmatch(c) and not (c == "name" and "identifier" in row))
    cells = (_cell(row, [column]) for column in columns)
    return {one.strip() for cell in cells for one in re.split(r"[;|\n]", cell) if _key(one)}


def _name(row: Row) -> str:
    parts = " ".join(_cell(row, columns) for columns in _NAME_PARTS).strip()
    # Moodle's `identifier` is a number, and comes after its `full name`.
    return _cell(row, _PERSON[:2]) or parts or _cell(row, [*_PERSON, "alias"])


def _id(row: Row) -> str:
    return _cell(row, filter(_ID.fullmatch, row))


def _cell(row: Row, columns: Iterable[str]) -> str:
    """The first that is filled."""
    return next(filter(None, (clean_label(row.get(column)) for column in columns)), "")


def _key(alias: str) -> str:
    return folded(clean_label(alias)).replace(",", "")


def _as_in_canvas(name: str) -> list[str]:
    """The last name first, wherever that may start."""
    words = name.split()
    return [_letters("".join(words[at:] + words[:at])) for at in range(len(words))]


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", without_accents(name))
