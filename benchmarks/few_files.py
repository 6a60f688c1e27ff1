"""Accuracy and honesty with few authors, few files, unequal numbers of files and short code.

    python benchmarks/few_files.py CORPORA

Small groups of authors are drawn from gcj-c, each with three further files to attribute.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

from corpora import corpus_path, read_rows
from measure import print_header, print_row

import whowrote

_TESTS = 1500  # for each row
_CASES = [  # known files of each author, and how many characters of an unknown file are kept
    ([1] * 2, None),
    ([3] * 2, None),
    ([1] * 10, None),
    ([3] * 10, None),
    ([2] * 5, None),
    ([2] * 5 + [20] * 5, None),
    ([1, 20], None),
    ([1] * 20 + [20] * 2, None),
    ([8] * 10, None),
    ([8] * 10, 300),
    ([8] * 10, 100),
]


def trial(files_of: list[list[dict]], sizes: list[int], keep: int | None, random: Random) -> list:
    """For each unknown file: how many its author has, the author, and the result."""
    known, unknown, pool = [], [], list(files_of)
    for size in sorted(sizes, reverse=True):
        files = random.choice([files for files in pool if len(files) >= size + 3])
        pool.remove(files)
        drawn = random.sample(files, size + 3)
        known += drawn[:size]
        unknown += [(size, row) for row in drawn[size:]]
    samples = [{"code": row["code"][-keep:] if keep else row["code"]} for _, row in unknown]
    results = whowrote.attribute(known, samples).results
    return [(n, row["author"], result) for (n, row), result in zip(unknown, results, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    by_author = defaultdict(list)
    for row in read_rows(corpus_path(parser.parse_args().corpora, "gcj-c")):
        by_author[row["author"]].append(row)
    files_of = [files for files in by_author.values() if len(files) >= 11]
    print_header(
        "Authors", "Known files each", "Unknown code", "Top-1", "Mean top probability", "Named",
        "Wrong among those named",
    )  # fmt: skip
    for sizes, keep in _CASES:
        random = Random(0)
        trials = range(_TESTS // (3 * len(sizes)))
        outcomes = [outcome for _ in trials for outcome in trial(files_of, sizes, keep, random)]
        for size in sorted(set(sizes)):
            rows = [(author, result) for n, author, result in outcomes if n == size]
            named = [result.author == author for author, result in rows if result.author]
            print_row(
                len(sizes),
                size if len(set(sizes)) == 1 else f"{size} ({sizes.count(size)} of them)",
                f"last {keep} characters" if keep else "whole file",
                f"{mean(result.candidates[0].author == author for author, result in rows):.1%}",
                f"{mean(result.candidates[0].probability for _, result in rows):.1%}",
                f"{len(named) / len(rows):.1%}",
                f"{1 - mean(named):.1%}" if named else "",
            )


if __name__ == "__main__":
    main()
