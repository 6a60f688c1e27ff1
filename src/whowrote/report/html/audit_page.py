"""The report of an audit: the queue, the class, and how the scores are spread."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import floor

from whowrote.analyses.audit import Audit, SubmissionAudited, place_in_queue
from whowrote.report.html.blocks import Block, badge, figures, heading, paragraph, table
from whowrote.report.html.page import Page
from whowrote.report.sheets.sheet import starter_lines
from whowrote.report.words import count, in_natural_order

NO_FINDING = (
    "A review is a reason to look at the work and to ask. It is not a finding, and it does not say "
    "who or what wrote the code."
)
SCORE = "A score is about 0 for an author's typical work, and about 1 for someone else's."

_STEP = 0.1  # of the histogram
_LOWEST, _HIGHEST = -10, 15  # steps; scores beyond them count with the last
_MOST_TASKS = 100  # in the grid

_Rows = list[tuple[SubmissionAudited, int | None]]


def audit_page(page: Page, audit: Audit) -> None:
    summary = audit.summary
    page.title = "Audit of a class"
    page.lead = f"{count(summary.submissions, 'submission')} by {count(summary.authors, 'author')}"
    results = page.names.ordered(audit.results, place_in_queue)
    rows = [(result, add_submission(page, result)) for result in results]

    def having(verdict: str) -> _Rows:
        return [row for row in rows if row[0].verdict == verdict]

    is_chance = 0 < summary.flags_raised <= summary.false_flags_expected
    page.tab(
        "Queue",
        figures(
            (f"{summary.flags_raised:,}", f"flag{'s' * (summary.flags_raised != 1)} raised"),
            (f"{summary.false_flags_expected:.1f}", "expected at most, if all work were honest"),
            (f"{len(having('layout-changed')):,}", "with only a new layout"),
            (f"{summary.submissions - summary.assessed:,}", "not assessed"),
        ),
        paragraph(NO_FINDING + " A queue this short may be chance alone." * is_chance, "caution"),
        heading("To review"),
        submissions_table(page, having("review"), "Nothing was flagged."),
        heading("Not in the queue: only the layout changed"),
        submissions_table(page, having("layout-changed")),
    )
    page.tab("Class", *_grid(page, rows))
    page.tab(
        "Scores",
        paragraph(
            f"{SCORE} A high score alone raises no flag: the author's other work must agree, and "
            f"an honest student's chance of any flag is held to {100 * summary.false_flag_rate:g}%."
        ),
        _histogram(audit.results),
    )
    page.tab("All submissions", submissions_table(page, rows))
    if summary.starter.share and page.names.shows_free_text:
        page.tab(
            "Starter code", {"type": "text", "text": "\n".join(starter_lines(summary.starter))}
        )


def status_of(result: SubmissionAudited) -> str:
    """Work with no score must never pass for work that was found consistent."""
    if result.score is not None:
        return result.verdict
    return "trusted" if result.verdict == "consistent" else "not-assessed"


def add_submission(page: Page, result: SubmissionAudited) -> int | None:
    names = page.names
    where = names.task(result.task) or names.file(result.id)
    about = [
        names.reason(result.reason) or "like the author's other work",
        f"score {_rounded(result.score) or 0:.2f}",
    ]
    title = f"{names.author(result.author)} · {where}"
    return page.case(title, result.verdict, about, result.evidence, "the author's other work")


def submissions_table(page: Page, rows: _Rows, empty: str = "None.") -> Block:
    names = page.names
    cells = (
        [
            names.author(one.author),
            names.task(one.task) or names.file(one.id),
            badge(status_of(one)),
            _rounded(one.score),
            names.reason(one.reason),
        ]
        for one, _ in rows
    )
    columns = "Author", "Task", "Verdict", "Score", "Reason"
    return table(columns, cells, (case for _, case in rows), empty)


def _rounded(score: float | None) -> float | None:
    """Once, so that it reads alike everywhere. Adding 0 turns -0 into 0."""
    return None if score is None else round(score, 2) + 0.0


def _grid(page: Page, rows: _Rows) -> list[Block]:
    cells: dict[str, dict[str, Block]] = defaultdict(dict)
    for result, case in rows:
        own = cells[page.names.author(result.author) or ""]
        task = page.names.task(result.task) or f"file {len(own) + 1}"
        own[task] = {
            **badge(status_of(result)),
            "number": _rounded(result.score),
            "case": case,
            "tile": True,
        }
    tasks = in_natural_order({task for own in cells.values() for task in own})
    if len(tasks) > _MOST_TASKS:
        return [paragraph(f"There are over {_MOST_TASKS} tasks, which is too many for a grid.")]
    lines = ([author, *map(cells[author].get, tasks)] for author in in_natural_order(cells))
    shown = (
        "review",
        "layout-changed",
        "not-enough-evidence",
        "consistent",
        "not-assessed",
        "trusted",
    )
    text = f"{SCORE} A dash is a task with no code read. An underlined score opens its case."
    if any(result.score is not None and case is None for result, case in rows):
        text += " Only the most unusual have one here; --case gives any author's."
    return [
        {"type": "legend", "verdicts": shown},
        paragraph(text),
        table(["Author", *tasks], lines),
    ]


def _histogram(results: Sequence[SubmissionAudited]) -> Block:
    bars = Counter(
        (min(max(floor(one.score / _STEP + 1e-9), _LOWEST), _HIGHEST), one.verdict == "review")
        for one in results
        if one.score is not None
    )
    if not bars:
        return paragraph("Nothing was assessed.")
    steps = range(min(min(bars)[0], 0), max(max(bars)[0], 10) + 1)
    return {
        "type": "bars",
        "title": "Submissions by score",
        "axis": "score",
        "labels": [f"{step * _STEP:.1f}" for step in steps],
        "values": [bars[step, False] + bars[step, True] for step in steps],
        "flagged": [bars[step, True] for step in steps],
    }
