"""What `verify` is asked: known files and a questioned one, given as such or as pairs of ids."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from whowrote.corpus.reader import Source, existing_path, name_of, parts_of, read_corpus
from whowrote.corpus.records import column_name
from whowrote.corpus.sample import Corpus, Sample, Skipped, listed
from whowrote.corpus.tables import Header, is_table, read_rows
from whowrote.corpus.text import clean_label
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

Pairs = str | os.PathLike[str] | Iterable[tuple[str, str] | Mapping[str, Any]]
"""A table with the columns `known` and `questioned`, or its rows."""

_COLUMNS = ("known", "questioned")
_HEADER = Header(("questioned",), "known", _COLUMNS, "`known` and `questioned`")


class Case(NamedTuple):
    known: tuple[Sample, ...]  # all by one person
    questioned: Sample


def cases_of_files(
    known: Source, questioned: Source, workers: Workers
) -> tuple[list[Case], Corpus]:
    """Also gives all that was read, for its ledger."""
    parts = parts_of(known)
    own, asked = (read_corpus(source, "ignored", workers) for source in (parts, questioned))
    paths = [Path(part) for part in parts if isinstance(part, str | os.PathLike)]
    samples, notes = own.samples, own.notes + asked.notes
    if paths and not any(map(is_table, paths)):
        # The folders inside one person's folder are no authors, but its own name may be theirs.
        if len(inside := sorted({sample.author or "" for sample in samples} - {""})) > 1:
            notes += (f"The folders {listed(inside)} were all taken as one person's known work.",)
        names = {(path if path.is_dir() else path.parent).resolve().name for path in paths}
        label = clean_label(names.pop()) if len(names) == 1 else None
        samples = tuple(replace(sample, author=label) for sample in samples)
    if len(authors := sorted({sample.author or "" for sample in samples} - {""})) > 1:
        raise InputError(f"The known work must be one person's, but has {listed(authors)}.")
    cases = [Case(samples, replace(sample, author=None)) for sample in asked.samples]
    return cases, Corpus.of(own.entries + asked.entries, notes)


def cases_of_pairs(pairs: Pairs, corpus: Source, workers: Workers) -> tuple[list[Case], Corpus]:
    rows: Iterable[object]
    if isinstance(pairs, str | os.PathLike):
        rows, where = read_rows(existing_path(pairs), _HEADER), os.fspath(pairs)
    else:
        rows, where = pairs, "the pairs"
    ids = [_ids(row, f"{where}, pair {number}") for number, row in enumerate(rows, 1)]
    if not ids:
        raise InputError(f"There is no pair in {where}.")
    parts = parts_of(corpus)
    read = read_corpus(parts, "ignored", workers)
    # A file that could not be read still gets its answer, as one with no code.
    by_id = {entry.id: Sample("", id=entry.id) for entry in read.skipped}
    by_id |= {sample.id: sample for sample in read.samples}
    by_id = {name.replace("/", "\\"): sample for name, sample in by_id.items()} | by_id
    if missing := list(dict.fromkeys(name for pair in ids for name in pair if name not in by_id)):
        raise InputError(
            f"{where} names ids that {name_of(parts)} does not have: {listed(missing)}. "
            f"Its ids look like {read.samples[0].id}; `whowrote inspect` lists them."
        )
    return [Case((by_id[known],), by_id[questioned]) for known, questioned in ids], read


def _ids(row: object, where: str) -> tuple[str, str]:
    if isinstance(row, Skipped):
        raise InputError(f"{where} has more than two ids, or is malformed.")
    if isinstance(row, Mapping):
        cells = {column_name(header): value for header, value in row.items()}
        row = [cells.get(column) for column in _COLUMNS]
    ids = [clean_label(cell) for cell in row] if isinstance(row, tuple | list) else []
    if len(ids) != 2 or not (ids[0] and ids[1]):
        raise InputError(f"{where} needs an id under both `known` and `questioned`.")
    return ids[0], ids[1]
