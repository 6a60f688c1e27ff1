"""What an evaluation is asked to do."""

from dataclasses import dataclass
from typing import Literal, get_args

from whowrote.runtime.errors import InputError, require_at_least

SplitName = Literal["stratified", "task", "time", "fold"]

FILES_PER_AUTHOR = 9  # as in Abuhamad et al. (2019)


@dataclass(frozen=True)
class Plan:
    split: SplitName | Literal["test", "authors"]
    folds: int | None
    repeats: int
    seed: int
    authors: int | None
    files_per_author: int


def make_plan(
    *,
    split: SplitName | None,
    has_test: bool,
    folds: int | None,
    repeats: int,
    seed: int,
    authors: int | None,
    files_per_author: int | None,
) -> Plan:
    """Options that contradict each other are refused, and none is silently dropped."""
    if split not in (None, *get_args(SplitName)):
        raise InputError(
            f"There is no split {split!r}. Choose from: {', '.join(get_args(SplitName))}."
        )
    if (split is not None) + has_test + (authors is not None) > 1:
        raise InputError("test, split and authors each decide the split. Give one of them.")
    if files_per_author is not None and authors is None:
        raise InputError("files-per-author belongs to the N-authors protocol. Give authors too.")
    if folds is not None and (has_test or split == "fold"):
        raise InputError("The input already fixes the folds. Leave out the option folds.")
    if authors is not None:
        require_at_least(2, authors=authors)
    if files_per_author is not None:
        require_at_least(2, files_per_author=files_per_author)
    if folds is not None:
        require_at_least(1 if authors or split == "time" else 2, folds=folds)
    require_at_least(1, repeats=repeats)
    return Plan(
        "test" if has_test else "authors" if authors else split or "stratified",
        folds,
        repeats,
        seed,
        authors,
        files_per_author or FILES_PER_AUTHOR,
    )
