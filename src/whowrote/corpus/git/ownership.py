"""Only code that is mostly one person's teaches that person's style."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from whowrote.corpus.git.committers import with_people_settled
from whowrote.corpus.git.history import Commit, blame, commits_of, files_of
from whowrote.corpus.git.repository import GitError, opened
from whowrote.corpus.item import Item, Labelled, Person, usable
from whowrote.corpus.roster import Roster
from whowrote.corpus.sample import Origin
from whowrote.corpus.screening import rule_out_plain_text, screen_files
from whowrote.corpus.selection import Selection, select
from whowrote.corpus.walk.budget import Budget
from whowrote.corpus.walk.files import fill, reason_from_size
from whowrote.corpus.walk.walker import reason_from_path
from whowrote.languages.functions import cut
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

MOSTLY = 0.8  # of the lines with a word on them
_LEAST_LINES = 10  # of one person's, in a file that others share

_Owner = tuple[str, bool]  # a person's name, or else why the lines are nobody's
_NO_COMMIT = Commit("of unknown origin", "")


def read_repository(
    folder: Path, selection: Selection, roster: Roster | None, workers: Workers
) -> Labelled:
    """What is committed at HEAD."""
    with opened(folder) as repository:
        try:
            items, commits = list(files_of(repository)), commits_of(repository)
        except GitError as error:
            raise InputError(f"Cannot read the history of {folder}: {error}") from error
        _screen_names(items, selection)
        commits, notes = with_people_settled(commits, roster)

        def read(item: Item) -> list[Item]:
            try:
                blamed, data = blame(repository, "/".join(item.path))
            except GitError as error:
                return [replace(item, reason=f"git cannot blame it: {error}")]
            fill(item, data[: item.size])
            item.skip(item.made_by_tool)
            made = [commits.get(commit, _NO_COMMIT) for commit in blamed]
            return [item] if item.reason else list(_owned(item, made))

        wanted = usable(items)
        parts = dict(zip(wanted, workers.map("Blaming", read, wanted), strict=True))
    note = (
        f"{folder} is a shallow clone, so its oldest lines are nobody's. "
        "`git fetch --unshallow` gets the whole history."
    )
    found = [part for item in items for part in parts.get(item, [item])]
    return Labelled(found, "a git repository", (*notes, note) if repository.cut_off else notes)


def _screen_names(items: list[Item], selection: Selection) -> None:
    """Beforehand, since blame is slow."""
    for item in items:
        item.own_path = item.path
        item.skip(reason_from_path(item.path, selection))
        item.skip(reason_from_size(item.path[-1], item.size))
    rule_out_plain_text(items, selection)
    screen_files(items, selection)
    select(items, selection, "", are_rows=False)
    Budget().spend(files=len(items), code=sum(item.size for item in usable(items)))


def _owned(item: Item, made: list[Commit]) -> Iterator[Item]:
    """The file if it is mostly one person's, else each one's functions, less others' lines."""
    lines = item.code.split("\n")
    if item.origins or len(lines) > len(made) + 1:  # a notebook, or lines that end in CR alone
        owner = _main_owner(map(_owner, made))
        yield _given(item, made, owner) if owner and owner[1] else _nobodys(item, made)
        return
    owners = [_owner(one) for one in made[: len(lines)]]
    rows = [row for row in range(len(owners)) if any(map(str.isalnum, lines[row]))]
    worded = set(rows)
    owner = _main_owner(owners[row] for row in rows)
    shares: dict[_Owner, list[int]] = defaultdict(list)
    if owner:
        shares[owner] += range(len(owners))
    for piece in () if owner else cut(item.code, item.language):
        within = range(piece.first_line - 1, min(piece.last_line, len(owners)))
        if one := _main_owner(owners[row] for row in within if row in worded):
            shares[one] += within
    kept = {
        one: [row for row in share if owners[row] == one or row not in worded]
        for one, share in shares.items()
        if one[1] and (owner or len(worded.intersection(share)) >= _LEAST_LINES)
    }
    for one, own in kept.items():
        part = _given(item, [made[row] for row in own], one)
        part.code = "\n".join(lines[row] for row in own)
        part.origins = _origins(own) if len(own) < len(owners) else ()
        if not owner:
            part.path = (*item.path[:-1], f"{item.path[-1]} ({one[0]})")
        yield part
    if not kept:
        yield _nobodys(item, [made[row] for row in rows])


def _owner(commit: Commit) -> _Owner:
    if isinstance(commit.author, Person):
        return commit.author.name, True
    return commit.author, False


def _main_owner(owners: Iterable[_Owner]) -> _Owner | None:
    counts = Counter(owners)
    return next((one for one, lines in counts.items() if lines >= MOSTLY * counts.total()), None)


def _given(item: Item, made: list[Commit], owner: _Owner) -> Item:
    last = max((commit for commit in made if _owner(commit) == owner), key=lambda one: one.time)
    assert isinstance(last.author, Person)
    return replace(item, people=(last.author,), time=last.time)


def _nobodys(item: Item, made: list[Commit]) -> Item:
    if not made:
        return replace(item, reason="empty")
    owner = _main_owner(map(_owner, made))
    return replace(item, reason=owner[0] if owner else "no part of it is mostly one person's")


def _origins(rows: list[int]) -> tuple[Origin, ...]:
    starts = (at for at, row in enumerate(rows) if not at or rows[at - 1] != row - 1)
    return tuple(Origin(at + 1, None, rows[at] + 1) for at in starts)
