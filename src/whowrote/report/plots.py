"""The plot of each experiment of `reproduce`."""

import textwrap
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from whowrote.experiments.papers.results import CellResult, Point, Reproduction
from whowrote.runtime.grouping import grouped

_CAPTION_LETTERS = 15  # to an inch


def draw(reproduction: Reproduction) -> Figure:
    """The notes are its caption, since a plot travels without its table."""
    cells = [result for result in reproduction.results if isinstance(result, CellResult)]
    if cells:
        figure = _accuracy_plots(cells, reproduction.summary.swept)
        key = "A cross is the paper's figure, on its own data." * any(cell.paper for cell in cells)
    else:
        figure = _scatter_plots(reproduction.points)
        key = "A colour is an author. Hollow files were held out."
    caption = " ".join([key, *reproduction.summary.notes]).strip()
    width = int(figure.get_figwidth() * _CAPTION_LETTERS)
    figure.supxlabel(textwrap.fill(caption, width), size=8, parse_math=False)
    return figure


def _accuracy_plots(cells: Sequence[CellResult], swept: str | None) -> Figure:
    panels = grouped(cells, lambda cell: cell.corpus)
    figure = Figure((1.5 + 4.5 * len(panels), 5), layout="constrained")
    for number, (corpus, own) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), number, title=corpus)
        if swept or len({cell.authors for cell in own}) > 1:
            _curves(axes, own, swept)
        else:
            _bars(axes, own)
    return figure


def _curves(axes: Axes, cells: Sequence[CellResult], swept: str | None) -> None:
    def label(cell: CellResult) -> str:
        return f"{cell.method}, {cell.authors} authors" if swept else cell.method

    for name, own in grouped(cells, label).items():
        places = [cell.size or cell.authors for cell in own]
        [line] = axes.plot(places, [100 * cell.accuracy for cell in own], "o-", label=name)
        papers = [100 * (cell.paper or float("nan")) for cell in own]
        axes.plot(places, papers, "x", color=line.get_color(), markersize=9)
    ticks = sorted({cell.size or cell.authors for cell in cells})
    axes.set(xscale="log", xlabel=swept or "authors", ylabel="accuracy (%)")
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
    panels = grouped(points, lambda point: f"{point.method}: {point.layer}")
    figure = Figure((9, 0.5 + 1.7 * len(panels)), layout="constrained")
    for number, (title, own) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(len(panels) // 2, 2, number, title=title, xticks=[], yticks=[])
        for colour, files in enumerate(grouped(own, lambda point: point.author).values()):
            faces = ["white" if file.held_out else f"C{colour}" for file in files]
            places = [file.x for file in files], [file.y for file in files]
            axes.scatter(*places, facecolors=faces, edgecolors=f"C{colour}")
    return figure
