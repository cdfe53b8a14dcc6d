"""The report of an earlier run must not pass for that of one which ended early."""

import errno
import subprocess
import sys
import time
from pathlib import Path

import pytest
from command_line import conformance

from conformance.report import folder

RUN = "run --backend kernels.py --op minimum --dtype int32 --profile quick -j 1 --shard 1/1"


@pytest.fixture(autouse=True)
def passed(own_project):
    Path("kernels.py").write_text("from numpy import minimum\n")
    conformance(RUN)


def assert_no_verdict_is_left():
    assert sorted(each.suffix for each in Path("reports/latest").iterdir()) == [".stale"] * 4
    for command in ("accept --coverage", "merge reports/latest --out merged"):
        assert "ended without a result" in conformance(command, exits=2)


@pytest.mark.parametrize("name", ["pyproject.toml", "reports/known-findings.yaml"])
def test_after_a_bad_file(name):
    Path(name).write_text("[")
    conformance(RUN, exits=2)
    Path(name).unlink()
    assert_no_verdict_is_left()
    conformance(RUN)
    assert not list(Path("reports/latest").glob("*.stale"))


def test_after_a_full_disk(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(folder, "write_through", full)
    assert "No space left" in conformance(RUN, exits=2)
    assert_no_verdict_is_left()


def test_after_a_kill():
    Path("kernels.py").write_text("import time\nopen('started', 'w')\ntime.sleep(40)\n")
    with subprocess.Popen([sys.executable, "-m", "conformance", *RUN.split()]) as process:
        while process.poll() is None and not Path("started").exists():
            time.sleep(0.05)
        process.kill()
    assert_no_verdict_is_left()
