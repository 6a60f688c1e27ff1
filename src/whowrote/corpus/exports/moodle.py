"""Moodle: `Ana Rivas_88123_assignsubmission_file/maze.py`. The number changes with each task."""

import re

from whowrote.corpus.exports.claims import TEXT_ENTRY, Claim, Claims, by_name
from whowrote.corpus.item import Person
from whowrote.corpus.walk.folder import Folder

_NAME = re.compile(
    r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?", re.S
)
# What stands for the name under blind marking, in the commonest language packs.
_BLIND = re.compile(r"(Participante?|Teilnehmer(.?in)?|Deelnemer|Partecipante)([ _]\d+)?")


def claims(folder: Folder) -> Claims:
    return by_name(folder, _read)


def _read(entry: Folder) -> Claim | None:
    if not (match := _NAME.fullmatch(entry.name)):
        return None
    person = Person(match["name"], match["number"])
    if _BLIND.fullmatch(person.name):
        person = Person(f"Participant_{person.number}", person.number, known_by="nothing")
    reason = None if match["plugin"] == "file" else TEXT_ENTRY
    return Claim(entry, (person,), match["file"], reason=reason)
