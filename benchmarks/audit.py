"""How many planted swaps `audit` catches, and how many honest students it flags.

python benchmarks/audit.py CORPORA
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

import numpy as np
from corpora import grouped, reader_from_arguments
from measure import print_header, print_row
from planting import formatted, planted, signed, with_starter

import whowrote

SEEDS = 20

Runs = list[list[dict]]  # of rows, each with the `verdict` and the `score` that it got


@dataclass(frozen=True)
class Figures:
    caught: float  # by score, where 1% of the honest files would be flagged
    planted_reviewed: float
    students_flagged: float  # of those with no planted file
    bystanders_flagged: float  # honest files of students with a planted one
    honest_flagged: float  # all honest files

    def cells(self) -> list[str]:
        return ["" if np.isnan(figure) else f"{figure:.1%}" for figure in vars(self).values()]


def audited(classes: Iterable[list[dict]]) -> Runs:
    runs = []
    for rows in classes:
        results = {result.id: result for result in whowrote.audit(rows).results}
        runs.append([row | vars(results[row["id"]]) for row in rows])
    return runs


def share(flags: Iterable[bool]) -> float:
    listed = list(flags)
    return float(np.mean(listed)) if listed else np.nan


def reviewed(rows: Iterable[dict]) -> float:
    return share(row["verdict"] == "review" for row in rows)


def figures(runs: Runs) -> Figures:
    caught, students, bystanders = [], [], []
    for rows in runs:
        scores = np.array([-1e9 if row["score"] is None else row["score"] for row in rows])
        is_planted = np.array([bool(row["source"]) for row in rows])
        caught += list(scores[is_planted] > np.quantile(scores[~is_planted], 0.99))
        for own in grouped(rows).values():
            if any(row["source"] for row in own):
                bystanders += (row for row in own if not row["source"])
            else:
                students.append(reviewed(own) > 0)
    rows = [row for rows in runs for row in rows]
    swaps, honest = ([r for r in rows if bool(r["source"]) == kind] for kind in (True, False))
    return Figures(
        share(caught), reviewed(swaps), share(students), reviewed(bystanders), reviewed(honest)
    )


def fairness(runs: Runs) -> list[tuple[str, int, float]]:
    """For groups of honest files: their number in one run, and the share flagged."""
    rows = []
    for run in runs:
        files = Counter(row["author"] for row in run)
        rows += (row | {"files": files[row["author"]]} for row in run if not row["source"])
    groups = {"all": rows}
    measures: dict[str, Callable[[dict], object]] = {
        "size": lambda row: len(row["code"]),
        "files per author": lambda row: row["files"],
        "order of tasks": lambda row: row["task"],
    }
    for name, measure in measures.items():
        if len(set(map(measure, rows))) > 1:
            ordered = sorted(rows, key=measure)
            quarter = len(rows) // 4
            groups[f"lowest quarter by {name}"] = ordered[:quarter]
            groups[f"highest quarter by {name}"] = ordered[-quarter:]
    return [(name, len(group) // len(runs), reviewed(group)) for name, group in groups.items()]


def partly_formatted(rows: list[dict], codes: dict[str, str], seed: int) -> list[dict]:
    random = Random(seed)
    for row in rows:
        row["formatted"] = random.random() < (0.5 if row["source"] else 0.1)
        if row["formatted"]:
            row["code"] = codes[row["source"] or row["id"]]
    return rows


def print_formatter(rows: list[dict]) -> None:
    codes = formatted(rows)
    runs = audited(partly_formatted(planted(rows, 0.03, s), codes, s) for s in range(SEEDS))
    verdicts = ["review", "layout-changed", "not-enough-evidence", "consistent"]
    for kind, is_planted in ("honest", False), ("planted", True):
        own = [r for run in runs for r in run if r["formatted"] and bool(r["source"]) == is_planted]
        print_row(kind, *(f"{share(r['verdict'] == one for r in own):.1%}" for one in verdicts))


def main() -> None:
    read = reader_from_arguments(__doc__)
    students, contest = read("students-c"), read("gcj-cpp")
    untouched = [row for row in students if row["cohort"] == "year-3"]
    print_header(
        "Class", "Planted", "Caught at 1%", "Planted files reviewed", "Honest students flagged",
        "Honest files beside a planted one", "All honest files",
    )  # fmt: skip
    groups = {}
    for name, rows in ("students-c", students), ("its year 3", untouched), ("gcj-cpp", contest):
        cases = [(0, list, ""), (0.03, list, ""), (0.15, list, "")]
        if rows is not untouched:
            cases += (0.03, signed, ", with names"), (0.03, with_starter, ", with a starter")
        for rate, dress, words in cases:
            runs = audited(dress(planted(rows, rate, seed)) for seed in range(SEEDS))
            print_row(name, f"{rate:.0%}{words}", *figures(runs).cells())
            if rate == 0 and rows is not untouched:
                groups[name] = fairness(runs)
    print()
    print_header("Class", "Honest files", "In one run", "Flagged")
    for name, rows in groups.items():
        for group, size, flagged in rows:
            print_row(name, group, size, f"{flagged:.2%}")
    print()
    print_header("Formatted", "review", "layout-changed", "not-enough-evidence", "consistent")
    print_formatter(contest)


if __name__ == "__main__":
    main()
