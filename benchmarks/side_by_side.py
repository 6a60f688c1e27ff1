"""whowrote beside its peers on the same files, each a whole process from raw text to answers.

    python benchmarks/side_by_side.py CORPORA [--work gcj-java] [--peer napkinXC] [--tune]

With --tune it instead tries each peer's settings on files held out of the training side.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import corpus_path, read_rows, write_rows
from measure import WHOWROTE, measure, median_run, print_header, print_row

import whowrote

_FASTTEXT = {"wordNgrams": 3, "dim": 128, "epoch": 25}
TRIED = {
    "napkinXC": [
        {},
        {"longest": 2},
        {"liblinear_c": 100},
        {"liblinear_c": 1000},
        {"loss": "squaredHinge"},
        {"liblinear_c": 100, "max_leaves": 1000},
        {"liblinear_c": 100, "longest": 4},
    ],
    "LinearSVC": [{"C": 1}, {"C": 10}, {"C": 10, "longest": 2}],
    "fastText": [
        {**_FASTTEXT, "lr": 1},
        {**_FASTTEXT, "lr": 3},
        {**_FASTTEXT, "lr": 1, "loss": "hs"},
        {**_FASTTEXT, "lr": 3, "epoch": 75},
    ],
}
# The most accurate of those under --tune. napkinXC is the fastest peer, so it also runs as it comes
# and with its quickest features. Its flat tree gained 0.3 points for 2.7 times the time.
CHOSEN = {
    "napkinXC": [{}, {"liblinear_c": 1000}, {"liblinear_c": 1000, "longest": 2}],
    "LinearSVC": [{"C": 10}],
    "fastText": [{**_FASTTEXT, "lr": 3, "epoch": 75}],
}


def ai_soco(corpora: Path, folder: Path) -> tuple[Path, Path]:
    return corpus_path(corpora, "ai-soco-train"), corpus_path(corpora, "ai-soco-dev")


def gcj_java(corpora: Path, folder: Path) -> tuple[Path, Path]:
    return one_fold(corpus_path(corpora, "gcj-java"), folder / "java")


WORKS = {"gcj-java": gcj_java, "ai-soco": ai_soco}


def one_fold(corpus: Path, stem: Path) -> tuple[Path, Path]:
    """The first fold of the N-authors protocol at 1,000 authors, as two files."""
    [fold] = whowrote.evaluate(corpus, authors=1000, folds=1).splits
    rows = {row["id"]: row for row in read_rows(corpus)}
    return (
        write_rows(map(rows.get, fold.train), Path(f"{stem}-train.jsonl.gz")),
        write_rows(map(rows.get, fold.test), Path(f"{stem}-test.jsonl.gz")),
    )


def compare(work: str, known: Path, unknown: Path, peers: dict, runs: int, limit: float) -> None:
    truths = [row["author"] for row in read_rows(unknown)]

    def show(name, run, answers):
        accuracy = sum(a == b for a, b in zip(answers, truths, strict=True)) / len(truths)
        ratio = f"{run.seconds / ours.seconds:.1f}x"
        print_row(
            work, name, f"{accuracy:.2%}", f"{run.seconds:.1f}", ratio, f"{run.megabytes:.0f}"
        )

    ours = median_run([*WHOWROTE, "attribute", known, unknown, "--format", "json"], runs)
    results = json.loads(ours.output)["results"]
    show("whowrote", ours, [(r["candidates"] or [{}])[0].get("author") for r in results])
    script = Path(__file__).with_name("peers.py")
    for peer, all_settings in peers.items():
        for settings in all_settings:
            name = f"{peer} {', '.join(f'{k}={v}' for k, v in settings.items())}".strip()
            command = [sys.executable, script, peer, json.dumps(settings), known, unknown]
            if run := median_run(command, 1 if settings else runs, limit):
                show(name, run, json.loads(run.output))
            else:
                print_row(
                    work, name, "", f"over {limit:.0f}", f"over {limit / ours.seconds:.0f}x", ""
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--work", choices=WORKS, action="append", help="default: all")
    parser.add_argument("--peer", choices=CHOSEN, action="append", help="default: all")
    parser.add_argument("--runs", type=int, default=3, help="of whowrote and of plain napkinXC")
    parser.add_argument("--limit", type=float, default=600, help="seconds for one run of a peer")
    parser.add_argument("--tune", action="store_true")
    options = parser.parse_args()
    settings = TRIED if options.tune else CHOSEN
    peers = {peer: settings[peer] for peer in options.peer or settings}

    measure([*WHOWROTE, "evaluate", corpus_path(options.corpora, "students-c")])  # compiles
    print_header("Work", "Tool", "Top-1", "Seconds", "Time ratio", "Peak MB")
    with TemporaryDirectory() as folder:
        for work in options.work or WORKS:
            known, unknown = WORKS[work](options.corpora, Path(folder))
            if options.tune:
                known, unknown = one_fold(known, Path(folder, "tuning"))
            compare(work, known, unknown, peers, 1 if options.tune else options.runs, options.limit)


if __name__ == "__main__":
    main()
