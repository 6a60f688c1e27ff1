"""Tell who wrote a piece of source code from its style, and how sure that is."""

from whowrote.analyses.attribution import Attribution, Candidate, FileAttributed
from whowrote.analyses.inspection import Inspection
from whowrote.analyses.learning import Learning
from whowrote.api import attribute, evaluate, inspect, learn, load, reproduce
from whowrote.corpus.sample import Sample, Skipped
from whowrote.experiments.evaluation import Evaluation
from whowrote.experiments.papers.results import Reproduction
from whowrote.runtime.errors import InputError
from whowrote.version import __version__

__all__ = [
    "Attribution",
    "Candidate",
    "Evaluation",
    "FileAttributed",
    "InputError",
    "Inspection",
    "Learning",
    "Reproduction",
    "Sample",
    "Skipped",
    "__version__",
    "attribute",
    "evaluate",
    "inspect",
    "learn",
    "load",
    "reproduce",
]
