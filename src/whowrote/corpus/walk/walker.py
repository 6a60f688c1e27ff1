"""Every file of an input as an item. An archive counts as a folder of the same name."""

import io
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import IO

from whowrote.corpus import junk, limits
from whowrote.corpus.item import Item, Keeper, Opener, Parts, kept
from whowrote.corpus.limits import LimitError, too_large
from whowrote.corpus.selection import EXCLUDED, Selection
from whowrote.corpus.walk import archives
from whowrote.corpus.walk.archives import DAMAGE, HEAD
from whowrote.corpus.walk.budget import Budget, foreseen
from whowrote.corpus.walk.files import fill, reason_from_size
from whowrote.corpus.walk.members import Member, folder_members, on_disk, unreadable
from whowrote.languages.catalog import suffix_of
from whowrote.runtime.workers import Workers

_VAGUE_SUFFIXES = ("bin", "dat", "tmp")  # no code, but a download may be named so


def is_archive_file(path: Path) -> bool:
    member = on_disk(path, ())
    if member.reason or _is_junk_for_sure(path.name, junk.reason_from_suffix(path.name)):
        return False
    try:
        with member.open() as file:
            return archives.is_archive(file.read(HEAD))
    except OSError:
        return False


def reason_from_path(path: Parts, selection: Selection) -> str | None:
    """Why a file is not worth opening."""
    name = path[-1]
    if reason := _reason_from_folders(path[:-1]) or junk.reason_never_to_open(name):
        return reason
    if not selection.is_everything and selection.excludes("/".join(path)):
        return EXCLUDED
    return None if selection.asks_for(name) and name[0] != "." else junk.reason_from_name(name)


class Walker:
    """For one input, whose limits it keeps."""

    def __init__(self, selection: Selection, workers: Workers, keeper: Keeper = str) -> None:
        self.keeper = keeper
        self._selection, self._workers, self._budget = selection, workers, Budget()

    def tree(self, path: Path) -> list[Item]:
        """The files in a folder or an archive, by their paths within it."""
        if path.is_dir():
            found = self._members(list(foreseen(self._placed(folder_members(path), ()))), None, 0)
        else:
            found = self._archive(on_disk(path, ()), None, 0)
        items = sorted(found, key=lambda item: item.path)
        _rule_out_environments(items)
        for item in items:
            item.path = item.path or (path.name,)
        return items

    def file(self, file: Path, name: str) -> list[Item]:
        """A file that was asked for by name, or the files in it."""
        member = on_disk(file, (name,))
        reason = junk.reason_never_to_open(file.name)
        if not self._selection.asks_for(file.name):
            reason = reason or junk.reason_from_suffix(file.name)
        return list(self._file(member._replace(reason=member.reason or reason), member.open, 0))

    def _placed(self, members: Iterable[Member], above: Parts) -> Iterator[Member]:
        """With their whole paths, and the reasons to skip them that those give."""
        for own, size, opener, reason in members:
            path = above + own
            yield Member(path, size, opener, reason or reason_from_path(path, self._selection))

    def _members(
        self, members: Iterable[Member], parent: Opener | None, depth: int
    ) -> Iterator[Item]:
        """`parent` opens the archive that they are in, if they are in one."""
        if isinstance(members, list) and not self._budget.files:
            members = self._workers.track("Reading", members)
        for number, member in enumerate(members):
            self._budget.spend(files=1)
            reopen = member.open if parent is None else partial(_reopen, parent, number)
            yield from self._file(member, reopen, depth)

    def _file(self, member: Member, reopen: Opener, depth: int) -> Iterator[Item]:
        name, item = member.path[-1], Item(member.path, reason=member.reason, size=member.size)
        item.open = reopen if member.reason in (None, junk.NOT_CODE) else None
        if _is_junk_for_sure(name, member.reason):
            yield item
            return
        item.skip(reason_from_size(name, member.size))
        try:
            with member.open() as file:
                data = file.read(HEAD if item.reason else member.size)
        except DAMAGE as error:
            item.skip(_damaged(error) if depth else unreadable(OSError(*error.args)))
        else:
            if archives.is_archive(data[:HEAD]):
                if len(data) == member.size:
                    member = member._replace(open=partial(io.BytesIO, data))
                yield from self._archive(member, reopen, depth)
                return
            if archives.is_named_as_archive(name):
                item.skip("a corrupt archive")
            if not item.reason:
                fill(item, data)
                self._budget.spend(code=len(item.code))
                item.code = kept(item, self.keeper)
        yield item

    def _archive(self, member: Member, reopen: Opener | None, depth: int) -> Iterator[Item]:
        if depth >= limits.MAX_NESTING:
            reason = f"nested deeper than the limit of {limits.MAX_NESTING} archives"
            yield Item(member.path, reason=reason)
            return
        if depth and member.size > limits.MAX_INNER_ARCHIVE_BYTES:
            reason = too_large(limits.MAX_INNER_ARCHIVE_BYTES, "an archive within another")
            yield Item(member.path, reason=reason)
            return
        self._budget.spend(archives=1, unpacked=member.size * bool(depth))
        try:
            with member.open() as opened:
                file = io.BytesIO(opened.read(member.size)) if depth else opened
                yield from self._inside(file, member, reopen or member.open, depth + 1)
        except LimitError:
            raise
        except DAMAGE as error:
            yield Item(member.path, reason=_damaged(error))

    def _inside(self, file: IO[bytes], whole: Member, reopen: Opener, depth: int) -> Iterator[Item]:
        head = _head(file)
        try:
            placed = self._placed(archives.archive_members(file, head), whole.path)
            members: Iterable[Member]
            if archives.is_zip(head):
                members = list(foreseen(placed, whole.size))
            else:
                members = self._metered(foreseen(placed, whole.size, is_streamed=True))
            items = self._members(members, reopen, depth)
            yield next(items, None) or Item(whole.path, reason="an empty archive")
            yield from items
        except LimitError as error:
            if not whole.path or self._budget.passed_limit:
                raise
            # It passes a limit by itself, and one student's archive need not stop the class.
            yield Item(whole.path, reason=f"an archive {error}")

    def _metered(self, members: Iterable[Member]) -> Iterator[Member]:
        for member in members:
            self._budget.spend(unpacked=member.size)
            yield member


