"""`--layout`: a pattern that says where in a path the labels are."""

import re
from collections.abc import Iterator

from whowrote.corpus.item import Item, Labelled, Parts, named, usable
from whowrote.corpus.naming import is_of_project, stem_of
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.archives import without_archive_suffix
from whowrote.corpus.walk.folder import Folder
from whowrote.runtime.errors import InputError

_FIELDS = ("{author}", "{task}", "{time}")
_PIECES = re.compile(r"(\{[^{}/]*\}|\*\*/?|[*?])")
_WILDCARDS = {"**/": "(?:[^/]+/)*?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_MOST_BLANKS = 8  # each multiplies the ways to try


class Pattern:
    def __init__(self, text: str) -> None:
        self.text = text
        bare = (clean_label(text) or "").strip("'\"").replace("\\", "/").removeprefix("./")
        # What is inside the last folder, or the last file's extension, need not be spelled out.
        pieces = _PIECES.split(re.sub(r"(/\*\*/\*|/\*\*|/|\.\*)$", "", bare))
        fields = [piece for piece in pieces[1::2] if piece not in _WILDCARDS]
        is_sound = "{author}" in fields and set(fields) <= set(_FIELDS)
        if not is_sound or len(pieces) // 2 > _MOST_BLANKS:
            raise InputError(
                f"Cannot use --layout {text!r}. It needs {{author}}, and may have {{task}}, "
                f"{{time}} and a few of *, ** and ?, as in '{{task}}/{{author}}/**'."
            )
        self._longest, self._shortest = (
            re.compile("".join(_translated(pieces, field)) + "(?:/.+)?", re.I | re.S)
            for field in ("[^/]+", "[^/]+?")
        )

    def label(self, root: Folder, *, only_matches: bool) -> Labelled:
        code, shared = usable(root.items), root.around_code
        depth = max(range(len(shared) + 1), key=lambda at: self._fit(code, at)) if shared else 0
        notes = [f"--layout was applied inside {'/'.join(shared[:depth])}/."] if depth else []
        doubt = None
        for item in root.items:
            is_inside = item.path[:depth] == shared[:depth] and len(item.path) > depth
            found = _match(self._longest, item.path[depth:]) if is_inside else None
            if not found:
                item.skip(f"does not match --layout {self.text}" if only_matches else None)
                continue
            labels = _labels(found)
            item.people, item.task = named(labels["author"]), labels.get("task")
            item.time = labels.get("time")
            item.own_path = item.path[depth + found.string.count("/", 0, found.end("author")) + 1 :]
            if not (doubt or item.reason):
                other = _match(self._shortest, item.path[depth:])
                if other and (second := _labels(other)["author"]) != labels["author"]:
                    doubt = (
                        f"--layout fits {'/'.join(item.path)} in two ways. Took its author as "
                        f"{labels['author']!r}, and not {second!r}."
                    )
        return Labelled(root.items, self.text, (*notes, *filter(None, [doubt])))

    def _fit(self, code: list[Item], depth: int) -> tuple[int, ...]:
        """How well it fits if the first `depth` folders are wrappers."""
        found = [_labels(m) for item in code if (m := _match(self._longest, item.path[depth:]))]
        authors = {name for one in found if not is_of_project(name := one["author"] or "")}
        tasks = {one.get("task") for one in found}
        return 2 * len(found) > len(code), len(authors) > 1, len(tasks) > 1, len(found)


def _translated(pieces: list[str], field: str) -> Iterator[str]:
    for number, piece in enumerate(pieces):
        if number % 2 == 0:  # a folder's name may be an archive's
            yield re.escape(piece).replace("/", r"(?:\.zip|\.tar(?:\.\w+)?|\.tgz)?/")
        elif piece in _WILDCARDS:
            yield _WILDCARDS[piece]
        else:
            name = piece[1:-1]
            yield f"(?P={name})" if piece in pieces[1:number:2] else f"(?P<{name}>{field})"


def _match(regex: re.Pattern[str], path: Parts) -> re.Match[str] | None:
    bare = clean_label("/".join((*path[:-1], stem_of(path[-1])))) or ""
    return regex.fullmatch(bare) or regex.fullmatch(clean_label("/".join(path)) or "")


def _labels(found: re.Match[str]) -> dict[str, str | None]:
    return {k: clean_label(without_archive_suffix(v)) for k, v in found.groupdict().items()}
