"""A submission is all the files of one author for one task, judged as a whole."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from whowrote.corpus.duplicates import copy_key
from whowrote.corpus.folders import shared_folders
from whowrote.corpus.masks import size_of, too_short
from whowrote.corpus.sample import Sample
from whowrote.languages.alphabet import GAP
from whowrote.languages.catalog import family_of
from whowrote.runtime.errors import InputError

_YES = {"true", "yes", "y", "t", "x", "1", "1.0", "trusted"}
_NO = {"false", "no", "n", "f", "-", "0", "0.0", "none"}


@dataclass(frozen=True)
class Submission:
    work: Sample  # the code that is judged, under the submission's id
    files: tuple[str, ...]
    trusted: bool
    twin: str | None  # a file of another author's with the same code


def submissions_of(samples: Sequence[Sample]) -> list[Submission]:
    """In the order of their first files. A file with no task is a submission by itself."""
    groups: dict[Hashable, list[Sample]] = defaultdict(list)
    copies: dict[int, list[Sample]] = defaultdict(list)
    copies_of = {}
    for sample in samples:
        groups[sample.id if sample.task is None else (sample.author, sample.task)].append(sample)
        if not too_short(sample.code):
            copies_of[sample.id] = copies[copy_key(sample.code)]
            copies_of[sample.id].append(sample)
    return [_submission(files, copies_of) for files in groups.values()]


def _submission(files: list[Sample], copies_of: dict[str, list[Sample]]) -> Submission:
    first, ids = files[0], tuple(sorted(file.id for file in files))
    sizes: dict[str | None, int] = defaultdict(int)
    for file in files:
        sizes[family_of(file.language) or file.language] += size_of(file.code)
    language = max(sizes, key=lambda name: (sizes[name], name or ""))
    judged = [file for file in files if (family_of(file.language) or file.language) == language]
    # A file carried from task to task, such as a library, would vouch for whatever lies beside it.
    fresh = [f for f in judged if all(c.task == f.task for c in copies_of.get(f.id, ()))]
    if any(file.id in copies_of for file in fresh):
        judged = fresh
    twins = (c.id for f in judged for c in copies_of.get(f.id, ()) if c.author != first.author)
    twin = min(twins, default=None)
    folder = "/".join(shared_folders([tuple(name.split("/")) for name in ids]))
    name = ids[0] if len(ids) == 1 else folder if "/" in folder else f"{first.task}/{first.author}"
    code = GAP.join(sorted(file.code for file in judged))
    trusted = all([_is_trusted(file) for file in files])  # noqa: C419 - every value is checked
    return Submission(Sample(code, first.author, name, first.task, language), ids, trusted, twin)


def _is_trusted(sample: Sample) -> bool:
    word = str(sample.trusted).lower()
    if word not in _YES and word not in _NO:
        raise InputError(f"{sample.id} has {sample.trusted!r} under `trusted`. Write yes or no.")
    return word in _YES
