"""The public corpora, found by name in one folder and split by their standard protocols."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from whowrote.corpus.duplicates import teachable
from whowrote.corpus.reader import read_corpus
from whowrote.corpus.sample import Corpus, Sample, Skipped
from whowrote.experiments.papers.cells import Cell
from whowrote.experiments.plan import FILES_PER_AUTHOR, Plan
from whowrote.experiments.splits import Split, split_corpus
from whowrote.model.folds import number_authors
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

_PARTS = {"ai-soco": ("ai-soco-train", "ai-soco-dev")}
_GITHUB_FEWEST, _GITHUB_MOST = 5, 10  # files of an author (Abuhamad et al., Experiment 4)


@dataclass(frozen=True)
class Fold:
    samples: list[Sample]
    split: Split
    digest: str  # of the code and the labels on each side


class Shelf:
    def __init__(self, folder: Path, corpora: Iterable[str], workers: Workers) -> None:
        names = sorted(part for corpus in corpora for part in _PARTS.get(corpus, [corpus]))
        self._paths = {name: _find(folder, name) for name in names}
        self._workers = workers
        self._read: dict[str, Corpus] = {}
        self._folds: dict[tuple[str, int | None, int | None, int], list[Fold]] = {}

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """What could not be read."""
        ledgers = (Corpus.of(corpus.skipped).under(name) for name, corpus in self._read.items())
        return tuple(entry for ledger in ledgers for entry in ledger.skipped)

    def folds(self, cell: Cell) -> list[Fold]:
        key = cell.corpus, cell.authors, cell.folds, cell.seeds
        if key not in self._folds:
            try:
                self._folds[key] = self._split(cell)
            except InputError as error:
                raise InputError(f"{cell.corpus}: {error}") from error
        return self._folds[key]

    def _split(self, cell: Cell) -> list[Fold]:
        plan = Plan("authors", cell.folds, cell.seeds, 0, cell.authors, FILES_PER_AUTHOR)
        if cell.corpus in _PARTS:
            known, test = map(self._corpus, _PARTS[cell.corpus])
            known, test = _first_authors(known, test, cell.authors or 0)
            plan = replace(plan, split="test")
        else:
            known, test = self._corpus(cell.corpus), Corpus((), ())
        if cell.authors is None:
            files = Counter(sample.author for sample in teachable(known.samples).samples)
            authors = max(sum(count >= _GITHUB_FEWEST for count in files.values()), 2)
            plan = replace(plan, authors=authors, files_per_author=_GITHUB_MOST)
        samples, splits, _ = split_corpus(known, test, plan)
        return [Fold(samples, split, _digest(samples, split)) for split in splits]

    def _corpus(self, name: str) -> Corpus:
        if name not in self._read:
            self._read[name] = read_corpus(self._paths[name], "required", self._workers)
        return self._read[name]


def _find(folder: Path, name: str) -> Path:
    found = [*folder.glob(name), *sorted(folder.glob(f"{name}.*"))]
    if len(found) != 1:
        problem = f"both {found[0].name} and {found[1].name}" if found else f"no corpus {name}"
        raise InputError(
            f"The folder {folder} has {problem}. Point --corpora to one with a table or folder of "
            f"that name, such as {name}.jsonl.gz. See Data in docs/papers.md."
        )
    return found[0]


def _first_authors(known: Corpus, test: Corpus, count: int) -> tuple[Corpus, Corpus]:
    """By name, which in AI-SOCO is a number that says nothing of the author."""
    names, _ = number_authors(known.samples)
    if len(names) < count:
        raise InputError(f"Asked for {count:,} authors, but there are {len(names):,}.")
    chosen = set(names[:count])
    return (
        Corpus.of(sample for sample in known.samples if sample.author in chosen),
        Corpus.of(sample for sample in test.samples if sample.author in chosen),
    )


def _digest(samples: list[Sample], split: Split) -> str:
    digest = sha256()
    for side in (split.train, split.test):
        entries = [(samples[i].author, samples[i].task, samples[i].code) for i in side.tolist()]
        digest.update(repr(entries).encode())
    return digest.hexdigest()
