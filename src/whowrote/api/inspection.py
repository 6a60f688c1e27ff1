"""The verb that shows what is read."""

from typing import Unpack

from whowrote.analyses.inspection import Inspection, inspect_corpus
from whowrote.api.job import Job
from whowrote.corpus.options import ReadingOptions
from whowrote.corpus.reader import Source, parts_of
from whowrote.runtime.workers import Progress, Workers


def inspect(
    corpus: Source,
    *,
    trusted: Source | None = None,
    starter: Source | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[ReadingOptions],
) -> Inspection:
    """Show how a corpus is read, as `audit` would: its labels, its starter, what is skipped."""
    job = Job(Workers(threads, progress), options, reports=False)
    starters = job.starters(starter)
    read = job.read("corpus", corpus, "optional", several_are_tasks=True, trusted=parts_of(trusted))
    return inspect_corpus(read, starters)
