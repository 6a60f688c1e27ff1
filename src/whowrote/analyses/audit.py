"""Which submissions do not look like their author's other work?"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import get_args

from whowrote.analyses.evidence.parts import Evidence, Exhibits, Focus, exhibits_of
from whowrote.analyses.evidence.submissions import explain_submissions
from whowrote.analyses.findings import Findings, tally
from whowrote.analyses.flagging import FLAGS, Verdict, allowances_of, judge, judge_style
from whowrote.analyses.twins import twins_of
from whowrote.corpus.identities import lookalike_notes, unjoined_notes
from whowrote.corpus.masks import too_short
from whowrote.corpus.sample import Corpus, listed
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters
from whowrote.corpus.submissions import Submission, submissions_of
from whowrote.model.assessment import LEAST_AUTHORS, LEAST_SUBMISSIONS, Assessment, assess
from whowrote.runtime.grouping import grouped
from whowrote.runtime.workers import Workers

_ORDER = get_args(Verdict)  # of the results


@dataclass(frozen=True)
class SubmissionAudited:
    id: str
    author: str | None
    task: str | None
    files: tuple[str, ...]
    verdict: Verdict
    score: float | None  # about 0 for typical work, and 1 for someone else's
    reason: str | None
    evidence: Evidence | None = field(default=None, repr=False)


@dataclass(frozen=True)
class AuditSummary:
    submissions: int
    authors: int
    assessed: int
    verdicts: dict[str, int]
    false_flag_rate: float
    flags_raised: int
    false_flags_expected: float  # what the rate allows, if all the work were honest
    starter: StarterReport
    notes: tuple[str, ...]


class Audit(Findings[SubmissionAudited, AuditSummary]):
    """What `audit` answers."""


def audit_corpus(
    corpus: Corpus,
    starters: Sequence[Starter],
    false_flag_rate: float,
    focus: Focus,
    workers: Workers,
) -> Audit:
    removal = remove_starters(corpus.samples, starters, infer=True, names=True)
    submissions = submissions_of(removal.samples, twins_of(removal.samples))
    enough = (one for one in submissions if not too_short(one.work.code))
    by_language = grouped(enough, lambda one: one.work.language)
    assessments: dict[Submission, Assessment] = {}
    to_trace = partial(_to_trace, focus, false_flag_rate, len(submissions))
    for group in by_language.values():
        assessments |= assess(group, to_trace, workers)
    allowances = allowances_of(assessments, false_flag_rate)

    judged = {}
    for submission in submissions:
        work, found = submission.work, assessments.get(submission)
        verdict, reason = judge(submission, found, allowances.get(submission, 0))
        score = found.score if found and found.support and not submission.trusted else None
        labels = work.id, work.author, work.task, submission.files
        judged[submission] = SubmissionAudited(*labels, verdict, score, reason)

    exhibits = exhibits_of(corpus.samples, removal) if focus.most else {}
    traces = {one: found.trace for one, found in assessments.items() if found.trace is not None}
    if traces:
        doubted = {one for one, result in judged.items() if result.verdict == "review"}
        explained = explain_submissions(traces, submissions, doubted, exhibits, workers)
        for one, evidence in explained.items():
            judged[one] = replace(judged[one], evidence=evidence)
    results = list(judged.values())
    results.sort(key=lambda one: (place_in_queue(one), one.id))

    summary = AuditSummary(
        submissions=len(results),
        authors=len({result.author for result in results}),
        assessed=sum(result.score is not None for result in results),
        verdicts=tally(result.verdict for result in results),
        false_flag_rate=float(false_flag_rate),
        flags_raised=sum(result.verdict == "review" for result in results),
        false_flags_expected=round(float(sum(allowances.values())), 2),
        starter=removal.report,
        notes=(
            *corpus.notes,
            *lookalike_notes(corpus.samples),
            *unjoined_notes(corpus.samples),
            *removal.report.notes,
            *_notes(submissions, assessments, allowances),
        ),
    )
    return Audit(tuple(results), corpus.skipped, summary, exhibits=Exhibits(exhibits, exhibits))


def place_in_queue(result: SubmissionAudited) -> tuple[int, float]:
    return _ORDER.index(result.verdict), -(result.score or 0)


def _to_trace(
    focus: Focus, rate: float, total: int, part: list[Submission], found: list[Assessment]
) -> list[int]:
    """Whatever might be flagged, and then the part's share of the most unusual."""
    rows = [
        row
        for row, one in enumerate(part if focus.most else ())
        if found[row].support and not one.trusted and focus.author in (None, one.work.author)
    ]
    rows.sort(key=lambda row: -found[row].score)
    share = -(-focus.most * len(part) // total)
    return rows[:share] + [row for row in rows[share:] if judge_style(found[row], rate)[0] in FLAGS]


def _notes(
    submissions: list[Submission],
    assessments: dict[Submission, Assessment],
    allowances: dict[Submission, float],
) -> list[str]:
    notes = []
    if not assessments:
        notes.append(
            f"Nothing could be assessed. That takes {LEAST_AUTHORS} authors with two or more "
            f"submissions in one language, and {LEAST_SUBMISSIONS} submissions among them. "
            "An author must have the same name in every task."
        )
    elif not allowances and not all(one.trusted for one in assessments):
        notes.append(
            "Nothing could be flagged: of two submissions that differ, either may be the odd one. "
            "Add a third task, or mark one as trusted."
        )
    if copies := sorted({one.copy for one in submissions if one.copy}):
        notes.append(
            f"The same code, or nearly, stands under more than one author: {listed(copies, 6)}. "
            "If it was handed out, give it with --starter."
        )
    if aside := [name for one in submissions for name in one.files if name not in one.judged]:
        notes.append(
            "Left aside, as in another language than the rest of its submission, carried over from "
            f"another task, or also another author's: {listed(aside, 6)}."
        )
    authors = {one.work.author or "" for one in submissions}
    if alone := authors - {one.work.author for one in submissions if not one.trusted}:
        notes.append(
            f"Authors with only trusted work: {listed(sorted(alone))}. Are the names right?"
        )
    if any(one.work.task is None for one in submissions):
        notes.append(
            f"Took {listed(sorted(authors))} as the authors, and each file with no task as a "
            "submission. If those are tasks, or a submission has several files, give a path for "
            "each task, or --layout."
        )
    return notes
