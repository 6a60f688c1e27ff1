"""A folder of source files, in which the first folder of each path is the author."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePath

from whowrote.corpus import junk
from whowrote.corpus.files import UnusableFileError, leads_outside, read_code, unreadable
from whowrote.corpus.sample import Corpus, Entry, Sample, Skipped, listed
from whowrote.corpus.text import clean_label
from whowrote.languages.catalog import language_of_file
from whowrote.runtime.workers import Workers

_Parts = tuple[str, ...]


def read_folder(root: Path, *, labelled: bool, workers: Workers) -> Corpus:
    """A folder around everything is a wrapper, not an author; where `labelled`, a note says so."""
    root = root.resolve()
    reasons = dict(_walk(root))
    _rule_out_plain_text(reasons)
    in_folders = [parts for parts, reason in reasons.items() if not reason and len(parts) > 1]
    wrapper = _wrapper(in_folders)
    depth = len(wrapper)

    def read(parts: _Parts) -> Entry:
        name, language = "/".join(parts), language_of_file(parts[-1])
        owned = len(parts) > depth + 1 and parts[:depth] == wrapper
        owned = owned and not junk.reason_from_folders(parts[: depth + 1], borrowed=False)
        author = clean_label(parts[depth]) if owned else None
        below_author = parts[depth + 1 : -1]
        if reason := reasons[parts] or junk.reason_from_folders(below_author, borrowed=True):
            return Skipped(name, reason, author)
        try:
            code = read_code(root / name)
        except UnusableFileError as error:
            return Skipped(name, str(error), author)
        if reason := junk.reason_from_code(code, language):
            return Skipped(name, reason, author)
        return Sample(code, author, name, language=language)

    notes = _layout_notes(in_folders, wrapper) if labelled else []
    return Corpus.of(map(read, workers.track("Reading", sorted(reasons))), notes)


def _walk(root: Path) -> Iterator[tuple[_Parts, str | None]]:
    """Every file, with the reason to skip it that its place or its name gives."""
    pending: list[tuple[_Parts, str | None]] = [((), None)]
    while pending:
        folder, inherited = pending.pop()
        try:
            with os.scandir(root.joinpath(*folder)) as listing:
                entries = list(listing)
        except OSError as error:
            yield folder or (".",), unreadable(error)
            continue
        if folder and any(entry.name == "pyvenv.cfg" for entry in entries):
            inherited = inherited or "in a Python virtual environment"
        for entry in entries:
            parts, reason = (*folder, entry.name), inherited
            if entry.is_dir(follow_symlinks=False):
                pending.append((parts, reason or junk.reason_from_folders(parts, borrowed=False)))
                continue
            if entry.is_symlink() and not reason:
                reason = _reason_from_link(Path(entry.path), root)
            yield parts, reason or junk.reason_from_name(entry.name)


def _reason_from_link(path: Path, root: Path) -> str | None:
    if leads_outside(path, root):
        return "a link that leads out of the input"
    return "a link to a folder" if path.is_dir() else None


def _rule_out_plain_text(reasons: dict[_Parts, str | None]) -> None:
    """Beside source files a `.txt` is notes or test data. Where all are `.txt`, they are code."""
    usable = [parts for parts, reason in reasons.items() if not reason]
    if any(PurePath(parts[-1]).suffix.lower() not in ("", ".txt") for parts in usable):
        for parts in usable:
            if parts[-1].lower().endswith(".txt"):
                reasons[parts] = "plain text among source files; if it is code, rename it"


def shared_folders(paths: list[_Parts]) -> list[str]:
    shared: list[str] = []
    for names in zip(*(parts[:-1] for parts in paths), strict=False):
        if len(set(names)) > 1:
            break
        shared.append(names[0])
    return shared


def _wrapper(paths: list[_Parts]) -> _Parts:
    """The folders around everything, provided that they hold two or more folders of code."""
    shared = shared_folders(paths)
    inside = {parts[len(shared)] for parts in paths if len(parts) > len(shared) + 1}
    return tuple(shared) if len(inside) > 1 else ()


def _layout_notes(paths: list[_Parts], wrapper: _Parts) -> list[str]:
    """Say how the tree was read wherever it could be read another way."""
    notes = (
        [f"The folders inside {'/'.join(wrapper)}/ were taken as the authors."] if wrapper else []
    )
    pairs = {parts[len(wrapper) :][:2] for parts in paths if len(parts) > len(wrapper) + 2}
    outer = sorted({first for first, _ in pairs})
    uses = Counter(second for _, second in pairs)
    inner = sorted(name for name, count in uses.items() if count > max(1, len(outer) / 2))
    if len(inner) > 1:
        notes.append(
            f"Took {listed(outer)} as the authors. If they are tasks, and {listed(inner)} are the "
            "authors, put the authors' folders outermost or give a table."
        )
    return notes
