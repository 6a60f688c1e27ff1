"""Who is who among a repository's authors. Ownership depends on it, so it is settled first."""

from collections import defaultdict
from collections.abc import Iterator

from whowrote.corpus.git.history import Commit
from whowrote.corpus.item import Person
from whowrote.corpus.people import settle_people
from whowrote.corpus.roster import Roster
from whowrote.corpus.sample import listed


def with_people_settled(
    commits: dict[str, Commit], roster: Roster | None
) -> tuple[dict[str, Commit], tuple[str, ...]]:
    """Each author under their final name. Also gives notes."""
    met = {commit.author for commit in commits.values() if isinstance(commit.author, Person)}
    members = settle_people(met, roster, strict=False).members
    people: dict[Person | str, Person] = {one: Person(members[one].name) for one in met}
    settled = {
        name: commit._replace(author=people.get(commit.author, commit.author))
        for name, commit in commits.items()
    }
    unlisted = (one for one in sorted(met) if not (roster and roster.find([one.email])))
    return settled, tuple(_doubts([(members[one].name, one.email) for one in unlisted]))


def _doubts(pairs: list[tuple[str, str]]) -> Iterator[str]:
    emails, names = defaultdict(set), defaultdict(set)
    for name, email in pairs:
        emails[name].add(email)
        names[email].add(name)
    advice = "If not, say so in .mailmap or with --roster."
    if joined := [name for name, own in emails.items() if len(own) > 1]:
        yield f"Each was taken as one person with several addresses: {listed(joined, 10)}. {advice}"
    if apart := [
        " and ".join(sorted(own)) for email, own in names.items() if email and len(own) > 1
    ]:
        yield f"Taken as different people with one address: {listed(apart, 5)}. {advice}"
