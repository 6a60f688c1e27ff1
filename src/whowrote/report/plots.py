"""The plot of each experiment of `reproduce`."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from whowrote.experiments.papers.results import CellResult, Point, Reproduction

Item = TypeVar("Item")

_SWEPT = {"embedding": "embedding size", "top-k": "TF-IDF features kept"}


def draw(reproduction: Reproduction) -> Figure:
    experiment = reproduction.summary.experiment
    if experiment == "pca":
        return _scatter_plots(reproduction.points)
    cells = [result for result in reproduction.results if isinstance(result, CellResult)]
    panels = _grouped(cells, lambda cell: cell.corpus)
    figure = Figure((1.5 + 4.5 * len(panels), 4.5), layout="constrained")
    for number, (corpus, own) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), number, title=corpus)
        if experiment in _SWEPT or len({cell.authors for cell in own}) > 1:
            _curves(axes, own, experiment)
        else:
            _bars(axes, own)
    if any(cell.paper for cell in cells):
        figure.supxlabel("A cross is the paper's figure, on the paper's own data.", size="small")
    return figure


def _curves(axes: Axes, cells: Sequence[CellResult], experiment: str) -> None:
    def place(cell: CellResult) -> int:  # the setting that is varied comes last
        return int(cell.settings.rpartition("=")[2]) if experiment in _SWEPT else cell.authors

    def label(cell: CellResult) -> str:
        return f"{cell.method}, {cell.authors} authors" if experiment in _SWEPT else cell.method

    for name, own in _grouped(cells, label).items():
        places = list(map(place, own))
        [line] = axes.plot(places, [100 * cell.accuracy for cell in own], "o-", label=name)
        papers = [100 * (cell.paper or float("nan")) for cell in own]
        axes.plot(places, papers, "x", color=line.get_color(), markersize=9)
    ticks = sorted(set(map(place, cells)))
    axes.set(xscale="log", xlabel=_SWEPT.get(experiment, "authors"), ylabel="accuracy (%)")
    axes.set_xticks(ticks, list(map(str, ticks)))
    axes.minorticks_off()
    axes.legend(fontsize="small")


def _bars(axes: Axes, cells: Sequence[CellResult]) -> None:
    names = [cell.method for cell in cells]
    bars = axes.barh(names, [100 * cell.accuracy for cell in cells], color="lightsteelblue")
    axes.bar_label(bars, fmt="%.1f", label_type="center")
    axes.plot([100 * (cell.paper or float("nan")) for cell in cells], names, "kx", markersize=9)
    axes.set(xlim=(0, 102), xlabel=f"accuracy (%), {cells[0].authors} authors")
    axes.invert_yaxis()


def _scatter_plots(points: Sequence[Point]) -> Figure:
    panels = _grouped(points, lambda point: f"{point.method}: {point.layer}")
    figure = Figure((9, 0.5 + 1.7 * len(panels)), layout="constrained")
    for number, (title, own) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(len(panels) // 2, 2, number, title=title, xticks=[], yticks=[])
        for colour, files in enumerate(_grouped(own, lambda point: point.author).values()):
            faces = ["white" if file.held_out else f"C{colour}" for file in files]
            places = [file.x for file in files], [file.y for file in files]
            axes.scatter(*places, facecolors=faces, edgecolors=f"C{colour}")
    figure.supxlabel("A colour is an author. Hollow files were held out.", size="small")
    return figure


def _grouped(items: Iterable[Item], key: Callable[[Item], str]) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
