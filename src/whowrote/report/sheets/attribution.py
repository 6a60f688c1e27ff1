"""What the answers of `learn`, `attribute` and `segments` show."""

from whowrote.analyses.attribution import Attribution, Candidate, FileAttributed
from whowrote.analyses.learning import Learning
from whowrote.analyses.segmentation import Segmentation
from whowrote.corpus.masks import TOO_LITTLE
from whowrote.report.evidence import evidence_lines
from whowrote.report.sheets.sheet import Rows, Sheet, field_rows, starter_lines
from whowrote.report.words import count, counted, percentage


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
        named = ", ".join(f"{one.author} {percentage(one.probability)}" for one in others)
        probability = percentage(result.candidates[0].probability) if result.author else None
        none, rest = percentage(result.none_probability), filter(None, [result.reason, named])
        rows.append([result.id, result.verdict, result.author, probability, none, "; ".join(rest)])
    return rows


def candidates_shown(result: FileAttributed) -> list[Candidate]:
    """Naming others would only cast suspicion: those at 0.0%, or nearest to a stranger or scrap."""
    if result.verdict == "none-of-these" or (result.reason or "").startswith(TOO_LITTLE):
        return []
    return [one for one in result.candidates if one.probability >= 5e-4]
