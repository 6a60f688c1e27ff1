"""A method's settings are a frozen dataclass. This changes them by what a user typed or passed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from whowrote.runtime.errors import InputError


@dataclass(frozen=True)
class Within:
    low: float
    high: float


Count = Annotated[int, Within(1, 10**7)]
Share = Annotated[float, Within(0, 0.99)]


def changed(settings: Any, changes: Mapping[str, object], method: str) -> Any:
    hints = get_type_hints(type(settings), include_extras=True)
    values = {}
    for given, value in changes.items():
        name = given.replace("-", "_")
        if name not in hints:
            names = ", ".join(hints).replace("_", "-")
            known = f"It has: {names}." if names else "It has none."
            raise InputError(f"The method {method} has no setting {given!r}. {known}")
        try:
            values[name] = _convert(value, hints[name])
        except ValueError as error:
            wanted = _describe(hints[name])
            raise InputError(f"The setting {given} must be {wanted}, not {value!r}.") from error
    return replace(settings, **values)


def _convert(value: object, hint: Any) -> object:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is tuple:
        is_listed = isinstance(value, Iterable) and not isinstance(value, str)
        parts = value if is_listed else str(value).strip("[]() ").split(",")
        if converted := tuple(_convert(part, arguments[0]) for part in parts):  # type: ignore[attr-defined]
            return converted
    elif origin is Annotated:
        if arguments[1].low <= (number := arguments[0](str(value))) <= arguments[1].high:
            return number
    elif origin is not Literal or str(value).strip() in arguments:
        return str(value).strip()
    raise ValueError(value)


def _describe(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is tuple:
        return f"a list with commas, each part {_describe(arguments[0])}"
    if origin is Annotated:
        kind = "whole number" if arguments[0] is int else "number"
        return f"a {kind} from {arguments[1].low:,} to {arguments[1].high:,}"
    return f"one of {', '.join(arguments)}" if origin is Literal else "a name"
