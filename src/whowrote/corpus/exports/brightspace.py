"""Brightspace: `40117-88201 - Ana Rivas - Feb 3, 2026 604 PM/maze.py`, or flat after ` - `."""

import re
from datetime import UTC, datetime

from whowrote.corpus.exports.claims import Claim, Claims, by_name
from whowrote.corpus.item import Person
from whowrote.corpus.walk.folder import Folder

_NAME = re.compile(
    r"(?P<number>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<date>[^\W\d]+\.? \d\d?|\d\d? [^\W\d]+\.?),? (?P<year>\d{4}),?\s+"
    r"(?P<hour>\d\d?)[:_./]?(?P<minute>\d\d)\s*(?P<half>[AP]M)?"
    r"(?: \(\d+\))?(?: - (?P<file>.+))?",
    re.S | re.I,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def claims(folder: Folder) -> Claims:
    return by_name(folder, _read)


def _read(entry: Folder) -> Claim | None:
    if not (match := _NAME.fullmatch(entry.name)):
        return None
    person = Person(match["name"], match["number"], known_by="either")
    return Claim(entry, (person,), match["file"], time=_time(match))


def _time(match: re.Match[str]) -> datetime | None:
    """Not by strptime, which reads months in the language of the machine."""
    day, month = sorted(match["date"].lower().split())
    hour = int(match["hour"])
    if half := match["half"]:
        hour = hour % 12 + 12 * (half.upper() == "PM")
    try:
        date = int(match["year"]), _MONTHS.index(month[:3]) + 1, int(day)
        return datetime(*date, hour, int(match["minute"]), tzinfo=UTC)
    except ValueError:
        return None
