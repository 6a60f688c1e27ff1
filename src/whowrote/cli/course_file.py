"""`whowrote.toml`: arguments that a course would otherwise repeat every week."""

import glob
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cyclopts import App, ArgumentCollection, Token

from whowrote.runtime.errors import InputError

COURSE_FILE = Path("whowrote.toml")  # in the current folder

_PATHS = ("corpus", "starter", "trusted", "population")  # patterns in these are expanded
_SHARED = (*_PATHS, "include", "exclude", "layout", "column", "roster", "language", "git")
_COMMANDS = ("inspect", "learn", "attribute", "verify", "audit", "link", "segments", "evaluate")


def apply_course_file(_: App, commands: Sequence[str], arguments: ArgumentCollection) -> None:
    """What was typed comes first, then the command's own table, then the keys at the top."""
    if not commands or commands[0] not in _COMMANDS or not COURSE_FILE.is_file():
        return
    course = _load()
    by_key = {name.lstrip("-").lower(): one for one in arguments for name in one.names}
    # `inspect` is there to show what `audit` will read.
    above = course | (course.get("audit", {}) if commands[0] == "inspect" else {})
    shared = {key: above[key] for key in _SHARED if key in above and key in by_key}
    own = {key.replace("_", "-"): value for key, value in course.get(commands[0], {}).items()}
    if strange := [key for key in own if key not in by_key]:
        raise InputError(f"{COURSE_FILE} has `{strange[0]}`, which is no option of {commands[0]}.")
    chosen = {key: value for key, value in (shared | own).items() if not by_key[key].tokens}
    for key, value in chosen.items():
        if isinstance(value, list | dict) and not by_key[key].token_count()[1]:
            raise InputError(f"{COURSE_FILE} has several values under `{key}`, which takes one.")
        for index, text in enumerate(_texts(key, value)):
            by_key[key].append(Token(keyword=key, value=text, source=str(COURSE_FILE), index=index))
    if chosen:
        print(f"From {COURSE_FILE}: {', '.join(chosen)}.", file=sys.stderr)


def _load() -> dict[str, Any]:
    from whowrote.corpus.text import text_of

    try:
        course = tomllib.loads(text_of(COURSE_FILE.read_bytes()))
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            f"{COURSE_FILE} is not TOML: {error}. Write paths in quotes, with / between folders."
        ) from error
    for key, value in course.items():
        if key not in _SHARED and not (key in _COMMANDS and isinstance(value, dict)):
            raise InputError(
                f"{COURSE_FILE} has `{key}` at the top, where only {', '.join(_SHARED)} may stand. "
                "Put other options under their command, such as [audit]."
            )
    return course


def _texts(key: str, value: Any) -> list[str]:
    """As they would be typed."""
    if isinstance(value, dict):  # column = {author = "student"}
        return [f"{name}={one}" for name, one in value.items()]
    texts = list(map(str, value if isinstance(value, list) else [value]))
    return [path for text in texts for path in _matching(key, text)] if key in _PATHS else texts


def _matching(key: str, pattern: str) -> list[str]:
    from whowrote.report.words import in_natural_order

    is_literal = Path(pattern).exists()
    found = [pattern] if is_literal else glob.glob(pattern)  # noqa: PTH207 - it may be absolute
    if not found:
        raise InputError(f"{COURSE_FILE} has {pattern!r} under `{key}`, which matches nothing.")
    return in_natural_order(found)
