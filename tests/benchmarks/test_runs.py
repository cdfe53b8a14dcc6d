"""Whole processes, start-up and reports included, against the baselines measured in the same session."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import pytest
from benchmarks import baselines

from conformance.selftest.catalogue import CATALOGUE, read_catalogue

pytestmark = pytest.mark.usefixtures("project")
ROUNDS = 3
THREE_OPS = "--op clip_by_value --op minimum --op maximum"
PLANTED = CATALOGUE.parent / "python"
KERNELS = """\
import numpy as np

minimum, maximum = np.minimum, np.maximum


def clip_by_value(x, min, max):
    x = x if min is None else np.maximum(x, min)
    return x if max is None else np.minimum(x, max)
"""
NORM = """\
import numpy as np

import conformance


def rms_norm(x, w):
    return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-6) * w


def fast_rms_norm(x, w):
    return x * w * (1 / np.sqrt(np.vecdot(x, x)[..., None] / len(w) + 1e-6))


conformance.check(fast_rms_norm, like=rms_norm, operands={"x": "float32[..., n]", "w": "float32[n]"})
"""


@pytest.fixture
def project(own_project):
    Path("kernels.py").write_text(KERNELS)


def python(arguments):
    done = subprocess.run([sys.executable, *shlex.split(arguments)], capture_output=True, text=True)
    assert done.returncode in (0, 1, 5) and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout


def seconds(arguments, rounds=ROUNDS):
    """The best of some rounds."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        python(arguments)
        times.append(time.perf_counter() - start)
    return min(times)


def benchmarked(benchmark, arguments, rounds=ROUNDS):
    benchmark.pedantic(python, [arguments], rounds=rounds)
    return benchmark.stats["min"]


@cache
def baseline_seconds(name):
    """In a process of its own: what earlier benchmarks did to this one's allocator would change it."""
    return float(python(shlex.join([baselines.__file__, name])))


def result():
    return json.loads(Path("reports/latest/result.json").read_text())


@pytest.mark.parametrize("backend", ["numpy", "kernels.py"])
def test_deep(benchmark, report, backend):
    took = benchmarked(benchmark, f"-m conformance run --backend {backend} {THREE_OPS} --profile deep", rounds=1)
    loop_rate, rate = baselines.LOOP_CALLS / baseline_seconds("loop"), result()["totals"]["calls"] / took
    report(f"deep on {backend}: {rate:,.0f} calls/s over the loop's {loop_rate:.0f}", rate / loop_rate, "100 or more")


@pytest.mark.parametrize(("profile", "target"), [("default", "1 or less"), ("quick", "0.33 or less")])
def test_profile(benchmark, report, profile, target):
    took = benchmarked(benchmark, f"-m conformance run --backend kernels.py {THREE_OPS} --profile {profile}")
    loop = baseline_seconds("loop")
    report(f"{profile}: {took:.2f} s over the loop's {loop:.2f} s", took / loop, target)


def test_exhaustive(benchmark, report):
    command = "-m conformance run --backend c --op minimum --profile exhaustive --dtype"
    took = benchmarked(benchmark, f"{command} int16", rounds=2)
    assert result()["cells"][0]["sweep"]["tested"] == 1 << 32
    plain = baseline_seconds("sweep")
    report(f"int16 sweep: the plain one's {plain:.1f} s over {took:.1f} s", plain / took, "2 or more")
    for dtype in ("float16", "bfloat16"):
        report(f"{dtype} sweep: time over int16's", seconds(f"{command} {dtype}", rounds=1) / took, "5 or less")


def test_interfaces(benchmark, report):
    Path("pyproject.toml").write_text(
        '[tool.conformance]\nbackends = ["kernels.py"]\nops = ["clip_by_value", "minimum", "maximum"]\n'
    )
    took = benchmarked(benchmark, "-m conformance run")
    with_pytest = seconds("-m pytest --conformance") - seconds("-m pytest")
    report("pytest --conformance, less pytest's start-up: time over the CLI's", with_pytest / took, "1.25 or less")
    report(
        "Python API: time over the CLI's", seconds("-c 'import conformance; conformance.run()'") / took, "1.25 or less"
    )


def test_twenty_findings(benchmark, report):
    """The catalogue's first twenty faults of minimum, hangs aside, against as many copies of the sound backend."""
    faults = read_catalogue(CATALOGUE).faults
    names = [name for name, each in faults.items() if "minimum" in each.ops and each.finds[0].kind != "hang"][:20]
    for name in names:
        shutil.copy(PLANTED / "sound.py", f"{name}.py")

    def command(folder):
        return "-m conformance run --op minimum " + shlex.join(f"--backend={folder / name}.py" for name in names)

    took = benchmarked(benchmark, command(PLANTED), rounds=1)
    assert sum(each["verdict"] == "fail" for each in result()["findings"]) == 20
    report("20 findings: time over a clean run's", took / seconds(command(Path()), rounds=1), "2 or less")


@pytest.mark.parametrize(("command", "target"), [("--help", "0.2 or less"), ("list", "0.5 or less")])
def test_start(benchmark, report, command, target):
    report(f"conformance {command}: seconds", benchmarked(benchmark, f"-m conformance {command}", rounds=5), target)


@pytest.mark.parametrize("profile", ["default", "deep", "exhaustive"])
def test_memory(benchmark, report, profile):
    """With one job, the engine is one process."""
    dtypes = ["float16", "int8"] if profile == "exhaustive" else []
    script = (
        f"import conformance; conformance.run(backends=['c'], ops=['clip_by_value'], dtypes={dtypes},"
        f" profile='{profile}', jobs=1); print(open('/proc/self/status').read())"
    )
    status = benchmark.pedantic(python, [shlex.join(["-c", script])], rounds=1)
    kilobytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1])  # getrusage's peak would start from this process's
    report(f"engine's peak memory, {profile}: MB", kilobytes / 1024, "under 500")


def test_a_reference(benchmark, report):
    Path("norm.py").write_text(NORM)
    took = benchmarked(benchmark, "norm.py")
    report("rms_norm against a function: plain calls", took / baseline_seconds("loop") * baselines.LOOP_CALLS, "3,000")
