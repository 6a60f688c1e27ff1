"""What the user should check about who is who."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from whowrote.corpus.sample import Sample, Skipped, listed


def folded(name: str | None) -> str:
    """The name without its case and spacing."""
    return "".join((name or "").casefold().split())


def lookalike_notes(samples: Sequence[Sample]) -> list[str]:
    """Names that differ only in case or spacing stay apart, as handles do, but the user is told."""
    alike = defaultdict(list)
    for name in sorted({sample.author for sample in samples if sample.author}):
        alike[folded(name)].append(name)
    return [
        f"{' and '.join(map(repr, names))} were read as different authors. "
        "If they are one person, spell them alike."
        for names in alike.values()
        if len(names) > 1
    ]


def missing_notes(present: Iterable[str | None], skipped: Iterable[Skipped]) -> list[str]:
    """An author who drops out unnoticed has their work pinned on someone else."""
    missing = sorted({entry.author for entry in skipped if entry.author}.difference(present))
    if not missing:
        return []
    return [f"No usable code for these authors, so they cannot be named: {listed(missing, 20)}."]
