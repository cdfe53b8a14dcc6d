"""The `conformance` command, in the test's own process, which saves a second of imports each time."""

import contextlib
import io
import json
import shlex
import signal
from pathlib import Path
from unittest import mock

import pytest

from conformance.cli import main
from conformance.result.model import Finding

# A red run goes on to tensors of millions of elements, which a test of anything else can do without.
SHORT = '\n\ndef describe_backend(ops, **options):\n    return {"claims": {"max_length": 600}}\n'
LOSES_NAN = (
    """\
import numpy as np

maximum = np.maximum


def minimum(x, y):
    return np.where(np.isnan(x), y, np.minimum(x, y)).astype(np.result_type(x, y))
"""
    + SHORT
)


def conformance(arguments, exits=0):
    """All that it printed. `exits` is the exit code that it must give, or several that it may."""
    printed, handler = io.StringIO(), signal.getsignal(signal.SIGTERM)
    with (
        mock.patch("sys.argv", ["conformance", *shlex.split(arguments, comments=True)]),
        mock.patch.dict("os.environ"),
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    signal.signal(signal.SIGTERM, handler)
    assert "Traceback" not in printed.getvalue(), printed.getvalue()
    assert (ending.value.code or 0) in ([exits] if isinstance(exits, int) else exits), printed.getvalue()
    return printed.getvalue()


def stored_result(folder="reports/latest"):
    return json.loads(Path(folder, "result.json").read_text())


def sentence(finding):
    """Its summary, with its conditions in it."""
    return Finding.model_validate(finding).sentence


def stored_fails(folder="reports/latest"):
    return {each["id"]: each for each in stored_result(folder)["findings"] if each["verdict"] == "fail"}
