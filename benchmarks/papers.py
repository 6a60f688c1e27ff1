"""What `reproduce` does not measure of the papers' methods.

python benchmarks/papers.py CORPORA timings     each method through the CLI and the API
python benchmarks/papers.py CORPORA additions   whether an ensemble with ngram beats ngram
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import corpus_path, read_rows, write_rows
from measure import WHOWROTE, measure, print_header, print_row

# Timed inside the process, once the libraries are loaded.
_API = """
import time, whowrote
from whowrote.methods import find_method
find_method({method!r})
start = time.perf_counter()
whowrote.learn({path!r}, method={method!r})
print(time.perf_counter() - start)
"""
_METHODS = (
    *("c-cnn", "s-cnn", "3s-cnn", "transformer"),
    *("ngram-idf-forest", "identifiers-forest", "warnings-forest"),
)


def timings(corpora: Path, folder: Path) -> None:
    rows = read_rows(corpus_path(corpora, "students-c"))
    large = write_rows(rows, folder / "large.jsonl.gz")
    small = write_rows(rows[::10], folder / "small.jsonl.gz")
    one, model = folder / "one.c", folder / "m.model"
    one.write_bytes(rows[1]["code"].encode())
    print_header(
        "Method", f"{len(rows[::10]):,} files, API", "CLI", f"{len(rows):,} files, CLI", "Peak MB",
        "Model MB", "Attribute one file",
    )  # fmt: skip
    for method in _METHODS:
        runs = []
        for number, command in enumerate(
            [
                [sys.executable, "-c", _API.format(method=method, path=str(small))],
                [*WHOWROTE, "learn", small, "-o", model, "--method", method],
                [*WHOWROTE, "learn", large, "-o", model, "--method", method],
                [*WHOWROTE, "attribute", model, one],
            ]
        ):
            os.environ["WHOWROTE_CACHE"] = str(folder / f"empty-{number}")
            runs.append(measure(command))
        api, few, many, single = runs
        seconds = (f"{s:.1f} s" for s in (float(api.output), few.seconds, many.seconds))
        sizes = f"{many.megabytes:.0f}", f"{model.stat().st_size / 1e6:.0f}"
        print_row(method, *seconds, *sizes, f"{single.seconds:.1f} s")


def additions(corpora: Path, folder: Path) -> None:
    import whowrote

    train, dev = (read_rows(corpus_path(corpora, f"ai-soco-{side}")) for side in ("train", "dev"))
    authors = set(sorted({row["author"] for row in train})[:50])
    train, dev = ([row for row in rows if row["author"] in authors] for rows in (train, dev))
    print_header("Added to ngram", "Its weight", "AI-SOCO, 50 authors", "Files gained", "Lost")
    alone = None
    for member in (None, *_METHODS):
        chosen = {"method": "kode-stylers", "settings": {"members": ["ngram", member]}}
        learning = whowrote.learn(train, **chosen if member else {})
        results = whowrote.attribute(learning, dev).results
        right = {
            row["id"]
            for row, result in zip(dev, results, strict=True)
            if result.candidates[0].author == row["author"]
        }
        alone = alone or right
        weight = f"{learning.summary.settings[member]['weight']:.2f}" if member else ""
        changes = len(right - alone), len(alone - right)
        print_row(member or "nothing", weight, f"{len(right) / len(dev):.1%}", *changes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("what", choices=["timings", "additions"])
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        {"timings": timings, "additions": additions}[options.what](options.corpora, Path(folder))


if __name__ == "__main__":
    main()
