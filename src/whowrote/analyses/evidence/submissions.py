"""Evidence in an audit: each submission against its author's others."""

from collections.abc import Container, Mapping, Sequence

from whowrote.analyses.evidence.explaining import Explainer
from whowrote.analyses.evidence.parts import Evidence, Exhibit
from whowrote.corpus.submissions import Submission
from whowrote.features.traces import Trace
from whowrote.runtime.grouping import grouped
from whowrote.runtime.workers import Workers


def explain_submissions(
    traces: Mapping[Submission, Trace],
    everyone: Sequence[Submission],
    doubted: Container[Submission],
    exhibits: Mapping[str, Exhibit],
    workers: Workers,
) -> dict[Submission, Evidence]:
    by_author = grouped(everyone, lambda submission: submission.work.author)
    explainer = Explainer((exhibits[name] for one in everyone for name in one.judged), "the class")

    def explain(submission: Submission) -> Evidence:
        author = submission.work.author
        others = [one for one in by_author[author] if one is not submission and not one.copy]
        others = [one for one in others if one not in doubted] or others
        # Where some work is trusted, that is what the rest must fit.
        others = [one for one in others if one.trusted] or others
        known = [exhibits[name] for one in others for name in one.judged]
        files = [exhibits[name] for name in submission.judged]
        return explainer.explain(author, files, traces[submission], known)

    return {one: explain(one) for one in workers.track("Explaining", list(traces))}
