"""Tests of what stands on the extra `papers` skip without it, unless it is required."""

import os
from importlib.util import find_spec

import pytest

HAS_PAPERS = all(map(find_spec, ("torch", "matplotlib")))
if os.environ.get("WHOWROTE_REQUIRE_PAPERS") and not HAS_PAPERS:
    raise ImportError("WHOWROTE_REQUIRE_PAPERS is set, and the extra `papers` is not installed.")

_REASON = "needs the extra `papers`: make papers"
needs_papers = pytest.mark.skipif(not HAS_PAPERS, reason=_REASON)


def skip_module_without_papers():
    if not HAS_PAPERS:
        pytest.skip(_REASON, allow_module_level=True)
