"""Who makes up the population for each case of `verify`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from whowrote.corpus.cases import Case
from whowrote.corpus.identities import folded
from whowrote.corpus.masks import squeezed
from whowrote.corpus.sample import Sample, listed
from whowrote.languages.catalog import are_comparable, family_of
from whowrote.model.population import LEAST_AUTHORS, Population
from whowrote.runtime.errors import InputError
from whowrote.runtime.grouping import grouped
from whowrote.runtime.workers import Workers

WHAT_IS_NEEDED = (
    f"A population is code by {LEAST_AUTHORS} or more other authors, two files or more each, in "
    "the same language and of the same kind: classmates' work, say. Verdicts take 40 or more."
)
_FOLDS = 5  # where the known authors are much of the population


def known_authors(cases: dict[int, Case], others: Sequence[Sample]) -> dict[int, set[str]]:
    copies = grouped(others, lambda sample: squeezed(sample.code))
    names = {folded(sample.author): sample.author or "" for sample in others}
    return {number: _known_authors(case, names, copies) for number, case in cases.items()}


def populations(
    cases: dict[int, Case],
    suspects: dict[int, set[str]],
    others: Sequence[Sample],
    source: str,
    workers: Workers,
) -> Iterator[tuple[str | None, list[int], Population]]:
    """Each with its language, and the cases whose known authors and files it is without."""
    for language, numbers in _batches(cases, suspects, len({sample.author for sample in others})):
        gone = set().union(*(suspects[n] for n in numbers))
        compared = {
            squeezed(s.code) for n in numbers for s in (*cases[n].known, cases[n].questioned)
        }
        kept = [s for s in others if s.author not in gone and squeezed(s.code) not in compared]
        yield language, numbers, _population(kept, language, source, workers)


def _known_authors(
    case: Case, names: dict[str, str], copies: dict[bytes, list[Sample]]
) -> set[str]:
    """Who in the population bears the known files' label, or has one of those files."""
    found = {names.get(folded(sample.author), "") for sample in case.known}
    for sample in case.known:
        found |= {copy.author or "" for copy in copies.get(squeezed(sample.code), ())}
    return found - {""}


def _batches(
    cases: dict[int, Case], suspects: dict[int, set[str]], authors: int
) -> list[tuple[str | None, list[int]]]:
    """Cases that can share a population: by language, and by turns if many must leave it."""
    leaving = sorted(set().union(*suspects.values()))
    folds = min(-(-len(leaving) * _FOLDS // max(authors, 1)), _FOLDS)
    turns = {name: place % folds for place, name in enumerate(leaving)}
    batches = defaultdict(list)
    for number, case in cases.items():
        families = (family_of(sample.language) for sample in (case.questioned, *case.known))
        turn = min((turns[name] for name in suspects[number]), default=0)
        batches[next(filter(None, families), None), turn].append(number)
    return [(language, numbers) for (language, _), numbers in batches.items()]


def _population(
    samples: list[Sample], language: str | None, source: str, workers: Workers
) -> Population:
    alike = [sample for sample in samples if are_comparable(language, sample.language)]
    if samples and not alike:
        found = listed(sorted({sample.language or "" for sample in samples}))
        raise InputError(
            f"The population ({source}) is in {found}, not {language}. {WHAT_IS_NEEDED}"
        )
    population = Population(alike, workers)
    if population.repeat_authors < LEAST_AUTHORS:
        raise InputError(
            f"The population ({source}) is too small: without the known author, "
            f"{population.repeat_authors} have two usable files. {WHAT_IS_NEEDED}"
        )
    return population
