"""What the user can say about how to read their inputs."""

import os
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from whowrote.corpus.item import Keeper
from whowrote.corpus.layouts.pattern import Pattern
from whowrote.corpus.roster import Roster, read_roster
from whowrote.corpus.selection import Selection
from whowrote.corpus.tables.header import column_sources
from whowrote.corpus.text import clean_label
from whowrote.runtime.errors import InputError


class ReadingOptions(TypedDict, total=False):
    """The keyword arguments of every verb that reads code. docs/inputs.md has their meanings."""

    include: str | Iterable[str] | None
    exclude: str | Iterable[str] | None
    layout: str | None
    columns: Mapping[str, str] | None
    roster: str | os.PathLike[str] | None
    language: str | None
    git: bool


class Reading:
    """Those options, checked."""

    def __init__(
        self,
        *,
        include: str | Iterable[str] | None = None,
        exclude: str | Iterable[str] | None = None,
        layout: str | None = None,
        columns: Mapping[str, str] | None = None,
        roster: str | os.PathLike[str] | None = None,
        language: str | None = None,
        git: bool = False,
    ) -> None:
        if git and layout is not None:
            raise InputError("With --git, blame says who the authors are. Leave out --layout.")
        self.selection = Selection(include, exclude)
        self.layout = None if layout is None else Pattern(layout)
        self.columns = column_sources(columns or {})
        self.language = clean_label(language)
        self.git = git
        self.keeper: Keeper = str
        self._roster_path = roster

    def keeping_code_by(self, keeper: Keeper) -> "Reading":
        changed = copy(self)
        changed.keeper = keeper
        return changed

    def for_others(self, paths: Iterable[object]) -> "Reading":
        """Where `--git` is meant for the known code, further code need be no repository."""
        folders = (Path(path) for path in paths if isinstance(path, str | os.PathLike))
        others = copy(self)
        others.git = self.git and any((f / ".git").exists() or f.suffix == ".git" for f in folders)
        return others

    @cached_property
    def roster(self) -> Roster | None:
        return None if self._roster_path is None else read_roster(self._roster_path)
