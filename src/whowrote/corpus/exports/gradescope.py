"""Gradescope: `submission_5550101/maze.py`, beside a `submission_metadata.yml` that says whose."""

from collections import defaultdict
from typing import Any

from whowrote.corpus.exports.claims import Claim, Claims, moment
from whowrote.corpus.item import Item, Person
from whowrote.corpus.tables.rows import bytes_of
from whowrote.corpus.text import text_of
from whowrote.corpus.walk.folder import Folder
from whowrote.runtime.errors import InputError

_NULLS = ("", "~", "null", "Null", "NULL")


def claims(folder: Folder) -> Claims:
    listing = folder.file("submission_metadata.yml")
    entries = [entry for name, entry in folder.entries.items() if name.startswith("submission_")]
    if listing is None or len(entries) < 2:
        return None
    about = _load(listing)
    listing.reason = "the export's list of submissions"
    found = [
        Claim(entry, people, time=time)
        for entry in entries
        if (known := about.get(entry.name) or about.get(entry.label))
        for people, time in [known]
    ]
    # A stand-in such as "N/A" is nobody's number.
    emails = defaultdict(set)
    for person in (person for claim in found for person in claim.people):
        emails[person.number].add(person.email)

    def checked(person: Person) -> Person:
        return person._replace(number="") if len(emails[person.number] - {""}) > 1 else person

    return [claim._replace(people=tuple(map(checked, claim.people))) for claim in found]


def _load(listing: Item) -> dict[str, Any]:
    import yaml

    # The base loader builds only text, lists and mappings, so `007` stays as it is.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return {
            name: (tuple(map(_person, one[":submitters"] or ())), moment(one.get(":created_at")))
            for name, one in yaml.load(text_of(bytes_of(listing)), loader).items()
        }
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, RecursionError) as error:
        raise InputError(
            f"{'/'.join(listing.path)} does not list `:submitters:` as Gradescope does. "
            "Download the export again."
        ) from error


def _person(submitter: Any) -> Person:
    texts = (submitter.get(key, "").strip() for key in (":name", ":sid", ":email"))
    name, number, email = ("" if text in _NULLS else text for text in texts)
    return Person(name, number, email.lower(), known_by="number")
