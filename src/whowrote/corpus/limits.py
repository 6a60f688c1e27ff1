"""The limits on input, as docs/inputs.md states them."""

from whowrote.runtime.errors import InputError

MAX_FILE_SIZE = 2_000_000  # bytes of a file, characters of a cell; nobody types more than this
MAX_NOTEBOOK_BYTES = 100_000_000  # with its pictures
MAX_TABLE_BYTES = 2_000_000_000  # unpacked; a table is read whole
MAX_INNER_ARCHIVE_BYTES = 500_000_000  # one within another is held in memory
MAX_NESTING = 5  # archives within archives
MAX_PACKING = 300  # times an archive's size, of code in it; real code packs to a tenth or so
ANY_PACKING_BYTES = 200_000_000  # less code than this may pack to any size

# Of one input:
MAX_FILES = 2_000_000  # a class's `node_modules` count too
MAX_ARCHIVES = 100_000
MAX_CODE_BYTES = 1_000_000_000
MAX_UNPACKED_BYTES = 10_000_000_000  # a tar is unpacked even where it is passed over


class LimitError(InputError):
    """Its message says which limit, and needs the input's name before it."""


def in_units(size: int) -> str:
    return f"{size / 1e9:g} GB" if size >= 1e9 else f"{size / 1e6:g} MB"


def too_large(limit: int, what: str) -> str:
    return f"larger than the limit of {in_units(limit)} for {what}"


TOO_LARGE = too_large(MAX_FILE_SIZE, "one file")


def check_table_size(name: str, size: int) -> None:
    if size > MAX_TABLE_BYTES:
        limit = in_units(MAX_TABLE_BYTES)
        raise InputError(f"{name} is over the limit of {limit} for a table. Split it.")
