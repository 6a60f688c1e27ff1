"""A submission is all the files of one author for one task, judged as a whole."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from whowrote.corpus.drafts import lines_of, overlap
from whowrote.corpus.masks import size_of, squeezed, too_short
from whowrote.corpus.sample import Sample
from whowrote.corpus.text import yes_or_no
from whowrote.corpus.walk.folder import shared_folders
from whowrote.languages.alphabet import GAP
from whowrote.languages.catalog import family_or_name
from whowrote.runtime.errors import InputError
from whowrote.runtime.grouping import grouped

_CARRIED = 0.6  # of the lines of two files; a library grows from week to week


class Twin(NamedTuple):
    """Another author's file that has much of a file's code."""

    id: str
    is_copy: bool  # or else it may be chance, or the task's doing


@dataclass(frozen=True)
class Submission:
    work: Sample  # the code that is judged, under the submission's id
    files: tuple[str, ...]
    judged: tuple[str, ...]  # the files whose code `work` joins, in that order
    trusted: bool
    copy: str | None  # of one of its files, by another author
    twins: tuple[str, ...]  # its files that have a twin, and those twins


def submissions_of(samples: Sequence[Sample], twins: Mapping[str, Twin]) -> list[Submission]:
    """In the order of their first files. A file with no task is a submission by itself."""
    groups = grouped(samples, lambda one: one.id if one.task is None else (one.author, one.task))
    by_author = grouped(samples, lambda sample: sample.author)
    lines, usual = cache(lines_of), _usual_languages(groups.values())
    # In a flat export, the folder around one author's files is around everyone's.
    folders = Counter(name for files in groups.values() for name in _folders_above(files))

    def without_carried(files: list[Sample]) -> list[Sample]:
        """A library that goes from task to task would vouch for whatever lies beside it."""
        others = [
            lines(one.code) for one in by_author[files[0].author] if one.task != files[0].task
        ]
        new = {}  # in each carried file, the size of what no other task has
        for file in files:
            own = lines(file.code)
            if versions := [other for other in others if overlap(own, other) >= _CARRIED]:
                new[file.id] = sum(map(len, own.difference(*versions)))
        beside = sum(len(squeezed(file.code)) for file in files if file.id not in new)
        # A template with the task's answer in it is no library.
        return [file for file in files if 2 * new.get(file.id, beside) >= beside]

    def submission(files: list[Sample]) -> Submission:
        first, ids = files[0], tuple(sorted(file.id for file in files))
        language, judged = _in_main_language(files, usual[first.task])
        own = {file.id: twins[file.id] for file in judged if file.id in twins}
        copies = {name: twin.id for name, twin in own.items() if twin.is_copy}
        if len(judged) > 1:
            judged = _if_enough([file for file in judged if file.id not in copies], judged)
        if len(judged) > 1:
            judged = _if_enough(without_carried(judged), judged)
        judged = sorted(judged, key=lambda file: (file.code, file.id))
        code = GAP.join(file.code for file in judged)
        name = _folder(files)
        if len(files) > 1 and ("/" not in name or folders[name] > 1):
            name = f"{first.task}/{first.author}"
        work = Sample(code, first.author, name, first.task, language)
        order, trusted = tuple(file.id for file in judged), min(map(_is_trusted, files))
        related = tuple(sorted({*own, *(twin.id for twin in own.values())}))
        return Submission(work, ids, order, trusted, min(copies.values(), default=None), related)

    return list(map(submission, groups.values()))


def _if_enough(files: list[Sample], otherwise: list[Sample]) -> list[Sample]:
    return otherwise if all(too_short(file.code) for file in files) else files


def _in_main_language(
    files: list[Sample], usual: set[str | None]
) -> tuple[str | None, list[Sample]]:
    """One that is `usual` for the task, so that a long report or log cannot displace the code."""
    by_language = grouped(files, lambda file: family_or_name(file.language))

    def rank(language: str | None) -> tuple[bool, bool, bool, int, str]:
        own = by_language[language]
        is_enough = not all(too_short(file.code) for file in own)
        size = sum(size_of(file.code) for file in own)
        return is_enough, language is not None, language in usual, size, language or ""

    best = max(by_language, key=rank) if len(by_language) > 1 else next(iter(by_language))
    return best, by_language[best]


def _usual_languages(groups: Iterable[list[Sample]]) -> dict[str | None, set[str | None]]:
    """For each task, those that most of its submissions have."""
    sizes: Counter[str | None] = Counter()
    uses: Counter[tuple[str | None, str | None]] = Counter()
    for files in groups:
        sizes[files[0].task] += 1
        uses.update({(file.task, family_or_name(file.language)) for file in files})
    usual = defaultdict(set)
    for (task, language), count in uses.items():
        if 2 * count > sizes[task]:
            usual[task].add(language)
    return usual


def _folder(files: list[Sample]) -> str:
    """The one around the files, or else the only file."""
    if len(files) == 1:
        return files[0].id
    return "/".join(shared_folders([tuple(file.id.split("/")) for file in files]))


def _folders_above(files: list[Sample]) -> set[str]:
    return {file.id[: at.start()] for file in files for at in re.finditer("/", file.id)}


def _is_trusted(sample: Sample) -> bool:
    answer = yes_or_no(sample.trusted, "trusted")
    if answer is None:
        raise InputError(f"{sample.id} has {sample.trusted!r} under `trusted`. Write yes or no.")
    return answer
