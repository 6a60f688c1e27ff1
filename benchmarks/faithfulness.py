"""Whether the lines that evidence shows are those that made the score.

python benchmarks/faithfulness.py CORPORA

The shown lines are deleted, and then as many other lines, as like them in length and rarity as the
file has. Each time the score is computed again.
"""

import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import compress

import numpy as np
from corpora import grouped, reader_from_arguments
from measure import print_header, print_row
from planting import planted

import whowrote
from whowrote import Sample
from whowrote.corpus.masks import masked
from whowrote.corpus.names import name_spans
from whowrote.model.population import Population
from whowrote.runtime.workers import Workers

TARGET = 3
_TOKEN = re.compile(r"\w+|\S")

Scorer = Callable[[list[Sample]], np.ndarray]
Case = tuple[Sample, tuple]  # a file, and the lines found in it


def samples_of(rows: list[dict]) -> list[Sample]:
    return [
        Sample(code, row["author"], row["id"], row.get("task"), row["language"])
        for row in rows
        for code in [row["code"].replace("\r\n", "\n").replace("\r", "\n").rstrip()]
    ]


class Rarity:
    """Of a text: the mean inverse document frequency of its tokens."""

    def __init__(self, samples: list[Sample]) -> None:
        self._files = len(samples)
        self._uses = Counter(token for one in samples for token in set(_TOKEN.findall(one.code)))

    def __call__(self, text: str) -> float:
        tokens = _TOKEN.findall(text)
        return np.mean([math.log(self._files / max(self._uses[t], 1)) for t in tokens] or [0])


def controls(lines: list[str], shown: list[int], rarity: Rarity) -> list[int]:
    """For each line shown, the unshown one that is nearest to it in length and rarity."""
    traits = np.array([(math.log(len(line.strip()) + 1), rarity(line)) for line in lines])
    free = [at for at, line in enumerate(lines) if line.strip() and at not in shown]
    traits /= traits[free].std(axis=0) + 1e-9
    chosen = []
    for at in shown:
        chosen.append(min(free, key=lambda other, at=at: np.sum((traits[other] - traits[at]) ** 2)))
        free.remove(chosen[-1])
    return chosen


def measure(name: str, cases: list[Case], score: Scorer, rarity: Rarity) -> bool:
    versions, sizes = [], []
    for sample, found in cases:
        lines = sample.code.split("\n")
        shown = [at for one in found for at in range(one.here.first_line - 1, one.here.last_line)]
        both = shown, controls(lines, shown, rarity)
        kept = (compress(lines, [at not in gone for at in range(len(lines))]) for gone in both)
        versions.append([sample, *(replace(sample, code="\n".join(rest)) for rest in kept)])
        texts = ["\n".join(lines[at].strip() for at in gone) for gone in both]
        sizes.append([*map(len, texts), *map(rarity, texts)])
    whole, without_shown, without_others = (score(list(v)) for v in zip(*versions, strict=True))
    drop, other = np.mean(whole - without_shown), np.mean(whole - without_others)
    ratio = f"{drop / other:.1f}x" if other > 0 else "others raise it"
    means = np.mean(sizes, axis=0)
    matched = f"{means[0]:.0f}, {means[1]:.0f}", f"{means[2]:.2f}, {means[3]:.2f}"
    print_row(name, len(cases), *matched, f"{drop:.3f}", f"{other:.3f}", ratio)
    return drop > 0 and drop >= TARGET * other


