"""Running tasks on a Dask cluster."""

import pickle
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from time import monotonic
from typing import Any

from whowrote.runtime.errors import InputError
from whowrote.runtime.scheduler import PATIENCE, Scheduler, scheduler_at

_AHEAD = 3  # tasks for each of the cluster's threads; more would only wait there, with their data
_LONGEST_TRANSFER = 1800  # seconds


class Cluster:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._shared: tuple[tuple[object, ...], Any] | None = None

    def map(
        self, work: Callable[..., Any], items: Iterable[object], shared: tuple[object, ...]
    ) -> Iterator[Any]:
        """Yield `work(item, shared)` in order. All goes by the network, and nothing by a disk."""
        there = self._share(shared)
        futures = (self._submit(_run, pickle.dumps((work, item), 4), there) for item in items)
        # Dask cancels those that are dropped.
        pending = deque(islice(futures, _AHEAD * max(self._threads(), 1)))
        while pending:
            result, error = pickle.loads(self._result(pending.popleft()))
            if error:
                raise error
            pending.extend(islice(futures, 1))
            yield result

    def _share(self, shared: tuple[object, ...]) -> Any:
        """As a task and not by scattering, so that it outlives the worker that holds it."""
        if not self._shared or list(map(id, self._shared[0])) != list(map(id, shared)):
            self._shared = shared, self._submit(_Parcel, pickle.dumps(shared, 4))
        return self._shared[1]

    def _submit(self, function: Callable[..., Any], *arguments: object) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._scheduler.ask(lambda dask: dask.submit(function, *arguments, pure=False))

    def _threads(self) -> int:
        return self._scheduler.ask(lambda dask: sum(dask.nthreads().values()))

    def _result(self, future: Any) -> bytes:
        from distributed import KilledWorker

        address, last_had_workers = self._scheduler.address, monotonic()

        def fetch(_: object) -> bytes | None:
            try:
                return bytes(future.result(timeout=1))
            except TimeoutError:
                return None
            except KilledWorker as error:
                raise InputError(
                    f"One task killed several workers of {address}. Give them more memory."
                ) from error

        while (result := self._scheduler.ask(fetch, _LONGEST_TRANSFER)) is None:
            if self._threads():
                last_had_workers = monotonic()
            elif monotonic() - last_had_workers > PATIENCE:
                raise InputError(f"The cluster at {address} has lost all its workers.")
        return result


class _Parcel:
    """Opened once by each worker. Arrays come out of protocol 4 writable, as kernels take them."""

    def __init__(self, data: bytes) -> None:
        self._data: bytes = data
        self._contents: tuple[object, ...] | None = None

    def __reduce__(self) -> tuple[type, tuple[bytes]]:
        return _Parcel, (self._data,)

    def __sizeof__(self) -> int:
        return 2 * len(self._data)

    def open(self) -> tuple[object, ...]:
        if self._contents is None:
            self._contents = pickle.loads(self._data)
        return self._contents


def _run(task: bytes, shared: _Parcel) -> bytes:
    """The work's own error travels as a result, so that it is never taken for the cluster's."""
    try:
        work, item = pickle.loads(task)
        return pickle.dumps((work(item, shared.open()), None), 4)
    except Exception as error:
        return pickle.dumps((None, error), 4)


@contextmanager
def connected(address: str | None) -> Iterator[Cluster | None]:
    if address is None:
        yield None
        return
    with scheduler_at(address) as found:
        yield Cluster(found)
