"""What the name of a folder suggests."""

import re
from collections.abc import Collection

from whowrote.corpus.walk.archives import without_archive_suffix

_TASK = re.compile(
    r"(?:.*[\W\d_])?(?:hw|homework|lab|assignment|assign|asg|ex|exercise|task|project|proj|pa|ps"
    r"|pset|problem|prob|week|sheet|quiz|exam|midterm|milestone|round)[\W_]*\d.*"
    r"|exam|midterm|final|final[\W_]*(?:exam|project)",
    re.I | re.S,
)
_SECTION = re.compile(
    r"(?:section|sec|cohort|class|term|semester|year)[\W_]*(?:\d+|[A-Z])"
    r"|(?:\d+[\W_]*)?(?:fall|autumn|spring|summer|winter)[\W_]*\d+|\d+[\W_]*(?:fall|spring)",
    re.I,
)
_OF_STAFF = re.compile(r"(?:starter|solution|skeleton|autograder)s?(?:[\W_]*(?:code|files))?", re.I)
_OF_PROJECT = {
    *("src", "source", "test", "tests", "include", "lib", "main", "java", "docs", "doc"),
    *("scripts", "examples", "app", "resources", "bin", "tools", "cmd", "pkg", "internal"),
}


def looks_like_task(name: str) -> bool:
    return bool(_TASK.fullmatch(without_archive_suffix(name)))


def mostly_tasks(names: Collection[str]) -> bool:
    return len(names) > 1 and 2 * sum(map(looks_like_task, names)) > len(names)


def all_sections(names: Collection[str]) -> bool:
    """Whether they are parts of a class, or its terms."""
    return len(names) > 1 and all(map(_SECTION.fullmatch, names))


def is_of_staff(name: str) -> bool:
    return bool(_OF_STAFF.fullmatch(name))


def task_key(name: str) -> str:
    """The same for `hw1`, `HW 1` and `hw_01`."""
    return re.sub(r"(?<!\d)0+(?=\d)|(?<!\d)[\W_]+|[\W_]+(?!\d)", "", name.casefold())


def is_of_project(name: str) -> bool:
    """Whether one person's program would have such a folder."""
    return name.lower() in _OF_PROJECT


def stem_of(name: str, *, is_file: bool = True) -> str:
    """Without the extension of a file or an archive."""
    bare = without_archive_suffix(name)
    return bare if bare != name or not is_file else name.rpartition(".")[0] or name
