"""Evidence from a model: what puts one candidate ahead of the next."""

from collections.abc import Sequence

import numpy as np

from whowrote.analyses.evidence.explaining import Explainer
from whowrote.analyses.evidence.parts import Evidence, Exhibit, exhibits_of
from whowrote.corpus.sample import Sample
from whowrote.corpus.starter.removal import remove_starters
from whowrote.model.model import Model
from whowrote.runtime.workers import Workers

NO_KNOWN_CODE = (
    "A model holds no code, so the evidence has no habits and no places in the known work. "
    "For those, give the corpus in its place."
)


def explain_candidates(
    cases: Sequence[tuple[Exhibit, int, int]],
    model: Model,
    known: Sequence[Sample],
    workers: Workers,
) -> tuple[list[Evidence], dict[str, Exhibit]]:
    """Each case is a file, an author and their rival. Also gives the known files' exhibits."""
    if not cases:
        return [], {}
    exhibits = exhibits_of(known, remove_starters(known, model.starters, infer=False))
    explainer = Explainer(exhibits.values(), "the known authors")
    pairs = np.array([pair for _, *pair in cases], np.int64)
    traces = model.trace([file.judged for file, _, _ in cases], pairs, workers)
    found = {}
    # By author, so that each one's known work is indexed once.
    for number in workers.track("Explaining", np.argsort(pairs[:, 0], kind="stable").tolist()):
        file, author = cases[number][0], model.authors[cases[number][1]]
        own = explainer.by_author[author]
        found[number] = explainer.explain(author, [file], traces[number], own)
    return [found[number] for number in range(len(cases))], exhibits
