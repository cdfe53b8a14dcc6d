"""Whatever a backend does, the command ends with a finding or a clear error."""

import json
import os
import sys

import pytest
from backend_support import NARROW, run, write_backend
from kernel_support import started

from conformance.model.case import single_call
from conformance.model.literal import parse_operand

CAP = "memory_mb: 128"
FLOOD = 'for stream in (sys.stdout, sys.stderr): stream.write("noise \\x1b[2J\\n" * {})'
LEAK = "for _ in range(64): kept.append(b'x' * (1 << 24)); time.sleep(0.01)"
# The copy returns, as the worker does. It cannot fork again, so a fault of ours would not make copies multiply.
FORK = """
    if os.getpid() != worker: os._exit(9)
    if np.size(x) == 0 and os.fork(): assert os.wait()[1] == 0, "the copy made another call"
"""

# name: what write_backend takes
HARMLESS = {
    "floods": (FLOOD.format(500), FLOOD.format(200_000)),
    "reads_stdin": ("assert sys.stdin.read() == ''", "assert os.read(0, 1) == b''"),
    "forks": (FORK, "worker = os.getpid()"),
    "forks_on_import": ("pass", "if os.fork(): os.wait()"),
    "uses_a_pool": ("pass", "import multiprocessing as m\nassert m.get_context('fork').Pool(1).map(abs, [-1]) == [1]"),
    "preloads_noise": ("noisy.file.tell()", "import noisy", "preload: noisy\nenvironment: {PYTHONPATH: .}"),
}
# name: the finding's kind, words in it, and what write_backend takes
FAULTY = {
    "exits": ("crash", "exited with status 0", "sys.exit()"),
    "exits_with_a_list": ("crash", "exited with status 1", "sys.exit([])"),
    "exits_at_once": ("crash", "exited with status 3", "os._exit(3)"),
    "aborts": ("crash", "killed by SIGABRT", "os.abort()"),
    "interrupts_its_group": ("crash", "exited with status 1", "os.killpg(0, signal.SIGINT); time.sleep(9)"),
    "closes_its_pipes": ("crash", "exited with status 1", "os.closerange(3, 6)"),
    "eats_memory": ("crash", "more than 128 MB", f"if not np.size(x):\n    {LEAK}", "kept = []", CAP),
    "replies_without_end": ("crash", "past the limit of 16 MiB", "while not np.size(x): os.write(4, b' ' * 65536)"),
    "asks_a_question": ("missing-kernel", "EOFError", "input('Sure?')"),
    "shrinks_the_memory": ("missing-kernel", "PermissionError", "os.ftruncate(5, 0)"),
    "raises_broken_text": ("missing-kernel", "ValueError", "raise ValueError('\\udc80')"),
    "returns_none": ("error", "returns None", "return None"),
    "returns_a_list": ("error", "returns a list", "return [np.minimum(x, y)]"),
    "returns_objects": ("error", "dtype object", "return np.array(np.minimum(x, y), object)"),
    "returns_terabytes": ("error", "past the limit", "return np.broadcast_to(np.float32(0), (1 << 20, 1 << 20))"),
}
# name: words in the error, and what write_backend takes
BROKEN = {
    "raises": ("raises.py:3: ZeroDivisionError", "pass", "1 / 0"),
    "lacks_a_module": ("No module named 'no_such_module'", "pass", "import no_such_module"),
    "is_not_python": ("SyntaxError", "pass", "def ("),
    "quits": ("exited with status 0, after printing:\nno licence", "pass", "print('no licence'); sys.exit()"),
    "dies": ("was killed by SIGSEGV", "pass", "os.kill(os.getpid(), signal.SIGSEGV)"),
    "sleeps": ("was not ready in 1 s", "pass", "time.sleep(600)", "start_seconds: 1"),
    "swells": ("more than 128 MB", "pass", f"kept = []\n{LEAK}", CAP),
    "has_a_child_that_swells": ("more than 128 MB", "pass", f"kept = []\nos.fork() and os.wait()\n{LEAK}", CAP),
    "preloads_a_sleeper": (
        "not ready in 1 s",
        "pass",
        "",
        "preload: sleeps.py\nstart_seconds: 1",
    ),
    "preloads_a_fault": ("ZeroDivisionError", "pass", "", "preload: raises.py"),
    "describes_badly": ("versions.a", "pass", "def describe_backend(ops): return {'versions': {'a': []}}"),
    "describes_at_length": (
        "more than 65,536 bytes",
        "pass",
        "def describe_backend(ops): return {'skip': 'x' * 99999}",
    ),
    "writes_junk": ("broke the worker protocol", "os.write(4, b'junk\\n')"),
    "kills_the_launcher": (
        "starts its workers was killed by SIGKILL",
        "os.kill(os.getppid(), 9)",
        "",
        "environment: {TMPDIR: .}",
    ),
}


