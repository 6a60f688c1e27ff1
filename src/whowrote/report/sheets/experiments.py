"""What the answers of `evaluate` and `reproduce` show."""

from whowrote.experiments.evaluation import Evaluation
from whowrote.experiments.papers.results import Estimate, Reproduction
from whowrote.report.sheets.sheet import Sheet, field_rows
from whowrote.report.words import count

METRIC_NAMES = {
    "accuracy": "Top-1 accuracy",
    "top5": "Top-5 accuracy",
    "macro_f1": "Macro-F1",
    "calibration_error": "Calibration error",
}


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
