"""The reports of `attribute`, `verify`, `link` and `segments`."""

from collections import Counter
from itertools import islice

from whowrote.analyses.attribution import Attribution
from whowrote.analyses.linking import Linking
from whowrote.analyses.segmentation import Segment, Segmentation
from whowrote.analyses.verification import Verification
from whowrote.report.html.blocks import Block, badge, figures, paragraph, percent, table
from whowrote.report.html.page import Page
from whowrote.report.sheets.attribution import candidates_shown
from whowrote.report.sheets.judgement import RATIO_MEANING, SHARED_STYLE
from whowrote.report.words import count, percentage

_A_LEAD = "Style is a lead to follow up, and never proof."
_MOST_FILES = 400  # whose code `segments` shows


def attribution_page(page: Page, attribution: Attribution) -> None:
    summary, names = attribution.summary, page.names
    page.title = "Who wrote these files?"
    page.lead = f"{count(summary.files, 'file')} against {count(summary.known_authors, 'author')}"
    rows, cases = [], []
    for one in names.ordered(attribution.results):
        candidates = candidates_shown(one)
        told = [f"{names.author(c.author)} {percentage(c.probability)}" for c in candidates]
        probability = percent(candidates[0].probability) if one.author else None
        rest = "; ".join(filter(None, [one.reason, ", ".join(told[bool(one.author) :])]))
        name, none = names.file(one.id), percent(one.none_probability)
        rows.append([name, badge(one.verdict), names.author(one.author), probability, none, rest])
        nearest = "" if one.author else "the nearest author, "
        whose = (
            f"the work of {nearest}{names.author(one.evidence.author if one.evidence else None)}"
        )
        about = list(filter(None, [one.reason, *told, f"none of these {none['text']}"]))
        cases.append(page.case(name, one.verdict, about, one.evidence, whose))
    columns = "File", "Verdict", "Author", "Probability", "None of these", "Otherwise"
    page.tab(
        "Results",
        _tally(summary.verdicts),
        paragraph(_A_LEAD, "caution"),
        table(columns, rows, cases),
    )


def verification_page(page: Page, verification: Verification) -> None:
    summary, names = verification.summary, page.names
    page.title, page.lead = "Did this person write this?", count(summary.pairs, "comparison")
    rows, cases = [], []
    for one in names.ordered(verification.results):
        name, known = names.file(one.questioned), one.known
        if not names.shows_free_text:
            known = ", ".join(map(names.file, one.evidence.known_files if one.evidence else ()))
        rows.append([name, known, badge(one.verdict), one.log10_lr, one.reason])
        cases.append(page.case(name, one.verdict, [one.reason], one.evidence, "the known work"))
    columns = "Questioned", "Known", "Verdict", "log10 ratio", "In words"
    page.tab(
        "Results",
        _tally(summary.verdicts),
        paragraph(RATIO_MEANING, "caution"),
        table(columns, rows, cases),
    )
    used = (
        [one.language, one.authors, one.files, one.lowest_log10_lr, one.highest_log10_lr]
        for one in summary.populations
    )
    reach = "Lowest log10 ratio it can show", "Highest"
    page.tab("Population", table(["Language", "Authors", "Files", *reach], used))


def linking_page(page: Page, linking: Linking) -> None:
    page.title = "Which accounts share a style?"
    page.lead = count(linking.summary.accounts, "account")
    rows, cases = [], []
    for link in page.names.ordered(linking.results, lambda link: -link.score):
        one, other = map(page.names.author, page.names.ordered([link.author, link.other]))
        scores = link.score, link.score_with_templates, link.shared_solutions
        rows.append([one, other, badge(link.verdict), *scores])
        title, about = f"{one} and {other}", [f"score {link.score}"]
        whose = f"the work of {page.names.author(link.other)}"
        cases.append(page.case(title, link.verdict, about, link.evidence, whose))
    columns = "Account", "Other", "Verdict", "Score", "With templates", "Shared solutions"
    page.tab(
        "Pairs",
        _tally(linking.summary.verdicts),
        paragraph(f"{_A_LEAD} {SHARED_STYLE}", "caution"),
        table(columns, rows, cases),
    )


def segmentation_page(page: Page, segmentation: Segmentation) -> None:
    summary, names = segmentation.summary, page.names
    page.title = "Who wrote which part?"
    page.lead = f"{count(summary.segments, 'segment')} of {count(summary.files, 'file')}"
    ids = names.ordered(dict.fromkeys(segment.id for segment in segmentation.results))
    by_file: dict[str, list[Segment]] = {name: [] for name in ids}
    for segment in segmentation.results:
        by_file[segment.id].append(segment)
    shown = {
        name: _coloured(page, segmentation, name, own)
        for name, own in islice(by_file.items(), _MOST_FILES)
    }
    rows = []
    for name, own in by_file.items():
        lines: Counter[str] = Counter()
        for one in own:
            lines[names.author(one.author) or "nobody named"] += one.last_line + 1 - one.first_line
        told = ", ".join(f"{author} {number:,}" for author, number in lines.most_common())
        rows.append([names.file(name), len(own), told])
    listing = table(["File", "Segments", "Lines"], rows, map(shown.get, by_file))
    only = [{"type": "case", "case": case} for case in shown.values() if len(shown) == 1]
    page.tab("Files", paragraph(_A_LEAD, "caution"), *only or [listing])


def _coloured(page: Page, found: Segmentation, name: str, segments: list[Segment]) -> int:
    line_at, parts = found.exhibits.questioned[name].sample.line_at, []
    for one in segments:
        author = page.names.author(one.author)
        label = f"{author} · {percentage(one.probability)}" if one.probability else one.reason
        title = f"{page.names.file(name)}, from line {one.first_line}"
        whose = f"the work of {author}"
        case = page.case(title, "attributed", [label or ""], one.evidence, whose)
        lines = line_at(one.cell, one.first_line), line_at(one.cell, one.last_line)
        parts.append({"lines": lines, "author": author, "label": label, "case": case})
    file = page.questioned(name)
    return page.add_case(page.names.file(name), None, [], files=[file], segments=parts)


def _tally(verdicts: dict[str, int]) -> Block:
    return figures(*((f"{n:,}", verdict.replace("-", " ")) for verdict, n in verdicts.items()))
