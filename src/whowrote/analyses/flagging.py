"""From a submission's assessment to its verdict, within the rate of false flags."""

from typing import Literal

from whowrote.corpus.masks import too_short
from whowrote.corpus.submissions import Submission
from whowrote.model.assessment import Assessment
from whowrote.model.ratios import SOME_SUPPORT
from whowrote.runtime.grouping import grouped

Verdict = Literal["review", "layout-changed", "not-enough-evidence", "consistent"]
FLAGS = ("review", "layout-changed")  # the verdicts that ask for a look
COPIED = "the same code, or nearly, stands under another author"
_Judged = tuple[Verdict, str | None]


def allowances_of(
    assessments: dict[Submission, Assessment], rate: float
) -> dict[Submission, float]:
    """The share of the false-flag rate that each submission which could be flagged may spend."""
    exposed = (one for one, found in assessments.items() if found.has_profile and not one.trusted)
    at_risk = grouped(exposed, lambda one: one.work.author)
    # Those with fewer submissions than usual get less for each: their scores scatter more, and
    # they would fill the queue.
    usual = sum(len(own) ** 2 for own in at_risk.values()) / max(sum(map(len, at_risk.values())), 1)
    return {
        one: rate * len(own) / max(len(own), usual) ** 2 for own in at_risk.values() for one in own
    }


def judge(submission: Submission, found: Assessment | None, allowance: float) -> _Judged:
    if reason := too_short(submission.work.code):
        return "not-enough-evidence", reason
    copied = submission.copy and f"{COPIED}: {submission.copy}"
    if submission.trusted and not copied:
        return "consistent", "trusted, so not assessed"
    if found is None:
        return "not-enough-evidence", copied or "too little work by others to compare with"
    if not found.support:
        language = f" in {submission.work.language}" if submission.work.language else ""
        return "not-enough-evidence", copied or f"no other work by this author{language}"
    verdict, reason = judge_style(found, allowance)
    if copied:
        return "review" if verdict == "review" else "not-enough-evidence", copied
    return verdict, reason


def judge_style(found: Assessment, allowance: float) -> _Judged:
    if found.log_ratio >= SOME_SUPPORT and found.is_split:
        return "not-enough-evidence", "the author's work falls into groups that are unlike"
    if found.log_ratio >= SOME_SUPPORT:
        return "consistent", None
    if found.log_ratio > 0:
        return "not-enough-evidence", "only a little like the author's other work"
    if found.log_ratio_without_layout >= SOME_SUPPORT:
        return "layout-changed", "the layout is new, but the rest is like the author's other work"
    if not found.has_profile:
        return (
            "not-enough-evidence",
            "unlike the author's other work, but nothing shows which is usual",
        )
    if found.honest_rate > allowance:
        return "not-enough-evidence", "little like the author's other work, as honest work can be"
    return "review", "unlike the author's usual work"
