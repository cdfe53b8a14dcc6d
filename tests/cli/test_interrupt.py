"""Ctrl-C before a run has begun."""

import subprocess
import sys

import pytest

# The interrupt comes just as the module is asked for.
INTERRUPTED = """
import signal, sys

class Finder:
    def find_spec(self, name, *rest):
        if name == {!r}:
            signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
from conformance.cli import main
main()
"""


@pytest.mark.parametrize("module", ["typer", "conformance.report.folder"])
def test_it_exits_with_2_and_no_traceback(module, own_project):
    done = subprocess.run([sys.executable, "-c", INTERRUPTED.format(module), "run"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, "error: interrupted\n")
