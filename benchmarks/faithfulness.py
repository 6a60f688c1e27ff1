"""Whether the lines that evidence shows are those that made the score.

python benchmarks/faithfulness.py CORPORA

The shown lines are deleted, and then as many other lines, as like them in length and rarity as the
file has. Each time the score is computed again.
"""

import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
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
Case = tuple[Sample, list[int]]  # a file, and the rows that are shown, from 0


def rows_of(found: Iterable) -> list[int]:
    return [at for one in found for at in range(one.here.first_line - 1, one.here.last_line)]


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
    traits /= traits[free or shown].std(axis=0) + 1e-9
    chosen = []
    for at in shown[: len(free)]:
        chosen.append(min(free, key=lambda other, at=at: np.sum((traits[other] - traits[at]) ** 2)))
        free.remove(chosen[-1])
    return chosen


def measure(name: str, cases: list[Case], score: Scorer, rarity: Rarity) -> bool:
    versions, sizes = [], []
    for sample, shown in cases:
        lines = sample.code.split("\n")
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


def of_candidates(samples: list[Sample], verb: Callable) -> tuple[list[Case], Scorer]:
    """For `attribute` or `segments`. The score is the author's lead over whoever was next."""
    by_author = grouped([vars(sample) | {"sample": sample} for sample in samples])
    unknown = {own[-1]["id"]: own[-1]["sample"] for own in by_author.values() if len(own) > 2}
    learning = whowrote.learn([sample for sample in samples if sample.id not in unknown])
    cases, authors, model = [], [], learning.model
    for result in verb(learning, unknown.values(), explain=True).results:
        if result.evidence and result.evidence.like.lines:
            lines = unknown[result.id].code.split("\n")
            first, last = getattr(result, "first_line", 1), getattr(result, "last_line", None)
            part = Sample("\n".join(lines[first - 1 : last]))
            cases.append((part, [at - first + 1 for at in rows_of(result.evidence.like.lines)]))
            authors.append(model.authors.index(result.evidence.author))

    def scores_of(versions: list[Sample]) -> np.ndarray:
        return model.method.score([sample.code for sample in versions], Workers())

    rows, rivals = np.arange(len(cases)), scores_of([sample for sample, _ in cases])
    rivals[rows, authors] = -np.inf

    def score(versions: list[Sample]) -> np.ndarray:
        scores = scores_of(versions)
        return scores[rows, authors] - scores[rows, rivals.argmax(axis=1)]

    return cases, score


def of_audit(rows: list[dict], side: str) -> tuple[list[Case], Scorer]:
    """One submission of each author: a planted one for `unlike`, else a consistent one."""
    rows = planted(rows, 0.05, seed=0)
    samples = {sample.id: sample for sample in samples_of(rows)}
    foreign = {row["id"] for row in rows if row["source"]}
    chosen = {
        result.author: (samples[result.id], rows_of(lines))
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

    return [(pair[1], rows_of(lines)) for pair, lines in found], score


def of_linking(samples: list[Sample]) -> tuple[list[Case], Scorer]:
    """Every author is dealt into two accounts. Each file with lines has the score of its pair."""
    dealt = {s.id: replace(s, author=f"{s.author}-{at % 2}") for at, s in enumerate(samples)}
    cases, pairs = [], []
    for link in whowrote.link(dealt.values(), explain=True).results:
        if link.evidence and link.author[:-1] == link.other[:-1]:
            lines = link.evidence.like.lines
            for name in sorted({one.here.id for one in lines}):
                cases.append((dealt[name], rows_of(one for one in lines if one.here.id == name)))
                pairs.append((link.author, link.other))

    def score(versions: list[Sample]) -> np.ndarray:
        changed = dealt | {sample.id: sample for sample in versions}
        links = whowrote.link(changed.values(), top=sys.maxsize).results
        scores = {(link.author, link.other): link.score for link in links}
        return np.array([scores.get(pair, 0) for pair in pairs])

    return cases, score


def run_all(read: Callable[[str], list[dict]]) -> Iterator[bool]:
    for name in ("gcj-cpp", "gcj-java", "gcj-python", "students-c"):
        authors = sorted(grouped(read(name)).values(), key=len, reverse=True)[:200]
        rows = [row for own in authors for row in own]
        samples = samples_of(rows)
        rarity = Rarity(samples)
        for verb in whowrote.attribute, whowrote.segments:
            yield measure(f"{verb.__name__}, {name}", *of_candidates(samples, verb), rarity)
        yield measure(f"audit, planted, {name}", *of_audit(rows, "unlike"), rarity)
        yield measure(f"audit, consistent, {name}", *of_audit(rows, "like"), rarity)
        if name != "students-c":  # it has too few authors to halve
            yield measure(f"verify, {name}", *of_verification(samples), rarity)
        yield measure(f"link, {name}", *of_linking(samples), rarity)


def main() -> None:
    read = reader_from_arguments(__doc__)
    matched = "Characters (shown, others)", "Rarity (shown, others)"
    print_header("Score", "Files", *matched, "Drop, shown", "Drop, others", "Ratio")
    sys.exit(not all(list(run_all(read))))


if __name__ == "__main__":
    main()
