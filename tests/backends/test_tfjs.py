"""The TF.js backends, `conformance install` and docs/tfjs.md, against the real packages."""

import contextlib
import os
import re
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest
from backend_support import COMMAND, run
from command_line import conformance, sentence, stored_fails, stored_result
from installed_tools import installed, program

PAGE = (Path(__file__).parents[2] / "docs" / "tfjs.md").read_text(encoding="utf-8")
INSTALL, TRY, OTHER_VERSION, _ = re.findall(r"^```sh\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
QUICK = ["--profile", "quick", "--jobs", "1"]


def node(script, *arguments, **how):
    """Its exit code, and what it said."""
    done = subprocess.run(["node", script, *arguments], capture_output=True, text=True, timeout=300, **how)
    return done.returncode, done.stderr.strip()


def reproduce(finding, folder, backend=None, **how):
    """Run a finding's script, perhaps on another of TF.js's backends."""
    source = finding["reproducer"]["source"]
    script = folder / "script.js"
    script.write_text(source.replace('wasm"', f'{backend}"') if backend else source)
    return node(script, **how)


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    ops = ["--op", "clip_by_value", "--op", "minimum"]
    return run(tmp_path_factory.mktemp("run"), installed("tfjs-cpu", "tfjs-wasm"), [*ops, *QUICK])


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("op", "dtype", "words", "complaint"),
    [
        ("clip_by_value", "int32", "float32", "element 0 is"),
        ("clip_by_value", "float32", "garbage", "element 0 is"),
        ("clip_by_value", "float32", "NaN in x:", "not NaN"),
        ("minimum", "float32", "NaN in y", "not NaN"),
    ],
)
def test_a_fault_of_wasm_is_found_and_its_script_shows_it(report, tmp_path, op, dtype, words, complaint):
    fails = [each for each in report.fails("tfjs-wasm") if each["op"] == op and dtype in each["dtypes"]]
    (finding,) = [each for each in fails if words in sentence(each)]
    status, said = reproduce(finding, tmp_path)
    assert status == 1
    assert complaint in said
    assert reproduce(finding, tmp_path, backend="cpu")[0] == 0


@pytest.mark.slow
def test_a_write_past_the_result_is_found_and_its_script_shows_it(tmp_path):
    report = run(tmp_path, installed("tfjs-wasm"), ["--op", "where", "--dtype", "bool", *QUICK])
    (finding,) = [each for each in report.fails("tfjs-wasm") if "outside its buffers" in sentence(each)]
    status, said = reproduce(finding, tmp_path)
    assert status == 1
    assert "wrote past the end" in said


def test_int32_with_a_number_becomes_float32_which_is_allowed_but_shown(report):
    assert "minimum" not in {each["op"] for each in report.fails("tfjs-cpu")}
    (finding,) = [each for each in report.result["findings"] if (each["op"], each["kind"]) == ("minimum", "promotion")]
    assert (finding["verdict"], finding["backends"]) == ("differs", ["tfjs-cpu", "tfjs-wasm"])
    assert "int32 with Python int becomes float32" in finding["summary"]


@pytest.mark.slow
@pytest.mark.sampled
def test_every_op_is_mapped_to_the_right_function():
    """A wrong function would fail in every dtype and on ordinary values, and so with no trigger."""
    conformance(f"run --backend {installed('tfjs-cpu')[0]} --profile quick --jobs 1")
    cells = stored_result()["cells"]
    untested = {cell["op"] for cell in cells} - {cell["op"] for cell in cells if cell["calls"]}
    lacking = {f"bitwise_{name}" for name in ("or", "xor", "not", "left_shift", "right_shift")}
    lacking |= {"argsort", "sort", "roll", "scatter_add", "take_along_axis", "quantize", "dequantize"}
    assert untested == lacking | {
        "log2",
        "hypot",
        "logaddexp",
        "silu",
        "gelu",
        "gelu_tanh",
        "hardswish",
        "layer_norm",
        "rms_norm",
        "attention",
    }
    always_wrong = [(each["op"], each["dtypes"]) for each in stored_fails().values() if [] in each["triggers"]]
    assert always_wrong == [("floor_divide", ["float32"])]  # it returns int32


