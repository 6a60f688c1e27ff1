"""What the answers of `verify`, `audit` and `link` show. People get only what needs a look."""

from whowrote.analyses.audit import Audit
from whowrote.analyses.flagging import FLAGS
from whowrote.analyses.linking import Linking
from whowrote.analyses.verification import Verification
from whowrote.report.evidence import evidence_lines
from whowrote.report.sheets.sheet import Rows, Sheet, field_rows, starter_lines
from whowrote.report.words import count, counted

RATIO_MEANING = (
    "A ratio says how much likelier this likeness is from one author than from two of the "
    "population. It is not the probability that anyone wrote the file."
)
SHARED_STYLE = "Teammates, and a teacher and a pupil, can share a style too."


def verification_sheet(verification: Verification) -> Sheet:
    summary = verification.summary
    lines = [f"{count(summary.pairs, 'pair')}: {counted(summary.verdicts)}."]
    lines += (
        f"Population: {count(used.files, 'file')} by {count(used.authors, 'other author')} from "
        f"{used.source}. It can show log10 ratios from {used.lowest_log10_lr:.1f} to "
        f"{used.highest_log10_lr:.1f}."
        for used in summary.populations
    )
    lines += RATIO_MEANING, *starter_lines(summary.starter)
    evidence = evidence_lines((r.questioned, r.verdict, r.evidence) for r in verification.results)
    return Sheet(field_rows(verification.results), lines, evidence=evidence)


def audit_sheet(audit: Audit, *, whole: bool) -> Sheet:
    summary = audit.summary
    lines = [
        f"{count(summary.submissions, 'submission')} by {count(summary.authors, 'author')}: "
        f"{counted(summary.verdicts)}.",
        f"Flags raised: {summary.flags_raised:,}. Expected if all the work were honest: up to "
        f"{summary.false_flags_expected:.1f}, at a false-flag rate of "
        f"{100 * summary.false_flag_rate:g}% for each student.",
    ]
    if summary.flags_raised:
        lines.append("A review is a reason to look at the work and to ask. It is not a finding.")
    lines += starter_lines(summary.starter)
    shown = (one for one in audit.results if whole or one.verdict in FLAGS)
    evidence = evidence_lines((one.id, one.verdict, one.evidence) for one in shown)
    if whole:
        return Sheet(field_rows(audit.results), lines, evidence=evidence)

    def rows(verdict: str) -> Rows:
        results = [result for result in audit.results if result.verdict == verdict]
        return field_rows(results, ("id", "author", "task", "verdict", "score", "reason"))

    if "not-enough-evidence" in summary.verdicts:
        lines.insert(1, "--all lists every submission, with the reason where evidence is lacking.")
    return Sheet(rows("review"), lines, [("Not in the queue:", rows("layout-changed"))], evidence)


def linking_sheet(linking: Linking, *, whole: bool) -> Sheet:
    summary = linking.summary
    verdicts = summary.verdicts
    line = (
        f"{count(summary.accounts, 'account')}: "
        f"{count(verdicts.get('same-style', 0), 'pair')} with the same style, "
        f"{verdicts.get('shared-solutions', 0):,} with nearly the same solutions, and "
        f"{verdicts.get('shared-template', 0):,} with only a template in common. "
        f"{SHARED_STYLE}"
    )
    shown = [link for link in linking.results if whole or link.verdict != "not-enough-evidence"]
    evidence = evidence_lines(
        (f"{r.author} and {r.other}", r.verdict, r.evidence) for r in linking.results
    )
    return Sheet(field_rows(shown), [line, *starter_lines(summary.starter)], evidence=evidence)
