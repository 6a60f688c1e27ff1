"""The exported split, with which another tool can be run on the very same folds."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from whowrote.experiments.runs import FoldFiles
from whowrote.report.escaping import write_csv
from whowrote.runtime.outputs import check_destination, replacing

_HEADER = ("repeat", "fold", "side", "id")


def check_split_destination(path: Path) -> None:
    check_destination(path, "split", _is_split)


def write_split(folds: Iterable[FoldFiles], path: Path) -> None:
    rows = (
        (fold.repeat, fold.fold, side, name)
        for fold in folds
        for side, names in (("train", fold.train), ("test", fold.test))
        for name in names
    )
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        write_csv(chain([_HEADER], rows), file)


def _is_split(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline(100).strip() == ",".join(_HEADER).encode()
