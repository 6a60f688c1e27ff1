"""Which of them wrote this, if any?"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from whowrote.analyses.evidence.candidates import NO_KNOWN_CODE, explain_candidates
from whowrote.analyses.evidence.parts import Evidence, Exhibits, Focus, exhibits_of
from whowrote.analyses.findings import Findings, tally
from whowrote.analyses.learning import Learning
from whowrote.analyses.ranking import rank_unknown
from whowrote.analyses.unknowns import default_prior, noting_repeats, other_language
from whowrote.corpus.sample import Corpus, Sample
from whowrote.corpus.spool import Spool
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters
from whowrote.model.model import Model
from whowrote.runtime.workers import Workers

Verdict = Literal["attributed", "none-of-these", "not-enough-evidence"]

_NONE_OF_THESE = 0.5
_MOST_NONE = 0.15  # for naming an author; it let through up to 5% of strangers in Code Jam tuning
_MIN_PROBABILITY = 0.5  # among the known authors
_MIN_ODDS = 2  # against the runner-up


@dataclass(frozen=True, slots=True)  # there can be millions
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
    none_probability: float  # that someone who was never learned wrote it
    evidence: Evidence | None = field(default=None, repr=False)


@dataclass(frozen=True)
class AttributionSummary:
    files: int
    verdicts: dict[str, int]
    method: str
    known_authors: int
    known_files: int
    calibrated: bool
    stranger_prior: float
    starter: StarterReport  # in the unknown files
    notes: tuple[str, ...]


class Attribution(Findings[FileAttributed, AttributionSummary]):
    """What `attribute` answers."""


def attribute_corpus(
    known: Learning,
    known_code: Sequence[Sample],
    unknown: Corpus,
    spool: Spool,
    starters: Sequence[Starter],
    top: int,
    stranger_prior: float | None,
    focus: Focus,
    workers: Workers,
) -> Attribution:
    """`known_code` is what was learned, if at hand. For evidence, no code may be in the spool."""
    model = known.model
    prior = default_prior(model) if stranger_prior is None else stranger_prior
    ranking, shortfalls, starters, starter = rank_unknown(
        unknown.samples, spool, model, starters, max(top, 2), workers
    )
    nones = prior / (prior + (1 - prior) * 10 ** ranking.log_ratios.astype(float))
    # Seven digits are all that the scores hold.
    rows = ranking.authors, (ranking.probabilities * (1 - nones[:, None])).round(7), nones.round(7)
    results = []
    for sample, shortfall, *row in zip(unknown.samples, shortfalls, *rows, strict=True):
        numbers, probabilities, none = (part.tolist() for part in row)
        candidates = tuple(map(Candidate, map(model.authors.__getitem__, numbers), probabilities))
        verdict, reason = _judge(
            shortfall or other_language(sample, model), candidates, none, model
        )
        author = None if reason else candidates[0].author
        best = candidates[:top] if sample.code else ()
        results.append(FileAttributed(sample.id, verdict, author, best, reason, none))
    unknown = noting_repeats(unknown, known_code, spool.ticket_of)
    notes = (*known.summary.notes, *unknown.notes, *starter.notes)

    shown = unknown.samples if focus.most else ()
    files = exhibits_of(shown, remove_starters(shown, starters, infer=False))
    explained = list(islice((n for n, short in enumerate(shortfalls) if not short), focus.most))
    cases = [
        (files[results[n].id], ranking.authors[n, 0], ranking.authors[n, 1]) for n in explained
    ]
    evidence, quoted = explain_candidates(cases, model, known_code, workers)
    for number, found in zip(explained, evidence, strict=True):
        results[number] = replace(results[number], evidence=found)
    notes += (NO_KNOWN_CODE,) * bool(cases and not known_code)
    summary = AttributionSummary(
        files=len(results),
        verdicts=tally(result.verdict for result in results),
        method=model.method_name,
        known_authors=known.summary.authors,
        known_files=known.summary.files,
        calibrated=known.summary.calibrated,
        stranger_prior=float(prior),
        starter=starter,
        notes=(*notes, *_stranger_notes(model, prior)),
    )
    skipped = known.skipped + unknown.skipped
    return Attribution(tuple(results), skipped, summary, exhibits=Exhibits(files, quoted))


def _judge(
    obstacle: str | None, candidates: tuple[Candidate, ...], none: float, model: Model
) -> tuple[Verdict, str | None]:
    if obstacle:
        return "not-enough-evidence", obstacle
    if model.strangers and none >= _NONE_OF_THESE:
        return "none-of-these", "a stranger is likelier than all the known authors together"
    best, runner_up = candidates[0].probability, candidates[1].probability
    if best < max(_MIN_PROBABILITY * (1 - none), _MIN_ODDS * runner_up):
        return "not-enough-evidence", "no author stands out"
    if none > _MOST_NONE:
        return "not-enough-evidence", "a stranger could have written it"
    return "attributed", None


def _stranger_notes(model: Model, prior: float) -> list[str]:
    if not model.strangers:
        return [
            "This model cannot recognise a stranger: it ranks its authors as if one of them wrote "
            "each file. One that is learned now, with the default method, can."
        ]
    return [] if prior else ["Probabilities assume that one of the known authors wrote each file."]
