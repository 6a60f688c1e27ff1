"""Running tasks on a Dask cluster that someone else has started."""

import pickle
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import metadata
from itertools import islice
from time import monotonic
from typing import Any

from whowrote.runtime.errors import InputError
from whowrote.runtime.extras import require_extra
from whowrote.version import __version__

_CONNECT_SECONDS = 3
_FIRST_WORKER_SECONDS = 10
_PATIENCE = 120  # seconds without any worker; one that died is usually started again
_AHEAD = 3  # tasks for each of the cluster's threads; more would only wait there, with their data
_HOW = "docs/scale.md says how to start one."


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._shared: tuple[tuple[object, ...], Any] | None = None

    def map(
        self, work: Callable[..., Any], items: Iterable[object], shared: tuple[object, ...]
    ) -> Iterator[Any]:
        """Yield `work(item, shared)` in order. All goes by the network, and nothing by a disk."""
        there = self._share(shared)
        futures = (self._submit(_run, pickle.dumps((work, item), 4), there) for item in items)
        pending = deque(islice(futures, _AHEAD * max(sum(self._client.nthreads().values()), 1)))
        try:
            while pending:
                result = self._result(pending.popleft())
                pending.extend(islice(futures, 1))
                yield pickle.loads(result)
        finally:
            if self._client.status == "running":
                self._client.cancel(list(pending))

    def _share(self, shared: tuple[object, ...]) -> Any:
        """As a task and not by scattering, so that it outlives the worker that holds it."""
        if not self._shared or list(map(id, self._shared[0])) != list(map(id, shared)):
            self._shared = shared, self._submit(_Parcel, pickle.dumps(shared, 4))
        return self._shared[1]

    def _submit(self, function: Callable[..., Any], *arguments: object) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._client.submit(function, *arguments, pure=False)

    def _result(self, future: Any) -> bytes:
        from distributed import CancelledError, KilledWorker

        staffed = monotonic()
        try:
            while monotonic() - staffed < _PATIENCE:
                try:
                    return bytes(future.result(timeout=5))
                except TimeoutError:
                    staffed = monotonic() if self._client.nthreads() else staffed
        except KilledWorker as error:
            raise InputError(
                f"One task killed several workers of {self._address}. Give them more memory."
            ) from error
        except (CancelledError, OSError) as error:
            raise InputError(f"Lost the cluster at {self._address}: {error}") from error
        raise InputError(f"The cluster at {self._address} has had no worker for {_PATIENCE} s.")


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
    work, item = pickle.loads(task)
    return pickle.dumps(work(item, shared.open()), 4)


@contextmanager
def connected(address: str | None) -> Iterator[Cluster | None]:
    if address is None:
        yield None
        return
    require_extra("distributed", "--cluster", "cluster")
    from distributed import Client

    try:
        # Without a scheme, or with nothing at all, Dask would start a cluster of its own.
        whole = address if "://" in address else f"tcp://{address}"
        client: Any = Client(whole, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"No Dask scheduler answers at {address!r}. {_HOW}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError as error:
            raise InputError(f"The scheduler at {address} has no worker. {_HOW}") from error
        _require_same_release(client)
        yield Cluster(client, address)


def _require_same_release(client: Any) -> None:
    """Asked through the standard library, which they have even if they lack whowrote."""
    found = client.run(metadata.version, "whowrote", on_error="return")
    try:
        found["the scheduler"] = client.run_on_scheduler(metadata.version, "whowrote")
    except metadata.PackageNotFoundError:
        found["the scheduler"] = None
    for place, version in found.items():
        if version != __version__:
            has = f"whowrote {version}" if isinstance(version, str) else "no whowrote"
            raise InputError(f"{place} has {has}. Install whowrote {__version__} there.")
