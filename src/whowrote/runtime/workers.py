"""The seam through which all independent work runs, and reports its progress."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from whowrote.runtime.errors import require_at_least

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Called with the name of a stage, the steps done and the steps in all."""


@dataclass(frozen=True)
class Workers:
    threads: int | None = None  # None: one for each core
    progress: Progress | None = None

    def __post_init__(self) -> None:
        if self.threads is not None:
            require_at_least(1, threads=self.threads)

    def map(
        self, stage: str, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        """Yield `work(item)` in the order of the items, whichever finishes first."""
        pool = ThreadPoolExecutor(self.threads or _cores())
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
