"""`array-api:MODULE`, on real libraries and on small ones with one flaw each."""

import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, sentence, stored_fails, stored_result
from installed_tools import module

pytestmark = pytest.mark.usefixtures("own_project")

NARROW = "--op minimum --dtype int64 --dtype float32 --profile quick --jobs 1"
EAGER = """\
import numpy as np
from numpy import asarray, float32, int64, minimum
"""
LAZY = """\
import numpy as np
from numpy import float32, int64


class Lazy:
    def __init__(self, compute, dtype, shape):
        self.compute, self.dtype, self.shape = compute, dtype, shape

    def __array__(self, dtype=None, copy=None):
        return np.asarray(self.compute())


def asarray(values):
    return Lazy(lambda: values, values.dtype, values.shape)


def minimum(x, y):
    dtype, shape = np.result_type(x.dtype, y.dtype), np.broadcast_shapes(x.shape, y.shape)
    return Lazy(lambda: np.minimum(x, y), {declared})
"""


def run_library(source, options=NARROW, exits=0):
    Path("library.py").write_text(source)
    return conformance(f"run --backend array-api:library {options}", exits)


def verdicts():
    return {(cell["op"], cell["dtype"]): cell["verdict"] for cell in stored_result()["cells"]}


def flags():
    return stored_result()["backends"][0]["flags"]


@pytest.mark.slow
@pytest.mark.sampled
def test_the_reference_agrees_with_array_api_strict_on_every_op():
    module("array_api_strict", "pip install array-api-strict")
    dtypes = "bool,int8,int64,uint8,uint64,float32,float64"
    conformance(f"run --backend array-api:array_api_strict --dtype {dtypes} --profile quick --jobs 1", exits=1)
    # It calls NumPy, whose short cut for this exponent breaks the standard: see docs/faults.md.
    assert [(each["op"], each["triggers"][0][0]) for each in stored_fails().values()] == [("pow", "exactly(y, 0.5)")]
    passing = {op for (op, _), verdict in verdicts().items() if verdict in ("pass", "fail")}
    activations = {"relu", "relu6", "sigmoid", "silu", "softplus", "gelu", "gelu_tanh", "elu", "hardswish"}
    of_networks = {
        "softmax",
        "log_softmax",
        "layer_norm",
        "rms_norm",
        "attention",
        "conv2d",
        "max_pool2d",
        "avg_pool2d",
    }
    others = {"erf", "rsqrt", "logsumexp", "pad", "slice", "resize", "scatter_add", "top_k", "quantize", "dequantize"}
    assert {op for op, _ in verdicts()} - passing == {*activations, *of_networks, *others}


def test_a_library_that_flushes_subnormals_keeps_its_floats():
    flushing = "np.where(abs(x) < np.finfo(x.dtype).tiny, x * 0, x) if x.dtype.kind == 'f' else x"
    run_library(f"{EAGER}asarray = lambda x: np.asarray({flushing})")
    assert verdicts() == {("minimum", "int64"): "pass", ("minimum", "float32"): "pass"}


@pytest.mark.slow
@pytest.mark.parametrize(("body", "exits"), [("np.divide(x, y)", 0), ("1 / 0", 0), ("np.floor_divide(x, y)", 1)])
def test_integers_are_divided_into_floats_or_refused(body, exits):
    source = (
        "import numpy as np\ndef divide(x, y):\n    return {} if np.result_type(x, y).kind != 'f' else np.divide(x, y)"
    )
    Path("kernels.py").write_text(source.format(body))
    conformance("run --backend kernels.py --dtype int32 --profile quick --jobs 1", exits)
    for fail in stored_fails().values():
        script = [sys.executable, f"reports/latest/repro/{fail['id']}.py"]
        assert "must be refused or give floats" in subprocess.run(script, capture_output=True, text=True).stderr
        Path("kernels.py").write_text(source.format("np.divide(x, y)"))
        assert subprocess.run(script).returncode == 0


