"""Figure 6 of Abuhamad et al.: five authors' files before and after a CNN, in two dimensions."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from whowrote.experiments.papers.cells import Cell, Scope
from whowrote.experiments.papers.notes import summarise
from whowrote.experiments.papers.probe import foretell
from whowrote.experiments.papers.results import (
    Estimate,
    LayerResult,
    Point,
    Reproduction,
)
from whowrote.experiments.papers.shelf import Fold, Shelf
from whowrote.methods.presets import CnnSettings
from whowrote.model.fitting import fit_model
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Workers

if TYPE_CHECKING:
    from whowrote.methods.neural.method import NeuralMethod

_SHOWN_AUTHORS = 5
_LAYERS = {"input": "embed", "learned": "represent"}


def project_cells(
    scope: Scope,
    cells: Sequence[Cell],
    shelf: Shelf,
    only_estimate: bool,
    announce: Callable[[Estimate], None] | None,
    workers: Workers,
) -> Reproduction:
    if not all(isinstance(cell.recipes[0].settings, CnnSettings) for cell in cells):
        raise InputError("The experiment pca is for the CNN methods alone.")
    if len({(cell.corpus, cell.authors) for cell in cells}) > 1:
        raise InputError("The experiment pca takes one language and one number of authors.")
    fold = shelf.folds(cells[0])[0]
    estimate = Estimate(0, len(cells), foretell([(c.recipes[0], fold) for c in cells], workers))
    if announce:
        announce(estimate)
    layers = [
        layer
        for cell in workers.track("Fits", [] if only_estimate else cells)
        for layer in _project(cell, fold, workers)
    ]
    return Reproduction(
        tuple(result for result, _ in layers),
        shelf.skipped,
        summarise(scope, cells, shelf, estimate),
        tuple(point for _, points in layers for point in points),
    )


def _project(cell: Cell, fold: Fold, workers: Workers) -> Iterator[tuple[LayerResult, list[Point]]]:
    from sklearn.decomposition import PCA
    from sklearn.metrics import silhouette_samples

    recipe, split = cell.recipes[0], fold.split
    model = fit_model([fold.samples[index] for index in split.train], recipe, 0, workers).model
    shown = model.authors[:_SHOWN_AUTHORS]
    files = [i for i in np.union1d(split.train, split.test) if fold.samples[i].author in shown]
    authors, held_out = [fold.samples[i].author or "" for i in files], np.isin(files, split.test)
    method = cast("NeuralMethod[Any]", model.method)
    for layer, name in _LAYERS.items():
        pca = PCA(2, svd_solver="full")
        places = pca.fit_transform(
            method.layer(name, [fold.samples[i].code for i in files], workers)
        )
        apart = silhouette_samples(places, authors)
        measures = (
            pca.explained_variance_ratio_.sum(),
            apart[~held_out].mean(),
            apart[held_out].mean(),
        )
        points = [
            Point(recipe.name, layer, *file)
            for file in zip(authors, held_out.tolist(), *places.T.tolist(), strict=True)
        ]
        yield LayerResult(cell.corpus, recipe.name, layer, *map(float, measures)), points