def of_attribution(samples: list[Sample]) -> tuple[list[Case], Scorer]:
    """The score is the lead over the candidate who was second."""
    by_author = grouped([vars(sample) | {"sample": sample} for sample in samples])
    unknown = [own[-1]["sample"] for own in by_author.values() if len(own) > 2]
    learning = whowrote.learn(sorted(set(samples) - set(unknown), key=lambda sample: sample.id))
    results = whowrote.attribute(learning, unknown, explain=True).results
    found = [pair for pair in zip(unknown, results, strict=True) if pair[1].evidence]
    found = [(sample, result) for sample, result in found if result.evidence.like.lines]
    model = learning.model
    pairs = np.array([[model.authors.index(c.author) for c in r.candidates[:2]] for _, r in found])

    def score(versions: list[Sample]) -> np.ndarray:
        scores = model.method.score([sample.code for sample in versions], Workers())
        return -np.diff(np.take_along_axis(scores, pairs, axis=1))[:, 0]

    return [(sample, result.evidence.like.lines) for sample, result in found], score


def of_audit(rows: list[dict], side: str) -> tuple[list[Case], Scorer]:
    """One submission of each author: a planted one for `unlike`, else a consistent one."""
    rows = planted(rows, 0.05, seed=0)
    samples = {sample.id: sample for sample in samples_of(rows)}
    foreign = {row["id"] for row in rows if row["source"]}
    chosen = {
        result.author: (samples[result.id], lines)
        for result in whowrote.audit(samples.values(), explain=True).results
        if (result.id in foreign if side == "unlike" else result.verdict == "consistent")
        and result.evidence
        and (lines := getattr(result.evidence, side).lines)
    }

    def score(versions: list[Sample]) -> np.ndarray:
        changed = samples | {sample.id: sample for sample in versions}
        scores = {result.id: result.score for result in whowrote.audit(changed.values()).results}
        found = np.array([scores[sample.id] for sample in versions], float)
        return np.nan_to_num(found, nan=1) * (1 if side == "unlike" else -1)

    return list(chosen.values()), score


def of_verification(samples: list[Sample]) -> tuple[list[Case], Scorer]:
    """Two files by one author. The score is taken before the ratio's bounds flatten it."""
    own = [[s for s in samples if s.author == name] for name in sorted({s.author for s in samples})]
    population = [sample for files in own[::2] for sample in files]
    pairs = [files[:2] for files in own[1::2]]
    results = whowrote.verify(
        [sample for pair in pairs for sample in pair],
        pairs=[(known.id, asked.id) for known, asked in pairs],
        population=population,
        explain=True,
    ).results
    found = [(p, r.evidence) for p, r in zip(pairs, results, strict=True) if r.evidence]
    found = [(pair, evidence.like.lines) for pair, evidence in found if evidence.like.lines]

    def bare(sample: Sample) -> str:
        return masked(sample.code, name_spans(sample))

    yardstick = Population([replace(one, code=bare(one)) for one in population], Workers())

    def score(versions: list[Sample]) -> np.ndarray:
        asked = zip(found, versions, strict=True)
        return yardstick.scores([([bare(pair[0])], bare(one)) for (pair, _), one in asked], ())[0]

    return [(pair[1], lines) for pair, lines in found], score


def run_all(read: Callable[[str], list[dict]]) -> Iterator[bool]:
    for name in ("gcj-cpp", "gcj-java", "gcj-python", "students-c"):
        authors = sorted(grouped(read(name)).values(), key=len, reverse=True)[:200]
        rows = [row for own in authors for row in own]
        samples = samples_of(rows)
        rarity = Rarity(samples)
        yield measure(f"attribute, {name}", *of_attribution(samples), rarity)
        yield measure(f"audit, planted, {name}", *of_audit(rows, "unlike"), rarity)
        yield measure(f"audit, consistent, {name}", *of_audit(rows, "like"), rarity)
        if name != "students-c":  # it has too few authors to halve
            yield measure(f"verify, {name}", *of_verification(samples), rarity)


def main() -> None:
    read = reader_from_arguments(__doc__)
    matched = "Characters (shown, others)", "Rarity (shown, others)"
    print_header("Score", "Files", *matched, "Drop, shown", "Drop, others", "Ratio")
    sys.exit(not all(list(run_all(read))))


if __name__ == "__main__":
    main()
