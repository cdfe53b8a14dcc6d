"""What counts as a hang, what one costs, and that load changes no finding."""

import os
import subprocess
import sys

import pytest
from backend_support import run, write_backend
from command_line import sentence
from kernel_support import started

from conformance.model.case import single_call
from conformance.model.literal import parse_operand
from conformance.workers.outcome import WorkerLost

CALL = single_call("minimum", (parse_operand("f32 [1]"), parse_operand("f32 [2]")), {})
PATIENCE = 0.4

# The call takes three times the patience, nearly all of it waiting for a CPU that a stranger holds.
STARVE = """
import os, time
def starve(stranger):
    cpu = {min(os.sched_getaffinity(0))}
    os.sched_setaffinity(stranger, cpu)
    os.sched_setaffinity(0, cpu)
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    end = time.monotonic() + 1.2
    while time.monotonic() < end:
        pass
    os.kill(stranger, 9)
"""


@pytest.mark.parametrize(
    "on_call",
    [
        "time.sleep(600)",
        "while True: pass",
        "while True: print('working')",
        "os.kill(os.getpid(), signal.SIGSTOP)",
        "subprocess.run(['sleep', '600'])",
        "while True: os.write(4, b' '); time.sleep(0.01)",
    ],
)
def test_a_call_that_never_returns_is_a_hang(tmp_path, on_call):
    with started(write_backend(tmp_path, "stuck", on_call), ["minimum"]) as worker:
        with pytest.raises(WorkerLost, match="no progress"):
            worker.run([CALL], 0.2)
        assert not worker.is_alive


def test_a_long_batch_of_short_calls_is_no_hang(tmp_path):
    with started(write_backend(tmp_path, "slow", "time.sleep(0.02)"), ["minimum"]) as worker:
        assert worker.run([CALL.repeated(50)], PATIENCE)[0].runs[0].count == 50


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's scheduler")
@pytest.mark.parametrize("where", ["starve({})", "starve({}) or os._exit(0) if not os.fork() else os.wait()"])
def test_waiting_for_a_cpu_is_no_hang(tmp_path, where):
    with subprocess.Popen(["sh", "-c", "read _; while :; do :; done"], stdin=subprocess.PIPE) as stranger:
        try:
            with started(write_backend(tmp_path, "starved", where.format(stranger.pid), STARVE), ["minimum"]) as worker:
                stranger.stdin.close()
                assert worker.run([CALL], PATIENCE)[0].runs[0].ending == "returned"
        finally:
            stranger.kill()


def test_memory_that_leaks_in_quick_calls_is_capped(tmp_path):
    leak = write_backend(tmp_path, "leak", "kept.append(b'x' * (1 << 20))", "kept = []", "memory_mb: 64")
    with started(leak, ["minimum"]) as worker, pytest.raises(WorkerLost, match="more than 64 MB"):
        for _ in range(1000):
            worker.run([CALL])


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(("kind", "ending", "most"), [("hang", "time.sleep(600)", 50), ("crash", "os.abort()", 200)])
def test_a_whole_class_of_inputs_loses_few_workers(tmp_path, kind, ending, most):
    """One hang is given 2 s and one 10 s; the others, in experiments, get a quarter of a second each."""
    on_call = f"if np.isnan(x).any() or np.isnan(y).any():\n    os.write(log, b'.')\n    {ending}"
    backend = write_backend(tmp_path, "nan", on_call, "log = os.open('log', os.O_CREAT | os.O_APPEND | os.O_WRONLY)")
    report = run(tmp_path, [backend], ["--op", "minimum", "--jobs", "1"])
    assert [(each["kind"], "NaN" in sentence(each)) for each in report.fails()] == [(kind, True)]
    assert report.verdicts("nan") >= {"pass", "fail"}
    assert len((tmp_path / "log").read_text()) <= most


@pytest.mark.slow
@pytest.mark.sampled
def test_ten_runs_give_the_same_findings(tmp_path):
    backends = [
        write_backend(tmp_path, "two_faults", "if np.ndim(x) == 3: os.abort()\nreturn np.fmin(x, y)"),
        write_backend(tmp_path, "no_ops", manifest="ops: {maximum: np.maximum}"),  # so that a second job has work
    ]
    seen = set()
    for number in range(10):
        options = ["--op", "minimum", "--dtype", "float32", "--seed", "7", "--jobs", str(1 + number % 2)]
        report = run(tmp_path, backends, options, env={**os.environ, "PYTHONHASHSEED": str(number)})
        assert {each["kind"] for each in report.fails()} == {"value", "crash"}
        seen.add((*(each["id"] for each in report.result["findings"]), report.result["totals"]["calls"]))
    assert len(seen) == 1
