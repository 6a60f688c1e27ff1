"""The one error that users are meant to see."""


class InputError(ValueError):
    """Bad input or usage. The message names the file, the cause and the next step."""


def require_at_least(lowest: int, **options: int | None) -> None:
    for name, value in options.items():
        if value is not None and value < lowest:
            raise InputError(f"{name.replace('_', '-')} must be {lowest} or more, not {value}.")
