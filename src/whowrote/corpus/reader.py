"""Whatever the user gives as a corpus, to clean samples with distinct ids."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from whowrote.corpus import junk
from whowrote.corpus.files import UnusableFileError, read_code
from whowrote.corpus.folders import read_folder
from whowrote.corpus.limits import MAX_FILE_SIZE, TOO_LARGE
from whowrote.corpus.records import read_record
from whowrote.corpus.sample import Corpus, Entry, Sample, Skipped, describe_skipped
from whowrote.corpus.tables import is_table, read_table
from whowrote.corpus.text import clean_code, clean_label
from whowrote.languages.catalog import language_named, language_of_file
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
    *,
    several_are_tasks: bool = False,
    trusted: Sequence[_Part] = (),
) -> Corpus:
    """With `optional` labels, they are required as soon as one sample has an author.

    The parts in `trusted` are read with the others and marked so. Each such path is a task.
    """
    paths, entries = _sort_parts([*parts_of(source), *map(_as_trusted, trusted)])
    vouched = {os.path.realpath(part) for part in trusted if isinstance(part, str | os.PathLike)}
    notes: list[str] = []
    are_tasks = several_are_tasks and len(paths) - len(vouched) > 1
    for path, prefix in zip(paths, _prefixes(paths, alone=not entries), strict=True):
        corpus = _read_path(path, prefix, labels, workers)
        is_trusted = os.path.realpath(path) in vouched
        if (are_tasks or is_trusted) and (path.is_dir() or is_table(path)):
            corpus = _as_task(corpus, prefix, named_files=path.is_dir())
        if is_trusted:
            corpus = replace(corpus, samples=tuple(map(_as_trusted, corpus.samples)))
        entries += corpus.entries
        notes += corpus.notes
    entries = [_clean(entry) if isinstance(entry, Sample) else entry for entry in entries]
    entries, renamed = _with_distinct_ids(entries)
    if renamed:
        notes.append(f"Repeated ids were numbered to keep them apart, as in {renamed}.")

    corpus = Corpus.of(entries, notes)
    where = name_of(paths)
    if not corpus.samples:
        raise InputError(f"Found no code in {where}. {describe_skipped(corpus.skipped)}")
    if labels != "ignored" and any(sample.author for sample in corpus.samples):
        return Corpus.of(map(_require_author, entries), notes)
    if labels == "required":
        raise InputError(
            f"Found no authors in {where}. Put each author's files in a folder of their own and "
            "give the folder around those, or give a table with a column `author`."
        )
    return corpus


def parts_of(source: Source) -> list[Any]:
    single = isinstance(source, str | os.PathLike | Sample | Mapping | bytes)
    return list(source) if isinstance(source, Iterable) and not single else [source]


def name_of(parts: Iterable[object]) -> str:
    paths = (os.fspath(part) for part in parts if isinstance(part, str | os.PathLike))
    return ", ".join(paths) or "the samples given"


def _sort_parts(source: Source) -> tuple[list[Path], list[Entry]]:
    paths: dict[str, Path] = {}  # by real path, so that one given twice is read once
    entries: list[Entry] = []
    for part in parts_of(source):
        if isinstance(part, str | os.PathLike):
            path = existing_path(part)
            paths.setdefault(os.path.realpath(path), path)
        elif isinstance(part, Sample | Mapping):
            record = vars(part) if isinstance(part, Sample) else part
            entries.append(read_record(record, len(entries) + 1, Path.cwd()))
        else:
            kind = type(part).__name__
            raise InputError(f"A corpus is made of paths, Samples or mappings, not of {kind}.")
    return list(paths.values()), entries


def existing_path(name: str | os.PathLike[str]) -> Path:
    if os.path.exists(name):  # noqa: PTH110 - unlike Path.exists, it never raises
        return Path(name)
    if "\n" in os.fspath(name):
        raise InputError("A string is taken as a path. Give code as Sample(code).")
    raise InputError(f"There is no file or folder {os.fspath(name)!r}.")


def _prefixes(paths: list[Path], *, alone: bool) -> list[str]:
    """What ids start with: nothing for a lone input, else its name, or its path if two share it."""
    if alone and len(paths) == 1:
        return [""]
    names = [path.resolve().name if path.name in ("", "..") else path.name for path in paths]
    counts = Counter(names)
    pairs = zip(names, paths, strict=True)
    return [name if counts[name] == 1 else path.as_posix() for name, path in pairs]


def _read_path(path: Path, prefix: str, labels: Labels, workers: Workers) -> Corpus:
    if path.is_dir():
        corpus = read_folder(path, labelled=labels != "ignored", workers=workers)
    elif is_table(path):
        [corpus] = map(read_table, workers.track("Reading", [path]))
    else:
        return Corpus.of([_read_lone_file(path, prefix or path.name)])
    return corpus.under(prefix) if prefix else corpus


def _as_task(corpus: Corpus, task: str, *, named_files: bool) -> Corpus:
    """With `named_files`, one that is in no author's folder is named after its author."""

    def labelled(sample: Sample) -> Sample:
        stem = clean_label(PurePosixPath(sample.id).stem) if named_files else None
        return replace(sample, author=sample.author or stem, task=sample.task or task)

    return replace(corpus, samples=tuple(map(labelled, corpus.samples)))


def _as_trusted(part: Any) -> Any:
    if isinstance(part, Sample):
        return replace(part, trusted=True)
    return {**part, "trusted": True} if isinstance(part, Mapping) else part


def _read_lone_file(path: Path, name: str) -> Entry:
    if reason := junk.reason_from_suffix(path.name):
        hint = " (tables are read as .csv, .tsv or .jsonl)" if reason == junk.NOT_CODE else ""
        return Skipped(name, reason + hint)
    try:
        return Sample(read_code(path), id=name, language=language_of_file(path.name))
    except UnusableFileError as error:
        return Skipped(name, str(error))


def _clean(sample: Sample) -> Entry:
    if len(sample.code) > MAX_FILE_SIZE:
        return Skipped(sample.id, TOO_LARGE, sample.author)
    language = sample.language and language_named(sample.language)
    labels = sample.author, sample.id, sample.task, language, sample.time, sample.fold
    return Sample(clean_code(sample.code), *labels, sample.trusted)


def _with_distinct_ids(entries: list[Entry]) -> tuple[list[Entry], str | None]:
    """Number the repeats of an id. Also gives one of the new ids, if there are any."""
    taken = {entry.id for entry in entries}
    if len(taken) == len(entries):
        return entries, None
    uses: Counter[str] = Counter()
    renamed: list[str] = []

    def distinct() -> Iterator[Entry]:
        for entry in entries:
            name = entry.id
            uses[entry.id] += 1
            if uses[entry.id] > 1:
                while (name := f"{entry.id} ({uses[entry.id]})") in taken:
                    uses[entry.id] += 1
                renamed.append(name)
            yield replace(entry, id=name)

    return list(distinct()), renamed[0]


def _require_author(entry: Entry) -> Entry:
    if isinstance(entry, Sample) and not entry.author:
        return Skipped(entry.id, "no author")
    return entry
