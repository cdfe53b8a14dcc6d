"""However a run ends, nothing that it started is left."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from backend_support import COMMAND, NARROW, Report, backend_options, run, write_backend

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# Each worker starts a child, and a daemon in a session of its own, as a browser might. All ignore polite signals.
FAMILY = """
    import tempfile
    def start_family():
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)
        child = subprocess.Popen(["sleep", "600"]).pid
        daemon = subprocess.check_output("sleep 600 >&- & echo $!", shell=True, start_new_session=True)
        tempfile.mkstemp()
        with open("pids", "a") as file:
            print(os.getppid(), os.getpid(), child, int(daemon), file=file)
"""
STUCK = "start_family(); time.sleep(600)"


@pytest.fixture
def environment(tmp_path):
    (tmp_path / "temporary").mkdir()
    return {**os.environ, "TMPDIR": str(tmp_path / "temporary")}


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def recorded(folder):
    return (folder / "pids").read_text().split() if (folder / "pids").exists() else []


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def check_nothing_is_left(folder, more=()):
    assert recorded(folder)
    wait_for(lambda: not any(map(is_running, [*recorded(folder), *more])))
    wait_for(lambda: not list((folder / "temporary").iterdir()))  # another backend's launcher may be at it still


def stopped_run(folder, environment, backends, jobs, stop):
    """Stop a run once a backend is stuck. Returns its status and what it printed."""
    command = [*COMMAND, *backend_options(backends), *NARROW, "--jobs", str(jobs)]
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "process_group": 0}
    # Tests that run in the background inherit an ignored SIGINT.
    how["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=folder, env=environment, **how) as engine:
        try:
            wait_for(lambda: recorded(folder))
            helpers = Path(f"/proc/{engine.pid}/task/{engine.pid}/children").read_text().split()
            stop(engine.pid)
            printed = engine.communicate(timeout=120)[0]
        finally:
            engine.kill()
    check_nothing_is_left(folder, helpers)
    return engine.returncode, printed


def press_control_c(pid):
    os.killpg(pid, signal.SIGINT)


def terminate(pid):
    os.kill(pid, signal.SIGTERM)


def kill(pid):
    os.kill(pid, signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(("stop", "jobs"), [(terminate, 1), (press_control_c, 2), (kill, 1), (kill, 2)])
def test_a_signal_during_a_call(tmp_path, environment, stop, jobs):
    backends = [write_backend(tmp_path, "sound"), write_backend(tmp_path, "stuck", STUCK, FAMILY, "hang_seconds: 3600")]
    status, printed = stopped_run(tmp_path, environment, backends, jobs, stop)
    if stop is not kill:
        report = Report.of(tmp_path, status, printed)
        assert (report.status, report.result["incomplete"]) == (2, True)
        assert "incomplete" in printed.lower()
        assert jobs > 1 or report.verdicts("sound") == {"pass"}


@pytest.mark.parametrize("stop", [press_control_c, kill])
@pytest.mark.slow
def test_a_signal_during_a_preload(tmp_path, environment, stop):
    (tmp_path / "slow.py").write_text("import os, time\nopen('pids', 'w').write(str(os.getpid()))\ntime.sleep(600)")
    manifest = "preload: slow.py\nstart_seconds: 3600"
    status, printed = stopped_run(tmp_path, environment, [write_backend(tmp_path, "a", manifest=manifest)], 1, stop)
    assert stop is kill or Report.of(tmp_path, status, printed).result["incomplete"]


def test_a_run_that_ends_by_itself(tmp_path, environment):
    # The daemon must outlive other workers' crashes, for as long as its own worker lives.
    on_call = "os.kill(daemon, 0)\nif not np.size(x): os.abort()"
    on_import = f"{FAMILY}\n    start_family()\n    daemon = int(open('pids').read().split()[-1])"
    report = run(tmp_path, [write_backend(tmp_path, "parent", on_call, on_import)], env=environment)
    assert [each["kind"] for each in report.fails()] == ["crash"]
    assert not any(map(is_running, recorded(tmp_path)))
    check_nothing_is_left(tmp_path)


@pytest.mark.slow
def test_a_job_that_is_killed(tmp_path, environment):
    def kill_the_job(_):
        launcher = recorded(tmp_path)[0]
        kill(int(Path(f"/proc/{launcher}/stat").read_text().rpartition(")")[2].split()[1]))

    backends = [write_backend(tmp_path, "sound"), write_backend(tmp_path, "stuck", STUCK, FAMILY, "hang_seconds: 3600")]
    status, printed = stopped_run(tmp_path, environment, backends, 2, kill_the_job)
    assert status == 2 and "ERROR the process that tested stuck was killed" in printed
