"""Programs and packages that some tests need, and that `make test` does not install.

Without one, the test is skipped or, where CONFORMANCE_REQUIRE_ALL is set, fails.
"""

import importlib.util
import os
import shutil

import pytest

from conformance.backend.discover import find_backends
from conformance.backend.requirements import missing_requirement


def program(name):
    """Its path."""
    return shutil.which(name) or lacking(f"{name} is not on PATH")


def module(name, install):
    """The imported module."""
    if importlib.util.find_spec(name) is None:
        lacking(f"{name} is not installed. To get it: {install}")
    return importlib.import_module(name)


def installed(*names):
    """Bundled backends, by name."""
    for name in names:
        if lack := missing_requirement(*find_backends(name)):
            lacking(lack)
    return names


def lacking(message):
    (pytest.fail if os.environ.get("CONFORMANCE_REQUIRE_ALL") else pytest.skip)(message)
