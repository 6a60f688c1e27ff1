"""Finding the exports in a tree, and labelling its items as they say."""

from collections.abc import Callable
from typing import NamedTuple

from whowrote.corpus.exports import (
    blackboard,
    brightspace,
    canvas,
    classroom,
    gradescope,
    icpc,
    moodle,
    progsnap,
)
from whowrote.corpus.exports.claims import Claim, Claims
from whowrote.corpus.item import Item, Labelled
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.archives import without_archive_suffix
from whowrote.corpus.walk.folder import Folder, shared_folders

# Those whose marks are surest come first.
_PLATFORMS: dict[str, Callable[[Folder], Claims]] = {
    "an ICPC contest package": icpc.claims,
    "a ProgSnap2 data set": progsnap.claims,
    "a Gradescope export": gradescope.claims,
    "a Moodle export": moodle.claims,
    "a Blackboard export": blackboard.claims,
    "a Brightspace export": brightspace.claims,
    "a GitHub Classroom export": classroom.claims,
    "a Canvas export": canvas.claims,
}
_SEARCHED = 2  # levels at which a tree branches, such as terms and then tasks


class Export(NamedTuple):
    platform: str
    folder: Folder
    claims: list[Claim]
    source: str


def find_exports(folder: Folder, source: str, branchings: int = 0) -> list[Export]:
    for platform, read in _PLATFORMS.items() if _may_be_export(folder) else ():
        claims = read(folder)
        # One person's files, sorted into their folder, may still have an export's names.
        if claims and (not branchings or len({claim.people for claim in claims}) > 1):
            return [Export(platform, folder, claims, source)]
    inner = [entry for entry in folder.entries.values() if not entry.is_file]
    branchings += len(inner) > 1
    if branchings > _SEARCHED or folder.depth > 20:
        return []
    return [found for entry in inner for found in find_exports(entry, source, branchings)]


def _may_be_export(folder: Folder) -> bool:
    """Rules out most authors' folders at once. Each export has one of these in a name."""
    names = "/".join(folder.entries)
    return any(mark in names for mark in ("_", "-", ".json", ".csv"))


def label_exports(root: Folder, exports: list[Export]) -> Labelled:
    """Of several exports each is a task, named by where it is."""
    above = len(shared_folders([(*export.folder.path, "") for export in exports]))
    claimed: list[Item] = []
    for export in exports:
        place = export.folder.path[above:]
        task = "/".join(dict.fromkeys(map(without_archive_suffix, place)))
        for claim in export.claims:
            _apply(claim, task, export.platform, "/".join((export.source, *export.folder.path)))
            claimed += claim.entry.items
    taken = set(claimed)
    rest = [item for item in root.items if item not in taken]
    for item in rest:
        item.skip("part of no submission in the export")
    items = sorted([*claimed, *rest], key=lambda item: item.path)
    return Labelled(items, " and ".join(dict.fromkeys(export.platform for export in exports)))


def _apply(claim: Claim, task: str, platform: str, export: str) -> None:
    people = tuple(
        person._replace(name=clean_label(person.name) or "", platform=platform, export=export)
        for person in claim.people
    )
    for item in claim.entry.items:
        item.people = people
        item.task = clean_label("/".join(filter(None, [task, claim.task])))
        item.own_path = (*filter(None, [claim.own_name]), *item.path[claim.entry.depth :])
        item.language = item.language or claim.language
        item.reason = claim.reason or item.reason
        if claim.time:
            item.time, item.attempt = claim.time.isoformat(), claim.time.timestamp()
