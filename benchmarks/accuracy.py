"""Accuracy and calibration under each standard protocol, with default settings.

python benchmarks/accuracy.py CORPORA [--seeds 3]
"""

import argparse
from pathlib import Path

from corpora import corpus_path
from measure import print_header, print_row

import whowrote


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--seeds", type=int, default=3, help="for the last column")
    options = parser.parse_args()
    protocols = [
        ("ai-soco-train", "dev set", {"test": corpus_path(options.corpora, "ai-soco-dev")}),
        ("gcj-java", "1,000 authors", {"authors": 1000}),
        ("gcj-python", "1,500 authors", {"authors": 1500}),
        ("gcj-c", "745 authors", {"authors": 745}),
        ("gcj-cpp", "by task", {"split": "task"}),
        ("github-c", "by fold", {"split": "fold"}),
        ("students-c", "by task", {"split": "task"}),
        ("gcj-c", "by time", {"split": "time"}),
    ]
    print_header(
        "Corpus", "Protocol", "Top-1 (95% interval)", "Top-5", "Macro-F1", "Calibration error",
        f"Top-1 over {options.seeds} seeds",
    )  # fmt: skip
    for name, label, protocol in protocols:
        path = corpus_path(options.corpora, name)
        runs = [whowrote.evaluate(path, seed=s, **protocol).summary for s in range(options.seeds)]
        first, interval = runs[0], runs[0].intervals["accuracy"]
        accuracies = [100 * run.accuracy for run in runs]
        print_row(
            name,
            label,
            f"{first.accuracy:.2%} ({100 * interval.low:.1f} to {100 * interval.high:.1f})",
            f"{first.top5:.2%}",
            f"{first.macro_f1:.3f}",
            f"{first.calibration_error:.3f}",
            f"{min(accuracies):.2f} to {max(accuracies):.2f}",
        )


if __name__ == "__main__":
    main()
