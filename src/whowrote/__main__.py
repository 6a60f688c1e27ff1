"""The process around the command. It imports little, so that an early Ctrl-C is caught too."""

import gc
import io
import os
import signal
import sys

_INTERRUPTED = 130
_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def main() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal keeps its encoding; files and pipes get UTF-8 under any locale.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    # Samples and results are many small objects and form no cycles: looking for some is pure loss.
    gc.set_threshold(100_000)
    # As an exception, so that scratch files are removed.
    for ending in _ENDINGS:
        if signal.getsignal(ending) != signal.SIG_IGN:  # as under nohup
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        from whowrote.cli import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else 1
    if status == _INTERRUPTED or status - 128 in _ENDINGS:
        os._exit(status)  # or Python would wait for the threads to finish their work
    gc.freeze()  # or Python searches all of numba for garbage on its way out
    sys.exit(status)


if __name__ == "__main__":
    main()
