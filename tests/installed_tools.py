"""Programs that some tests need, and that pip does not install."""

import os
import shutil

import pytest


def program(name):
    """Its path. Without it the test is skipped or, where CONFORMANCE_REQUIRE_ALL is set, fails."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CONFORMANCE_REQUIRE_ALL") else pytest.skip)(f"{name} is not on PATH")
    return path