def _is_junk_for_sure(name: str, reason: str | None) -> bool:
    """Otherwise its first bytes may still show an archive."""
    if reason is None:
        return False
    return suffix_of(name) not in _VAGUE_SUFFIXES or reason != junk.reason_from_suffix(name)


@lru_cache(maxsize=256)
def _reason_from_folders(folders: Parts) -> str | None:
    return next(filter(None, map(junk.reason_from_folder, folders)), None)


def _damaged(error: Exception) -> str:
    if isinstance(error, NotImplementedError):
        return "packed by a method that cannot be read; unpack it first"
    return f"a corrupt archive, or no zip or tar: {error}"


def _head(file: IO[bytes]) -> bytes:
    head = file.read(HEAD)
    file.seek(0)
    return head


def _reopen(parent: Opener, number: int) -> IO[bytes]:
    """So that no archive need stay open for the few files that are read later."""
    with parent() as file:
        member = next(islice(archives.archive_members(file, _head(file)), number, None))
        if member.size > limits.MAX_INNER_ARCHIVE_BYTES:
            raise OSError(too_large(limits.MAX_INNER_ARCHIVE_BYTES, "a file within an archive"))
        with member.open() as inner:
            return io.BytesIO(inner.read(member.size))


def _rule_out_environments(items: list[Item]) -> None:
    """One can have any name, but it has a `pyvenv.cfg`."""
    roots = {item.path[:-1] for item in items if item.path[-1:] == ("pyvenv.cfg",)} - {()}
    depths = {len(root) for root in roots}
    for item in items if roots else ():
        if any(item.path[:depth] in roots for depth in depths):
            item.reason = "in a Python virtual environment"
