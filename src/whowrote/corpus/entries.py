"""The end of reading: items to clean samples and ledger entries with distinct ids."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from whowrote.corpus.attempts import rule_out_earlier_attempts, rule_out_repeated_tasks
from whowrote.corpus.item import Item, Person
from whowrote.corpus.limits import MAX_FILE_SIZE, TOO_LARGE
from whowrote.corpus.roster import Member
from whowrote.corpus.sample import Entry, Sample, Skipped, listed
from whowrote.corpus.text import clean_code
from whowrote.languages.catalog import language_named


def entries_of(
    items: Sequence[Item],
    members: Mapping[Person, Member],
    language: str | None,
    *,
    is_labelled: bool,
) -> tuple[list[Entry], list[str]]:
    """Also gives notes. Work by staff or by a group is left out only where labels count."""
    authored = [(_author(item, members, is_labelled), item) for item in items]
    rule_out_earlier_attempts(authored)
    if is_labelled:
        rule_out_repeated_tasks(authored)
    needs_author = is_labelled and any(author and not item.reason for author, item in authored)
    ids, renamed = _distinct(["/".join(item.path) for item in items])
    entries: list[Entry] = []
    for name, (author, item) in zip(ids, authored, strict=True):
        if len(item.code) > MAX_FILE_SIZE:
            item.skip(TOO_LARGE)
        if needs_author and not author:
            item.skip("no author")
        if item.reason:
            entries.append(Skipped(name, item.reason, author, item.task))
            continue
        own = language or item.language
        labels = item.task, own and language_named(own), item.time, item.fold, item.trusted
        entries.append(Sample(clean_code(item.code), author, name, *labels, item.origins))
    note = f"Repeated ids were numbered to keep them apart, as in {renamed}."
    return entries, [*([note] if renamed else []), *_joined_notes(authored)]


def _joined_notes(authored: Sequence[tuple[str | None, Item]]) -> list[str]:
    """Two accounts that both did a task are likelier two people than one."""
    accounts = defaultdict(set)
    for author, item in authored:
        if author and item.task:
            accounts[author, item.task].add(item.people[0][:2])
    joined = sorted({author for (author, _), own in accounts.items() if len(own) > 1})
    note = f"Joined from two accounts that did the same task: {listed(joined, 10)}. Is that right?"
    return [note] if joined else []


def _author(item: Item, members: Mapping[Person, Member], is_labelled: bool) -> str | None:
    found = {members[person] for person in item.people}
    if len(found) > 1:
        names = listed(sorted(member.name for member in found), 6)
        item.skip(f"group work, which shows no one's own style: {names}" if is_labelled else None)
    elif found:
        [member] = found
        if not (member.is_staff and is_labelled):
            return member.name or None
        item.skip(f"by staff: {member.name}")
    return None


def _distinct(ids: list[str]) -> tuple[list[str], str | None]:
    """Number the repeats of an id. Also gives one of the new ids, if there are any."""
    taken = set(ids)
    if len(taken) == len(ids):
        return ids, None
    uses: Counter[str] = Counter()
    distinct = []
    for name in ids:
        uses[name] += 1
        while uses[name] > 1 and f"{name} ({uses[name]})" in taken:
            uses[name] += 1
        distinct.append(name if uses[name] == 1 else f"{name} ({uses[name]})")
    return distinct, next(name for name in distinct if name not in taken)
