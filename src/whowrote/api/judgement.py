"""The verbs that ask whether work is by one person, with no list to choose from."""

import sys
from functools import partial
from typing import Unpack

from whowrote.analyses import FALSE_FLAG_RATE
from whowrote.analyses.audit import Audit, audit_corpus
from whowrote.analyses.evidence.parts import Focus
from whowrote.analyses.linking import Linking, link_corpus
from whowrote.analyses.populations import WHAT_IS_NEEDED
from whowrote.analyses.verification import Verification, verify_cases
from whowrote.api.job import Job
from whowrote.api.reporting import ReportOptions
from whowrote.corpus.cases import Pairs, cases_of_files, cases_of_pairs
from whowrote.corpus.identities import author_meant
from whowrote.corpus.reader import Source, name_of, parts_of
from whowrote.report.html.audit_page import audit_page
from whowrote.report.html.case_page import case_page
from whowrote.report.html.result_pages import linking_page, verification_page
from whowrote.runtime.errors import InputError, require_at_least, require_share
from whowrote.runtime.workers import Progress, Workers


def verify(
    questioned: Source,
    *,
    known: Source | None = None,
    pairs: Pairs | None = None,
    population: Source | None = None,
    starter: Source | None = None,
    explain: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReportOptions],
) -> Verification:
    """Weigh whether the author of the `known` files wrote each questioned one.

    With `pairs` in place of `known`, `questioned` is the corpus whose ids the pairs name.
    """
    job = Job(Workers(threads, progress), options, explain=explain)
    others = parts_of(population)
    if not others:
        raise InputError(f"verify needs --population, to know what is common. {WHAT_IS_NEEDED}")
    if (known is None) == (pairs is None):
        raise InputError("Give either --known, with one person's files, or --pairs, with a table.")
    starters = job.starters(starter)
    corpus = job.read("population", others, "required", job.reading.for_others(others))
    if pairs is None:
        cases, read = cases_of_files(parts_of(known), questioned, corpus, job.reading, job.workers)
    else:
        cases, read = cases_of_pairs(pairs, questioned, job.reading, job.workers)
        job.report.note_file("table of pairs", pairs)
    job.report.note("compared", read)
    found = verify_cases(cases, read, corpus, name_of(others), starters, job.focus, job.workers)
    return job.report.written("verify", found, verification_page)


def audit(
    corpus: Source,
    *,
    trusted: Source | None = None,
    starter: Source | None = None,
    false_flag_rate: float = FALSE_FLAG_RATE,
    explain: bool = False,
    case: str | None = None,
    threads: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReportOptions],
) -> Audit:
    """Find the submissions that do not look like their author's other work.

    Of several paths each is a task. `trusted` is further work, whose authors are certain. With a
    `case`, the report is a file for that one author to see.
    """
    job = Job(Workers(threads, progress), options, explain=explain)
    require_share(zero_allowed=False, false_flag_rate=false_flag_rate)
    if case is not None and not job.report.is_wanted:
        raise InputError("--case makes a report for one author. Give --report FILE.html too.")
    starters = job.starters(starter)
    with job.on(cluster):
        read = job.read(
            "corpus", corpus, "required", several_are_tasks=True, trusted=parts_of(trusted)
        )
        author = None if case is None else author_meant(case, read.samples)
        focus = Focus(sys.maxsize, author) if author else job.focus
        found = audit_corpus(read, starters, false_flag_rate, focus, job.workers)
    fill = partial(case_page, author=author) if author else audit_page
    return job.report.written("audit", found, fill, author, false_flag_rate=false_flag_rate)


def link(
    corpus: Source,
    *,
    top: int = 100,
    starter: Source | None = None,
    explain: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReportOptions],
) -> Linking:
    """Find the accounts that share a style."""
    job = Job(Workers(threads, progress), options, explain=explain)
    require_at_least(0, top=top)
    starters = job.starters(starter)
    read = job.read("corpus", corpus, "required")
    found = link_corpus(read, starters, top, job.focus, job.workers)
    return job.report.written("link", found, linking_page, top=top)
