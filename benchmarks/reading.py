"""The time of reading beside that of learning, its growth, and blame on a repository.

python benchmarks/reading.py CORPORA
"""

import subprocess
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from corpora import reader_from_arguments, write_rows
from measure import print_header, print_row
from timings import write_folder

import whowrote
from whowrote.corpus.options import Reading
from whowrote.corpus.reader import read_corpus
from whowrote.runtime.workers import Workers


def seconds(work: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return sorted(times)[runs // 2]


def write_zip(rows: list[dict], path: Path) -> Path:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for row in rows:
            archive.writestr(f"{row['author']}/{row['id']}.cpp", row["code"])
    return path


def write_repository(rows: list[dict], path: Path) -> Path:
    """Each file is added by its author, and then edited twice by others: three commits a file."""
    random, commits = Random(0), []
    files = {f"p{n % 50}/f{n}.cpp": row["code"].split("\n") for n, row in enumerate(rows)}
    for turn in range(3):
        for (name, lines), row in zip(files.items(), rows, strict=True):
            author = random.choice(rows)["author"] if turn else row["author"]
            lines.insert(random.randrange(len(lines)), f"int edit_{len(commits)};" * bool(turn))
            data = "\n".join(lines).encode()
            head = f"commit refs/heads/main\ncommitter {author} <{author}@example.org> "
            head += f"{10**9 + len(commits)} +0000\ndata 0\nM 644 inline {name}\ndata {len(data)}\n"
            commits.append(head.encode() + data + b"\n")
    subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=main", path], check=True)
    subprocess.run(
        ["git", "-C", path, "fast-import", "--quiet"], input=b"".join(commits), check=True
    )
    return path


def time_forms(rows: list[dict], folder: Path) -> None:
    forms = {"Folder": write_folder, "zip": write_zip, "JSON Lines, gzipped": write_rows}
    whowrote.learn(rows[:100])
    learning = seconds(lambda: whowrote.learn(rows), runs=1)
    print_header(
        "Form", "5,000 files", "50,000 files", "Growth", f"Share of learn ({learning:.0f} s)"
    )
    for number, (name, write) in enumerate(forms.items()):
        suffix = ".jsonl.gz" * (write is write_rows)
        paths = [write(rows[::step], folder / f"{number}-{step}{suffix}") for step in (10, 1)]
        small, large = (seconds(lambda p=p: read_corpus(p, "required", Workers())) for p in paths)
        cells = f"{small:.2f} s", f"{large:.2f} s", f"{large / small:.1f}x"
        print_row(name, *cells, f"{large / (large + learning):.0%}")


def time_blame(rows: list[dict], folder: Path) -> None:
    print_header("Files", "Commits", "1 thread", "2 threads", "Files used")
    for files in (200, 2000):
        path = write_repository(
            sorted(rows, key=lambda r: r["author"])[:files], folder / f"{files}"
        )
        times = []
        for threads in (1, 2):
            start = time.perf_counter()
            corpus = read_corpus(path, "required", Workers(threads), Reading(git=True))
            times.append(f"{time.perf_counter() - start:.1f} s")
        print_row(files, 3 * files, *times, len(corpus.samples))


def main() -> None:
    rows = reader_from_arguments(__doc__)("ai-soco-train")
    with TemporaryDirectory() as folder:
        time_forms(rows, Path(folder))
        time_blame(rows, Path(folder))


if __name__ == "__main__":
    main()
