"""The seam through which all independent work runs, and reports its progress."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from whowrote.runtime.errors import InputError, require_at_least

if TYPE_CHECKING:
    from whowrote.runtime.cluster import Cluster

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Called with the name of a stage, the steps done and the steps in all."""


@dataclass(frozen=True)
class Task(Generic[Result]):
    """Work that can be sent to another machine: `function(item, *shared, workers)`.

    The function must be a module's own, and all else must pickle. What is shared is sent once.
    """

    function: Callable[..., Result]
    shared: tuple[object, ...] = ()
    fills_machine: bool = False  # it spreads its own work over threads, so runs one at a time


@dataclass(frozen=True)
class Workers:
    threads: int | None = None  # None: one for each core
    progress: Progress | None = None
    device: str = "auto"  # for networks; everything else runs on the cores
    cluster: "Cluster | None" = None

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

    @property
    def local(self) -> "Workers":
        return replace(self, cluster=None)

    def map(
        self, stage: str, work: Callable[[Item], Result] | Task[Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        """Yield the results in the order of the items, whichever finishes first.

        A task goes to the cluster, if there is one. All else runs on this machine's threads.
        """
        with closing(self._results(work, items)) as results:
            for _ in self.track(stage, items):
                yield next(results)

    def track(self, stage: str, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items, reporting each as done when the next is asked for."""
        for done, item in enumerate(items):
            if self.progress:
                self.progress(stage, done, len(items))
            yield item
        if self.progress and items:
            self.progress(stage, len(items), len(items))

    def _results(self, work: Callable[[Item], Result] | Task[Result], items: Sequence[Item]) -> Any:
        if not isinstance(work, Task):
            return _on_threads(work, items, self.count)
        # As many threads there as here, since a network's sums depend on their number.
        inner = Workers(self.count if work.fills_machine else 1, None, self.device)
        if self.cluster and (len(items) > 1 or not work.fills_machine):
            return self.cluster.map(partial(_call, work.function, inner), items, work.shared)
        if work.fills_machine:
            return (_call(work.function, self, item, work.shared) for item in items)
        call = partial(_call, work.function, inner, shared=work.shared)
        return _on_threads(call, items, self.count)


def _call(
    function: Callable[..., Result], workers: Workers, item: object, shared: tuple[object, ...]
) -> Result:
    return function(item, *shared, workers)


def _on_threads(
    work: Callable[[Item], Result], items: Sequence[Item], count: int
) -> Iterator[Result]:
    pool, is_interrupted = ThreadPoolExecutor(count), False
    try:
        yield from pool.map(work, items)
    except (KeyboardInterrupt, SystemExit):
        is_interrupted = True  # a kernel cannot be stopped, and may take minutes
        raise
    finally:
        pool.shutdown(wait=not is_interrupted, cancel_futures=True)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # a container or a scheduler may lend only some
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
