"""What it takes to repeat a result: the ledger, the settings, the version and the inputs."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from whowrote.analyses.findings import Findings
from whowrote.corpus.sample import Input, Skipped
from whowrote.report.html.blocks import Block, bullets, heading, paragraph, table
from whowrote.report.html.page import Page
from whowrote.report.words import count
from whowrote.runtime.grouping import grouped
from whowrote.version import __version__

_MOST_OF_A_KIND = 500  # entries of the ledger; a `node_modules` would outweigh all else


class Record(NamedTuple):
    verb: str
    settings: Mapping[str, object]
    inputs: Sequence[tuple[str, Input]]  # each with what it was given as


def add_record(page: Page, record: Record, found: Findings[Any, Any], student: str | None) -> None:
    if student is None:
        notes = found.summary.notes
        name = f"Record and notes ({len(notes)})" if notes else "Record"
        page.tab(name, *_blocks(page, record, found.skipped, notes))
    else:  # on the one page, so that it is printed with the rest
        own = [entry for entry in found.skipped if entry.author == student]
        page.tabs[0]["blocks"] += tuple(_blocks(page, record, own, ()))


def _blocks(
    page: Page, record: Record, skipped: Sequence[Skipped], notes: Sequence[str]
) -> list[Block]:
    is_guarded = not page.names.shows_free_text
    told = ["Notes may name people, so they stand only in the command's own output."]
    inputs = (
        [
            role,
            f"input {number}" if is_guarded else given.path,
            "" if is_guarded else given.layout,
            {"hash": _file_hash(Path(given.path))},
            {"hash": given.code_sha256},
        ]
        for number, (role, given) in enumerate(record.inputs, 1)
    )
    settings = [
        ["version", f"whowrote {__version__}"],
        ["command", record.verb],
        ["written", f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"],
        *([name, _shown(name, value, is_guarded)] for name, value in record.settings.items()),
    ]
    return [
        *([heading("Notes"), bullets(told if is_guarded else notes)] if notes else []),
        heading("Settings"),
        table(["Setting", "Value"], settings),
        heading("Inputs"),
        table(
            ["Given as", "Path", "Read as", "SHA-256 of the file", "SHA-256 of the code read"],
            inputs,
            empty="All was given in memory.",
        ),
        heading(f"Ledger: {count(len(skipped), 'file')} skipped"),
        *_ledger(page, skipped),
    ]


def _ledger(page: Page, skipped: Sequence[Skipped]) -> list[Block]:
    names = page.names
    rows = [
        [
            names.file(one.id, one.author, one.task),
            names.author(one.author),
            names.reason(one.reason),
        ]
        for alike in grouped(skipped, lambda entry: entry.kind).values()
        for one in alike[:_MOST_OF_A_KIND]
    ]
    more = paragraph(f"{len(skipped) - len(rows):,} more like these are in --format json.")
    listing = table(
        ["File", "Author", "Reason"], sorted(rows, key=str), empty="Nothing was skipped."
    )
    return [listing, more] if len(rows) < len(skipped) else [listing]


def _shown(name: str, value: object, is_guarded: bool) -> str:
    if is_guarded and name in ("include", "exclude", "layout"):
        return "given"
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _file_hash(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
