"""The one error that users are meant to see."""

from numbers import Integral, Real


class InputError(ValueError):
    """Bad input or usage. The message names the file, the cause and the next step."""


def require_at_least(lowest: int, **options: object) -> None:
    for name, value in options.items():
        if not isinstance(value, Integral) or int(value) < lowest:
            name = name.replace("_", "-")
            raise InputError(f"{name} must be a whole number from {lowest} up, not {value!r}.")


def require_share(*, zero_allowed: bool, **options: object) -> None:
    for name, value in options.items():
        share = float(value) if isinstance(value, Real) else -1
        if not (0 < share < 1 or (zero_allowed and share == 0)):
            lowest = "at least" if zero_allowed else "above"
            raise InputError(
                f"{name.replace('_', '-')} must be {lowest} 0 and below 1 (write 5% as 0.05), "
                f"not {value!r}."
            )
