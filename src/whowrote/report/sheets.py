"""What each kind of answer shows: its rows, and a summary for people."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from whowrote.analyses.attribution import Attribution, Candidate
from whowrote.analyses.inspection import Inspection
from whowrote.analyses.learning import Learning
from whowrote.experiments.evaluation import Evaluation
from whowrote.experiments.papers.results import Estimate, Reproduction

Rows = list[Sequence[object]]
"""The first row is the header."""

_METRIC_NAMES = {
    "accuracy": "Top-1 accuracy",
    "top5": "Top-5 accuracy",
    "macro_f1": "Macro-F1",
    "calibration_error": "Calibration error",
}


@dataclass(frozen=True)
class Sheet:
    rows: Rows
    summary: list[str]


def inspection_sheet(inspection: Inspection) -> Sheet:
    summary = inspection.summary
    languages = ", ".join(f"{name} {files:,}" for name, files in summary.languages.items())
    tasks = f", {count(summary.tasks, 'task')}" if summary.tasks else ""
    line = f"Read {count(summary.files, 'file')} ({languages}): {count(summary.authors, 'author')}"
    return Sheet(_field_rows(inspection.results), [f"{line}{tasks}."])


def learning_sheet(learning: Learning) -> Sheet:
    summary = learning.summary
    lines = [f"Learned {count(summary.authors, 'author')} from {count(summary.files, 'file')}."]
    if summary.calibrated:
        lines.append(
            f"Probabilities are calibrated on {summary.calibration_files:,} held-out files."
        )
    return Sheet(_field_rows(learning.results), lines)


def attribution_sheet(attribution: Attribution, *, for_people: bool) -> Sheet:
    summary = attribution.summary
    verdicts = ", ".join(f"{files:,} {verdict}" for verdict, files in summary.verdicts.items())
    line = (
        f"{count(summary.files, 'file')} against {count(summary.known_authors, 'author')} "
        f"with {count(summary.known_files, 'known file')}: {verdicts}."
    )
    rows = _attributions_for_people if for_people else _attributions_for_spreadsheets
    return Sheet(rows(attribution), [line])


def evaluation_sheet(evaluation: Evaluation, *, per_author: bool) -> Sheet:
    summary = evaluation.summary
    lines = [
        f"{count(summary.test_files, 'test')} of {count(summary.authors, 'author')} in "
        f"{count(summary.folds, 'fold')} (split: {summary.split}), with 95% intervals:"
    ]
    for metric, name in _METRIC_NAMES.items():
        value, interval = getattr(summary, metric), summary.intervals[metric]
        lines.append(f"  {name:<18} {value:.4f}  ({interval.low:.4f} to {interval.high:.4f})")
    return Sheet(_field_rows(summary.per_author if per_author else evaluation.results), lines)


def reproduction_sheet(reproduction: Reproduction) -> Sheet:
    summary = reproduction.summary
    written = f"Wrote {summary.table} and {summary.plot}."
    line = written if summary.table else describe_estimate(summary.estimate)
    return Sheet(_field_rows(reproduction.results) if reproduction.results else [], [line])


def describe_estimate(estimate: Estimate) -> str:
    done = f"Fits done: {estimate.done:,} of {estimate.done + estimate.left:,}."
    if not estimate.left:
        return done
    units = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))
    unit, size = next((unit for unit in units if estimate.seconds >= 2 * unit[1]), units[-1])
    return f"{done} The rest will take roughly {count(round(estimate.seconds / size), unit)}."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _field_rows(results: Sequence[Any]) -> Rows:
    names = [field.name for field in fields(results[0])]
    return [names, *([getattr(result, name) for name in names] for result in results)]


def _attributions_for_spreadsheets(attribution: Attribution) -> Rows:
    top = max(len(result.candidates) for result in attribution.results)
    ranked = [f"{name}_{rank + 1}" for rank in range(top) for name in ("candidate", "probability")]
    rows: Rows = [["id", "verdict", "author", "reason", *ranked]]
    for result in attribution.results:
        cells = [cell for one in result.candidates for cell in (one.author, one.probability)]
        blanks = [None] * (2 * top - len(cells))
        rows.append([result.id, result.verdict, result.author, result.reason, *cells, *blanks])
    return rows


def _attributions_for_people(attribution: Attribution) -> Rows:
    rows: Rows = [["id", "verdict", "author", "probability", "other candidates"]]
    for result in attribution.results:
        if result.author is None:
            rest = "; ".join(filter(None, [result.reason, _listed(result.candidates)]))
            rows.append([result.id, result.verdict, None, None, rest])
        else:
            best, *others = result.candidates
            probability = _percent(best.probability)
            rows.append([result.id, result.verdict, best.author, probability, _listed(others)])
    return rows


def _listed(candidates: Sequence[Candidate]) -> str:
    """Those that would show as 0.0% are left out: naming them would only cast suspicion."""
    return ", ".join(
        f"{one.author} {_percent(one.probability)}" for one in candidates if one.probability >= 5e-4
    )


def _percent(probability: float) -> str:
    return ">99.9%" if probability > 0.999 else f"{probability:.1%}"
