"""Blackboard: `Lab 3_arivas_attempt_2026-02-03-18-04-11_maze.py`."""

import re
from collections import defaultdict

from whowrote.corpus.exports.claims import Claim, Claims, by_name, moment
from whowrote.corpus.item import Person
from whowrote.corpus.walk.folder import Folder

_NAME = re.compile(
    r"(?P<head>.+_.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)"
    r"(?:\.txt|_(?P<file>.+))",
    re.S,
)


def claims(folder: Folder) -> Claims:
    names = (name for name in folder.entries if "_attempt_" in name)
    matches = {name: match for name in names if (match := _NAME.fullmatch(name))}
    if not matches:
        return None
    splits = _titles_and_users({match["head"] for match in matches.values()})
    has_several = len({title for title, _ in splits.values()}) > 1

    def read(entry: Folder) -> Claim | None:
        if not (match := matches.get(entry.name)):
            return None
        title, user = splits[match["head"]]
        time = moment(f"{match['day']} {match['time'].replace('-', ':')}")
        reason = None if match["file"] else "a receipt"
        task = title if has_several else None
        return Claim(entry, (Person(user),), match["file"], task, time, reason=reason)

    return by_name(folder, read)


def _titles_and_users(heads: set[str]) -> dict[str, tuple[str, str]]:
    """Both may hold underscores. The title ends where the most different words follow."""
    cuts = {head: [at for at, letter in enumerate(head[:-1]) if letter == "_"] for head in heads}
    following = defaultdict(set)
    for head, places in cuts.items():
        for at in places:
            following[head[:at]].add(head[at + 1 :].partition("_")[0])
    titles = {
        max((head[:at] for at in places), key=lambda title: (len(following[title]), len(title)))
        for head, places in cuts.items()
    }
    # Many usernames may start with one word, which the others then show to be no part of it.
    ends = {head: next(at for at in places if head[:at] in titles) for head, places in cuts.items()}
    return {head: (head[:at], head[at + 1 :]) for head, at in ends.items()}
