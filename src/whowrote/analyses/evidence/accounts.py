"""Evidence for a link: one account's files against the other's."""

from collections.abc import Mapping, Sequence

import numpy as np

from whowrote.analyses.evidence.explaining import Explainer
from whowrote.analyses.evidence.parts import Evidence, Exhibit
from whowrote.model.folds import number_authors, number_tasks
from whowrote.runtime.shuffling import shuffle_key
from whowrote.runtime.workers import Workers

_MOST_OF_ONE = 10  # files of an account
_MOST_FILES = 2500  # in all; further accounts are drawn up to this, to show what is rare


def explain_links(
    pairs: Sequence[tuple[str, str]], exhibits: Mapping[str, Exhibit], workers: Workers
) -> list[Evidence]:
    from whowrote.methods.likeness.accounts import trace_accounts
    from whowrote.methods.likeness.algebra import on_own_threads

    if not pairs:
        return []
    explainer = Explainer(exhibits.values(), "the accounts")
    drawn = {
        name or "": sorted(own, key=lambda file: shuffle_key(file.sample.code))[:_MOST_OF_ONE]
        for name, own in explainer.by_author.items()
    }
    linked = {name for pair in pairs for name in pair}
    files = [file for name in linked for file in drawn[name]]
    for name in sorted(drawn.keys() - linked, key=shuffle_key):
        files += drawn[name] if len(files) < _MOST_FILES else []
    files.sort(key=lambda file: (file.sample.author, file.sample.code))
    samples, places = [file.sample for file in files], {file: at for at, file in enumerate(files)}
    names, authors = number_authors(samples)
    wanted = [(places[file], names.index(other)) for one, other in pairs for file in drawn[one]]
    codes, tasks = [file.judged for file in files], number_tasks(samples)
    with on_own_threads():
        traces = iter(trace_accounts(codes, authors, tasks, wanted, workers))
    found = []
    for one, other in pairs:
        joined = np.hstack([np.pad(next(traces), ((0, 0), (0, 1))) for _ in drawn[one]])
        found.append(explainer.explain(other, drawn[one], joined, drawn[other]))
    return found
