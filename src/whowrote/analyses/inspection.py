"""What did you read?"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.analyses.findings import Findings
from whowrote.corpus.duplicates import shared_between_authors
from whowrote.corpus.identities import lookalike_notes, missing_notes, unjoined_notes
from whowrote.corpus.sample import Corpus, Input
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import StarterReport, remove_starters


@dataclass(frozen=True)
class FileRead:
    id: str
    author: str | None
    task: str | None
    language: str | None
    lines: int


@dataclass(frozen=True)
class InspectionSummary:
    files: int
    authors: int
    tasks: int
    languages: dict[str, int]
    shared_files: tuple[tuple[str, ...], ...]  # the ids of each file that several authors have
    inputs: tuple[Input, ...]
    grid: dict[str, dict[str, int]]  # the files used, by author and task; 0 if all were skipped
    starter: StarterReport
    notes: tuple[str, ...]


class Inspection(Findings[FileRead, InspectionSummary]):
    """What `inspect` answers."""


def inspect_corpus(corpus: Corpus, starters: Sequence[Starter]) -> Inspection:
    results = tuple(
        FileRead(sample.id, sample.author, sample.task, sample.language, _lines(sample.code))
        for sample in corpus.samples
    )
    shared = tuple(
        tuple(sample.id for sample in copies) for copies in shared_between_authors(corpus.samples)
    )
    authors = {result.author for result in results} - {None}
    starter = remove_starters(corpus.samples, starters, infer=True).report
    notes = [
        *corpus.notes,
        *lookalike_notes(corpus.samples),
        *missing_notes(authors, corpus.skipped),
        *unjoined_notes(corpus.samples),
        *starter.notes,
    ]
    if not authors:
        notes.append(
            "These files can be attributed but not learned from: they are in no author's folder, "
            "or their table has no column `author`."
        )
    if shared:
        notes.append(
            f"Files that stand under more than one author teach neither: {len(shared):,}, "
            f"such as {' and '.join(shared[0][:2])}."
        )
    summary = InspectionSummary(
        files=len(results),
        authors=len(authors),
        tasks=len({result.task for result in results} - {None}),
        languages=dict(Counter(result.language or "unknown" for result in results).most_common()),
        shared_files=shared,
        inputs=corpus.inputs,
        grid=_grid(corpus),
        starter=starter,
        notes=tuple(notes),
    )
    return Inspection(results, corpus.skipped, summary)


def _grid(corpus: Corpus) -> dict[str, dict[str, int]]:
    used = Counter((sample.author, sample.task) for sample in corpus.samples)
    seen = {(entry.author, entry.task) for entry in corpus.skipped}.union(used)
    grid: dict[str, dict[str, int]] = defaultdict(dict)
    for author, task in sorted((author, task) for author, task in seen if author and task):
        grid[author][task] = used[author, task]
    return dict(grid)


def _lines(code: str) -> int:
    return code.count("\n") + 1 if code else 0
