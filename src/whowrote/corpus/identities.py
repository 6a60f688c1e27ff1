"""What the user should check about who is who."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from whowrote.corpus.sample import Sample, Skipped, listed
from whowrote.corpus.text import clean_label
from whowrote.runtime.errors import InputError

_MOST_NOTES = 10
_STROKED = str.maketrans("łøđðı", "loddi")  # Unicode does not take these apart


def folded(name: str | None) -> str:
    """The name without its case and spacing."""
    return "".join((name or "").casefold().split())


def without_accents(text: str) -> str:
    """And in lower case."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    return "".join(part for part in parts if not unicodedata.combining(part))


def author_meant(name: str, samples: Sequence[Sample]) -> str:
    """By the label, or by one of its two parts: `Ana Rivas` and `40117` are `rivasana (40117)`."""
    authors = sorted({sample.author for sample in samples if sample.author})
    wanted = clean_label(name) or ""
    first, _, last = wanted.partition(" ")
    forms = {folded(wanted), folded(last + first)} - {""}
    found = [one for one in authors if one == wanted] or [
        one for one in authors if forms.intersection(map(folded, [one, *re.split(r"[()]", one)]))
    ]
    if len(found) != 1:
        near = [one for one in authors if folded(wanted) in folded(one)]
        near = found or near or get_close_matches(name, authors) or authors
        raise InputError(f"No one author is called {name!r}. There are {listed(near, 6)}.")
    return found[0]


def lookalike_notes(samples: Sequence[Sample]) -> list[str]:
    """Names that are nearly the same stay apart, as handles do, but the user is told."""
    alike = defaultdict(list)
    for name in sorted({sample.author for sample in samples if sample.author}):
        last, comma, first = name.partition(",")
        plain = without_accents(folded(first + last if comma else name))
        alike[re.sub(r"_|(?<=\D)[-.']", "", plain)].append(name)
    notes = [
        f"{' and '.join(map(repr, names))} were read as different authors. "
        "If they are one person, say so with --roster."
        for names in alike.values()
        if len(names) > 1
    ]
    more = len(notes) - _MOST_NOTES
    return notes[:_MOST_NOTES] + [f"So were {more:,} more with names alike."] * (more > 0)


def missing_notes(present: Iterable[str | None], skipped: Iterable[Skipped]) -> list[str]:
    """An author who drops out unnoticed has their work pinned on someone else."""
    missing = sorted({entry.author for entry in skipped if entry.author}.difference(present))
    if not missing:
        return []
    return [f"No usable code for these authors, so they cannot be named: {listed(missing, 20)}."]


def unjoined_notes(samples: Sequence[Sample]) -> list[str]:
    """A task whose authors are found in no other has probably named them in another way."""
    pairs = {(sample.task, sample.author) for sample in samples if sample.task and sample.author}
    tasks_of = Counter(author for _, author in pairs)
    sizes = Counter(task for task, _ in pairs)
    joined = Counter(task for task, author in pairs if tasks_of[author] > 1)
    apart = sorted(task for task, size in sizes.items() if size > 1 and 2 * joined[task] < size)
    if len(sizes) < 2 or not apart:
        return []
    return [
        f"Most authors in {listed(apart)} are found in no other task. If they have other names "
        "there, join them with --roster."
    ]
