"""A method's settings are a frozen dataclass. This changes them by what a user typed or passed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from whowrote.runtime.errors import InputError


@dataclass(frozen=True)
class Within:
    low: float
    high: float


Count = Annotated[int, Within(1, 10**7)]
Share = Annotated[float, Within(0, 0.99)]


Changes = Mapping[str, object]
"""Settings by name, as values or as text. `member.name` reaches into an ensemble."""

_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


def normalised(changes: Changes | None) -> dict[str, object]:
    """With hyphens in the names, as the docs have them."""
    if not isinstance(changes, Mapping | None):
        raise InputError(f"settings must map names to values, such as epochs to 20: {changes!r}.")
    return {str(name).replace("_", "-"): value for name, value in (changes or {}).items()}


def setting_names(settings: Any) -> list[str]:
    return [field.name.replace("_", "-") for field in fields(settings)]


def changed(settings: Any, changes: Changes, method: str) -> Any:
    hints = get_type_hints(type(settings), include_extras=True)
    values = {}
    for given, value in changes.items():
        name = given.replace("-", "_")
        if name not in hints:
            known = f"It has: {', '.join(setting_names(settings))}." if hints else "It has none."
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
        text = str(value).replace(",", "") if _WITH_THOUSANDS.fullmatch(str(value)) else str(value)
        if arguments[1].low <= (number := arguments[0](text)) <= arguments[1].high:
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
