"""Libraries that only some features need."""

from importlib.util import find_spec

from whowrote.runtime.errors import InputError


def require_extra(library: str, needed_by: str, extra: str = "papers") -> None:
    """Refuse before any long work, and without the seconds that an import would take."""
    if find_spec(library) is None:
        raise InputError(
            f"{needed_by} needs {library}, which is in the extra `{extra}`. "
            f"In whowrote's folder, run: pip install '.[{extra}]'"
        )
