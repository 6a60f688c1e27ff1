"""Recognising the layout of a tree, and labelling its items by it."""

from whowrote.corpus.exports import recognition
from whowrote.corpus.item import Labelled, usable
from whowrote.corpus.layouts.plain import (
    both_readings,
    label_authors,
    recurring,
    unwrapped,
    without_staff,
)
from whowrote.corpus.naming import all_sections, is_of_project, mostly_tasks
from whowrote.corpus.sample import listed
from whowrote.corpus.screening import rule_out_plain_text
from whowrote.corpus.selection import Selection
from whowrote.corpus.walk.folder import Folder
from whowrote.runtime.errors import InputError

_A_CLASS = 10  # names that recur below fewer than half as many folders may well be students


def label_tree(
    root: Folder, source: str, selection: Selection, *, is_task: bool, needs_tasks: bool
) -> Labelled:
    """With `needs_tasks`, a tree whose tasks are likely to be taken for authors is refused."""
    exports = recognition.find_exports(root, source)
    top = unwrapped(root, is_task=is_task)
    if not is_task and _holds_tasks(top, exports):
        return _label_tasks(top, root, source, selection)
    within = sum(len(usable(one.folder.items)) for one in exports)
    if exports and 2 * within >= len(usable(root.items)):
        found = recognition.label_exports(root, exports)
        rule_out_plain_text(found.items, selection)
        return found
    rule_out_plain_text(root.items, selection)
    root = Folder(root.name, root.depth, root.items)  # afresh, as less of it may now hold code
    top = unwrapped(without_staff(root) if is_task else root, is_task=is_task)
    if all_sections(names := [entry.name for entry in top.folders]):
        kinds = (
            label_authors(unwrapped(one, is_task=is_task), is_task=is_task) for one in top.folders
        )
        note = f"What is inside {listed(names)} was taken as the authors."
        return Labelled(root.items, " or ".join(dict.fromkeys(kinds)), (note,))
    notes = []
    if top is not root and not is_task:
        notes.append(f"The folders inside {'/'.join(top.path)}/ were taken as the authors.")
    layout = label_authors(top, is_task=is_task)
    if (
        not is_task
        and "{task}" not in layout
        and len(inner := recurring(top.folders, files=False)) > 1
    ):
        if needs_tasks and len(inner) >= max(_A_CLASS, 2 * len(top.folders)):
            raise InputError(f"{source} reads two ways. It has {both_readings(top, inner)}")
        notes.append(f"Took {both_readings(top, inner)}")
    return Labelled(root.items, layout, tuple(notes))


def refuse_repository(root: Folder, source: str) -> None:
    """Its `src` and `tests` would be learned as two authors."""
    own = [entry.name for entry in root.folders if is_of_project(entry.name)]
    if own and any(item.path[0] == ".git" for item in root.items):
        raise InputError(
            f"{source} is a git repository, and {listed(own)} would be taken as authors. Give "
            "--git to read who wrote each line, or --layout '{author}/**' if that is right."
        )


def _holds_tasks(top: Folder, exports: list[recognition.Export]) -> bool:
    if not mostly_tasks([entry.name for entry in top.folders]):
        return False
    if exports:
        return all(one.folder.depth > top.depth for one in exports)
    inner = recurring([unwrapped(task, is_task=True) for task in top.folders], share=0)
    return len(inner) > 1 and not mostly_tasks(inner)


def _label_tasks(top: Folder, root: Folder, source: str, selection: Selection) -> Labelled:
    tasks = without_staff(top).folders
    inside = {item for task in tasks for item in task.items}
    items = [item for item in root.items if item not in inside]
    layouts: list[str] = []
    notes: list[str] = []
    for task in tasks:
        found = label_tree(task, source, selection, is_task=True, needs_tasks=False)
        for item in found.items:
            item.task = "/".join(filter(None, [task.label, item.task]))
        items += found.items
        layouts.append(found.layout)
        notes += found.notes
    notes.append(
        f"Took {listed([task.label for task in tasks])} as the tasks, by their names. If they are "
        "the authors, give --layout '{author}/**'."
    )
    kinds = " or ".join(dict.fromkeys(layouts))
    return Labelled(items, f"a folder for each task, which holds {kinds}", tuple(notes))
