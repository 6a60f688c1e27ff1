"""The benchmark corpora as lists of rows. Imports nothing heavy, since peers are timed with it."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path


def corpus_path(corpora: Path, name: str) -> Path:
    return corpora / f"{name}.jsonl.gz"


def read_rows(path: Path) -> list[dict]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def write_rows(rows: Iterable[dict], path: Path) -> Path:
    with gzip.open(path, "wt", encoding="utf-8", compresslevel=1) as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path
