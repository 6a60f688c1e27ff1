"""Trees that are no export: a folder for each author, which may hold one for each task."""

from collections import Counter
from collections.abc import Iterable

from whowrote.corpus.item import named
from whowrote.corpus.naming import (
    is_of_project,
    is_of_staff,
    looks_like_task,
    mostly_tasks,
    stem_of,
    task_key,
)
from whowrote.corpus.sample import listed
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.folder import Folder
from whowrote.runtime.grouping import grouped

AUTHORS, AUTHORS_TASKS = "{author}/**", "{author}/{task}/**"
NO_LABELS = "files with no labels"

_MANY_FILES = 10  # loose files in a task's only folder; one student's program has fewer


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
    is_class = looks_like_task(inner.name) or len(inner.entries) >= _MANY_FILES
    return is_next and (is_named_so or is_class)


def without_staff(folder: Folder) -> Folder:
    """Skips a `starter` or a `solution` in it, unless that is all that it holds."""
    entries = [entry for entry in folder.entries.values() if entry.has_code]
    staffs = {item for entry in entries if is_of_staff(_label(entry)) for item in entry.items}
    if not staffs or all(entry.items[0] in staffs for entry in entries):
        return folder
    for item in staffs:
        item.skip("by its name, the staff's own code")
    return Folder(folder.name, folder.depth, [item for item in folder.items if item not in staffs])


def label_authors(folder: Folder, *, is_task: bool) -> str:
    """Gives the layout. In a task, a loose file is named after its author."""
    folder = without_staff(folder) if is_task else folder
    for entry in folder.entries.values():
        name = _label(entry)
        is_authors = not entry.is_file or entry.label != entry.name or (is_task and entry.has_code)
        for item in entry.items:
            item.own_path = item.path[entry.depth :]
            item.people = named(name) if is_authors else ()
    if not folder.folders:
        return "{author}.*" if is_task else NO_LABELS
    if is_task or not mostly_tasks(recurring(folder.folders)):
        return AUTHORS
    # Every folder is then a task, whatever it is called, or its files would vouch for each other.
    spellings = {task_key(name): name for name in recurring(folder.folders, share=0)}
    for entry in (entry for author in folder.folders for entry in author.entries.values()):
        name = _label(entry)
        if not entry.is_file or looks_like_task(name) or task_key(name) in spellings:
            for item in entry.items:
                item.task = clean_label(spellings.get(task_key(name), name))
    return AUTHORS_TASKS


def recurring(outer: list[Folder], *, files: bool = True, share: float = 0.5) -> list[str]:
    """The names that are found in more than a `share` of the folders, and in two at least."""
    uses = Counter(name for one in outer for name in _labels(one.entries.values(), files))
    spellings = grouped(sorted(uses, key=lambda name: (-uses[name], name)), task_key)
    least = max(1, share * len(outer))
    return sorted(names[0] for names in spellings.values() if sum(uses[n] for n in names) > least)


def _labels(entries: Iterable[Folder], files: bool) -> set[str]:
    chosen = (entry for entry in entries if (files or not entry.is_file) and entry.has_code)
    return {name for name in map(_label, chosen) if not is_of_project(name)}


def _label(entry: Folder) -> str:
    return stem_of(entry.name, is_file=entry.is_file)


def both_readings(folder: Folder, inner: list[str]) -> str:
    outer = listed([entry.label for entry in folder.folders])
    return (
        f"{outer} as the authors. If they are tasks, and {listed(inner)} are the authors, give "
        "--layout '{task}/{author}'; if it is the other way round, --layout '{author}/{task}'."
    )
