"""`--include` and `--exclude`: patterns as in `.gitignore`, whatever the case."""

from collections.abc import Callable, Iterable

from whowrote.corpus.item import Item, usable
from whowrote.languages.catalog import language_of_file
from whowrote.runtime.errors import InputError

EXCLUDED, NOT_INCLUDED = "left out by --exclude", "not chosen by --include"

_Patterns = str | Iterable[str] | None


class Selection:
    def __init__(self, include: _Patterns, exclude: _Patterns) -> None:
        included, excluded = _listed(include), _listed(exclude)
        self._includes, self._excludes = _matcher(included), _matcher(excluded)
        self._named = {part.lstrip("*") for pattern in included for part in pattern.split("/")}
        self.is_everything = not (included or excluded)

    def excludes(self, *paths: str) -> bool:
        """The paths are those under which one file is known."""
        return self._excludes is not None and any(map(self._excludes, paths))

    def includes(self, *paths: str) -> bool:
        return self._includes is None or any(map(self._includes, paths))

    def asks_for(self, name: str) -> bool:
        """Whether `--include` spells out the name or its extension, which is then not junk."""
        if not self._named:
            return False
        name = name.lower()
        return name in self._named or f".{name.rpartition('.')[2]}" in self._named


def select(items: list[Item], selection: Selection, prefix: str, *, are_rows: bool) -> None:
    """A pattern may match a file's id, its path within the input, or that in the submission."""
    for item in () if selection.is_everything else usable(items):
        path = "/".join(item.path)
        paths = path, f"{prefix}/{path}", "/".join(item.own_path) or path
        is_file = not are_rows or item.own_path or language_of_file(path)
        if selection.excludes(*paths):
            item.skip(EXCLUDED)
        elif is_file and not selection.includes(*paths):
            item.skip(NOT_INCLUDED)


def _listed(patterns: _Patterns) -> list[str]:
    given = [patterns] if isinstance(patterns, str) else patterns or ()
    return [str(one).replace("\\", "/").removeprefix("./").lower() for one in given]


def _matcher(patterns: list[str]) -> Callable[[str], bool] | None:
    if not patterns:
        return None
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(patterns)
    except ValueError as error:
        raise InputError(f"Cannot use a pattern of --include or --exclude: {error}.") from error
    return lambda path: spec.match_file(path.lower())
