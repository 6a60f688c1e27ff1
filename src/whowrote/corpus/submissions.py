"""A submission is all the files of one author for one task, judged as a whole."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache

from whowrote.corpus.drafts import lines_of, overlap
from whowrote.corpus.duplicates import copy_key
from whowrote.corpus.layouts.folder import shared_folders
from whowrote.corpus.masks import size_of, too_short
from whowrote.corpus.sample import Sample
from whowrote.languages.alphabet import GAP
from whowrote.languages.catalog import family_or_name
from whowrote.runtime.errors import InputError

_CARRIED = 0.6  # of the lines of two files; a library grows from week to week
_YES = {"true", "yes", "y", "t", "x", "1", "1.0", "trusted"}
_NO = {"false", "no", "n", "f", "-", "0", "0.0", "none"}


@dataclass(frozen=True)
class Submission:
    work: Sample  # the code that is judged, under the submission's id
    files: tuple[str, ...]
    judged: tuple[str, ...]  # the files whose code `work` joins, in that order
    trusted: bool
    twin: str | None  # a file of another author's with the same code


def submissions_of(samples: Sequence[Sample]) -> list[Submission]:
    """In the order of their first files. A file with no task is a submission by itself."""
    groups: dict[Hashable, list[Sample]] = defaultdict(list)
    by_author: dict[str | None, list[Sample]] = defaultdict(list)
    copies: dict[int, list[Sample]] = defaultdict(list)
    for sample in samples:
        groups[sample.id if sample.task is None else (sample.author, sample.task)].append(sample)
        if not too_short(sample.code):
            by_author[sample.author].append(sample)
            copies[copy_key(sample.code)].append(sample)
    shared = {one.id: alike for alike in copies.values() if len(alike) > 1 for one in alike}
    lines = cache(lines_of)
    # In a flat export, the folder around one author's files is around everyone's.
    folders = Counter(name for files in groups.values() for name in _folders_above(files))

    def is_carried(file: Sample) -> bool:
        """From task to task, as a library is. It would vouch for whatever lies beside it."""
        earlier = (other for other in by_author[file.author] if other.task != file.task)
        return any(overlap(lines(file.code), lines(other.code)) >= _CARRIED for other in earlier)

    def submission(files: list[Sample]) -> Submission:
        first, ids = files[0], tuple(sorted(file.id for file in files))
        language, judged = _in_main_language(files)
        if len(judged) > 1:
            fresh = [file for file in judged if not is_carried(file)]
            judged = judged if all(too_short(file.code) for file in fresh) else fresh
        twins = (c.id for f in judged for c in shared.get(f.id, ()) if c.author != first.author)
        judged = sorted(judged, key=lambda file: (file.code, file.id))
        code = GAP.join(file.code for file in judged)
        name = _folder(files)
        if len(files) > 1 and ("/" not in name or folders[name] > 1):
            name = f"{first.task}/{first.author}"
        work = Sample(code, first.author, name, first.task, language)
        order, trusted = tuple(file.id for file in judged), min(map(_is_trusted, files))
        return Submission(work, ids, order, trusted, min(twins, default=None))

    return list(map(submission, groups.values()))


def _in_main_language(files: list[Sample]) -> tuple[str | None, list[Sample]]:
    by_language = defaultdict(list)
    for file in files:
        by_language[family_or_name(file.language)].append(file)
    return max(
        by_language.items(),
        key=lambda item: (sum(size_of(file.code) for file in item[1]), item[0] or ""),
    )


def _folder(files: list[Sample]) -> str:
    """The one around the files, or else the only file."""
    if len(files) == 1:
        return files[0].id
    return "/".join(shared_folders([tuple(file.id.split("/")) for file in files]))


def _folders_above(files: list[Sample]) -> set[str]:
    return {file.id[: at.start()] for file in files for at in re.finditer("/", file.id)}


def _is_trusted(sample: Sample) -> bool:
    word = str(sample.trusted).lower()
    if word not in _YES and word not in _NO:
        raise InputError(f"{sample.id} has {sample.trusted!r} under `trusted`. Write yes or no.")
    return word in _YES
