"""Whatever the user gives as a corpus, to samples and a ledger."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from whowrote.corpus.code_tables.records import beside, read_record, renamed
from whowrote.corpus.entries import entries_of
from whowrote.corpus.inputs import A_FILE, Role, read_input
from whowrote.corpus.item import Item, Labelled, usable
from whowrote.corpus.layouts.regrouping import unwrap_tasks
from whowrote.corpus.naming import looks_like_task, mostly_tasks
from whowrote.corpus.options import Reading
from whowrote.corpus.people import aliases_of, settle_people
from whowrote.corpus.sample import Corpus, Input, Sample, describe_skipped, listed
from whowrote.corpus.selection import select
from whowrote.corpus.tables.header import by_column
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.archives import without_archive_suffix
from whowrote.corpus.walk.members import existing_path
from whowrote.corpus.walk.walker import Walker
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

_Part = str | os.PathLike[str] | Sample | Mapping[str, Any]
Source = _Part | Iterable[_Part]
"""A path, a `Sample`, a mapping with a table's columns, or any number of them."""

Labels = Literal["required", "optional", "ignored"]


def read_corpus(
    source: Source,
    labels: Labels,
    workers: Workers,
    reading: Reading | None = None,
    *,
    several_are_tasks: bool = False,
    trusted: Sequence[_Part] = (),
) -> Corpus:
    """With `optional` labels, they are required as soon as one sample has an author.

    The parts in `trusted` are read with the others and marked so. Each such path is a task.
    """
    reading, is_labelled = reading or Reading(), labels != "ignored"
    roster, parts = reading.roster, parts_of(source)
    vouched = _paths(trusted)
    paths = _paths(parts) | vouched
    items = _in_memory(parts, trusted, reading, workers)
    prefixes = _prefixes(list(paths.values()), alone=not items)
    others = [path for real, path in paths.items() if real not in vouched]
    are_tasks = len(others) > 1 and is_labelled and not reading.git
    are_tasks &= several_are_tasks or all(looks_like_task(path.resolve().name) for path in others)
    needs_tasks = several_are_tasks and labels == "required"
    notes: list[str] = []
    inputs = []
    for (real, path), prefix, task in zip(paths.items(), prefixes, _tasks(prefixes), strict=True):
        role = Role(is_labelled, are_tasks or real in vouched, needs_tasks)
        found = read_input(path, prefix, role, reading, workers)
        inputs.append(Input(str(path), found.layout, _digest(found.items)))
        _place(found, prefix, task or without_archive_suffix(path.resolve().name), role)
        for item in found.items if real in vouched else ():
            item.trusted = True
        items += found.items
        notes += found.notes

    if is_labelled and not reading.layout and any("{author}" in one.layout for one in inputs):
        notes += unwrap_tasks(items)
        notes += _swap_notes(items, refuses=len(others) > 1 and labels == "required")
    met = {person for item in items for person in item.people}
    members, doubts = settle_people(met, roster, strict=is_labelled)
    entries, more = entries_of(items, members, reading.language, is_labelled=is_labelled)
    corpus = Corpus.of(entries, [*notes, *doubts, *more] if is_labelled else more, inputs)
    _require_enough(corpus, labels, name_of(paths.values()))
    return replace(corpus, aliases=aliases_of(members, roster))


def parts_of(source: Source | None) -> list[Any]:
    single = isinstance(source, str | os.PathLike | Sample | Mapping | bytes)
    if isinstance(source, Iterable) and not single:
        return list(source)
    return [] if source is None else [source]


def name_of(parts: Iterable[object]) -> str:
    paths = (os.fspath(part) for part in parts if isinstance(part, str | os.PathLike))
    return ", ".join(paths) or "the samples given"


def _paths(parts: Iterable[object]) -> dict[str, Path]:
    """By real path, so that one given twice is read once."""
    paths: dict[str, Path] = {}
    for part in parts:
        if isinstance(part, str | os.PathLike):
            path = existing_path(part)
            paths.setdefault(os.path.realpath(path), path)
        elif not isinstance(part, Sample | Mapping):
            kind = type(part).__name__
            raise InputError(f"A corpus is made of paths, Samples or mappings, not of {kind}.")
    return paths


def _in_memory(
    parts: Sequence[_Part], trusted: Sequence[_Part], reading: Reading, workers: Workers
) -> list[Item]:
    look_up = beside(Path.cwd(), Walker(reading.selection, workers, reading.keeper))
    items: list[Item] = []
    for place, part in enumerate([*parts, *trusted]):
        if isinstance(part, Sample | Mapping):
            record = vars(part) if isinstance(part, Sample) else by_column(part)
            row = renamed(record, reading.columns)
            if place >= len(parts):
                row = {**row, "trusted": True}
            items += read_record(row, len(items) + 1, look_up, reading.keeper)
    select(items, reading.selection, "", are_rows=True)
    return items


def _prefixes(paths: list[Path], *, alone: bool) -> list[str]:
    """What ids start with: nothing for a lone input, else its name, or its path if two share it."""
    if alone and len(paths) == 1:
        return [""]
    names = [path.resolve().name if path.name in ("", "..") else path.name for path in paths]
    return _apart(names, [path.as_posix() for path in paths])


def _tasks(prefixes: list[str]) -> list[str]:
    return _apart(list(map(without_archive_suffix, prefixes)), prefixes)


def _apart(names: list[str], longer: list[str]) -> list[str]:
    counts = Counter(names)
    return [name if counts[name] == 1 else full for name, full in zip(names, longer, strict=True)]


def _place(found: Labelled, prefix: str, task: str, role: Role) -> None:
    """Start ids with the prefix. A platform's download is a task even where it is the only one."""
    if found.layout == A_FILE:
        return
    label = clean_label(task)
    for item in found.items:
        if prefix and item.path != (prefix,):
            item.path = (prefix, *item.path)
        if role.is_task or (item.people and item.people[0].platform):
            item.task = item.task or label


def _swap_notes(items: list[Item], *, refuses: bool) -> list[str]:
    names = sorted({person.name for item in usable(items) for person in item.people})
    if not mostly_tasks(names):
        return []
    doubt = (
        f"{listed(names)} are read as the authors, but look like tasks. If each path is an author, "
        "give the folder around them. If they are the authors, give --layout '{author}/**'."
    )
    if refuses:
        raise InputError(doubt)
    return [doubt]


def _digest(items: list[Item]) -> str:
    digest = sha256()
    for item in usable(items):
        digest.update("\0".join([*item.path, item.code, ""]).encode(errors="replace"))
    return digest.hexdigest()


def _require_enough(corpus: Corpus, labels: Labels, where: str) -> None:
    if not corpus.samples:
        raise InputError(f"Found no code in {where}. {describe_skipped(corpus.skipped)}")
    if labels == "required" and not any(sample.author for sample in corpus.samples):
        raise InputError(
            f"Found no authors in {where}. Give a folder that holds a folder for each, or a table "
            "with a column `author` (or --column author=NAME). If files are named after their "
            "authors, give --layout '{author}.*'; for a repository, --git."
        )
