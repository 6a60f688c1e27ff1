"""What one input has cost so far, against its limits."""

from dataclasses import dataclass

from whowrote.corpus import limits
from whowrote.corpus.limits import LimitError, in_units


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
