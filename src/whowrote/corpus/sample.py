"""What reading gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Sample:
    """One piece of code, and what is known about it."""

    code: str = field(repr=False)
    author: str | None = None
    id: str = ""
    task: str | None = None
    language: str | None = None
    time: str | None = None
    fold: str | None = None
    trusted: bool | str | None = None  # as the table has it; only `audit` reads it


@dataclass(frozen=True)
class Skipped:
    """An entry of the ledger: a file or row that was seen and not used."""

    id: str
    reason: str
    author: str | None = None


Entry = Sample | Skipped


@dataclass(frozen=True)
class Corpus:
    """Everything seen is in `samples` or in `skipped`. `notes` are for the user to check."""

    samples: tuple[Sample, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, entries: Iterable[Entry], notes: Iterable[str] = ()) -> "Corpus":
        seen = list(entries)
        return cls(
            tuple(entry for entry in seen if isinstance(entry, Sample)),
            tuple(entry for entry in seen if isinstance(entry, Skipped)),
            tuple(notes),
        )

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.samples + self.skipped

    def under(self, name: str) -> "Corpus":
        """The same, with every id starting with `name/`."""
        renamed = (replace(entry, id=f"{name}/{entry.id}") for entry in self.entries)
        return Corpus.of(renamed, self.notes)


def listed(names: Sequence[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def describe_skipped(skipped: Iterable[Skipped]) -> str:
    by_reason: dict[str, list[str]] = {}
    for entry in skipped:
        by_reason.setdefault(entry.reason, []).append(entry.id)
    commonest = sorted(by_reason.items(), key=lambda item: -len(item[1]))
    told = [f"{listed(ids, 1)}: {reason}" for reason, ids in commonest[:5]]
    return f"Skipped {'; '.join(told)}." if told else "It is empty."
