"""The limits on input, as docs/inputs.md states them."""

MAX_FILE_SIZE = 2_000_000  # bytes of a file, characters of a cell; nobody types more than this
MAX_TABLE_BYTES = 2_000_000_000  # unpacked; a table is read whole

TOO_LARGE = f"larger than the limit of {MAX_FILE_SIZE // 10**6} MB for one file"