def run_all(folder, table, skip, **how):
    return run(folder, [write_backend(folder, name, *row[skip:]) for name, row in table.items()], **how)


@pytest.fixture(scope="module")
def harmless(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harmless")
    noisy = f"import sys\n{FLOOD.format(200_000)}\nassert not sys.stdin.read()\nfile = open(__file__, 'rb', 0)"
    (folder / "noisy.py").write_text(noisy)
    return run_all(folder, HARMLESS, 0, input="for the engine alone\n")


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    return run_all(tmp_path_factory.mktemp("faulty"), FAULTY, 2)


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    return run_all(tmp_path_factory.mktemp("broken"), BROKEN, 1)


@pytest.mark.parametrize("name", HARMLESS)
def test_a_right_answer_passes_whatever_else_the_backend_does(harmless, name):
    assert harmless.verdicts(name) == {"pass"}, harmless.printed
    assert "noise " not in harmless.printed


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("name", FAULTY)
def test_a_bad_call_is_a_finding(faulty, name):
    kind, words, *_ = FAULTY[name]
    assert faulty.verdicts(name) == {"fail"}, faulty.result["errors"]
    assert any(each["kind"] == kind and words in json.dumps(each) for each in faulty.fails(name)), faulty.printed


@pytest.mark.slow
@pytest.mark.parametrize("name", BROKEN)
def test_a_backend_that_cannot_work_is_an_error(broken, name):
    assert BROKEN[name][0] in broken.error(name)
    assert not broken.verdicts(name)


@pytest.mark.slow
def test_exit_codes(harmless, faulty, broken):
    assert (harmless.status, faulty.status, broken.status) == (0, 1, 2)


@pytest.mark.slow
def test_a_program_that_is_no_worker(tmp_path):
    commands = {"absent": ["./absent"], "silent": ["true"], "chatty": [sys.executable, "-c", "print('usage: x')"]}
    for name, command in commands.items():
        (tmp_path / f"{name}.yaml").write_text(f"name: {name}\ncommand: {json.dumps(command)}")
    report = run(tmp_path, [f"{name}.yaml" for name in commands])
    assert report.status == 2
    assert "cannot run ./absent: No such file" in report.error("absent")
    assert "exited with status 0" in report.error("silent")
    assert "usage: x" in report.error("chatty")


@pytest.mark.slow
def test_reports_hold_only_named_environment_variables(tmp_path):
    backends = [write_backend(tmp_path, "wrong", "return np.fmin(x, y)"), write_backend(tmp_path, "dead", "os.abort()")]
    environment = {**os.environ, "DEPLOY_TOKEN": "made-up-secret", "OMP_NUM_THREADS": "1"}
    report = run(tmp_path, backends, NARROW, env=environment)
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert len(files) >= 6  # four reports, and a reproducer for each
    for text in [report.printed, *(path.read_text() for path in files)]:
        assert not any(words in text for words in ("DEPLOY_TOKEN", "made-up-secret", os.environ["PATH"]))
    assert report.result["backends"][0]["flags"]["OMP_NUM_THREADS"] == "1"


def test_many_long_errors_stay_within_the_limit_on_a_reply(tmp_path):
    backend = write_backend(tmp_path, "wordy", "raise ValueError(f'{time.perf_counter_ns()} ' * 60)")
    calls = single_call("minimum", (parse_operand("f32 [1]"), parse_operand("f32 [2]")), {}).repeated(30_000)
    with started(backend, ["minimum"]) as worker:
        assert {run.ending for run in worker.run([calls])[0].runs} == {"refused"}
