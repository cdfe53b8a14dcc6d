"""A short tour of the installed package that uses each of its dependencies. compatibility.py runs it."""

import contextlib
import json
import os
import pty
import re
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import conformance

PROGRAMS = Path(sys.executable).parent
SOUND = "--op minimum --dtype int32 --dtype float32"
SETTINGS = '[tool.conformance]\nbackends = ["kernels.py"]\ndtypes = ["float32"]\nprofile = "quick"\n'
LOSES_NAN = """\
import numpy as np


def minimum(x, y):
    return np.where(np.isnan(x), y, np.minimum(x, y)).astype(np.result_type(x, y))
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, exits=0):
    """All that it printed."""
    program, *arguments = shlex.split(command)
    done = subprocess.run([PROGRAMS / program, *arguments], capture_output=True, text=True, timeout=300)
    printed = done.stdout + done.stderr
    assert done.returncode == exits, printed
    assert "Traceback" not in printed, printed
    return printed


def stored_result():
    return json.loads(Path("reports/latest/result.json").read_text())


def test_this_is_no_checkout():
    assert Path(conformance.__file__).is_relative_to(sys.prefix)


def test_the_help_of_every_command():
    commands = re.findall(r"^  ([a-z]+) ", run("conformance --help").partition("Commands:")[2], re.MULTILINE)
    assert {"run", "try", "init"} <= set(commands)
    for command in commands:
        assert f"Usage: conformance {command}" in run(f"conformance {command} --help")


def test_a_missing_argument():
    assert "Missing argument" in run("conformance init", exits=2)


def test_list():
    assert {"numpy", "c", "wasm", "minimum"} <= set(re.findall(r"\w+", run("conformance list")))


@pytest.mark.parametrize("kind", ["spec", "dialect", "manifest", "baseline"])
def test_schema(kind):
    assert json.loads(run(f"conformance schema {kind}"))["properties"]


@pytest.mark.parametrize("kind", ["python", "spec"])
def test_a_starter_passes(kind):
    suggested = run(f"conformance init {kind}").splitlines()[-1]
    assert "PASS" in run(f"{suggested} --dtype float32 --profile quick")


def test_try():
    assert "int32 [-1, 0]" in run('conformance try minimum "int32 [-1, 2]" "int32 [3, 0]" --backend c')


@pytest.mark.parametrize("profile", ["quick", "default"])  # Hypothesis draws only for the second
def test_the_bundled_backends_pass(profile):
    run(f"conformance run --no-skips --backend numpy,c,wasm {SOUND} --profile {profile}")
    cells = {(cell["backend"], cell["dtype"], cell["verdict"]) for cell in stored_result()["cells"]}
    assert cells == {(backend, dtype, "pass") for backend in ("numpy", "c", "wasm") for dtype in ("int32", "float32")}


def test_a_fault_from_its_report_to_the_baseline():
    Path("kernels.py").write_text(LOSES_NAN)
    Path("pyproject.toml").write_text(SETTINGS)
    assert "float32 [nan]" in run("conformance run", exits=1)
    (finding,) = [each for each in stored_result()["findings"] if each["verdict"] == "fail"]
    assert finding["id"] in Path("reports/latest/index.html").read_text(encoding="utf-8")
    assert "not nan" in run(f"python reports/latest/repro/{finding['id']}.py", exits=1)
    assert "1 failed" in run("pytest --conformance", exits=1)

    run("conformance accept --reason 'NaN in x is dropped'")
    assert "1 known" in run("conformance run")
    assert "1 passed, 1 xfailed" in run("pytest --conformance")


def test_a_run_on_a_terminal():
    """Only there is rich used."""
    ours, theirs = pty.openpty()
    command = [PROGRAMS / "conformance", *shlex.split(f"run --backend numpy {SOUND} --profile quick")]
    shown = b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env={"TERM": "xterm"}) as process:
        os.close(theirs)
        with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):  # how Linux says that it is over
            while more := terminal.read(4096):
                shown += more
    assert process.returncode == 0, shown
    assert re.search(rb"\x1b\[[\d;]+mPASS", shown), shown


def test_a_lambda_reaches_the_worker():
    """As a pickle."""
    with pytest.raises(conformance.CheckFailed, match="NaN"):
        conformance.check(lambda x, y: np.fmin(x, y), "minimum", dtypes="float32", profile="quick")
