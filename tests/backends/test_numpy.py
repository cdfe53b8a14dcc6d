"""The numpy backend in another environment, which has NumPy and nothing else."""

import importlib.metadata
import subprocess
import venv

import pytest
from backend_support import run
from command_line import conformance


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """It has links to this environment's NumPy, so that nothing is downloaded."""
    folder = tmp_path_factory.mktemp("environments") / "bare"
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    numpy = importlib.metadata.distribution("numpy")
    for name in {file.parts[0] for file in numpy.files} - {".."}:
        (packages / name).symlink_to(numpy.locate_file(name))
    assert subprocess.run([folder / "bin" / "python", "-c", "import ml_dtypes"], capture_output=True).returncode
    return folder


@pytest.fixture(scope="module")
def report(bare):
    options = ["--op", "minimum,cast,pad", "--dtype", "int8,float16,bfloat16", "--profile", "quick", "--jobs", "1"]
    return run(bare.parent, ["numpy", f"numpy@{bare}"], options)


@pytest.mark.slow
@pytest.mark.sampled
def test_only_bfloat16_is_a_gap(report):
    assert not report.result["errors"]
    cells = report.result["cells"]
    gaps = {(cell["backend"], cell["op"], cell["dtype"]) for cell in cells if cell["verdict"] == "gap"}
    assert gaps == {("numpy@bare", op, "bfloat16") for op in ("minimum", "cast", "pad")}
    assert ["ml_dtypes" in each["versions"] for each in report.result["backends"]] == [True, False]


def test_no_call_fails_for_want_of_ml_dtypes(report):
    """bfloat16 may also be another operand's dtype, or the one to cast to."""
    assert [each["summary"] for each in report.fails("numpy@bare") if "numpy" not in each["backends"]] == []


def test_a_reproducer_runs_there(report, bare):
    fails = report.fails("numpy@bare")
    assert fails, "NumPy has mended `pad`: choose another fault from docs/faults.md"
    for finding in fails:
        script = bare.parent / "out" / "repro" / f"{finding['id']}.py"
        done = subprocess.run([bare / "bin" / "python", script], capture_output=True, text=True)
        assert done.returncode == 1
        assert "pad_width" in done.stderr, done.stderr


@pytest.mark.usefixtures("own_project")
@pytest.mark.parametrize("call", ['minimum "bfloat16 [1]" 2', 'cast "float32 [1]" dtype=bfloat16'])
def test_a_call_with_bfloat16_is_not_judged(bare, call):
    assert "unclaimed" in conformance(f"try {call} --backend numpy@{bare}")
