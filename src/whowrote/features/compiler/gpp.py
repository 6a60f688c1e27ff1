"""Running g++ within limits of time, memory and output."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from whowrote.runtime.errors import InputError

STANDARDS = ("c++98", "c++03", "c++11", "c++14", "c++17")
OPTIONS = (
    *("-Wall", "-Wextra", "-Wc++-compat", "-Wc++14-compat", "-Wconversion", "-Wdate-time"),
    *("-Wdisabled-optimization", "-Wlogical-op", "-Wold-style-cast", "-Wunused-macros"),
    *("-Weffc++", "-Wfloat-equal", "-Wpedantic", "-Wshadow", "-Wvariadic-macros"),
)
"""Kode_Stylers, section 2.4 and Table 1."""

CPU_SECONDS = 10  # for one file under one standard; all of the C++ library takes under two
MEMORY_BYTES = 2 << 30
_OUTPUT_BYTES = 4 << 20
_PATIENCE = 6  # times the CPU limit: for a compiler that waits, on a machine that may be busy

# A source excerpt would be read from whatever file a `#line` names.
_QUIET = ("-fno-diagnostics-show-caret", "-fdiagnostics-color=never", "-fmessage-length=0")


@dataclass(frozen=True)
class Compiler:
    path: str
    version: str
    header_folders: tuple[Path, ...]

    @classmethod
    def find(cls) -> Self:
        path = shutil.which("g++") if os.name == "posix" else None
        command = [path or "", "-E", "-v", "-x", "c++", os.devnull]
        told = path and subprocess.run(command, capture_output=True, env=_environment()).stderr
        found = re.search(
            r"^gcc version (\S+).*<\.\.\.> search starts here:\n(.*)End of search list",
            os.fsdecode(told or b""),
            re.MULTILINE | re.DOTALL,
        )
        if not (path and found):
            raise InputError(
                "Compiler warnings need GNU g++ on the PATH, under Linux, macOS or WSL. Install "
                "it (on Debian: apt install g++), or use a method without warnings-forest."
            )
        return cls(path, found[1], tuple(Path(line.strip()) for line in found[2].splitlines()))

    @property
    def release(self) -> str:
        """The major version. Warnings are added and reworded from one to the next."""
        return self.version.partition(".")[0]

    def is_system_header(self, name: str) -> bool:
        return any(os.path.isfile(folder / name) for folder in self.header_folders)  # noqa: PTH113

    def precompile(self, preamble: str, standard: str, folder: Path) -> Path | None:
        """A header to pass to `check`, unless the preamble itself draws diagnostics."""
        header = folder / f"{standard}.h"
        header.write_text(preamble, "ascii")
        arguments = ["-x", "c++-header", header.name, "-o", f"{header.name}.gch"]
        told = self._run(arguments, standard, "", folder, "unlimited")
        return header if told is not None and not diagnostics(told) else None

    def check(self, code: str, standard: str, folder: Path, header: Path | None) -> str | None:
        """What g++ says of disarmed code, as far as it gets. None if it had to be stopped."""
        arguments = ["-fsyntax-only", *(["-include", header.name] if header else []), "-xc++", "-"]
        return self._run(arguments, standard, code, folder, str(_OUTPUT_BYTES // 512))

    def _run(
        self, arguments: list[str], standard: str, code: str, folder: Path, most_blocks: str
    ) -> str | None:
        limits = f"ulimit -c 0; ulimit -t {CPU_SECONDS}; ulimit -v {MEMORY_BYTES >> 10}"
        command = [
            *("/bin/sh", "-c", f'{limits}; ulimit -f {most_blocks}; exec "$@"', "sh"),
            *(self.path, f"-std={standard}", *OPTIONS, *_QUIET, *arguments),
        ]
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as told:
            source.write(code.encode("ascii"))
            source.seek(0)
            with subprocess.Popen(
                command,
                stdin=source,
                stdout=subprocess.DEVNULL,
                stderr=told,
                cwd=folder,
                env=_environment(),
                start_new_session=True,  # g++ only drives the real compiler, and both must stop
            ) as process:
                # Waiting with a timeout polls, and so notices late that a compilation is over.
                timer = threading.Timer(
                    _PATIENCE * CPU_SECONDS, os.killpg, (process.pid, signal.SIGKILL)
                )
                timer.start()
                status = process.wait()
                timer.cancel()
            told.seek(0)
            return None if status == -signal.SIGKILL else told.read().decode("ascii", "replace")


def diagnostics(told: str) -> list[tuple[str, str]]:
    """The message and the option, if any, of each warning and error that has a place."""
    return re.findall(r"^[^\n ]+:\d+: ((?:warning|error): .*?)(?: \[(-[^\]\n]+)\])?$", told, re.M)


def _environment() -> dict[str, str]:
    """English messages, and none of the variables that add folders or write files."""
    return {"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C"}
