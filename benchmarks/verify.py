"""`verify`, one file against one, for authors whom the population does not hold.

python benchmarks/verify.py CORPORA
"""

from random import Random

import numpy as np
from corpora import grouped, is_for_tuning, reader_from_arguments
from measure import print_header, print_row
from sklearn.metrics import roc_auc_score

import whowrote

_PAIRS = 3000  # of each kind
_SEEDS = 2


def draw_pairs(rows: list[dict], random: Random) -> list[list[tuple[str, str]]]:
    """By one author, by two authors, and by two authors for the same task."""
    by_author, by_task = grouped(rows), grouped(rows, "task")
    draws = [
        (lambda: random.choice(list(by_author.values())), True, False),
        (lambda: rows, False, False),
        (lambda: by_task[random.choice(rows)["task"]], False, True),
    ]
    kinds = []
    for pool, same_author, same_task in draws:
        pairs = []
        while len(pairs) < _PAIRS:
            one, other = random.choices(pool(), k=2)
            alike = one["author"] == other["author"], one["task"] == other["task"]
            if alike == (same_author, same_task):
                pairs.append((one["id"], other["id"]))
        kinds.append(pairs)
    return kinds


def trial(rows: list[dict], population_authors: int, seed: int) -> list[float]:
    random = Random(seed)
    files = list(grouped(rows).values())
    random.shuffle(files)
    population = [row for own in files[:population_authors] for row in own]
    unseen = [row for own in files[max(population_authors, len(files) // 2) :] for row in own]
    pairs = [pair for kind in draw_pairs(unseen, random) for pair in kind]
    found = whowrote.verify(unseen, pairs=pairs, population=population)
    same, different, same_task = np.reshape([r.log10_lr or 0 for r in found.results], (3, -1))
    auc = roc_auc_score(np.repeat([1, 0], _PAIRS), [*same, *different])
    cllr = (np.log2(1 + 10**-same).mean() + np.log2(1 + 10**different).mean()) / 2
    rates = same >= 2, same <= -2, different <= -2, different >= 2, same_task >= 2
    return [auc, cllr, *map(np.mean, rates)]


def print_trials(name: str, rows: list[dict], authors: int) -> None:
    auc, cllr, *rates = np.mean([trial(rows, authors, seed) for seed in range(_SEEDS)], axis=0)
    print_row(name, authors, f"{auc:.4f}", f"{cllr:.3f}", *(f"{rate:.2%}" for rate in rates))


def main() -> None:
    read = reader_from_arguments(__doc__)
    print_header(
        "Corpus", "Population's authors", "AUC", "Cllr", "One author: same",
        "One author: different",
        "Two authors: different", "Two authors: same", "Two authors, one task: same",
    )  # fmt: skip
    for name in "gcj-python", "gcj-java", "gcj-c":
        rows = [row for row in read(name) if not is_for_tuning(row)]
        for authors in 500, 50:
            print_trials(name, rows, authors)
    print_trials("students-c", read("students-c"), 40)


if __name__ == "__main__":
    main()
