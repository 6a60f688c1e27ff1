"""The public verbs. Each reads its inputs and hands them to one analysis; none prints."""

from whowrote.api.attribution import attribute, inspect, learn, load, segments
from whowrote.api.experiments import evaluate, reproduce
from whowrote.api.judgement import audit, link, verify

__all__ = [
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
