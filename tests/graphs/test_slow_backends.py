"""A backend that compiles, or is slow, and does not say so."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from command_line import conformance, stored_fails, stored_result

pytestmark = pytest.mark.usefixtures("own_project")
RUN = "run -b kernels.py --op maximum --dtype int32 --profile quick"
KERNEL = """
import functools, pathlib, time
import numpy as np

compiled = functools.cache(lambda *shapes: time.sleep(0.03))


def maximum(x, y):
    {}
    return np.maximum(x, y)
"""


@pytest.mark.parametrize(
    ("line", "noticed"),
    [("compiled(np.shape(x), np.shape(y))", "compiles each shape"), ("time.sleep(0.005)", "takes milliseconds")],
)
def test_its_cost_is_noticed_and_told(line, noticed):
    Path("kernels.py").write_text(KERNEL.format("compiled()"))
    assert "Slow backends" not in conformance(RUN)
    calls = stored_result()["totals"]["calls"]
    Path("kernels.py").write_text(KERNEL.format(line))
    assert f"kernels {noticed}" in conformance(RUN)
    assert 10 < stored_result()["totals"]["calls"] < calls / 2


@pytest.mark.slow
def test_an_interrupted_unit_keeps_what_it_has_found():
    Path("kernels.py").write_text(KERNEL.format("pathlib.Path('called').touch(); time.sleep(1e-4); y = x"))
    arguments = "run -b kernels.py --op maximum --profile deep --jobs 2"
    with subprocess.Popen([sys.executable, "-m", "conformance", *arguments.split()]) as run:
        while not Path("called").exists() and run.poll() is None:
            time.sleep(0.05)
        time.sleep(6)
        run.send_signal(signal.SIGINT)
    assert run.returncode == 2 and stored_result()["incomplete"] and stored_result()["totals"]["calls"]
    assert {each["op"] for each in stored_fails().values()} == {"maximum"}
