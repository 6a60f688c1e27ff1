"""A table of code to its items, whether it has our columns or is a known dump."""

from collections.abc import Mapping

from whowrote.corpus.code_tables.records import Lookup, read_record, renamed
from whowrote.corpus.exports import ai_soco, code_jam
from whowrote.corpus.item import Item, Keeper, Labelled, Opener, kept
from whowrote.corpus.limits import MAX_FILES, LimitError
from whowrote.corpus.sample import Skipped, listed
from whowrote.corpus.tables.header import COLUMNS, Header, Row
from whowrote.corpus.tables.rows import read_rows
from whowrote.runtime.errors import InputError

TABLE = "a table"

_ADVICE = (
    "Name the columns `author`, and `code` or `path`, or say which they are, as with "
    "--column author=student --column code=answer."
)


def read_table(
    name: str,
    opener: Opener,
    look_up: Lookup,
    sources: Mapping[str, str],
    *,
    needs_labels: bool = False,
    keeper: Keeper = str,
) -> Labelled:
    """`sources` has the table's own names for our columns."""
    holders = [sources.get(column, column) for column in ("code", "path")]
    wanted = Header(
        one_of=(*holders, "code", "path", code_jam.MARK, ai_soco.MARK),
        columns=(*COLUMNS, *sources.values(), *code_jam.COLUMNS, *ai_soco.COLUMNS),
        missing=f"`{'` or `'.join(holders)}`",
        advice=_ADVICE,
    )
    items: list[Item] = []
    layout, present = TABLE, set[str]()
    for number, row in enumerate(read_rows(name, opener, wanted), 1):
        if number > MAX_FILES:
            raise LimitError(f"over the limit of {MAX_FILES:,} files")
        if isinstance(row, Skipped):
            items.append(Item((row.id,), reason=row.reason))
            continue
        present.update(row)
        row = renamed(row, sources) if sources else row
        if _is_dump(row, code_jam.MARK):
            layout = code_jam.NAME
            items.append(code_jam.read_row(row, number))
            items[-1].code = kept(items[-1], keeper)
            continue
        if _is_dump(row, ai_soco.MARK):
            layout, row = ai_soco.NAME, ai_soco.as_record(row, name)
        items += read_record(row, number, look_up, keeper)
    for ours, theirs in sources.items():
        if needs_labels and present and theirs not in present and ours not in present:
            raise InputError(
                f"{name} has no column `{theirs}`, which --column names. "
                f"It has {listed(sorted(present - {''}), 12)}."
            )
    return Labelled(items, layout)


def _is_dump(row: Row, mark: str) -> bool:
    return mark in row and "code" not in row and "path" not in row
