"""An experiment and a user's options to the cells of a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from whowrote.experiments.papers.designs import (
    DESIGNS,
    FILTER_SETS,
    MOST_AUTHORS,
    OVER_EMBEDDINGS,
    Design,
)
from whowrote.languages.catalog import language_named
from whowrote.methods import default_settings
from whowrote.methods.recipe import Recipe, choose_method
from whowrote.methods.settings import Changes, setting_names
from whowrote.runtime.errors import InputError, require_at_least

_PAPER_SEEDS = 5


@dataclass(frozen=True)
class Scope:
    """What the user asked for. What is empty is left to the experiment."""

    experiment: str
    full: bool = False
    methods: Sequence[str] = ()
    languages: Sequence[str] = ()
    authors: Sequence[int] = ()
    folds: int | None = None
    seeds: int | None = None
    settings: tuple[tuple[str, object], ...] = ()

    def __post_init__(self) -> None:
        """An option that the experiment cannot follow is refused, and never dropped."""
        name = self.experiment
        if name not in DESIGNS:
            raise InputError(f"There is no experiment {name!r}. Choose from: {', '.join(DESIGNS)}.")
        if given := [option for option in self.design.fixed if getattr(self, option)]:
            raise InputError(f"The experiment {name} has no choice of {given[0]}.")
        if self.design.swept in {key.rpartition(".")[2] for key, _ in self.settings}:
            raise InputError(
                f"The experiment {name} varies the setting {self.design.swept} itself."
            )
        for authors in self.authors:
            require_at_least(self.design.fewest_authors, authors=authors)
        counts = {"folds": self.folds, "seeds": self.seeds}
        require_at_least(1, **{key: count for key, count in counts.items() if count is not None})

    @property
    def design(self) -> Design:
        return DESIGNS[self.experiment]

    def words(self) -> list[str]:
        """The experiment, and each option that was given."""
        words = [self.experiment, *["full"] * self.full, *self.methods, *self.languages]
        words += [f"{count}-authors" for count in self.authors]
        words += [f"{n}-{unit}" for unit in ("folds", "seeds") if (n := getattr(self, unit))]
        return words + [f"{name}={value}" for name, value in self.settings]


@dataclass(frozen=True)
class Cell:
    corpus: str
    authors: int | None  # None: all
    changes: Changes
    size: int | None  # of the setting that the experiment varies
    recipes: tuple[Recipe, ...]  # the cell is their mean
    folds: int | None  # None: all
    seeds: int


def list_cells(scope: Scope) -> list[Cell]:
    design = scope.design
    folds = scope.folds or (None if scope.full else 1)
    seeds = scope.seeds or (_PAPER_SEEDS if scope.full and "folds" not in design.fixed else 1)
    changes = _changes_by_method(scope)
    sizes: Sequence[int | None] = design.sizes or [None]
    cells = []
    for corpus in _corpora(scope):
        for authors, method, size in product(_counts(scope, corpus), changes, sizes):
            own = {**changes[method], design.swept: size} if design.swept else changes[method]
            is_averaged = method in OVER_EMBEDDINGS and (scope.full or design.swept)
            variants = [{"filters": filters} for filters in FILTER_SETS] if is_averaged else [{}]
            recipes = dict.fromkeys(choose_method(method, {**one, **own}) for one in variants)
            cells.append(Cell(corpus, authors, own, size, tuple(recipes), folds, seeds))
    return cells


def _changes_by_method(scope: Scope) -> dict[str, dict[str, object]]:
    methods, given = scope.methods or scope.design.methods, dict(scope.settings)
    routes = {method: list(_routes(method, given)) for method in methods}
    if unused := given.keys() - {key for own in routes.values() for key, _ in own}:
        raise InputError(f"None of {', '.join(methods)} has a setting {min(unused)!r}.")
    return {method: {name: given[key] for key, name in own} for method, own in routes.items()}


def _routes(method: str, given: Changes) -> Iterator[tuple[str, str]]:
    """The keys that reach a method, each with its name there.

    `NAME` goes to every method and member that has it, and `METHOD.NAME` to that one alone.
    """
    names = setting_names(default_settings(method))
    own = [
        (key, name)
        for prefix in ("", f"{method}.")  # the narrower comes later, and wins
        for name in [*names, "preset"] * bool(names)
        if (key := prefix + name) in given
    ]
    yield from own
    for member in choose_method(method, {name: given[key] for key, name in own}).members:
        for key, name in _routes(member.name, given):
            if key != "preset":  # the ensemble hands that on itself
                yield key, f"{member.name}.{name}"


def _corpora(scope: Scope) -> Sequence[str]:
    chosen = list(dict.fromkeys(f"gcj-{language_named(name)}" for name in scope.languages))
    if others := [corpus.removeprefix("gcj-") for corpus in chosen if corpus not in MOST_AUTHORS]:
        raise InputError(f"There is no corpus in {others[0]}. Choose from: cpp, java, python.")
    return chosen or (scope.design.full if scope.full else scope.design.sample).corpora


def _counts(scope: Scope, corpus: str) -> Sequence[int | None]:
    if scope.authors:
        return sorted(set(scope.authors))
    counts = (scope.design.full if scope.full else scope.design.sample).authors
    most = MOST_AUTHORS.get(corpus)
    return list(dict.fromkeys(min(count, most) if count and most else count for count in counts))
