"""The `whowrote` command: arguments to calls of the public API, and errors to exit statuses."""

import os
import sys
from collections.abc import Sequence

from cyclopts import CycloptsError

from whowrote.cli import attribution, experiments, inspection, judgement  # noqa: F401 - they add their commands
from whowrote.cli.app import app
from whowrote.report.escaping import printable
from whowrote.runtime.errors import InputError


def run(arguments: Sequence[str]) -> int:
    try:
        app(arguments, exit_on_error=False, print_error=False, result_action="return_none")
        sys.stdout.flush()
    except CycloptsError as error:
        return _fail(f"{' '.join(str(error).split())} See `whowrote --help`.", 2)
    except InputError as error:
        return _fail(str(error), 2)
    except MemoryError:
        return _fail("Out of memory. Use fewer files, or fewer --threads.", 1)
    except OSError as error:
        # Python flushes again on its way out, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        return _fail(str(error), 2 if error.filename else 1)
    return 0


def _fail(message: str, status: int) -> int:
    print(f"whowrote: {printable(message)}", file=sys.stderr)
    return status
