"""What people type, right and wrong."""

import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, stored_result

import conformance as package

pytestmark = pytest.mark.usefixtures("own_project")
BAD_SPEC = "op: twice\nsummary: Twice x.\noperands:\n  x: {dtypes: floating}\nshape: x\ndtype: x\nvalue: x + z\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run -b numpy --op minimun", "unknown op 'minimun'. Did you mean 'minimum'?"),
        ("run -b numpy --op ''", "unknown op ''"),
        ("run --dtype flaot32", "--dtype: unknown dtype 'flaot32'. Did you mean 'float32'?"),
        ("run --dtype torch.float32", "Did you mean 'float32'?"),
        ("run --dtype float", "Say how wide: float16, float32, float64."),
        ("run --dtype complex64", "Choose from: bool, int8"),
        ("run -b nunpy", "unknown backend 'nunpy'. Did you mean 'numpy'?"),
        ("run -b absent.py", "backend 'absent.py': no such file or folder"),
        ("run -b needs", "backend 'needs' cannot start: no_such_module is not installed"),
        ("run -b dies.py --op abs -j 1", "dies.py:1: ModuleNotFoundError: No module named 'no_such_module'"),
        ("run -b numpy --spec bad.yaml", "bad.yaml:7: value: "),
        ("run -b numpy --spec absent.yaml", "absent.yaml: cannot be read: No such file"),
        ("run -b numpy --op logical_and --dtype f32", "nothing to test: logical_and cannot take float32"),
        ("run -b some.py --op abs --dtype i8 -j 1", "some: abs (int8): the backend has no such op"),
        ("run -b some.py --op minimum --dtype bf16 -j 1", "some: minimum (bfloat16): not claimed"),
        ("run --profile quik", "--profile: 'quik' is not allowed here. Did you mean 'quick'?"),
        ("run --shard 3/2", "--shard: expected K/N"),
        ("run -b numpy --out some.py", "some.py: the reports cannot be written: it is not a folder"),
        ("run -b '\x1b[2J'", r"unknown backend '\x1b[2J'"),
        ("accept --reason why", "no result is there"),
    ],
)
def test_a_run_that_cannot_test_names_the_cause(arguments, message):
    Path("bad.yaml").write_text(BAD_SPEC)
    Path("dies.py").write_text("import no_such_module\n")
    Path("some.py").write_text("from numpy import minimum\n")
    Path("needs").mkdir()
    Path("needs/backend.yaml").write_text("adapter: ../some.py\nrequires: no_such_module\n")
    assert message in conformance(arguments, exits=2)


def test_common_spellings_work():
    conformance("run -b NumPy --op clip --op Clamp,clipByValue --dtype F32 --dtype half,Float32 --profile Quick -j 1")
    cells = [(cell["op"], cell["dtype"], cell["verdict"]) for cell in stored_result()["cells"]]
    assert cells == [("clip_by_value", "float16", "pass"), ("clip_by_value", "float32", "pass")]


def test_the_printed_accept_command_turns_the_same_run_green():
    Path("wrong.py").write_text("def negative(x):\n    return x\n")
    command = "run -b wrong.py --op negative --dtype i8 --profile quick -j 1 --baseline 'my known.yaml' --out elsewhere"
    printed = conformance(command, exits=1)
    assert "there is no my known.yaml yet" in printed
    conformance(next(line for line in printed.splitlines() if " accept " in line).removeprefix("  conformance "))
    conformance(command)


def test_an_empty_shard_says_so():
    assert "this shard has nothing to test" in conformance("run -b numpy --op abs --shard 2/2")


def test_version_and_list():
    assert conformance("--version") == f"conformance {package.__version__}\n"
    listed = conformance("list")
    assert all(word in listed for word in ("array-api:MODULE", "wasm", "tfjs", "clip_by_value"))


@pytest.mark.parametrize(("command", "also_spared"), [("--help", {"yaml", "conformance.yamlfile"}), ("list", set())])
def test_the_quick_commands_import_nothing_heavy(command, also_spared):
    arguments = [sys.executable, "-X", "importtime", "-m", "conformance", command]
    done = subprocess.run(arguments, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "hypothesis", "jinja2", "rich", "tensorflow", "torch", "jax", *also_spared}
