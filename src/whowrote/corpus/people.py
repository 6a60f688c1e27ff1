"""Who is who: one label for each person, across all the inputs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import NamedTuple

from whowrote.corpus.item import Person
from whowrote.corpus.roster import Member, Roster
from whowrote.corpus.sample import listed
from whowrote.corpus.walk.archives import without_archive_suffix
from whowrote.runtime.errors import InputError
from whowrote.runtime.grouping import sets_by_key


class Settled(NamedTuple):
    members: dict[Person, Member]
    notes: list[str]


def settle_people(met: set[Person], roster: Roster | None, *, strict: bool) -> Settled:
    """With `strict`, two people who cannot be told apart are an error."""
    settled = _with_keys(met)
    labels = _labels(set(settled.values()))
    clashing = _clashing(settled.values())
    members, absent = {}, set()
    for person in sorted(met):
        one = settled[person]
        member = roster.find(_aliases(one, labels[one], one.name in clashing)) if roster else None
        if roster and member and one.known_by == "number":
            roster.require_agreement(one.name, member)
        if member is None:
            absent.add(labels[one])
            if one.known_by == "name" and one.number and one.name in clashing and strict:
                raise InputError(_clash_message(one, settled.values()))
        members[person] = member or Member(labels[one], False)
    notes = list(_notes({one for one in settled.values() if labels[one] in absent}, labels))
    if roster and absent:
        notes.append(f"Not on the roster, so kept as they are: {listed(sorted(absent), 10)}.")
    return Settled(members, notes)


def aliases_of(members: Mapping[Person, Member], roster: Roster | None) -> dict[str, set[str]]:
    """Also of those on the roster who handed nothing in."""
    aliases = {name: set(own) for name, own in roster.people.items()} if roster else {}
    for person, member in members.items():
        own = member.name, person.name, person.number, person.email
        aliases.setdefault(member.name, set()).update(filter(None, own))
    return aliases


def _with_keys(met: set[Person]) -> dict[Person, Person]:
    """Each known by their name, by a number that they then have, or by nothing."""
    unsure = [person for person in met if person.known_by == "either"]
    are_ids = _are_numbers_ids(unsure)
    numbers = {(p.platform, p.email): p.number for p in sorted(met) if p.email and p.number}

    def keyed(person: Person) -> Person:
        if person.known_by == "either":
            # A number that is no id may be anything, so it tells no namesakes apart either.
            number = person.number if are_ids else ""
            return person._replace(known_by="number" if are_ids else "name", number=number)
        if person.known_by == "number" and not person.number:
            number = numbers.get((person.platform, person.email), person.email)
            return person._replace(number=number, known_by="number" if number else "name")
        return person

    return {person: keyed(person) for person in met}


def _are_numbers_ids(people: list[Person]) -> bool:
    """Whether a number has one name in each export, and most names keep their numbers."""
    names = sets_by_key(((p.export, p.number), p.name) for p in people)
    if any(len(own) > 1 for own in names.values()):
        return False
    meetings = Counter(person.name for person in people)
    numbers = sets_by_key((p.name, p.number) for p in people)
    kept = [len(numbers[name]) < count for name, count in meetings.items() if count > 1]
    is_repeated = len(people) > len({(person.export, person.name) for person in people})
    return 2 * sum(kept) >= len(kept) or (is_repeated and len({p.export for p in people}) == 1)


def _labels(people: set[Person]) -> dict[Person, str]:
    names = sets_by_key(((p.platform, p.number), p.name) for p in people)
    exports = {p.export for p in people if p.known_by == "nothing"}
    short = {export: without_archive_suffix(PurePath(export).name) for export in exports}

    def label(person: Person) -> str:
        if person.known_by == "nothing" and len(exports) > 1:
            is_distinct = len(set(short.values())) == len(exports)
            return f"{person.name} ({short[person.export] if is_distinct else person.export})"
        if person.known_by != "number":
            return person.name
        name = max(names[person.platform, person.number])
        return f"{name} ({person.number})" if name else person.number

    return {person: label(person) for person in people}


def _clashing(people: Iterable[Person]) -> set[str]:
    """The names that two people bear."""

    def place(person: Person) -> tuple[str, str]:
        return person.name, person.platform if person.known_by == "number" else person.export

    numbers = sets_by_key((place(p), p.number) for p in people if p.number)
    return {name for (name, _), own in numbers.items() if len(own) > 1}


def _aliases(person: Person, label: str, clashes: bool) -> Iterator[str]:
    """Surest first. A number that changes with each task may be another's id, so it comes last."""
    if person.number:
        yield f"{person.name}_{person.number}"
    if person.known_by != "name":
        yield from (label, person.number)
    yield from filter(None, [person.email])
    if not (clashes and person.number):
        yield person.name
    if person.number and (clashes or person.known_by == "nothing"):
        yield from (f"Participant {person.number}", person.number)


def _clash_message(one: Person, people: Iterable[Person]) -> str:
    namesakes = sorted({f"{p.name}_{p.number}" for p in people if p.name == one.name and p.number})
    return (
        f"Two people are called {one.name!r} in {one.platform}, whose numbers change with each "
        "task. Give --roster, a table with the columns `alias` and `person`, and a row for each "
        f"of: {listed(namesakes, 30)}."
    )


def _notes(people: set[Person], labels: dict[Person, str]) -> Iterator[str]:
    if anonymous := sorted(labels[p] for p in people if p.known_by == "nothing"):
        yield (
            f"Anonymous, so they cannot be followed from task to task: {listed(anonymous)}. "
            "Download the export again once names are shown, or give --roster."
        )
    numbered = sorted(person for person in people if person.known_by == "number")
    for label, names in sets_by_key((labels[p], p.name) for p in numbered).items():
        if len(names) > 1:
            yield f"{' and '.join(map(repr, sorted(names)))} have one id, and were read as {label}."
    for name, own in sets_by_key((p.name, labels[p]) for p in numbered).items():
        if name and len(own) > 1:
            yield f"{listed(sorted(own))} have one name, and were read as different people."
