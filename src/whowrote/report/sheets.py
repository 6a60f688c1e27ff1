"""What each kind of answer shows: its rows, and a summary for people."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from whowrote.analyses.attribution import Attribution, Candidate, FileAttributed
from whowrote.analyses.learning import Learning
from whowrote.analyses.segmentation import Segmentation
from whowrote.corpus.masks import TOO_LITTLE
from whowrote.corpus.starter.removal import StarterReport
from whowrote.experiments.evaluation import Evaluation
from whowrote.experiments.papers.results import Estimate, Reproduction
from whowrote.report.evidence import evidence_lines

Rows = list[Sequence[object]]
"""The first row is the header."""

METRIC_NAMES = {
    "accuracy": "Top-1 accuracy",
    "top5": "Top-5 accuracy",
    "macro_f1": "Macro-F1",
    "calibration_error": "Calibration error",
}
_STARTERS_SHOWN, _STARTER_LINES = 12, 4


@dataclass(frozen=True)
class Sheet:
    rows: Rows
    summary: list[str]
    apart: Sequence[tuple[str, Rows]] = ()  # further tables for people, each with its heading
    evidence: Sequence[str] = ()


def learning_sheet(learning: Learning) -> Sheet:
    summary = learning.summary
    lines = [f"Learned {count(summary.authors, 'author')} from {count(summary.files, 'file')}."]
    if summary.calibrated:
        lines.append(
            f"Probabilities are calibrated on {summary.calibration_files:,} held-out files."
        )
    return Sheet(field_rows(learning.results), lines + starter_lines(summary.starter))


def attribution_sheet(attribution: Attribution, *, for_people: bool) -> Sheet:
    summary = attribution.summary
    line = (
        f"{count(summary.files, 'file')} against {count(summary.known_authors, 'author')} "
        f"with {count(summary.known_files, 'known file')}: {counted(summary.verdicts)}."
    )
    rows = _attributions_for_people if for_people else _attributions_for_spreadsheets
    evidence = evidence_lines((one.id, one.verdict, one.evidence) for one in attribution.results)
    return Sheet(rows(attribution), [line, *starter_lines(summary.starter)], evidence=evidence)


def segmentation_sheet(segmentation: Segmentation) -> Sheet:
    summary = segmentation.summary
    named = f"Lines attributed: {counted(summary.lines) or 'none'}."
    line = f"{count(summary.segments, 'segment')} of {count(summary.files, 'file')}. {named}"
    evidence = evidence_lines(
        (f"{one.id}, from line {one.first_line}", "attributed", one.evidence)
        for one in segmentation.results
    )
    lines = [line, *starter_lines(summary.starter)]
    return Sheet(field_rows(segmentation.results), lines, evidence=evidence)


def evaluation_sheet(evaluation: Evaluation, *, per_author: bool) -> Sheet:
    summary = evaluation.summary
    lines = [
        f"{count(summary.test_files, 'test')} of {count(summary.authors, 'author')} in "
        f"{count(summary.folds, 'fold')} (split: {summary.split}), with 95% intervals:"
    ]
    for metric, name in METRIC_NAMES.items():
        value, interval = getattr(summary, metric), summary.intervals[metric]
        lines.append(f"  {name:<18} {value:.4f}  ({interval.low:.4f} to {interval.high:.4f})")
    return Sheet(field_rows(summary.per_author if per_author else evaluation.results), lines)


def reproduction_sheet(reproduction: Reproduction) -> Sheet:
    summary = reproduction.summary
    written = f"Wrote {summary.table} and {summary.plot}."
    line = written if summary.table else describe_estimate(summary.estimate)
    return Sheet(field_rows(reproduction.results), [line])


def describe_estimate(estimate: Estimate) -> str:
    done = f"Fits done: {estimate.done:,} of {estimate.done + estimate.left:,}."
    if not estimate.left:
        return done
    units = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))
    unit, size = next((unit for unit in units if estimate.seconds >= 2 * unit[1]), units[-1])
    return f"{done} The rest will take roughly {count(round(estimate.seconds / size), unit)}."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def in_natural_order(names: Iterable[str]) -> list[str]:
    """`hw2` before `hw10`."""
    return sorted(names, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(20), name), name))


def counted(verdicts: dict[str, int]) -> str:
    return ", ".join(f"{number:,} {verdict}" for verdict, number in verdicts.items())


def field_rows(results: Sequence[Any], names: Sequence[str] = ()) -> Rows:
    """By default of every field that fits a cell. No results give no header either."""
    if not results:
        return []
    names = names or [field.name for field in fields(results[0]) if field.name != "evidence"]
    cells = ((getattr(result, name) for name in names) for result in results)
    return [names, *(["; ".join(c) if isinstance(c, tuple) else c for c in row] for row in cells)]


def starter_lines(report: StarterReport) -> list[str]:
    lines = [f"Left out {report.share:.1%} of the code as starter code."] if report.share else []
    for found in [one for one in report.found if one.inferred_code][:_STARTERS_SHOWN]:
        code = (found.inferred_code or "").expandtabs(4).split("\n")
        lines.append(
            f"Inferred from {found.name or 'all files'}, and in {count(found.files, 'file')}:"
        )
        lines += (f"  | {line[:100]}" for line in code[:_STARTER_LINES])
        if more := code[_STARTER_LINES:]:
            lines.append(f"  and {count(len(more), 'more line')} (--format json has it all)")
    return lines


def _attributions_for_spreadsheets(attribution: Attribution) -> Rows:
    top = max(len(result.candidates) for result in attribution.results)
    ranked = [f"{name}_{rank + 1}" for rank in range(top) for name in ("candidate", "probability")]
    rows: Rows = [["id", "verdict", "author", "reason", *ranked, "none_probability"]]
    for result in attribution.results:
        cells = [cell for one in result.candidates for cell in (one.author, one.probability)]
        blanks = [None] * (2 * top - len(cells))
        verdict = result.id, result.verdict, result.author, result.reason
        rows.append([*verdict, *cells, *blanks, result.none_probability])
    return rows


def _attributions_for_people(attribution: Attribution) -> Rows:
    rows: Rows = [["id", "verdict", "author", "probability", "none of these", "other candidates"]]
    for result in attribution.results:
        others = candidates_shown(result)[bool(result.author) :]
        named = ", ".join(f"{one.author} {_percent(one.probability)}" for one in others)
        probability = _percent(result.candidates[0].probability) if result.author else None
        none, rest = _percent(result.none_probability), filter(None, [result.reason, named])
        rows.append([result.id, result.verdict, result.author, probability, none, "; ".join(rest)])
    return rows


def candidates_shown(result: FileAttributed) -> list[Candidate]:
    """Naming others would only cast suspicion: those at 0.0%, or nearest to a stranger or scrap."""
    if result.verdict == "none-of-these" or (result.reason or "").startswith(TOO_LITTLE):
        return []
    return [one for one in result.candidates if one.probability >= 5e-4]


def _percent(probability: float) -> str:
    return ">99.9%" if probability > 0.999 else f"{probability:.1%}"
