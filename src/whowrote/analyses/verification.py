"""Did this person write this?"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from whowrote.analyses.evidence.explaining import Explainer
from whowrote.analyses.evidence.parts import Evidence, Exhibit, Exhibits, Focus
from whowrote.analyses.findings import Findings, tally
from whowrote.analyses.populations import known_authors, populations
from whowrote.corpus.cases import Case
from whowrote.corpus.drafts import lines_of, overlap
from whowrote.corpus.masks import masked, squeezed, too_short
from whowrote.corpus.names import label_spans
from whowrote.corpus.sample import Corpus, Sample
from whowrote.corpus.starter.inference import infer_starters
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters
from whowrote.languages.catalog import are_comparable
from whowrote.model.ratios import Scale
from whowrote.runtime.workers import Workers

Verdict = Literal["same-author", "different-authors", "not-enough-evidence"]

_NEAR_COPY = 0.9  # of their lines; a long template can bring two programs near that
_DECISIVE = 2  # the log of a ratio of 100


@dataclass(frozen=True)
class PairVerified:
    known: str
    questioned: str
    verdict: Verdict
    log10_lr: float | None
    reason: str  # the finding in words
    evidence: Evidence | None = field(default=None, repr=False)


@dataclass(frozen=True)
class PopulationUsed:
    source: str
    language: str | None
    authors: int
    files: int
    lowest_log10_lr: float
    highest_log10_lr: float


@dataclass(frozen=True)
class VerificationSummary:
    pairs: int
    verdicts: dict[str, int]
    populations: tuple[PopulationUsed, ...]
    removed_authors: tuple[str, ...]  # known authors, taken out of the population
    starter: StarterReport
    notes: tuple[str, ...]


class Verification(Findings[PairVerified, VerificationSummary]):
    """What `verify` answers."""


def verify_cases(
    cases: Sequence[Case],
    read: Corpus,
    population: Corpus,
    source: str,
    starters: Sequence[Starter],
    focus: Focus,
    workers: Workers,
) -> Verification:
    """`read` has the ledger and the notes of the cases' files."""
    cases, others, starter, exhibits = _masked(cases, population.samples, starters)
    open_cases = {
        n: comparable
        for n, case in enumerate(cases)
        if not too_short(case.questioned.code) and (comparable := _comparable(case)).known
    }
    results = {n: _unanswerable(case) for n, case in enumerate(cases) if n not in open_cases}

    used = []
    explained = set(islice(open_cases, focus.most))
    explainer = Explainer(map(exhibits.__getitem__, others), "the population")
    suspects = known_authors(open_cases, others)
    for language, numbers, yardstick in populations(open_cases, suspects, others, source, workers):
        batch = [open_cases[n] for n in numbers]
        to_trace = {place for place, n in enumerate(numbers) if n in explained}
        scores, traces = yardstick.scores(list(map(_texts, batch)), to_trace)
        scales = {size: yardstick.scale(size) for size in {len(case.known) for case in batch}}
        for n, case, score in zip(numbers, batch, scores, strict=True):
            scale = scales[len(case.known)]
            results[n] = _result(cases[n], round(float(scale.log_ratios(score)), 3), scale)
        for place, trace in traces.items():
            (known, asked), n = batch[place], numbers[place]
            quoted = [exhibits[sample] for sample in known]
            evidence = explainer.explain(known[0].author, [exhibits[asked]], trace, quoted)
            results[n] = replace(results[n], evidence=evidence)
        sizes = len(yardstick.names), len(yardstick.samples)
        used += [
            PopulationUsed(source, language, *sizes, round(one.lowest, 3), round(one.highest, 3))
            for one in scales.values()
        ]

    answered = tuple(results[n] for n in range(len(cases)))
    notes = [*read.notes, *population.notes, *starter.notes]
    if any(min(-one.lowest_log10_lr, one.highest_log10_lr) < _DECISIVE for one in used):
        notes.append(
            "This population cannot support a ratio of 100 both ways, as it is small or its "
            "authors are hard to tell apart. More authors, or more known files, may help."
        )
    summary = VerificationSummary(
        pairs=len(answered),
        verdicts=tally(result.verdict for result in answered),
        populations=tuple(used),
        removed_authors=tuple(sorted(set().union(*suspects.values()))),
        starter=starter,
        notes=tuple(notes),
    )
    shown = Exhibits(
        {case.questioned.id: exhibits[case.questioned] for case in cases},
        {sample.id: exhibits[sample] for case in cases for sample in case.known},
    )
    return Verification(answered, read.skipped + population.skipped, summary, exhibits=shown)


