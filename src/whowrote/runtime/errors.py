"""The one error that users are meant to see."""

from numbers import Integral


class InputError(ValueError):
    """Bad input or usage. The message names the file, the cause and the next step."""


def require_at_least(lowest: int, **options: object) -> None:
    for name, value in options.items():
        if not isinstance(value, Integral) or int(value) < lowest:
            name = name.replace("_", "-")
            raise InputError(f"{name} must be a whole number from {lowest} up, not {value!r}.")
