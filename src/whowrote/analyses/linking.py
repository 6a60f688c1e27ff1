"""Which accounts are one person?"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, islice
from typing import Literal

import numpy as np

from whowrote.analyses.evidence.accounts import explain_links
from whowrote.analyses.evidence.parts import Evidence, Exhibit, Exhibits, Focus
from whowrote.analyses.findings import Findings, tally
from whowrote.analyses.twins import NEARLY_THE_SAME, edited_copies
from whowrote.corpus.duplicates import teachable
from whowrote.corpus.masks import masked, too_short
from whowrote.corpus.names import name_spans
from whowrote.corpus.sample import Corpus, Sample, Skipped
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters
from whowrote.corpus.templates import template_spans
from whowrote.languages.catalog import family_or_name
from whowrote.model.folds import number_authors, number_tasks
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

Verdict = Literal["same-style", "shared-solutions", "shared-template", "not-enough-evidence"]

LEAST_ACCOUNTS = 5
MOST_ACCOUNTS = 10_000  # every two are compared

_STANDS_OUT = 7.0  # about one pair of strangers in ten classes reaches it
_LEAST_COPIES = 2  # files
_PARTNERS = 3  # of each account, at most
_EXPLAINED, _MOST_EXPLAINED = 10, 200  # pairs: the strongest, and then those with a verdict


@dataclass(frozen=True)
class Link:
    author: str
    other: str
    score: float
    verdict: Verdict
    score_with_templates: float
    shared_solutions: int  # files that the two have nearly the same; they count for neither score
    evidence: Evidence | None = field(default=None, repr=False)


@dataclass(frozen=True)
class LinkingSummary:
    accounts: int
    verdicts: dict[str, int]
    starter: StarterReport
    notes: tuple[str, ...]


class Linking(Findings[Link, LinkingSummary]):
    """What `link` answers."""


def link_corpus(
    corpus: Corpus, starters: Sequence[Starter], top: int, focus: Focus, workers: Workers
) -> Linking:
    """Gives the `top` strongest pairs, and any further one that has a verdict."""
    # Account by account, since a file that two accounts have is a finding here.
    accounts_files = groupby(sorted(corpus.samples, key=_author), _author)
    usable = Corpus.of(e for _, own in accounts_files for e in teachable(list(own)).entries)
    removal = remove_starters(usable.samples, starters, infer=True)
    skipped = [*corpus.skipped, *usable.skipped]
    by_language = defaultdict(list)
    for whole, kept in zip(usable.samples, removal.samples, strict=True):
        if reason := too_short(kept.code):
            skipped.append(Skipped(kept.id, reason, kept.author))
        else:
            by_language[family_or_name(kept.language)].append((whole, kept))

    links: list[Link] = []
    accounts: set[str | None] = set()
    for files in by_language.values():
        names = {whole.author for whole, _ in files}
        if len(names) > MOST_ACCOUNTS:
            raise InputError(
                f"link compares at most {MOST_ACCOUNTS:,} accounts, not {len(names):,}."
            )
        if len(names) >= LEAST_ACCOUNTS:
            accounts |= names
            links += _links(files, workers)
        else:
            reason = f"under {LEAST_ACCOUNTS} accounts have code in its language"
            skipped += (Skipped(whole.id, reason, whole.author) for whole, _ in files)
    if not accounts:
        raise InputError(
            f"link needs {LEAST_ACCOUNTS} or more accounts with code in one language: two are "
            "alike only beside others. For two alone, use `verify` with a population."
        )

    strongest: dict[tuple[str, str], Link] = {}
    for link in sorted(links, key=lambda link: (-link.score, link.author, link.other)):
        strongest.setdefault((link.author, link.other), link)
    results = [
        link
        for place, link in enumerate(strongest.values())
        if place < top or link.verdict != "not-enough-evidence"
    ]

    exhibits = {
        whole.id: Exhibit(whole, masked(kept.code, name_spans(whole)), spans)
        for whole, kept, spans in zip(usable.samples, removal.samples, removal.spans, strict=True)
        if focus.most and whole.author in accounts and not too_short(kept.code)
    }
    telling = (
        place
        for place, link in enumerate(results)
        if place < _EXPLAINED or link.verdict != "not-enough-evidence"
    )
    explained = list(islice(telling, min(focus.most, _MOST_EXPLAINED)))
    pairs = [(results[place].author, results[place].other) for place in explained]
    for place, found in zip(explained, explain_links(pairs, exhibits, workers), strict=True):
        results[place] = replace(results[place], evidence=found)
    notes = (*corpus.notes, *removal.report.notes)
    verdicts = tally(link.verdict for link in results)
    summary = LinkingSummary(len(accounts), verdicts, removal.report, notes)
    return Linking(tuple(results), tuple(skipped), summary, exhibits=Exhibits(exhibits, exhibits))


def _author(sample: Sample) -> str:
    return sample.author or ""


def _links(files: list[tuple[Sample, Sample]], workers: Workers) -> Iterator[Link]:
    """Each file comes whole, and without starter code."""
    from whowrote.methods.likeness.accounts import compare_accounts
    from whowrote.methods.likeness.algebra import on_own_threads

    samples = [whole for whole, _ in files]
    names, authors = number_authors(samples)
    codes = [masked(kept.code, name_spans(whole)) for whole, kept in files]
    own_codes = list(map(masked, codes, template_spans(samples)))
    tasks = number_tasks(samples)
    copied: Counter[tuple[int, int]] = Counter()
    untemplated = [replace(one, code=code) for one, code in zip(samples, own_codes, strict=True)]
    for one, other, share in edited_copies(untemplated):
        copied[int(authors[one]), int(authors[other])] += int(share >= NEARLY_THE_SAME)
        codes[one] = codes[other] = own_codes[one] = own_codes[other] = ""
    with on_own_threads():
        scores, whole, own = compare_accounts(codes, own_codes, authors, tasks, workers)
    pairs = {pair for pair, count in copied.items() if count >= _LEAST_COPIES}
    for measure in scores, whole:
        nearest = np.argpartition(measure, -_PARTNERS, axis=1)[:, -_PARTNERS:].tolist()
        pairs |= {(min(a, b), max(a, b)) for a, near in enumerate(nearest) for b in near}
    for one, other in pairs:
        score, with_templates = (
            round(float(found[one, other]), 2) + 0.0 for found in (scores, whole)
        )
        verdict: Verdict = "not-enough-evidence"
        if score >= _STANDS_OUT:
            verdict = "same-style"
        elif copied[one, other] >= _LEAST_COPIES:
            verdict = "shared-solutions"
        elif with_templates >= _STANDS_OUT and own[one, other] < 0:
            verdict = "shared-template"
        yield Link(names[one], names[other], score, verdict, with_templates, copied[one, other])
