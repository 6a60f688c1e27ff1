"""The connection to a Dask scheduler that someone else has started. No call on it can hang."""

import logging
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from whowrote.runtime.errors import InputError
from whowrote.runtime.extras import require_extra
from whowrote.version import __version__

Answer = TypeVar("Answer")

PATIENCE = 120  # seconds; a busy scheduler may be slow, and a worker that died is started again
_CONNECT_SECONDS = 3
_FIRST_WORKER_SECONDS = 10
_ADDRESS = re.compile(r"(?:(?P<scheme>tcp|tls|ucx|wss?)://)?(?P<place>[^/\s]+:\d{1,5})/?")


class Scheduler:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self.address = client, address

    def ask(self, call: Callable[[Any], Answer], seconds: float = PATIENCE) -> Answer:
        """What the call makes of Dask's client."""
        try:
            return _within(seconds, lambda: call(self._client))
        except InputError:
            raise
        except Exception as error:  # Dask has a dozen for a connection that is gone
            raise InputError(
                f"Lost the scheduler at {self.address}. See its log, and then run this again."
            ) from error


@contextmanager
def scheduler_at(address: str) -> Iterator[Scheduler]:
    require_extra("distributed", "--cluster", "cluster")
    from distributed import Client

    if not (parts := _ADDRESS.fullmatch(str(address).strip())):
        raise InputError(f"Write the cluster's address as tcp://HOST:PORT, not {address!r}.")
    whole = f"{parts['scheme'] or 'tcp'}://{parts['place']}"
    options = {"timeout": _CONNECT_SECONDS, "set_as_default": False}
    with _without_logs():
        try:  # Dask would wait for ever for an answer from another kind of server
            client = _within(_CONNECT_SECONDS + 1, lambda: Client(whole, **options))  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(
                f"No Dask scheduler answers at {whole}. `dask scheduler` starts one, and prints "
                "its address, which is not that of its dashboard."
            ) from error
        try:
            scheduler = Scheduler(client, whole)
            scheduler.ask(lambda client: _require_workers(client, whole))
            scheduler.ask(_require_same_release)
            yield scheduler
        finally:
            with suppress(OSError):
                _within(_CONNECT_SECONDS, client.close)


def _within(seconds: float, call: Callable[[], Answer]) -> Answer:
    """Or else a TimeoutError. The thread is left behind, and keeps no process alive."""
    answer: Future[Answer] = Future()

    def work() -> None:
        try:
            answer.set_result(call())
        except BaseException as error:
            answer.set_exception(error)

    Thread(target=work, daemon=True).start()
    return answer.result(seconds)


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask's client logs a traceback for each failure that it then also raises."""
    loggers = list(map(logging.getLogger, ("distributed", "distributed.client", "tornado")))
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


def _require_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
    except TimeoutError as error:
        raise InputError(
            f"The scheduler has no worker. `dask worker {address}` starts one."
        ) from error


def _require_same_release(client: Any) -> None:
    """First asked through the standard library, which they have even if they lack whowrote."""
    found = client.run(metadata.version, "whowrote", on_error="return")
    try:
        found["the scheduler"] = client.run_on_scheduler(metadata.version, "whowrote")
    except metadata.PackageNotFoundError:
        found["the scheduler"] = None
    for place, version in found.items():
        if version != __version__:
            has = f"whowrote {version}" if isinstance(version, str) else "no whowrote"
            raise InputError(f"{place} has {has}. Install whowrote {__version__} there.")
    # Two clones can bear one version.
    ours = _digest_of_sources()
    if set(client.run(_digest_of_sources).values()) - {ours}:
        raise InputError(
            "A worker has another copy of whowrote than this machine. Install the same everywhere, "
            "and start the workers again."
        )


def _digest_of_sources() -> str:
    files = Path(__file__).parent.parent.rglob("*.py")
    return sha256("".join(sorted(file.read_text("utf-8") for file in files)).encode()).hexdigest()
