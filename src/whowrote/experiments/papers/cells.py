"""The experiments, each as the cells of a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from whowrote.languages.catalog import language_named
from whowrote.methods import DEFAULT_METHOD, Changes, Recipe, choose_method
from whowrote.runtime.errors import InputError, require_at_least

ExperimentName = Literal["authors", "embedding", "top-k", "pca", "github", "ai-soco"]

_LANGUAGES = ("cpp", "java", "python")
_FILTER_SETS = ((3, 4, 5), (3, 5, 7), (3, 5, 7, 9))  # Table 4
_OVER_EMBEDDINGS = ("c-cnn", "s-cnn")
_PAPER_SEEDS = 5
_MOST_AUTHORS = {"gcj-cpp": 204, "gcj-java": 1000, "gcj-python": 1500}  # as the corpora allow


@dataclass(frozen=True)
class Scope:
    """What the user asked for. None leaves it to the experiment."""

    full: bool
    methods: Sequence[str] | None
    languages: Sequence[str] | None
    authors: Sequence[int] | None
    folds: int | None
    seeds: int | None
    settings: Changes


@dataclass(frozen=True)
class Cell:
    corpus: str
    authors: int | None  # None: all
    changes: Changes
    recipes: tuple[Recipe, ...]  # the cell is their mean
    folds: int | None  # None: all
    seeds: int


@dataclass(frozen=True)
class _Design:
    methods: tuple[str, ...]
    corpora: tuple[str, ...]
    authors: tuple[int | None, ...]
    full_corpora: tuple[str, ...]
    full_authors: tuple[int | None, ...]
    sweep: dict[str, tuple[int, ...]] = field(default_factory=dict)


_CODE_JAM, _JAVA, _CPP = tuple(_MOST_AUTHORS), ("gcj-java",), ("gcj-cpp",)
_COUNTS = (150, 250, 500, 1000, 1500)
_DESIGNS = {
    "authors": _Design(
        (*_OVER_EMBEDDINGS, "s-cnn-tfidf", "2s-cnn", "3s-cnn", DEFAULT_METHOD),
        _CODE_JAM, (50, 150), _CODE_JAM, _COUNTS,
    ),
    "embedding": _Design(
        _OVER_EMBEDDINGS, _JAVA, (50,), _CODE_JAM, _COUNTS, {"embedding": (32, 64, 128, 256)}
    ),
    "top-k": _Design(
        ("s-cnn-tfidf",), _JAVA, (150,), _JAVA, (1000,), {"top-k": (250, 1000, 2500, 5000, 10_000)}
    ),
    "pca": _Design((*_OVER_EMBEDDINGS, "s-cnn-tfidf"), _CPP, (50,), _CPP, (150,)),
    "github": _Design(("3s-cnn", DEFAULT_METHOD), ("github-c",), (None,), ("github-c",), (None,)),
    "ai-soco": _Design(
        (
            *("transformer", "ngram-idf-forest", "warnings-forest", "identifiers-forest"),
            *("kode-stylers", DEFAULT_METHOD),
        ),
        ("ai-soco",), (50,), ("ai-soco",), (1000,),
    ),
}  # fmt: skip


def list_cells(experiment: str, scope: Scope) -> list[Cell]:
    if experiment not in _DESIGNS:
        raise InputError(
            f"There is no experiment {experiment!r}. Choose from: {', '.join(_DESIGNS)}."
        )
    _check(experiment, scope)
    design = _DESIGNS[experiment]
    folds = scope.folds or (None if scope.full else 1)
    seeds = scope.seeds or (_PAPER_SEEDS if scope.full and experiment != "ai-soco" else 1)
    sweep = [{name: size} for name, sizes in design.sweep.items() for size in sizes] or [{}]
    cells = []
    for corpus in _corpora(design, scope):
        methods = dict.fromkeys(scope.methods or design.methods)
        for authors, method, swept in product(_counts(design, corpus, scope), methods, sweep):
            # The default method is there for comparison, and has nothing to set.
            changes = {**scope.settings, **swept} if method != DEFAULT_METHOD or swept else {}
            is_averaged = method in _OVER_EMBEDDINGS and (scope.full or experiment == "embedding")
            variants = [{"filters": filters} for filters in _FILTER_SETS] if is_averaged else [{}]
            recipes = dict.fromkeys(choose_method(method, {**one, **changes}) for one in variants)
            cells.append(Cell(corpus, authors, changes, tuple(recipes), folds, seeds))
    return cells


def _check(experiment: str, scope: Scope) -> None:
    """An option that the experiment cannot follow is refused, and never dropped."""
    unused = {
        "pca": ("folds", "seeds"),
        "github": ("languages", "authors"),
        "ai-soco": ("languages", "folds"),
    }
    for name in unused.get(experiment, ()):
        if getattr(scope, name):
            raise InputError(f"The experiment {experiment} has no choice of {name}.")
    for name in _DESIGNS[experiment].sweep:
        if name in {given.replace("_", "-") for given in scope.settings}:
            raise InputError(f"The experiment {experiment} varies the setting {name} itself.")
    for authors in scope.authors or ():
        require_at_least(5 if experiment == "pca" else 2, authors=authors)
    for name, value in (("folds", scope.folds), ("seeds", scope.seeds)):
        if value is not None:
            require_at_least(1, **{name: value})


def _corpora(design: _Design, scope: Scope) -> Sequence[str]:
    languages = dict.fromkeys(map(language_named, scope.languages or ()))
    if others := [language for language in languages if language not in _LANGUAGES]:
        raise InputError(
            f"There is no corpus in {others[0]}. Choose from: {', '.join(_LANGUAGES)}."
        )
    chosen = [f"gcj-{language}" for language in languages]
    return chosen or (design.full_corpora if scope.full else design.corpora)


def _counts(design: _Design, corpus: str, scope: Scope) -> Sequence[int | None]:
    if scope.authors:
        return sorted(set(scope.authors))
    counts, most = design.full_authors if scope.full else design.authors, _MOST_AUTHORS.get(corpus)
    return list(dict.fromkeys(min(count, most) if count and most else count for count in counts))