def test_attributes_reach_the_library():
    module("array_api_strict", "pip install array-api-strict")
    conformance(
        "run --backend array-api:array_api_strict --op cast --op reduce_min --dtype float32 --profile quick -j1"
    )
    assert verdicts() == {("cast", "float32"): "pass", ("reduce_min", "float32"): "pass"}


def test_dask_is_computed_and_both_its_versions_are_reported():
    module("dask", "pip install dask array-api-compat")
    conformance("run --backend array-api:array_api_compat.dask.array --op sign --dtype int8 --profile quick --jobs 1")
    assert verdicts() == {("sign", "int8"): "pass"}
    assert {"array_api_compat", "dask"} <= set(stored_result()["backends"][0]["versions"])


def test_claims_come_from_the_inspection_api():
    inspection = """
class __array_namespace_info__:
    def capabilities(self):
        return {"max dimensions": 2}

    def dtypes(self, *, kind):
        return {"float32": float32}


def minimum(x, y):
    assert max(x.ndim, y.ndim) <= 2
    return np.minimum(x, y)
"""
    run_library(EAGER + inspection, f"{NARROW} --op maximum", exits=2)  # it has no maximum
    assert verdicts() == {
        ("minimum", "float32"): "pass",
        ("minimum", "int64"): "gap",
        ("maximum", "float32"): "gap",
        ("maximum", "int64"): "gap",
    }


@pytest.mark.parametrize(("version", "exits"), [("2023.12", 0), ("2024.12", 1)])
def test_python_scalars_are_asked_of_the_versions_that_have_them(version, exits):
    arrays_only = f"""
__array_api_version__ = "{version}"


def minimum(x, y):
    return np.minimum(x.copy(), y.copy())
"""
    run_library(EAGER + arrays_only, exits=exits)
    assert ["Python scalar" in sentence(each) for each in stored_fails().values()] == [True] * exits


@pytest.mark.parametrize(
    ("handed_over", "lost", "int64"),
    [
        ("values.astype(float).astype(values.dtype)", "int64", "gap"),
        (
            "np.sort(values) if values.dtype == int64 and min(values.strides or [0]) < 0 else values",
            "reversed layout",
            "pass",
        ),
        ("values if values.ndim else np.array(values.item())", "rank 0", "pass"),
    ],
)
def test_a_lossy_hand_over_is_not_blamed_on_the_op(handed_over, lost, int64):
    run_library(f"{EAGER}\ndef asarray(values):\n    return {handed_over}\n")
    assert verdicts() == {("minimum", "int64"): int64, ("minimum", "float32"): "pass"}
    assert [name for name in flags() if name.startswith("not claimed")] == [f"not claimed: {lost}"]


def test_a_lazy_array_may_leave_its_sizes_unknown():
    run_library(LAZY.format(declared="dtype, (None,) * len(shape)"))
    assert set(verdicts().values()) == {"pass"}


@pytest.mark.slow
@pytest.mark.parametrize("declared", ["np.dtype(float32), shape", "dtype, x.shape"])
def test_a_lazy_array_must_compute_what_it_declares(declared):
    run_library(LAZY.format(declared=declared), exits=1)
    assert {(each["kind"], each["symptom"]) for each in stored_fails().values()} == {("shape", "misdeclared")}
    script = [sys.executable, f"reports/latest/repro/{next(iter(stored_fails()))}.py"]
    assert "it declares" in subprocess.run(script, capture_output=True, text=True).stderr
    Path("library.py").write_text(LAZY.format(declared="dtype, shape"))
    assert subprocess.run(script).returncode == 0


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import absent_dependency", "cannot import library"),
        ("", "library has no asarray"),
        ("from numpy import float32\nasarray = list", "no array survives the trip"),
        (EAGER + "__array_namespace_info__ = object", "the inspection API of library raises AttributeError"),
    ],
)
def test_a_module_that_cannot_be_tested_is_an_error(source, message):
    assert message in " ".join(run_library(source, exits=2).split())
