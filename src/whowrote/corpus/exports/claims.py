"""What the modules of the exports have in common."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from whowrote.corpus.item import Person
from whowrote.corpus.walk.folder import Folder

TEXT_ENTRY = "a text entry or a link, not a file"


class Claim(NamedTuple):
    """What an export says of a file, or of a folder and all that is in it."""

    entry: Folder
    people: tuple[Person, ...]
    own_name: str | None = None  # what its author called it, if it is not the submission's folder
    task: str | None = None
    time: datetime | None = None
    language: str | None = None
    reason: str | None = None


Claims = list[Claim] | None
"""None if the folder is no such export."""


def by_name(folder: Folder, read: Callable[[Folder], Claim | None]) -> Claims:
    """For an export that is known by its entries' names: most of those with code must fit."""
    claims, misfits = [], 0
    for entry in folder.entries.values():
        if claim := read(entry):
            claims.append(claim)
        else:
            misfits += entry.has_code and entry.name != "index.html"
            if 2 * misfits > len(folder.entries):
                return None
    return claims if len(claims) > misfits else None


def moment(text: object) -> datetime | None:
    """Of an ISO date, also with spaces and `Z` as Ruby writes it."""
    words = str(text).split()
    try:
        found = datetime.fromisoformat("T".join(words[:2]) + "".join(words[2:]).replace("UTC", "Z"))
    except ValueError:
        return None
    return found if found.tzinfo else found.replace(tzinfo=UTC)
