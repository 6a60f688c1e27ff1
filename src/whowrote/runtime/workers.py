"""The seam through which all independent work runs, and reports its progress."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from whowrote.runtime.errors import InputError, require_at_least

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Called with the name of a stage, the steps done and the steps in all."""


@dataclass(frozen=True)
class Workers:
    threads: int | None = None  # None: one for each core
    progress: Progress | None = None
    device: str = "auto"  # for networks; everything else runs on the cores

    def __post_init__(self) -> None:
        if self.threads is not None:
            require_at_least(1, threads=self.threads)
        if not re.fullmatch(r"auto|cpu|mps|cuda(:(0|[1-9][0-9]?))?", str(self.device)):
            raise InputError(
                f"There is no device {self.device!r}. Choose from: auto, cpu, cuda, cuda:N, mps."
            )

    @property
    def count(self) -> int:
        return self.threads or _cores()

    @property
    def quiet(self) -> "Workers":
        """The same, for work within a stage that is already being reported."""
        return replace(self, progress=None)

    def map(
        self, stage: str, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        """Yield `work(item)` in the order of the items, whichever finishes first."""
        pool = ThreadPoolExecutor(self.count)
        try:
            results = pool.map(work, items)
            for _ in self.track(stage, items):
                yield next(results)
        finally:
            pool.shutdown(cancel_futures=True)

    def track(self, stage: str, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items, reporting each as done when the next is asked for."""
        for done, item in enumerate(items):
            if self.progress:
                self.progress(stage, done, len(items))
            yield item
        if self.progress and items:
            self.progress(stage, len(items), len(items))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # a container or a scheduler may lend only some
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
