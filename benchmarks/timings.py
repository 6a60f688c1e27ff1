"""Time and peak memory of each command, through the CLI and the API, from tiny input to large.

python benchmarks/timings.py CORPORA
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import corpus_path, grouped, read_rows, write_rows
from measure import WHOWROTE, measure, median_run, print_header, print_row

EXAMPLE = Path(__file__).parent.parent / "examples"

# Timed inside the process, on its second call: what a program that keeps running pays.
_API = """
import time, whowrote
for _ in range(2):
    start = time.perf_counter()
    whowrote.{verb}(*{arguments!r}, **{options!r})
print(time.perf_counter() - start)
"""


def time_both(label: str, verb: str, *paths: Path, runs: int = 3, **named: Path) -> None:
    arguments, options = list(map(str, paths)), {name: str(path) for name, path in named.items()}
    flagged = [arguments[0], "-o", arguments[1]] if verb == "learn" else arguments
    flagged = [*flagged, *(f"--{name}={path}" for name, path in options.items())]
    cli = median_run([*WHOWROTE, verb, *flagged], runs)
    api = measure(
        [sys.executable, "-c", _API.format(verb=verb, arguments=arguments, options=options)]
    )
    print_row(verb, label, f"{cli.seconds:.2f}", f"{float(api.output):.2f}", f"{cli.megabytes:.0f}")


def write_folder(rows: list[dict], root: Path) -> Path:
    for row in rows:
        path = root / row["author"] / f"{row['id']}.cpp"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(row["code"].encode())
    return root


def run_all(corpora: Path, folder: Path) -> None:
    train, dev = (corpus_path(corpora, f"ai-soco-{side}") for side in ("train", "dev"))
    rows = read_rows(train)
    tenth = write_rows(rows[::10], folder / "tenth.jsonl.gz")
    tree = write_folder(rows, folder / "tree")
    one = folder / "one.cpp"
    one.write_bytes(read_rows(dev)[0]["code"].encode())
    model, students = folder / "m.model", corpus_path(corpora, "students-c")

    os.environ["NUMBA_CACHE_DIR"] = str(folder / "empty-cache")
    print_header("Command", "Input", "CLI, seconds", "API, seconds", "CLI, peak MB")
    first = measure([*WHOWROTE, "attribute", EXAMPLE / "known", EXAMPLE / "unknown"])
    label = "the example, first run after install"
    print_row("attribute", label, f"{first.seconds:.2f}", "", f"{first.megabytes:.0f}")
    helped = median_run([*WHOWROTE, "--help"], 5)
    print_row("--help", "", f"{helped.seconds:.2f}", "", f"{helped.megabytes:.0f}")
    time_both("the example", "attribute", EXAMPLE / "known", EXAMPLE / "unknown")
    time_both("1,539 files", "inspect", students)
    time_both("50,000 files in a table", "inspect", train)
    time_both("50,000 files in folders", "inspect", tree)
    time_both("1,539 files, 81 authors", "learn", students, model)
    time_both("5,000 files, 1,000 authors", "learn", tenth, model)
    time_both("50,000 files, 1,000 authors", "learn", train, model, runs=1)
    time_both(f"1 file, that model ({model.stat().st_size / 1e6:.0f} MB)", "attribute", model, one)
    time_both("25,000 files, that model", "attribute", model, dev)
    time_both("1,539 files, 5 folds", "evaluate", students)
    time_both("14,279 files, 5 folds", "evaluate", corpus_path(corpora, "gcj-c"), runs=1)

    java, contest = (corpus_path(corpora, name) for name in ("gcj-java", "gcj-cpp"))
    authors = sorted(grouped(read_rows(java)).values(), key=len, reverse=True)
    course = write_rows((r for own in authors[:300] for r in own[:8]), folder / "course.jsonl.gz")
    known = write_rows(authors[0][1:4], folder / "known.jsonl.gz")
    asked = write_rows(authors[0][:1], folder / "asked.jsonl.gz")
    few = write_rows((r for own in authors[-60:] for r in own), folder / "few.jsonl.gz")
    time_both("1,539 files of beginners", "audit", students)
    time_both("300 Java authors, 8 tasks each", "audit", course)
    time_both("5,000 files", "audit", tenth, runs=1)
    time_both("50,000 files", "audit", train, runs=1)
    time_both("1 file, a population of 300 files", "verify", asked, known=known, population=few)
    time_both("1 file, of 10,791 files", "verify", asked, known=known, population=java, runs=1)
    time_both("5,000 files, 1,000 accounts", "link", tenth, runs=1)
    time_both("50,000 files, 1,000 accounts", "link", train, runs=1)
    time_both("1 file, 1,632 known files", "segments", contest, one)
    time_both("5,000 files, 1,632 known files", "segments", contest, tenth, runs=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    with TemporaryDirectory() as folder:
        run_all(parser.parse_args().corpora, Path(folder))


if __name__ == "__main__":
    main()
