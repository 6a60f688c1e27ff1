"""The file for one student: what was found, what else could explain it, and what to ask."""

from collections.abc import Iterator

from whowrote.analyses.audit import Audit
from whowrote.analyses.evidence.parts import Evidence
from whowrote.analyses.flagging import COPIED, FLAGS
from whowrote.report.evidence import lines_named
from whowrote.report.html.audit_page import NO_FINDING, SCORE, add_submission, submissions_table
from whowrote.report.html.blocks import bullets, heading, paragraph
from whowrote.report.html.page import Page

_INNOCENT = (
    "A new editor or a formatter changed the layout.",
    "The code follows a lecture, a textbook, a tutor's example or the documentation.",
    "Style was taught, or commented on, between the tasks.",
    "The task called for constructs that the others did not.",
    "Part of it was written with permitted help, or with an editor's completions.",
    "It was written in much more haste, or with much more care, than the others.",
    "The other work is the odd one out, or the file was filed under the wrong name.",
)
_OF_COPIES = (
    "Some of this code was also handed in by someone else. That does not show who wrote it, or who "
    "copied. Was it shared, or could anyone else have got at it?"
)
_INNOCENT_COPIES = (
    "Someone else copied this work, without its author's knowledge.",
    "Working together was allowed, or both took the code from the same permitted source.",
)
_ALWAYS_ASKED = (
    "How did you go about this task, and what did you try first?",
    "Which editor, examples and help did you use?",
    "Do you have drafts, notes or a version history?",
)
_ASKED_OF_EACH = 2  # passages, and habits


def case_page(page: Page, audit: Audit, author: str) -> None:
    results = [result for result in audit.results if result.author == author]
    rows = [(result, add_submission(page, result)) for result in results]
    explained = [(result, case) for result, case in rows if case is not None]
    flagged = [row for row in explained if row[0].verdict in FLAGS]
    most_unusual = sorted(explained, key=lambda row: -(row[0].score or 0))[:1]
    page.title = f"Coding style of {page.names.author(author)}"
    page.lead = "Each submission beside the same author's other work"
    blocks = [
        paragraph(
            f"{NO_FINDING} In a class of honest students, about "
            f"{100 * audit.summary.false_flag_rate:g} in 100 get one by chance, and at times more."
            if any(result.verdict == "review" for result in results)
            else "None of this work was flagged for review.",
            "caution",
        ),
        submissions_table(page, rows),
        paragraph(SCORE),
    ]
    for result, case in flagged or most_unusual:
        blocks.append({"type": "case", "case": case})
        if result.evidence and (aside := sorted({*result.files} - {*result.evidence.files})):
            blocks.append(paragraph(f"Not judged: {', '.join(map(page.names.file, aside))}."))
        if flagged and result.evidence:
            blocks += heading("Questions to ask"), bullets(_questions(page, result.evidence))
    innocent: tuple[str, ...] = _INNOCENT
    if any((result.reason or "").startswith(COPIED) for result in results):
        blocks.insert(1, paragraph(_OF_COPIES, "caution"))
        innocent = _INNOCENT_COPIES + innocent
    page.tab("Case", *blocks, heading("Innocent explanations"), bullets(innocent))


def _questions(page: Page, evidence: Evidence) -> Iterator[str]:
    for found in evidence.unlike.lines[:_ASKED_OF_EACH]:
        where = f"{lines_named(found.here)} of {page.names.file(found.here.id)}"
        yield f"What happens in {where}, and how else could it be written?"
    for habit in evidence.unlike.habits[:_ASKED_OF_EACH]:
        yield (
            f"Your other work has this habit: {habit.habit}. What led you to write "
            f"{lines_named(habit.here)} of {page.names.file(habit.here.id)} differently?"
        )
    yield from _ALWAYS_ASKED