def _masked(
    cases: Sequence[Case], population: Sequence[Sample], starters: Sequence[Starter]
) -> tuple[list[Case], list[Sample], StarterReport, dict[Sample, Exhibit]]:
    """Also gives each masked sample's exhibit."""
    asked = list(dict.fromkeys(s for case in cases for s in (*case.known, case.questioned)))
    labelled = [sample for sample in asked if sample.author]
    inferred = infer_starters(population) + infer_starters([s for s in labelled if s.task])
    everything = [*asked, *population]
    # Without labels, so that copies are masked alike and can still be found.
    unlabelled = [replace(sample, author=None) for sample in everything]
    removal = remove_starters(unlabelled, [*starters, *inferred], infer=False, names=True)
    kept = {s: replace(s, code=r.code) for s, r in zip(everything, removal.samples, strict=True)}
    cases = [Case(tuple(kept[s] for s in case.known), kept[case.questioned]) for case in cases]
    spans = zip(everything, removal.spans, strict=True)
    exhibits = {kept[whole]: Exhibit(whole, kept[whole].code, own) for whole, own in spans}
    return cases, [kept[sample] for sample in population], removal.report, exhibits


def _texts(case: Case) -> tuple[list[str], str]:
    return [masked(s.code, label_spans(s)) for s in case.known], case.questioned.code


def _comparable(case: Case) -> Case:
    """With only the known files that can speak: in the same language, and no version of it."""
    language = case.questioned.language
    distinct = {
        squeezed(sample.code): sample
        for sample in case.known
        if not too_short(sample.code) and are_comparable(language, sample.language)
    }
    known = (sample for sample in distinct.values() if not _is_copy(sample, case.questioned))
    return Case(tuple(known), case.questioned)


def _is_copy(one: Sample, other: Sample) -> bool:
    is_near = overlap(lines_of(one.code), lines_of(other.code)) >= _NEAR_COPY
    return is_near or squeezed(one.code) == squeezed(other.code)


def _unanswerable(case: Case) -> PairVerified:
    """The result for a case in which style can say nothing."""
    if reason := too_short(case.questioned.code):
        reason = f"the questioned file has {reason}"
    elif all(too_short(sample.code) for sample in case.known):
        reason = f"the known work has {too_short(case.known[0].code)}"
    elif any(_is_copy(sample, case.questioned) for sample in case.known):
        reason = "the two are copies of one file, or nearly, which says nothing of who wrote it"
    else:
        reason = f"none of the known work is in {case.questioned.language}"
    is_empty = not case.questioned.code or not any(sample.code for sample in case.known)
    return PairVerified(*_ids(case), "not-enough-evidence", None if is_empty else 0.0, reason)


def _result(case: Case, log_ratio: float, scale: Scale) -> PairVerified:
    verdict: Verdict = "same-author" if log_ratio > 0 else "different-authors"
    side = "the same author" if log_ratio > 0 else "different authors"
    ratio = float(f"{10 ** abs(log_ratio):.2g}")
    at_bound = not scale.lowest + 1e-3 < log_ratio < scale.highest - 1e-3
    bound = ", the most that this population can show" if at_bound else ""
    reason = f"the style supports {side} by a ratio of {ratio:,g}{bound}"
    if abs(log_ratio) < _DECISIVE:
        verdict = "not-enough-evidence"
        reason = f"the style leans to {side} by a ratio of {ratio:,g}{bound}; a verdict needs 100"
    return PairVerified(*_ids(case), verdict, log_ratio, reason)


def _ids(case: Case) -> tuple[str, str]:
    return ", ".join(sample.id for sample in case.known), case.questioned.id
