"""The verbs that ask whether work is by one person, with no list to choose from."""

from typing import Unpack

from whowrote.analyses.audit import FALSE_FLAG_RATE, Audit, audit_corpus
from whowrote.analyses.linking import Linking, link_corpus
from whowrote.analyses.populations import WHAT_IS_NEEDED
from whowrote.analyses.verification import Verification, verify_cases
from whowrote.api.arguments import read_starters
from whowrote.corpus.cases import Pairs, cases_of_files, cases_of_pairs
from whowrote.corpus.options import Reading, ReadingOptions
from whowrote.corpus.reader import Source, name_of, parts_of, read_corpus
from whowrote.runtime.errors import InputError, require_at_least, require_share
from whowrote.runtime.workers import Progress, Workers


def verify(
    questioned: Source,
    *,
    known: Source | None = None,
    pairs: Pairs | None = None,
    population: Source | None = None,
    starter: Source | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Verification:
    """Weigh whether the author of the `known` files wrote each questioned one.

    With `pairs` in place of `known`, `questioned` is the corpus whose ids the pairs name.
    """
    workers, reading = Workers(threads, progress), Reading(**options)
    others = parts_of(population)
    if not others:
        raise InputError(f"verify needs --population, to know what is common. {WHAT_IS_NEEDED}")
    if (known is None) == (pairs is None):
        raise InputError("Give either --known, with one person's files, or --pairs, with a table.")
    starters = read_starters(starter, workers)
    corpus = read_corpus(others, "required", workers, reading)
    if pairs is None:
        cases, read = cases_of_files(parts_of(known), questioned, corpus, reading, workers)
    else:
        cases, read = cases_of_pairs(pairs, questioned, reading, workers)
    return verify_cases(cases, read, corpus, name_of(others), starters, workers)


def audit(
    corpus: Source,
    *,
    trusted: Source | None = None,
    starter: Source | None = None,
    false_flag_rate: float = FALSE_FLAG_RATE,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Audit:
    """Find the submissions that do not look like their author's other work.

    Of several paths each is a task. `trusted` is further work, whose authors are certain.
    """
    workers, reading = Workers(threads, progress), Reading(**options)
    require_share(zero_allowed=False, false_flag_rate=false_flag_rate)
    starters = read_starters(starter, workers)
    vouched = parts_of(trusted)
    read = read_corpus(
        corpus, "required", workers, reading, several_are_tasks=True, trusted=vouched
    )
    return audit_corpus(read, starters, false_flag_rate, workers)


def link(
    corpus: Source,
    *,
    top: int = 100,
    starter: Source | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Linking:
    """Find the accounts that share a style."""
    workers, reading = Workers(threads, progress), Reading(**options)
    require_at_least(0, top=top)
    starters = read_starters(starter, workers)
    return link_corpus(read_corpus(corpus, "required", workers, reading), starters, top, workers)
