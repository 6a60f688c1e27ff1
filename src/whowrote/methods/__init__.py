"""Ways to score texts against authors. Knows nothing of paths or verdicts."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from whowrote.runtime.errors import InputError

if TYPE_CHECKING:
    from whowrote.methods.protocol import Method

DEFAULT_METHOD = "ngram"

# Imported only when asked for: a method may stand on a slow or optional library.
_METHODS = {"ngram": "whowrote.methods.ngram.method:NgramMethod"}


def check_method(name: str) -> None:
    if name not in _METHODS:
        raise InputError(f"There is no method {name!r}. Choose from: {', '.join(_METHODS)}.")


def find_method(name: str) -> "type[Method]":
    check_method(name)
    return cast("type[Method]", resolve_name(_METHODS[name]))
