"""Which of them wrote this?"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from whowrote.analyses.findings import Findings
from whowrote.analyses.learning import Learning
from whowrote.corpus.sample import Corpus, Sample, listed
from whowrote.languages.catalog import family_of
from whowrote.runtime.workers import Workers

Verdict = Literal["attributed", "not-enough-evidence"]

MIN_CHARACTERS = 50  # other than whitespace; "hello world" is shorter in most languages
_MIN_PROBABILITY = 0.5
_MIN_ODDS = 2  # against the runner-up


@dataclass(frozen=True)
class Candidate:
    author: str
    probability: float


@dataclass(frozen=True)
class FileAttributed:
    id: str
    verdict: Verdict
    author: str | None
    candidates: tuple[Candidate, ...]
    reason: str | None  # why no author is named


@dataclass(frozen=True)
class AttributionSummary:
    files: int
    verdicts: dict[str, int]
    method: str
    known_authors: int
    known_files: int
    calibrated: bool
    notes: tuple[str, ...]


Attribution = Findings[FileAttributed, AttributionSummary]


def attribute_corpus(known: Learning, unknown: Corpus, top: int, workers: Workers) -> Attribution:
    model = known.model
    ranking = model.rank([sample.code for sample in unknown.samples], max(top, 2), workers)
    families = {family_of(language) for language in model.languages}
    # Seven digits are all that the scores hold.
    rows = ranking.authors.tolist(), ranking.probabilities.astype(float).round(7).tolist()
    results = []
    for sample, numbers, probabilities in zip(unknown.samples, *rows, strict=True):
        candidates = tuple(map(Candidate, map(model.authors.__getitem__, numbers), probabilities))
        reason = _too_short(sample) or _other_language(sample, families) or _too_close(candidates)
        results.append(
            FileAttributed(
                id=sample.id,
                verdict="not-enough-evidence" if reason else "attributed",
                author=None if reason else candidates[0].author,
                candidates=candidates[:top] if sample.code else (),
                reason=reason,
            )
        )
    closed_set = "Probabilities assume that one of the known authors wrote each file."
    summary = AttributionSummary(
        files=len(results),
        verdicts=dict(sorted(Counter(result.verdict for result in results).items())),
        method=model.method_name,
        known_authors=known.summary.authors,
        known_files=known.summary.files,
        calibrated=known.summary.calibrated,
        notes=(*known.summary.notes, *unknown.notes, closed_set),
    )
    return Findings(tuple(results), known.skipped + unknown.skipped, summary)


def noting_repeats(unknown: Corpus, known: Corpus) -> Corpus:
    """Recognising a known file shows nothing about style. Often the two folders overlap."""
    codes = {sample.code for sample in known.samples} - {""}
    repeats = [sample.id for sample in unknown.samples if sample.code in codes]
    if not repeats:
        return unknown
    note = f"Identical to a known file, so the verdict only repeats its label: {listed(repeats)}."
    return replace(unknown, notes=(*unknown.notes, note))


def _too_short(sample: Sample) -> str | None:
    # Words have a character or more each, so that many settle it without splitting the rest.
    found = sum(map(len, sample.code.split(maxsplit=MIN_CHARACTERS)))
    if found < MIN_CHARACTERS:
        return f"too little code: {found} characters, and {MIN_CHARACTERS} are needed"
    return None


def _other_language(sample: Sample, known_families: set[str | None]) -> str | None:
    family = family_of(sample.language)
    if family and known_families and not known_families & {family, None}:
        return f"none of the known code is in {sample.language}"
    return None


def _too_close(candidates: tuple[Candidate, ...]) -> str | None:
    best, runner_up = candidates[0].probability, candidates[1].probability
    if best < max(_MIN_PROBABILITY, _MIN_ODDS * runner_up):
        return "no author stands out"
    return None
