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
_OF_PROJECT = {
    *("src", "source", "test", "tests", "include", "lib", "main", "java", "docs", "doc"),
    *("scripts", "examples", "app", "resources", "bin", "tools", "cmd", "pkg", "internal"),
}


def looks_like_task(name: str) -> bool:
    return bool(_TASK.fullmatch(without_archive_suffix(name)))


def mostly_tasks(names: Collection[str]) -> bool:
    return len(names) > 1 and 2 * sum(map(looks_like_task, names)) > len(names)


def is_of_project(name: str) -> bool:
    """Whether one person's program would have such a folder."""
    return name.lower() in _OF_PROJECT


def stem_of(name: str) -> str:
    """Without the extension of a file or an archive."""
    bare = without_archive_suffix(name)
    return bare if bare != name else name.rpartition(".")[0] or name