@pytest.mark.parametrize(
    ("backend", "call", "got"),
    [
        ("tfjs-wasm", 'cast "int32 [2]" dtype=bool', "bool data with a value outside bool"),
        ("tfjs-cpu", 'cast "int32 [16777217]" dtype=float32', "float32 data with a value outside float32"),
        ("tfjs-wasm", 'remainder "int32 [1]" "int32 [0]"', "exited with status 1"),
    ],
)
def test_the_worker_repairs_nothing(backend, call, got):
    assert got in conformance(f"try {call} --backend {installed(backend)[0]}", exits=1)


def test_the_call_in_the_docs():
    installed("tfjs-cpu", "tfjs-wasm")
    printed = conformance(TRY.removeprefix("conformance"), exits=1)
    (shown,) = re.findall(r"^```text\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
    assert [part for part in shown.split("\n\n") if part not in printed] == []


def test_install_refuses_a_backend_without_npm_packages():
    assert "'numpy' needs no npm package" in conformance("install numpy", exits=2)


def test_install_without_npm(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "npm is not on PATH" in conformance("install tfjs-cpu", exits=2)


def test_install_when_npm_fails(tmp_path, monkeypatch):
    program("npm")
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "empty"))
    assert "npm could not install the packages" in conformance("install tfjs-cpu@.", exits=2)


@pytest.mark.slow
@pytest.mark.sampled
def test_install_and_a_second_version_as_in_the_docs(tmp_path, monkeypatch):
    program("npm")
    installed("tfjs-webgl")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "my cache"))
    assert "conformance install tfjs-cpu" in conformance("run --backend tfjs-cpu --op minimum", exits=2)
    assert "Ready: tfjs-cpu, tfjs-wasm, tfjs-webgl" in conformance(INSTALL.removeprefix("conformance"))
    get_old, compare = OTHER_VERSION.splitlines()
    subprocess.run(shlex.split(get_old), check=True)
    conformance(compare.removeprefix("conformance") + " --jobs 1", exits=1)
    (finding,) = stored_fails().values()
    assert (finding["kind"], finding["backends"]) == ("promotion", ["tfjs-cpu@old"])
    script = f"reports/latest/repro/{finding['id']}.js"
    assert node(script)[0] == 1
    assert node(script, tmp_path / "my cache" / "conformance" / "npm")[0] == 0


class Traces:
    """The processes and temporary files of commands that are given its environment."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "TMPDIR": str(folder)}
        folder.mkdir()

    def processes(self):
        """Chromium overwrites its environment, but names its profile's folder in each process's command."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                command = (process / "cmdline").read_bytes()
                if bytes(self.folder) in command + (process / "environ").read_bytes():
                    found.append(command)
        return found

    def has_page(self):
        return any(b"--type=renderer" in command for command in self.processes())

    def left(self):
        return [*self.processes(), *self.folder.iterdir()]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.2)
    return condition()


@pytest.fixture
def traces(tmp_path):
    """Nothing of them may outlast the test."""
    installed("tfjs-webgl")
    each = Traces(tmp_path / "temporary")
    yield each
    assert wait_until(lambda: not each.left()), each.left()


@pytest.mark.slow
@pytest.mark.sampled
def test_webgl_runs_shaders_even_on_one_element(tmp_path, traces):
    options = ["--op", "ceil", "--dtype", "float32", *QUICK]
    (finding,) = run(tmp_path, ["tfjs-webgl"], options, env=traces.environment).fails()
    assert "subnormal" in sentence(finding)
    assert reproduce(finding, tmp_path, env=traces.environment)[0] == 1
    source = finding["reproducer"]["source"]
    finding["reproducer"]["source"] = source.replace('"WEBGL_CPU_FORWARD", false', '"WEBGL_CPU_FORWARD", true')
    assert reproduce(finding, tmp_path, env=traces.environment)[0] == 0


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_browser_outlasts_a_run_that_is_stopped(traces, ending):
    with subprocess.Popen([*COMMAND, "--backend", "tfjs-webgl", "--jobs", "1"], env=traces.environment) as process:
        had_page = wait_until(traces.has_page)
        process.send_signal(ending)
    assert had_page
