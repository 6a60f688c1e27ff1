"""`link` on accounts that were split in two, and on strangers who were given one template.

python benchmarks/link.py CORPORA
"""

from random import Random

import numpy as np
from corpora import grouped, reader_from_arguments
from measure import print_header, print_row

import whowrote

_SEEDS = 10
_TEMPLATES = 20  # pairs of accounts
_TEMPLATE_LINES = 40


def split(rows: list[dict], seed: int) -> tuple[dict[str, list[dict]], set[tuple[str, str]]]:
    """5% of the accounts with 8 or more files, each dealt into two at random."""
    random, accounts = Random(seed), grouped(rows)
    large = sorted(name for name, own in accounts.items() if len(own) >= 8)
    pairs = {(name, f"{name}-2") for name in random.sample(large, round(0.05 * len(large)))}
    for name, second in sorted(pairs):
        own = random.sample(accounts[name], len(accounts[name]))
        accounts[name], accounts[second] = own[::2], own[1::2]
    return accounts, pairs


def share_templates(accounts: dict[str, list[dict]], seed: int) -> set[tuple[str, str]]:
    """The first lines of a removed author's file go atop every file of two accounts."""
    names = Random(seed).sample(sorted(accounts), 3 * _TEMPLATES)
    pairs = set()
    for owner, *pair in zip(names[::3], names[1::3], names[2::3], strict=True):
        lines = max((row["code"] for row in accounts.pop(owner)), key=len).splitlines(True)
        template = "".join(lines[:_TEMPLATE_LINES])
        for name in pair:
            accounts[name] = [{**row, "code": template + row["code"]} for row in accounts[name]]
        pairs.add(tuple(sorted(pair)))
    return pairs


def linked(accounts: dict[str, list[dict]]) -> dict[tuple[str, str], str]:
    rows = [{**row, "author": name} for name, own in accounts.items() for row in own]
    return {(link.author, link.other): link.verdict for link in whowrote.link(rows).results}


def trial(rows: list[dict], seed: int) -> list[float]:
    accounts, pairs = split(rows, seed)
    verdicts = linked(accounts)
    same_style = {pair for pair, verdict in verdicts.items() if verdict == "same-style"}
    among_top = len(pairs.intersection(list(verdicts)[: len(pairs)])) / len(pairs)
    accounts = grouped(rows)
    templated = share_templates(accounts, seed)
    told = list(map(linked(accounts).get, templated))
    shares = (told.count(verdict) / len(told) for verdict in ("shared-template", "same-style"))
    return [len(same_style - pairs), among_top, len(same_style & pairs) / len(pairs), *shares]


def print_trials(name: str, rows: list[dict], seeds: int = _SEEDS) -> None:
    others, *shares = np.mean([trial(rows, seed) for seed in range(seeds)], axis=0)
    print_row(name, *(f"{share:.1%}" for share in shares), f"{others:.0f}")


def main() -> None:
    read = reader_from_arguments(__doc__)
    print_header(
        "Corpus", "Split pairs among as many top results", "Split pairs: same-style",
        "One template: shared-template", "One template: same-style", "Other same-style pairs",
    )  # fmt: skip
    print_trials("gcj-java", read("gcj-java"))


if __name__ == "__main__":
    main()
