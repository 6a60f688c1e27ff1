"""Trees that are no export: a folder for each author, which may hold one for each task."""

from collections import Counter
from collections.abc import Iterable

from whowrote.corpus.item import named
from whowrote.corpus.layouts.folder import Folder
from whowrote.corpus.layouts.naming import is_of_project, looks_like_task, mostly_tasks, stem_of
from whowrote.corpus.sample import listed

AUTHORS, AUTHORS_TASKS = "{author}/**", "{author}/{task}/**"
NO_LABELS = "files with no labels"

_A_CLASS = 10  # loose files in a task's only folder; one student's program has fewer


def unwrapped(folder: Folder, *, is_task: bool) -> Folder:
    """The folder that holds the authors, inside any that are around everything."""
    inner = best = folder
    while len(inner.folders) == 1:
        [inner] = inner.folders
        if sum(not is_of_project(entry.name) for entry in inner.folders) > 1:
            return inner
        if is_task and _wraps_task(inner, folder):
            best = inner
    return best


def _wraps_task(inner: Folder, task: Folder) -> bool:
    """As opposed to being the folder of its only author."""
    if any(entry.is_file and entry.has_code for entry in task.entries.values()):
        return False
    is_named_so = inner.label == task.label or "submissions" in inner.name.lower()
    is_next = inner.depth == task.depth + 1 or inner.name == inner.path[-2]
    is_class = looks_like_task(inner.name) or len(inner.entries) >= _A_CLASS
    return is_next and (is_named_so or is_class)


def label_authors(folder: Folder, *, is_task: bool) -> str:
    """Gives the layout. In a task, a loose file is named after its author."""
    for entry in folder.entries.values():
        if not entry.is_file or entry.label != entry.name:
            people = named(entry.label)
        else:
            people = named(stem_of(entry.name)) if is_task and entry.has_code else ()
        for item in entry.items:
            item.people, item.own_path = people, item.path[entry.depth :]
    if not folder.folders:
        return "{author}.*" if is_task else NO_LABELS
    if is_task or not mostly_tasks(recurring(folder.folders)):
        return AUTHORS
    for author in folder.folders:
        for entry in author.entries.values():
            if looks_like_task(task := _label(entry)):
                for item in entry.items:
                    item.task = task
    return AUTHORS_TASKS


def recurring(outer: list[Folder], *, files: bool = True, share: float = 0.5) -> list[str]:
    """The names that are found in more than a `share` of the folders, and in two at least."""
    uses = Counter(name for one in outer for name in _labels(one.entries.values(), files))
    return sorted(name for name, count in uses.items() if count > max(1, share * len(outer)))


def _labels(entries: Iterable[Folder], files: bool) -> set[str]:
    chosen = (entry for entry in entries if (files or not entry.is_file) and entry.has_code)
    return {name for name in map(_label, chosen) if not is_of_project(name)}


def _label(entry: Folder) -> str:
    return stem_of(entry.name) if entry.is_file else entry.label


def both_readings(folder: Folder, inner: list[str]) -> str:
    outer = listed([entry.label for entry in folder.folders])
    return (
        f"{outer} as the authors. If they are tasks, and {listed(inner)} are the authors, give "
        "--layout '{task}/{author}'; if it is the other way round, --layout '{author}/{task}'."
    )
