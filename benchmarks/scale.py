"""How the time and memory of `learn` and `attribute` grow with files and authors.

python benchmarks/scale.py CORPORA

Past the size of the real corpora the input is synthetic: copies of AI-SOCO, each with new authors
and its own suffix on every uncommon word. `learn` drops the copies that have no such word.
"""

import json
import re
import resource
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import grouped, reader_from_arguments, write_rows
from measure import WHOWROTE, measure, print_header, print_row

MOST_BYTES = 21 * 10**9  # a guard; it also counts address space that is reserved and never used
REAL = (
    *("ai-soco-train", "ai-soco-dev", "gcj-java", "gcj-python", "gcj-c", "gcj-cpp"),
    *("github-c", "students-c"),
)
_WORD = re.compile(r"[A-Za-z_]\w*")


class Copies:
    def __init__(self, rows: list[dict]) -> None:
        uses = Counter(word for row in rows[::10] for word in set(_WORD.findall(row["code"])))
        common = {word for word, files in uses.items() if files > len(rows) / 10 / 50}

        def parts(code: str) -> list[str]:
            return _WORD.sub(lambda w: w[0] + "\0" * (w[0] not in common), code).split("\0")

        self._authors = [[parts(row["code"]) for row in own] for own in grouped(rows).values()]

    def rows(self, files: int, authors: int) -> Iterator[dict]:
        for author in range(authors):
            copy, own = divmod(author, len(self._authors))
            for number in range(files // authors):
                turn, place = divmod(number, len(self._authors[own]))
                suffix = chr(97 + copy) * bool(copy) + str(turn) * bool(turn)
                code = suffix.join(self._authors[own][place])
                yield {"id": f"{author}-{number}", "author": f"a{author}", "code": code}


def learn(label: str, rows: Iterable[dict], folder: Path) -> Path:
    table, model = write_rows(rows, folder / "known.jsonl.gz"), folder / "m.model"
    run = measure([*WHOWROTE, "learn", table, "-o", model, "--format", "json"])
    summary = json.loads(run.output)["summary"]
    sizes = f"{summary['files']:,}", f"{summary['authors']:,}"
    each, size = 1000 * run.seconds / summary["files"], model.stat().st_size / 1e6
    print_row(
        label, *sizes, f"{run.seconds:.0f}", f"{each:.2f}", f"{run.megabytes:,.0f}", f"{size:,.0f}"
    )
    return model


def attribute(model: Path, copies: Copies, folder: Path) -> None:
    print_header("Unknown files (synthetic)", "Their MB", "Seconds", "Peak MB")
    for files in (25_000, 250_000):
        size = sum(len(row["code"]) for row in copies.rows(files, 5000)) / 1e6
        table = write_rows(copies.rows(files, 5000), folder / "unknown.jsonl.gz")
        run = measure([*WHOWROTE, "attribute", model, table, "--format", "json"])
        print_row(f"{files:,}", f"{size:.0f}", f"{run.seconds:.0f}", f"{run.megabytes:,.0f}")


def main() -> None:
    read = reader_from_arguments(__doc__)
    real = [
        {
            "author": f"{name.removesuffix('-train').removesuffix('-dev')} {row['author']}",
            "code": row["code"],
        }
        for name in REAL
        for row in read(name)
    ]
    train = read("ai-soco-train")
    copies = Copies(train)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    with TemporaryDirectory() as name:
        folder = Path(name)
        print_header("Input", "Files", "Authors", "Seconds", "ms a file", "Peak MB", "Model MB")
        learn("AI-SOCO", copies.rows(5000, 100), folder)
        model = learn("AI-SOCO", train, folder).rename(folder / "ai-soco.model")
        learn("All corpora", real, folder)
        for files, authors in ((50_000, 100), (50_000, 10_000), (200_000, 4000), (560_000, 10_000)):
            learn("Synthetic", copies.rows(files, authors), folder)
        attribute(model, copies, folder)


if __name__ == "__main__":
    main()
