"""Time and peak memory of a whole process. POSIX only."""

import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

WHOWROTE = [sys.executable, "-m", "whowrote"]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str


def measure(command: list[object], limit: float = 3600) -> Run | None:
    """None if it ran past `limit` seconds."""
    # A child's peak counts its parent's memory at the fork, so a small launcher stands between.
    with TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        launch = [sys.executable, __file__, report, limit, *command]
        done = subprocess.run(list(map(str, launch)), capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
        figures = json.loads(report.read_text())
    return figures and Run(*figures, done.stdout)


def median_run(command: list[object], runs: int, limit: float = 3600) -> Run | None:
    first = measure(command, limit)
    if first is None:
        return None
    done = [first, *filter(None, (measure(command, limit) for _ in range(runs - 1)))]
    return sorted(done, key=lambda run: run.seconds)[len(done) // 2]


def print_header(*names: str) -> None:
    print_row(*names)
    print("|---" * len(names) + "|")


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _launch(report: str, limit: str, *command: str) -> None:
    start = time.perf_counter()
    try:
        subprocess.run(command, timeout=float(limit), check=True)
    except subprocess.TimeoutExpired:
        figures = None
    else:
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        figures = (
            time.perf_counter() - start,
            peak * (1 if sys.platform == "darwin" else 1024) / 1e6,
        )
    Path(report).write_text(json.dumps(figures))


if __name__ == "__main__":
    _launch(*sys.argv[1:])
