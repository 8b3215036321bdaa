"""The outside programs that some tests need. A test skips, and says so, if its own is missing."""

import os
import shutil
from pathlib import Path

import pytest

_ELSEWHERE = [
    "/usr/sbin",
    "/Applications/Google Chrome.app/Contents/MacOS",
    "/Applications/Chromium.app/Contents/MacOS",
    *sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True),
]


def require(package, *names):
    """The path of the first of these programs that is installed."""
    for folder in (*_ELSEWHERE, os.environ.get("PATH", "")):
        for name in names:
            if found := shutil.which(name, path=folder):
                return found
    pytest.skip(f"Install {package} to run this test (apt-get install {package}, or brew).")
