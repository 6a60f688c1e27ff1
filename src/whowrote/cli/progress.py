"""Telling a waiting user what is going on, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from whowrote.runtime.workers import Progress

if TYPE_CHECKING:
    from rich.progress import TaskID


@contextmanager
def showing_progress() -> Iterator[Progress | None]:
    with _announcing_compilation(), _progress_bars() as progress:
        yield progress


@contextmanager
def _progress_bars() -> Iterator[Progress | None]:
    """A bar for each stage under way, where a person is watching."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bars
    from rich.progress import TimeElapsedColumn

    columns = *Bars.get_default_columns()[:3], TimeElapsedColumn()
    tasks: dict[str, TaskID] = {}
    with Bars(*columns, console=Console(stderr=True), transient=True) as bars:

        def show(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage, total=total)
            bars.update(tasks[stage], completed=done)
            if done == total:
                bars.remove_task(tasks.pop(stage))

        yield show


@contextmanager
def _announcing_compilation() -> Iterator[None]:
    """Say so, once, if numba finds no machine code on disk and has to make it."""
    from numba.core import event

    class Announcer(event.Listener):  # type: ignore[misc]
        announced = False

        def on_start(self, _: object) -> None:
            if not self.announced:
                self.announced = True
                print(
                    "Compiling for this machine, which only the first run needs.", file=sys.stderr
                )

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        yield
