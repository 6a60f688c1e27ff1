"""What the report of an audit costs: time to write, size, and time to open and to use.

python benchmarks/report.py CORPORA

Needs Chromium and the extra `dev`.
"""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import grouped, reader_from_arguments, write_rows
from measure import WHOWROTE, median_run, print_header, print_row
from playwright.sync_api import sync_playwright


def course(rows: list[dict], students: int) -> list[dict]:
    """Eight files for each. Where authors are too few, one stands for several students."""
    authors = sorted(grouped(rows).values(), key=len, reverse=True)
    eights = [(turn, own[8 * turn : 8 * turn + 8]) for turn in range(3) for own in authors]
    return [
        {**row, "author": f"{row['author']}-{turn}", "task": row.get("task", f"task {place}")}
        for turn, own in eights[:students]
        for place, row in enumerate(own)
    ]


def browse(path: Path) -> list[float]:
    """The seconds to open it, then its grid, then a case, and to search all submissions."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        steps = [
            (lambda: page.goto(path.as_uri()), ".figures"),
            (lambda: page.keyboard.press("2"), ".tile"),
            (lambda: page.evaluate("location.hash = 'case-0'"), ".line"),
            (lambda: (page.keyboard.press("4"), page.fill("input", "no such")), "text=No row"),
        ]
        times = []
        for act, awaited in steps:
            start = time.perf_counter()
            act()
            page.wait_for_selector(awaited)
            times.append(time.perf_counter() - start)
    return times


def main() -> None:
    read = reader_from_arguments(__doc__)
    print_header("Class", "audit", "With --report", "MB", "Opens", "Grid", "A case", "Search")
    for name, students, runs in (("gcj-java", 300, 3), ("ai-soco-train", 3000, 1)):
        with TemporaryDirectory() as folder:
            table = write_rows(course(read(name), students), Path(folder, "class.jsonl.gz"))
            report, audit = Path(folder, "report.html"), [*WHOWROTE, "audit", table]
            done = [median_run(line, runs) for line in (audit, [*audit, "--report", report])]
            cells = [f"{run.seconds:.1f} s" for run in done] + [
                f"{report.stat().st_size / 1e6:.1f}"
            ]
            print_row(f"{students:,} x 8, {name}", *cells, *(f"{s:.2f} s" for s in browse(report)))


if __name__ == "__main__":
    main()
