"""The TensorFlow and LiteRT backends and docs/tensorflow.md, against the real packages.

Each start of TensorFlow takes seconds, so tests share runs. The gate runs every op.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from backend_support import run
from command_line import conformance, stored_fails, stored_result
from installed_tools import installed
from manual import follow

pytestmark = pytest.mark.usefixtures("own_project")
ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "tensorflow.md").read_text(encoding="utf-8")
TRY, SPECIMEN, OTHER_VERSION = re.findall(r"^```sh\n[^`]*```\n\n```text\n[^`]*```", PAGE, re.MULTILINE)
QUICK = ["--profile", "quick", "--jobs", "1"]


def reproduce(finding):
    """The exit code of a finding's script in a plain process, and what it said."""
    done = subprocess.run([sys.executable, "-c", finding["reproducer"]["source"]], capture_output=True, text=True)
    return done.returncode, done.stderr


def nan_fails(report, backend):
    return [each for each in report.fails(backend) if each["rule"] in ("nan", "nan-bound")]


@pytest.fixture(scope="module")
def eager(tmp_path_factory):
    options = ["--op", "clip_by_value", "--dtype", "int8,uint64,float32", *QUICK]
    return run(tmp_path_factory.mktemp("eager"), installed("tensorflow", "tensorflow-raw"), options)


@pytest.mark.slow
@pytest.mark.sampled
def test_eager_mode_has_its_three_faults_and_keeps_nan(eager):
    assert {each["kind"] for each in eager.fails("tensorflow")} == {"crash", "shape", "state"}


def test_a_scalar_that_wraps_around_is_allowed_and_recorded(eager):
    tables = [each for each in eager.result["probes"] if each["question"] == "out-of-range-scalar"]
    assert "44" in [answer["text"] for each in tables for answer in each["answers"].values() if answer.get("lossy")]


def test_the_raw_op_ignores_a_nan_bound_and_lacks_a_kernel(eager):
    fails = {each["kind"]: each["dtypes"] for each in eager.fails("tensorflow-raw")}
    assert fails.keys() == {"missing-kernel", "value"}
    assert "uint64" in fails["missing-kernel"] and "float32" in fails["value"]
    assert nan_fails(eager, "tensorflow-raw")


@pytest.mark.slow
def test_the_scalar_cache_shows_without_the_harness(eager):
    status, said = reproduce(next(each for each in eager.fails("tensorflow") if each["kind"] == "state"))
    assert status == 1
    assert re.search(r"is 0.0, not -0.0|is -0.0, not 0.0", said)


@pytest.mark.slow
@pytest.mark.sampled
def test_xla_drops_nan_where_eager_mode_keeps_it():
    installed("tensorflow")
    follow(TRY)


def test_the_specimen_fails_with_tensorflows_own_error():
    Path("examples").symlink_to(ROOT / "examples")
    installed("tensorflow")
    follow(SPECIMEN)
    assert [(each["kind"], each["dtypes"]) for each in stored_fails().values()] == [("promotion", ["int32"])]


@pytest.fixture(scope="module")
def litert(tmp_path_factory):
    options = ["--op", "clip_by_value", "--dtype", "int16,int32,float32", *QUICK]
    return run(tmp_path_factory.mktemp("litert"), installed("litert"), options)


@pytest.mark.slow
@pytest.mark.sampled
def test_litert_drops_nan_and_its_script_shows_it(litert):
    status, said = reproduce(nan_fails(litert, "litert")[0])
    assert status == 1
    assert "not nan" in said


@pytest.mark.slow
def test_constant_bounds_are_other_cases_than_tensors(litert):
    """The converter rewrites the constants 0 and 6 to a Relu6, which it has for no integer."""
    refusals = [each for each in litert.fails() if "tf.Relu6" in each["evidence"]["actual"]]
    bounds = {each["evidence"]["call"]["operands"]["max"] for each in refusals}
    assert bounds
    assert bounds <= {"6", "constant int32 [6]", "constant int32 6"}


@pytest.mark.slow
def test_a_dtype_that_does_not_convert_is_a_gap(litert):
    (cell,) = [each for each in litert.result["cells"] if each["dtype"] == "int16"]
    assert cell["verdict"] == "gap"
    assert "ConverterError" in cell["note"]


@pytest.mark.slow
def test_an_old_release_lacks_int16_and_diff_shows_it_fixed():
    folder = os.environ.get("CONFORMANCE_OLD_TENSORFLOW")
    if not folder:
        pytest.skip("set CONFORMANCE_OLD_TENSORFLOW to the full path of the environment that docs/tensorflow.md makes")
    Path("tf21").symlink_to(folder)
    installed("tensorflow")
    follow(OTHER_VERSION)
    assert sorted((each["op"], each["kind"]) for each in stored_fails("old").values()) == [
        ("maximum", "missing-kernel"),
        ("minimum", "missing-kernel"),
    ]


@pytest.mark.slow
@pytest.mark.sampled
def test_lossy_numpy_operands_and_flushing_reductions_differ():
    conformance("run --backend tensorflow,numpy --op minimum,argmin --dtype int32,float32 --profile quick -j 1", (0, 1))
    differs = {(each["op"], each["rule"]): each for each in stored_result()["findings"] if each["verdict"] == "differs"}
    assert "gives 2 (losing values) on tensorflow" in differs["minimum", "host-array"]["summary"]
    assert "gives 1 on numpy; gives 0 on tensorflow" in differs["argmin", "subnormals"]["summary"]
