"""What `inspect` shows: the files, and what a user needs to check that they were read rightly."""

from whowrote.analyses.inspection import Inspection
from whowrote.corpus.sample import listed
from whowrote.report.sheets.sheet import Rows, Sheet, field_rows, starter_lines
from whowrote.report.words import count, in_natural_order
from whowrote.runtime.grouping import grouped

_MOST_FILES = 100
_MOST_TASKS = 40  # in the grid
_WIDEST_HEADER = 80  # characters; beyond it, tasks are numbered


def inspection_sheet(inspection: Inspection, *, whole: bool) -> Sheet:
    """Unless `whole`, a long list of files is cut short, or it would bury the rest."""
    summary = inspection.summary
    languages = ", ".join(f"{name} {files:,}" for name, files in summary.languages.items())
    tasks = f", {count(summary.tasks, 'task')}" if summary.tasks else ""
    read = f"Read {count(summary.files, 'file')} ({languages}): {count(summary.authors, 'author')}"
    lines = [
        f"Layout of {listed([given.path for given in own], 8)}: {layout}"
        for layout, own in grouped(summary.inputs, lambda given: given.layout).items()
    ]
    lines += [f"{read}{tasks}.", *(starter_lines(summary.starter) or ["Found no starter code."])]
    shown = inspection.results if whole else inspection.results[:_MOST_FILES]
    if len(shown) < summary.files:
        lines.insert(0, f"Listed the first {len(shown)} files. --format csv lists them all.")
    return Sheet(field_rows(shown), lines, _grid(summary.grid))


def _grid(grid: dict[str, dict[str, int]]) -> list[tuple[str, Rows]]:
    tasks = in_natural_order({task for own in grid.values() for task in own})
    if len(tasks) > _MOST_TASKS:
        return [(f"With over {_MOST_TASKS} tasks, the grid is only in --format json.", [[""]])]
    is_wide = sum(len(task) + 2 for task in tasks) > _WIDEST_HEADER
    header = [str(number + 1) for number in range(len(tasks))] if is_wide else tasks
    rows: Rows = [[author, *map(grid[author].get, tasks)] for author in in_natural_order(grid)]
    heading = "Files used, by author and task (0: all were skipped; -: none was seen):"
    key: Rows = [["column", "task"], *zip(header, tasks, strict=True)] if is_wide else []
    return [(heading, [["author", *header], *rows] if rows else []), ("", key)]
