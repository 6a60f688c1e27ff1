"""`attribute` on files of known authors together with files of authors never learned.

python benchmarks/strangers.py CORPORA
"""

from collections import Counter
from random import Random

from corpora import grouped, reader_from_arguments
from measure import print_header, print_row

import whowrote

_STRANGERS = 500  # at most, in one trial


def trial(rows: list[dict], authors: int, files: int, seed: int) -> Counter[str]:
    """With 1,000 authors they are those with the most files, as in the N-authors protocol."""
    random = Random(seed)
    ranked = sorted(grouped(rows).values(), key=lambda own: (-len(own), own[0]["author"]))
    if authors < 1000:
        random.shuffle(ranked)
    drawn = [random.sample(own, min(len(own), files + 1)) for own in ranked]
    asked = [own[0] for own in drawn[: authors + min(_STRANGERS, max(authors, 10))]]
    known = [row for own in drawn[:authors] for row in own[1:]]
    counts: Counter[str] = Counter()
    for place, result in enumerate(whowrote.attribute(known, asked, seed=seed).results):
        side = "known" if place < authors else "stranger"
        right = result.author == asked[place]["author"]
        counts.update([side, f"{side} {'right' if right else result.verdict}"])
    return counts


def print_trials(name: str, rows: list[dict], authors: int, files: int) -> None:
    seeds = range(min(max(600 // authors, 3), 60))
    counts = sum((trial(rows, authors, files, seed) for seed in seeds), Counter())
    kinds = (
        "known right", "known attributed", "known none-of-these", "stranger attributed",
        "stranger none-of-these",
    )  # fmt: skip
    shares = (f"{counts[kind] / counts[kind.split()[0]]:.1%}" for kind in kinds)
    print_row(name, f"{authors:,}", files, *shares)


def main() -> None:
    read = reader_from_arguments(__doc__)
    print_header(
        "Corpus", "Authors", "Files each, at most", "Known: named rightly", "Known: named wrongly",
        "Known: none-of-these", "Strangers: named", "Strangers: none-of-these",
    )  # fmt: skip
    rows = read("gcj-java")
    for authors, files in (1000, 8), (100, 8), (10, 4), (2, 4), (10, 1):
        print_trials("gcj-java", rows, authors, files)
    print_trials("students-c", read("students-c"), 50, 20)


if __name__ == "__main__":
    main()
