"""Canvas: `rivasana_40117_9920031_maze.py`, with the user's id and then the file's."""

import re
from collections import Counter
from typing import NamedTuple

from whowrote.corpus.exports.claims import TEXT_ENTRY, Claim, Claims, by_name
from whowrote.corpus.item import Person
from whowrote.corpus.naming import looks_like_task
from whowrote.corpus.walk.folder import Folder

_FILE = r"_(?:(?P<upload>[1-9]\d{2,})_(?P<file>.+)|(?:text|link)\.html)$"
_ANONYMOUS = re.compile(rf"(?:LATE_)?anon(?:_LATE)?_(?P<user>[A-Za-z0-9]{{5}}){_FILE}", re.S)
_IDS = re.compile(rf"(?=_(?P<user>[1-9]\d*){_FILE})", re.S)
_LATE = re.compile(r"_(LATE|late)$")
# Canvas numbers a name that the student has used before. It is no attempt.
_COLLISION = re.compile(r"-\d{1,2}(?=(\.[^.]+)?$)")


class _Reading(NamedTuple):
    person: Person
    upload: str | None
    file: str | None


def claims(folder: Folder) -> Claims:
    readings = {name: found for name in folder.entries if (found := _readings(name))}
    if not readings:
        return None
    chosen = _choose(readings)

    def read(entry: Folder) -> Claim | None:
        if not (one := chosen.get(entry.name)):
            return None
        if one.file is None or one.file in ("text.html", "link.html"):
            return Claim(entry, (one.person,), reason=TEXT_ENTRY)
        return Claim(entry, (one.person,), _COLLISION.sub("", one.file, count=1))

    return by_name(folder, read) if _is_sound(chosen) else None


def _readings(name: str) -> list[_Reading]:
    """There are several where the student's name, or the file's, has numbers too."""
    if match := _ANONYMOUS.match(name):
        person = Person(f"anon_{match['user']}", match["user"], known_by="nothing")
        return [_Reading(person, match["upload"], match["file"])]
    return [
        _Reading(Person(head, match["user"], known_by="number"), match["upload"], match["file"])
        for match in _IDS.finditer(name)
        if not looks_like_task(f"{(head := _LATE.sub('', name[: match.start()]))}1")
    ]


def _choose(readings: dict[str, list[_Reading]]) -> dict[str, _Reading]:
    """The first, unless everyone would have one name, or another's upload id is a likelier one."""
    lengths = Counter(len(own[0].upload or "") for own in readings.values() if len(own) == 1)
    del lengths[0]
    usual = max(lengths, key=lengths.__getitem__, default=0)  # they are issued in sequence
    firsts = {own[0].person for own in readings.values()}
    is_shifted = len(firsts) > 1 and len({person.name for person in firsts}) == 1

    def fit(one: _Reading) -> bool:
        return one.upload is None or len(one.upload) >= usual

    return {
        name: max((own[1:] or own) if is_shifted else own, key=fit)
        for name, own in readings.items()
    }


def _is_sound(chosen: dict[str, _Reading]) -> bool:
    """Other files have two numbers in their names too, but not a different id for each."""
    uploads = {one.upload or name for name, one in chosen.items()}
    people = {one.person for one in chosen.values()}
    numbers, names = {one.number for one in people}, {one.name for one in people}
    return 2 * len(uploads) > len(chosen) and 2 * min(len(numbers), len(names)) >= len(people)
