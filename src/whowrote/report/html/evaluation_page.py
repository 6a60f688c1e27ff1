"""The report of `evaluate`: how good it is, and where it errs."""

from whowrote.experiments.evaluation import Evaluation
from whowrote.report.html.blocks import figures, heading, paragraph, table
from whowrote.report.html.page import Page
from whowrote.report.sheets.experiments import METRIC_NAMES
from whowrote.report.words import count


def evaluation_page(page: Page, evaluation: Evaluation) -> None:
    summary, author = evaluation.summary, page.names.author
    page.title = "How far can it be trusted?"
    page.lead = (
        f"{count(summary.test_files, 'test')} of {count(summary.authors, 'author')} in "
        f"{count(summary.folds, 'fold')} (split: {summary.split}), with {summary.method}"
    )
    metrics = (
        (f"{getattr(summary, metric):.3f}", f"{name} (95%: {span.low:.3f} to {span.high:.3f})")
        for metric, name in METRIC_NAMES.items()
        for span in [summary.intervals[metric]]
    )
    sizes = summary.by_size
    page.tab(
        "Overview",
        figures(*metrics),
        paragraph("Every test file is by a known author. Strangers are not tried here.", "caution"),
        heading("Reliability"),
        paragraph("On the dashed line, a probability is as often right as it says."),
        {
            "type": "reliability",
            "points": [[one.confidence, one.accuracy, one.files] for one in summary.by_confidence],
        },
        heading("Accuracy by size"),
        {
            "type": "bars",
            "title": "Top-1 accuracy, in percent",
            "axis": "characters, from (and files)",
            "labels": [f"{one.low:,.0f} ({one.files:,})" for one in sizes],
            "values": [round(100 * one.accuracy, 1) for one in sizes],
        },
    )
    confused = (
        [author(one.author), author(one.taken_for), one.files]
        for one in page.names.ordered(summary.confusions, lambda one: -one.files)
    )
    page.tab(
        "Confusions",
        paragraph("The commonest mistakes."),
        table(["Author", "Taken for", "Files"], confused, empty="There were none."),
    )
    authors = (
        [author(one.author), one.tested, round(one.recall, 3), round(one.f1, 3)]
        for one in summary.per_author
    )
    page.tab("Authors", table(["Author", "Tested", "Recall", "F1"], sorted(authors, key=str)))
    folds = (
        [
            one.repeat,
            page.names.task(one.fold),
            one.train_files,
            one.test_files,
            round(one.accuracy, 3),
        ]
        for one in evaluation.results
    )
    page.tab("Folds", table(["Repeat", "Fold", "Learned", "Tested", "Top-1"], folds))
