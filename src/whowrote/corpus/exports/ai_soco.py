"""AI-SOCO: `train.csv`, with `uid` and `pid`, beside the files `train/<pid>`."""

from pathlib import PurePath

from whowrote.corpus.tables.header import Row
from whowrote.corpus.text import clean_label

NAME, MARK = "the AI-SOCO data set", "pid"
COLUMNS = ("uid", MARK)


def as_record(row: Row, table: str) -> Row:
    folder = PurePath(table).name.partition(".")[0].removeprefix("unlabeled_")
    path = f"{folder}/{clean_label(row[MARK])}"
    return {"author": row.get("uid"), "language": "cpp", **row, "path": path}
