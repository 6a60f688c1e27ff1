"""Tell who wrote a piece of source code from its style, and how sure that is."""

from whowrote.analyses.attribution import Attribution, Candidate, FileAttributed
from whowrote.analyses.audit import Audit, SubmissionAudited
from whowrote.analyses.inspection import Inspection
from whowrote.analyses.learning import Learning
from whowrote.analyses.linking import Link, Linking
from whowrote.analyses.segmentation import Segment, Segmentation
from whowrote.analyses.verification import PairVerified, Verification
from whowrote.api import (
    attribute,
    audit,
    evaluate,
    inspect,
    learn,
    link,
    load,
    reproduce,
    segments,
    verify,
)
from whowrote.corpus.sample import Sample, Skipped
from whowrote.experiments.evaluation import Evaluation
from whowrote.experiments.papers.results import Reproduction
from whowrote.runtime.errors import InputError
from whowrote.version import __version__

__all__ = [
    "Attribution",
    "Audit",
    "Candidate",
    "Evaluation",
    "FileAttributed",
    "InputError",
    "Inspection",
    "Learning",
    "Link",
    "Linking",
    "PairVerified",
    "Reproduction",
    "Sample",
    "Segment",
    "Segmentation",
    "Skipped",
    "SubmissionAudited",
    "Verification",
    "__version__",
    "attribute",
    "audit",
    "evaluate",
    "inspect",
    "learn",
    "link",
    "load",
    "reproduce",
    "segments",
    "verify",
]
