"""Tests of what stands on the extra `papers`, or on Chromium, skip without it unless required."""

import os
from importlib.util import find_spec
from shutil import which

import pytest

HAS_PAPERS = all(map(find_spec, ("torch", "matplotlib")))
if os.environ.get("WHOWROTE_REQUIRE_PAPERS") and not HAS_PAPERS:
    raise ImportError("WHOWROTE_REQUIRE_PAPERS is set, and the extra `papers` is not installed.")

_REASON = "needs the extra `papers`: make papers"
needs_papers = pytest.mark.skipif(not HAS_PAPERS, reason=_REASON)


def skip_module_without_papers():
    if not HAS_PAPERS:
        pytest.skip(_REASON, allow_module_level=True)


CHROMIUM = next(filter(None, map(which, ("chromium", "chromium-browser", "google-chrome"))), None)
if os.environ.get("WHOWROTE_REQUIRE_BROWSER") and not CHROMIUM:
    raise ImportError("WHOWROTE_REQUIRE_BROWSER is set, and Chromium is not on the PATH.")

needs_browser = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")
