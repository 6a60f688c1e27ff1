"""The three forests. They differ only in what they count."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from whowrote.features.compiler.gpp import Compiler
from whowrote.features.compiler.warnings import warning_terms
from whowrote.features.lexicon import Lexicon
from whowrote.features.ngram_idf import top_ngrams
from whowrote.features.ragged import Ragged
from whowrote.features.tokens import lexed_tokens, lower_case_words
from whowrote.features.views import windows
from whowrote.methods.forest.trees import Trees, grow_tree, join
from whowrote.methods.protocol import Lesson, Scores, State
from whowrote.methods.recipe import Recipe
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Task, Workers

_BLIND_EVERY = 3  # trees, one never sees the held-out files: about as a bootstrap would have it
_SPARE_SHARE = 0.02  # of the votes, spread over all authors, so that none is impossible
_BATCH = 250  # texts for a thread


@dataclass(frozen=True)
class ForestMethod(ABC):
    is_heavy: ClassVar[bool] = True

    settings: dict[str, Any]
    authors: int
    lexicon: Lexicon
    trees: Trees

    @staticmethod
    @abstractmethod
    def _terms(texts: Sequence[str], workers: Workers) -> Ragged: ...

    @staticmethod
    def _settings(recipe: Recipe) -> dict[str, Any]:
        return asdict(recipe.settings)

    @staticmethod
    def _choose(terms: Ragged, settings: dict[str, Any]) -> Lexicon:
        return Lexicon.of_frequent(terms.items, 2)

    @staticmethod
    def _counted(terms: Ragged, settings: dict[str, Any]) -> Iterable[Ragged]:
        return [terms]

    @classmethod
    def fit(cls, lesson: Lesson, recipe: Recipe, workers: Workers) -> tuple[Self, Scores]:
        settings, terms = cls._settings(recipe), cls._terms(lesson.texts, workers)
        lexicon = cls._choose(terms, settings)  # by no label, so held-out files may take part
        counts = lexicon.count(cls._counted(terms, settings))
        by_column = csc_array(counts)
        by_column.indices = by_column.indices.astype(np.int32, copy=False)  # as scikit-learn needs
        by_column.indptr = by_column.indptr.astype(np.int32, copy=False)
        seeds = np.random.SeedSequence(lesson.seed).generate_state(settings["trees"]).tolist()

        grow = Task(_grow, (by_column, lesson.authors, lesson.held_out))
        single = list(workers.map("Growing trees", grow, list(enumerate(seeds))))
        authors = int(lesson.authors[-1]) + 1
        blind = cls(settings, authors, lexicon, join(single[::_BLIND_EVERY]))
        held_out_scores = blind._score_counts(counts[lesson.held_out], workers)
        return cls(settings, authors, lexicon, join(single)), held_out_scores

    def score(self, texts: Sequence[str], workers: Workers) -> Scores:
        terms = self._counted(self._terms(texts, workers), self.settings)
        return self._score_counts(self.lexicon.count(terms), workers)

    def _score_counts(self, counts: csr_array, workers: Workers) -> Scores:
        def vote(start: int) -> Scores:
            return self.trees.votes(counts[start : start + _BATCH], self.authors)

        starts = range(0, max(counts.shape[0], 1), _BATCH)
        votes = np.concatenate(list(workers.quiet.map("Voting", vote, starts)))
        shares = votes / len(self.trees.roots) + _SPARE_SHARE / self.authors
        return np.asarray(np.log(shares), np.float32)

    def describe(self) -> dict[str, Any]:
        return dict(self.settings)

    def state(self) -> State:
        arrays = {"terms": self.lexicon.hashes, **self.trees._asdict()}
        return State({"chosen": self.settings, "authors": self.authors}, arrays)

    @classmethod
    def restore(cls, state: State) -> Self:
        trees = Trees(*(state.arrays[name] for name in Trees._fields))
        lexicon = Lexicon(state.arrays["terms"])
        return cls(state.settings["chosen"], state.settings["authors"], lexicon, trees)


def _grow(
    tree: tuple[int, int],
    counts: csc_array,
    authors: NDArray[np.int64],
    held_out: NDArray[np.bool_],
    _: Workers,
) -> Trees:
    number, seed = tree
    held_out_weight = _BLIND_EVERY / (_BLIND_EVERY - 1) if number % _BLIND_EVERY else 0
    weights = np.where(held_out, held_out_weight, 1.0)
    return grow_tree(counts, authors, weights / weights.sum(), seed)


class NgramIdfForest(ForestMethod):
    """Section 2.3."""

    @staticmethod
    def _terms(texts: Sequence[str], workers: Workers) -> Ragged:
        return lower_case_words(texts)

    @staticmethod
    def _choose(terms: Ragged, settings: dict[str, Any]) -> Lexicon:
        return top_ngrams(terms, settings["longest"], settings["top_share"])

    @staticmethod
    def _counted(terms: Ragged, settings: dict[str, Any]) -> Iterable[Ragged]:
        return (windows(terms, size) for size in range(1, settings["longest"] + 1))


class WarningsForest(ForestMethod):
    """Section 2.4."""

    @staticmethod
    def _terms(texts: Sequence[str], workers: Workers) -> Ragged:
        return warning_terms(texts, workers)

    @staticmethod
    def _settings(recipe: Recipe) -> dict[str, Any]:
        return {**asdict(recipe.settings), "compiler": Compiler.find().release}

    def score(self, texts: Sequence[str], workers: Workers) -> Scores:
        learned, found = self.settings["compiler"], Compiler.find().release
        if learned != found:
            raise InputError(
                f"The model knows the warnings of g++ {learned}, and those of g++ {found} differ. "
                f"Put g++ {learned} on the PATH, or learn the model anew."
            )
        return super().score(texts, workers)


class IdentifiersForest(ForestMethod):
    """Section 2.5: a column for each identifier, and for each token of any other kind."""

    @staticmethod
    def _terms(texts: Sequence[str], workers: Workers) -> Ragged:
        return lexed_tokens(texts)

    @staticmethod
    def _choose(terms: Ragged, settings: dict[str, Any]) -> Lexicon:
        wanted = {"both": [0, 1], "identifiers": [1], "others": [0]}[settings["tokens"]]
        return Lexicon.of_frequent(terms.items[np.isin(terms.items & 1, wanted)], 2)
