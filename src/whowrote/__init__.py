"""Tell who wrote a piece of source code from its style, how sure that is, and why."""

from importlib import import_module
from typing import TYPE_CHECKING

from whowrote.version import __version__ as __version__

if TYPE_CHECKING:
    from whowrote.analyses.attribution import Attribution, Candidate, FileAttributed
    from whowrote.analyses.audit import Audit, SubmissionAudited
    from whowrote.analyses.evidence.parts import Evidence
    from whowrote.analyses.inspection import Inspection
    from whowrote.analyses.learning import Learning
    from whowrote.analyses.linking import Link, Linking
    from whowrote.analyses.segmentation import Segment, Segmentation
    from whowrote.analyses.verification import PairVerified, Verification
    from whowrote.api.attribution import attribute, learn, load, segments
    from whowrote.api.experiments import evaluate, reproduce
    from whowrote.api.inspection import inspect
    from whowrote.api.judgement import audit, link, verify
    from whowrote.corpus.sample import Sample, Skipped
    from whowrote.experiments.evaluation import Evaluation
    from whowrote.experiments.papers.results import Reproduction
    from whowrote.runtime.errors import InputError

# Each is imported on first use, so that `--help` need not load NumPy.
_HOMES = {
    "analyses.attribution": "Attribution Candidate FileAttributed",
    "analyses.audit": "Audit SubmissionAudited",
    "analyses.evidence.parts": "Evidence",
    "analyses.inspection": "Inspection",
    "analyses.learning": "Learning",
    "analyses.linking": "Link Linking",
    "analyses.segmentation": "Segment Segmentation",
    "analyses.verification": "PairVerified Verification",
    "api.attribution": "attribute learn load segments",
    "api.inspection": "inspect",
    "api.experiments": "evaluate reproduce",
    "api.judgement": "audit link verify",
    "corpus.sample": "Sample Skipped",
    "experiments.evaluation": "Evaluation",
    "experiments.papers.results": "Reproduction",
    "runtime.errors": "InputError",
}
__all__ = [
    "Attribution",
    "Audit",
    "Candidate",
    "Evaluation",
    "Evidence",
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


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # a type checker would take it to allow any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"whowrote.{home}"), name)
        raise AttributeError(f"module 'whowrote' has no attribute {name!r}")
