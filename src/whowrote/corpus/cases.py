"""What `verify` is asked: known files and a questioned one, given as such or as pairs of ids."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from whowrote.corpus.identities import folded
from whowrote.corpus.inputs import A_FILE
from whowrote.corpus.layouts.plain import NO_LABELS
from whowrote.corpus.options import Reading
from whowrote.corpus.reader import Source, name_of, parts_of, read_corpus
from whowrote.corpus.sample import Corpus, Input, Sample, Skipped, listed
from whowrote.corpus.tables.header import Header, by_column
from whowrote.corpus.tables.rows import rows_at
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.archives import without_archive_suffix
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

Pairs = str | os.PathLike[str] | Iterable[tuple[str, str] | Mapping[str, Any]]
"""A table with the columns `known` and `questioned`, or its rows."""

_COLUMNS = ("known", "questioned")
_HEADER = Header(("questioned",), _COLUMNS, "`questioned`", "Name them `known` and `questioned`.")


class Case(NamedTuple):
    known: tuple[Sample, ...]  # all by one person
    questioned: Sample


def cases_of_files(
    known: Source, questioned: Source, population: Corpus, reading: Reading, workers: Workers
) -> tuple[list[Case], Corpus]:
    """Also gives all that was read, for its ledger."""
    is_blamed = reading.for_others(parts_of(known)).git
    own = read_corpus(known, "optional" if is_blamed else "ignored", workers, reading)
    asked = read_corpus(questioned, "ignored", workers, reading)
    samples, notes = own.samples, own.notes + asked.notes
    inside = sorted({sample.author or "" for sample in samples} - {""})
    others = {folded(sample.author) for sample in population.samples}
    is_class = sum(folded(name) in others for name in inside) > 1
    if own.inputs and all(map(_is_plain, own.inputs)) and not is_class:
        # The folders inside one person's folder are no authors, but its own name may be theirs.
        if len(inside) > 1:
            notes += (f"The folders {listed(inside)} were all taken as one person's known work.",)
        names = set(map(_folder_name, own.inputs))
        label = clean_label(names.pop()) if len(names) == 1 else None
        samples = tuple(replace(sample, author=label) for sample in samples)
    if len(authors := sorted({sample.author or "" for sample in samples} - {""})) > 1:
        raise InputError(f"The known work must be one person's, but has {listed(authors)}.")
    cases = [Case(samples, replace(sample, author=None)) for sample in asked.samples]
    read = Corpus.of(own.entries + asked.entries, notes, own.inputs + asked.inputs)
    return cases, replace(read, aliases={**own.aliases, **asked.aliases})


def _is_plain(given: Input) -> bool:
    return given.layout in (A_FILE, NO_LABELS) or "{author}" in given.layout


def _folder_name(given: Input) -> str:
    path = Path(given.path)
    return without_archive_suffix((path.parent if given.layout == A_FILE else path).resolve().name)


def cases_of_pairs(
    pairs: Pairs, corpus: Source, reading: Reading, workers: Workers
) -> tuple[list[Case], Corpus]:
    rows: Iterable[object]
    if isinstance(pairs, str | os.PathLike):
        rows, where = rows_at(pairs, _HEADER), os.fspath(pairs)
    else:
        rows, where = pairs, "the pairs"
    ids = [_ids(row, f"{where}, pair {number}") for number, row in enumerate(rows, 1)]
    if not ids:
        raise InputError(f"There is no pair in {where}.")
    parts = parts_of(corpus)
    read = read_corpus(parts, "ignored", workers, reading)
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
        cells = by_column(row)
        row = [cells.get(column) for column in _COLUMNS]
    ids = [clean_label(cell) for cell in row] if isinstance(row, tuple | list) else []
    if len(ids) != 2 or not (ids[0] and ids[1]):
        raise InputError(f"{where} needs an id under both `known` and `questioned`.")
    return ids[0], ids[1]
