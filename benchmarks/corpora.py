"""The benchmark corpora as lists of rows. Imports nothing heavy, since peers are timed with it."""

import argparse
import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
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


def grouped(rows: Iterable[dict], column: str = "author") -> dict[str, list[dict]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.get(column)].append(row)
    return dict(groups)


def is_for_tuning(row: dict) -> bool:
    """The third of the Code Jam authors on whom the settings of `verify` were chosen."""
    return zlib.crc32(row["author"].encode()) % 3 == 0


def reader_from_arguments(description: str) -> Callable[[str], list[dict]]:
    """Reads a corpus by name, from the folder that the command line gives."""
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    corpora = parser.parse_args().corpora
    return lambda name: read_rows(corpus_path(corpora, name))
