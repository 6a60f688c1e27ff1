"""The table and the plot that `reproduce` leaves in its folder."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from whowrote.experiments.papers.results import Reproduction
from whowrote.report.escaping import write_csv
from whowrote.report.sheets.experiments import reproduction_sheet
from whowrote.runtime.errors import InputError
from whowrote.runtime.extras import require_extra
from whowrote.runtime.outputs import check_destination, replacing

_TABLE_OPENING = b"corpus,method,"
_LONGEST_NAME = 120
_MAKER = "whowrote"  # in a plot's metadata


def prepare_files(folder: Path, words: Sequence[str]) -> tuple[Path, Path]:
    """The paths of the table and the plot. Runs with other options do not replace them."""
    require_extra("matplotlib", "reproduce")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    name = re.sub(r"[^A-Za-z0-9_=.+-]+", "-", "_".join(words))
    if len(name) > _LONGEST_NAME:
        name = f"{name[:_LONGEST_NAME]}_{zlib.crc32(name.encode()):08x}"
    table, plot = folder / f"{name}.csv", folder / f"{name}.png"
    check_destination(table, "whowrote table", lambda p: _opening(p).startswith(_TABLE_OPENING))
    check_destination(plot, "whowrote plot", lambda p: _MAKER.encode() in _opening(p))
    return table, plot


def write_reproduction(reproduction: Reproduction, table: Path, plot: Path) -> Reproduction:
    """Gives it back with the paths in its summary."""
    from whowrote.report.plots import draw

    with replacing(table) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        write_csv(reproduction_sheet(reproduction).rows, file)
    with replacing(plot) as scratch:
        draw(reproduction).savefig(scratch, format="png", dpi=130, metadata={"Software": _MAKER})
    summary = replace(reproduction.summary, table=str(table), plot=str(plot))
    return replace(reproduction, summary=summary)


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(200)
