"""Names that may be one person."""

from collections import defaultdict
from collections.abc import Sequence

from whowrote.corpus.sample import Sample


def lookalike_notes(samples: Sequence[Sample]) -> list[str]:
    """Names that differ only in case or spacing stay apart, as handles do, but the user is told."""
    alike = defaultdict(list)
    for name in sorted({sample.author for sample in samples if sample.author}):
        alike["".join(name.casefold().split())].append(name)
    return [
        f"{' and '.join(map(repr, names))} were read as different authors. "
        "If they are one person, spell them alike."
        for names in alike.values()
        if len(names) > 1
    ]
