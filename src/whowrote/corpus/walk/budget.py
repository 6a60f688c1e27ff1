"""What one input has cost so far, against its limits."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from whowrote.corpus import limits
from whowrote.corpus.limits import LimitError, in_units
from whowrote.corpus.walk.archives import is_named_as_archive
from whowrote.corpus.walk.members import Member


@dataclass
class Budget:
    files: int = 0
    archives: int = 0
    code: int = 0  # bytes
    unpacked: int = 0

    def spend(self, *, files: int = 0, archives: int = 0, code: int = 0, unpacked: int = 0) -> None:
        self.files += files
        self.archives += archives
        self.code += code
        self.unpacked += unpacked
        if limit := self.passed_limit:
            raise LimitError(f"over the limit of {limit}")

    @property
    def passed_limit(self) -> str | None:
        if self.files > limits.MAX_FILES:
            return f"{limits.MAX_FILES:,} files"
        if self.archives > limits.MAX_ARCHIVES:
            return f"{limits.MAX_ARCHIVES:,} archives"
        if self.code > limits.MAX_CODE_BYTES:
            return f"{in_units(limits.MAX_CODE_BYTES)} of code"
        if self.unpacked > limits.MAX_UNPACKED_BYTES:
            return f"{in_units(limits.MAX_UNPACKED_BYTES)} unpacked"
        return None


def foreseen(
    members: Iterable[Member], packed: float = math.inf, *, is_streamed: bool = False
) -> Iterator[Member]:
    """By the sizes that they state, too many or too much is refused before it is read."""
    own = Budget()
    most = max(limits.ANY_PACKING_BYTES, limits.MAX_PACKING * packed)
    for member in members:
        path, size, _, reason = member
        is_code = not (reason or size > limits.MAX_FILE_SIZE or is_named_as_archive(path[-1]))
        own.spend(files=1, code=size * is_code, unpacked=size * is_streamed)
        if own.code > most:
            raise LimitError(f"over the limit of {limits.MAX_PACKING} times its size in code")
        yield member
