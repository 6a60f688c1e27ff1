"""What a reader must know before setting a result beside the paper's."""

from collections.abc import Sequence

from whowrote.experiments.papers.cells import Cell, Scope
from whowrote.experiments.papers.results import Estimate, ReproductionSummary
from whowrote.experiments.papers.shelf import Shelf


def summarise(
    scope: Scope, cells: Sequence[Cell], shelf: Shelf, estimate: Estimate
) -> ReproductionSummary:
    notes = [scope.design.caveat]
    if any(c.recipes[0].uses_torch and c.changes.get("preset") != "paper" for c in cells):
        notes.append(
            "The networks have whowrote's settings, which learn better than the paper's. "
            "The setting preset=paper gives those."
        )
    if scope.settings:
        notes.append(f"Settings: {', '.join(f'{key}={value}' for key, value in scope.settings)}.")
    if "folds" not in scope.design.fixed:
        folds = max(len(shelf.folds(cell)) for cell in cells) // cells[0].seeds
        notes.append(
            f"Folds: {folds}. Seeds: {cells[0].seeds}. The paper ran 9 and 5, as --full does."
        )
    return ReproductionSummary(scope.experiment, scope.design.swept, estimate, tuple(notes))
