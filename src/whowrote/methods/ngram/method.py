"""The views of the default method, learned side by side and averaged."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import compress
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from whowrote.features.documents import Documents, pack
from whowrote.features.traces import Trace, traces_of
from whowrote.features.views import Keep, View
from whowrote.methods.ngram.combining import combine, view_shares
from whowrote.methods.ngram.head_start import head_starts
from whowrote.methods.ngram.scorer import Scorer
from whowrote.methods.ngram.table import NOBODY
from whowrote.methods.ngram.training import learn_view
from whowrote.methods.ngram.usage import SMALL_CORPUS
from whowrote.methods.protocol import Lesson, Scored, Scores, State
from whowrote.methods.recipe import Recipe
from whowrote.runtime.errors import InputError
from whowrote.runtime.workers import Task, Workers

# Picked greedily from some fifty candidates. The slowest come first, so that the threads
# finish together. A model file holds its own list.
VIEWS = (
    View(4, characters=True),
    View(3),
    View(6, words=Keep.OUTLINE, spaces=Keep.OUTLINE),
    View(3, marks=Keep.NOTHING),
    View(3, words=Keep.NOTHING),
    View(2, spaces=Keep.OUTLINE),
    View(3, words=Keep.OUTLINE, spaces=Keep.OUTLINE),
)
FALLBACK_VIEW = View(3, spaces=Keep.NOTHING)
_MANY_FILES = 10  # of the median author; with five, learning from halves gained nothing


@dataclass(frozen=True)
class NgramMethod:
    is_heavy: ClassVar[bool] = False

    scorers: tuple[Scorer, ...]
    head_starts: NDArray[np.float32]

    @classmethod
    def fit(cls, lesson: Lesson, recipe: Recipe, workers: Workers) -> tuple[Self, Scores]:
        method, held_out = cls.fit_with_margins(lesson, workers)
        return method, held_out.scores

    @classmethod
    def fit_with_margins(cls, lesson: Lesson, workers: Workers) -> tuple[Self, Scored]:
        if lesson.authors[-1] >= NOBODY:
            raise InputError(f"The ngram method learns at most {NOBODY:,} authors.")
        documents = pack(lesson.texts)
        held_out_texts = list(compress(lesson.texts, lesson.held_out))
        held_out = pack(held_out_texts)
        # Each view meets the files in its own order, so the average also evens out their noise.
        views = (*VIEWS, FALLBACK_VIEW)
        seeds = np.random.SeedSequence(lesson.seed).generate_state(len(views)).tolist()

        jobs = list(zip(views, seeds, strict=True))
        learn = Task(_learn, (documents, held_out, replace(lesson, texts=())))
        scorers, scores = zip(*workers.map("Learning", learn, jobs), strict=True)
        held_out_scores = combine(
            held_out_texts, scores, _has_fallback(scorers), head_starts(lesson.files_kept_in)
        )
        return cls(scorers, head_starts(np.bincount(lesson.authors))), held_out_scores

    def score(self, texts: Sequence[str], workers: Workers) -> Scores:
        return self.score_with_margins(texts).scores

    def score_with_margins(self, texts: Sequence[str]) -> Scored:
        documents = pack(texts)
        scores = [scorer.score(documents) for scorer in self.scorers]
        return combine(texts, scores, _has_fallback(self.scorers), self.head_starts)

    def trace(self, texts: Sequence[str], pairs: NDArray[np.int64]) -> list[Trace]:
        """What in each text puts the first author of its pair ahead of the second."""
        documents = pack(texts)
        scores = [scorer.score(documents) for scorer in self.scorers]
        shares = view_shares(texts, scores, _has_fallback(self.scorers), self.head_starts)
        parts = (
            (scorer.view.is_of_layout, scorer.trace(documents, pairs, share))
            for scorer, share in zip(self.scorers, shares, strict=True)
        )
        return traces_of(documents, parts)

    def describe(self) -> dict[str, Any]:
        return {}

    def state(self) -> State:
        arrays = {
            f"{number}.{name}": array
            for number, scorer in enumerate(self.scorers)
            for name, array in scorer.arrays().items()
        }
        views = [asdict(scorer.view) for scorer in self.scorers]
        return State({"views": views}, {**arrays, "head_starts": self.head_starts})

    @classmethod
    def restore(cls, state: State) -> Self:
        scorers = tuple(
            Scorer.from_arrays(View(**view), state.arrays_under(f"{number}."))
            for number, view in enumerate(state.settings["views"])
        )
        return cls(scorers, state.arrays["head_starts"])


def _learn(
    job: tuple[View, int], documents: Documents, held_out: Documents, lesson: Lesson, _: Workers
) -> tuple[Scorer, Scores]:
    view, seed = job
    return learn_view(view, documents, held_out, lesson, seed, _parts(view, lesson))


def _parts(view: View, lesson: Lesson) -> int:
    """Many files give a template away, and descent stops there. A half without it teaches more."""
    sees_names = not view.is_of_layout and view != FALLBACK_VIEW
    files = np.bincount(lesson.authors)
    return 2 if sees_names and files.sum() > SMALL_CORPUS and np.median(files) >= _MANY_FILES else 1


def _has_fallback(scorers: Sequence[Scorer]) -> bool:
    return scorers[-1].view.spaces == Keep.NOTHING  # a model of format 1 has none
