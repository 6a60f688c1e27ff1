"""Canvas: `rivasana_40117_9920031_maze.py`, with the user's id and then the file's."""

import re

from whowrote.corpus.exports.claims import TEXT_ENTRY, Claim, Claims, by_name
from whowrote.corpus.item import Person
from whowrote.corpus.layouts.folder import Folder
from whowrote.corpus.layouts.naming import looks_like_task

_NAME = re.compile(
    r"(?:(?:LATE_)?anon(?:_LATE)?_(?P<anonymous>[A-Za-z0-9]{5})"
    r"|(?P<name>.*?)(?:_LATE|_late)?_(?P<user>[1-9]\d*))"
    r"_(?:(?:\d+_)?(?P<entry>text|link)\.html|(?P<attachment>[1-9]\d{2,})_(?P<file>.+))",
    re.S,
)
# Canvas numbers a name that the student has used before. It is no attempt.
_COLLISION = re.compile(r"-\d{1,2}(?=(\.[^.]+)?$)")


def claims(folder: Folder) -> Claims:
    found = by_name(folder, _read) or []
    # Other files have two numbers in their names too, but not a different id for each.
    files = [match for one in found if (match := _NAME.fullmatch(one.entry.name))]
    ids = {match["attachment"] or match[0] for match in files}
    people = {one.people[0] for one in found}
    numbers, names = {one.number for one in people}, {one.name for one in people}
    is_sound = 2 * len(ids) > len(files) and 2 * min(len(numbers), len(names)) >= len(people)
    return found if is_sound else None


def _read(entry: Folder) -> Claim | None:
    match = _NAME.fullmatch(entry.name)
    if not match or looks_like_task(f"{match['name']}1"):
        return None
    if anonymous := match["anonymous"]:
        person = Person(f"anon_{anonymous}", anonymous, known_by="nothing")
    else:
        person = Person(match["name"], match["user"], known_by="number")
    if match["entry"]:
        return Claim(entry, (person,), reason=TEXT_ENTRY)
    return Claim(entry, (person,), _COLLISION.sub("", match["file"], count=1))
