"""Stating, measuring and comparing accuracy, as a user does it."""

from pathlib import Path

import numpy as np
import pytest
from command_line import conformance, sentence, stored_fails, stored_result

pytestmark = pytest.mark.usefixtures("own_project")
QUICK = "--op exp --dtype float32 --profile quick --jobs 1"
OFF_BY = """\
import numpy as np


def exp(x):
    right = np.exp(x.astype(np.float64))
    return np.where((x > 1) & (x < 2), right + {} * np.spacing(right.astype(x.dtype)), right).astype(x.dtype)
"""
FAST = """\
import os
import numpy as np


def exp(x):
    if not np.all(np.abs(x) <= 10):
        os.abort()
    return (np.exp(x.astype(np.float64)) * {}).astype(x.dtype)
"""
FAST_MANIFEST = "ops:\n  exp:\n    domain: {x: [-10, 10]}\n    accuracy: {relative: 1e-4, source: Our README.}"


def backend(source, manifest=""):
    Path("kernels.py").write_text(source)
    Path("backend.yaml").write_text(f"name: mine\nadapter: kernels.py\n{manifest}\n")
    return "--backend backend.yaml"


def measured(folder="reports/latest"):
    (cell,) = stored_result(folder)["cells"]
    return cell["accuracy"]


@pytest.mark.slow
def test_a_pass_has_its_worst_error_and_a_promise_is_held():
    conformance(f"run {backend(OFF_BY.format(2))} {QUICK}")
    assert 2.4 < measured()["ulps"] <= 2.5
    assert [x for x, ulps, _ in measured()["points"] if ulps > 0.51] == [pytest.approx(1.5, abs=0.5)]
    conformance(f"run {backend(OFF_BY.format(2), 'accuracy: {ulps: 1, source: Our README.}')} {QUICK}", exits=1)
    (fail,) = stored_fails().values()
    assert sentence(fail) == "float32 for x from 1 to 2: the result is inaccurate, by up to 3 ulp"
    assert "within 1 ulp of the true value. Source: Our README." in fail["citation"]


def test_a_variant_or_a_dtype_may_promise_another():
    manifest = "accuracy: {ulps: 1}\nvariants: {lax: {ops: {exp: {accuracy: {dtypes: {float32: {ulps: 3}}}}}}}"
    backend(OFF_BY.format(2), manifest)
    assert "FAIL" not in conformance("try exp 'float32 1.5' --backend backend.yaml:lax")
    assert "wrong on mine." in conformance("try exp 'float32 1.5' --backend backend.yaml", exits=1)
    assert "wrong on mine, lax." in conformance("try exp 'float16 1.5' --backend backend.yaml", exits=1)


@pytest.mark.parametrize(("factor", "exits"), [(1.00009, 0), pytest.param(1.00011, 1, marks=pytest.mark.slow)])
def test_a_fast_library_is_tested_on_its_domain_alone(factor, exits):
    conformance(f"run {backend(FAST.format(factor), FAST_MANIFEST)} --op exp --dtype float32 --jobs 1", exits)
    assert [fail["kind"] for fail in stored_fails().values()] == ["value"] * exits
    assert stored_result()["cells"][0]["distinct_values"] > 500_000


def test_a_dtype_with_no_value_in_the_domain_is_a_gap():
    source = "import numpy as np\ndef abs(x):\n    assert np.all((x >= 1e5) & (x <= 1e6))\n    return x.copy()"
    dtypes = "--dtype float16,float32,int8,int32"
    conformance(f"run {backend(source, 'claims: {domain: {x: [1e5, 1e6]}}')} --op abs {dtypes} --profile quick -j 1")
    assert [cell["dtype"] for cell in stored_result()["cells"] if cell["verdict"] == "pass"] == ["int32", "float32"]


@pytest.mark.slow
def test_a_wrong_sign_at_huge_arguments_is_not_put_down_to_range_reduction():
    source = "import numpy as np\ndef cos(x):\n    return np.where((x > 1e7) & (x < 1e8), -np.cos(x), np.cos(x))"
    conformance(f"run {backend(source)} {QUICK.replace('exp', 'cos')}", exits=1)
    assert not [fail for fail in stored_fails().values() if "range reduction" in fail["summary"]]


def test_a_narrower_domain_turns_the_gate_red():
    conformance(f"run {backend(FAST.format(1), FAST_MANIFEST)} {QUICK}")
    conformance("accept --coverage")
    narrower = backend(FAST.format(1), FAST_MANIFEST.replace("-10", "0"))
    assert "x outside [0.0, 10.0]" in conformance(f"run {narrower} {QUICK}", exits=1)
    assert "beyond the backend's claim `domain`" in conformance(f"try exp 'float32 [-1]' {narrower}")


def test_the_climb_finds_a_peak_that_no_sample_hits():
    peak = "12 * np.maximum(0, 1 - np.abs(x - 1.2345) / 3e-3) ** 0.25 * (1 / (1 + np.abs(x - 1.2345) * 5e5)) ** 0.2"
    conformance(
        f"run {backend(OFF_BY.format(peak), 'accuracy: {ulps: 11}')} --op exp --dtype float32 --jobs 1", exits=1
    )
    assert [fail["source"] for fail in stored_fails().values()] == ["climb"]


def test_a_sweep_has_the_true_worst_error():
    conformance(f"run {backend(OFF_BY.format(2))} --op exp --dtype float16 --profile exhaustive --jobs 1")
    x = np.arange(1 + 2**-10, 2, 2**-10)
    right = np.exp(x)
    given = (right + 2 * np.spacing(right.astype(np.float16))).astype(np.float16)
    errors = np.abs(given - right) / 2.0 ** (np.floor(np.log2(right)) - 10)
    assert measured()["ulps"] == pytest.approx(errors.max(), abs=0.001)
    assert measured()["at"].endswith(f"at x = {np.float16(x[errors.argmax()])!s}")


def test_diff_shows_a_loss_of_accuracy_and_try_each_error():
    for name, ulps in (("old", 0), ("new", 3)):
        conformance(f"run {backend(OFF_BY.format(ulps))} {QUICK} --out {name}")
    assert "exp on mine, float32: 0.50 -> 3.4" in conformance("diff old new", (0, 1))
    assert "No change in behaviour" in conformance("diff new old")
    assert "error     2.80 ulp: 4.4816904 for 4.48168907e+00, at x = 1.5" in conformance(
        "try exp 'float32 1.5' --backend ."
    )


@pytest.mark.slow
def test_a_known_inaccuracy_hides_no_worse_one():
    conformance(f"run {backend(OFF_BY.format(30))} {QUICK}", exits=1)
    conformance("accept --reason known")
    conformance(f"run --backend backend.yaml {QUICK} --seed 5")
    conformance(f"run {backend(OFF_BY.format(31))} {QUICK}", exits=1)


@pytest.mark.parametrize(
    ("body", "exits"),
    [
        ("x / (1 + np.exp(-x)) * y", 0),
        ("x * (1 / (1 + np.exp(-x))) * y", 0),
        pytest.param("x / (1 + np.exp(-1.0001 * x)) * y", 1, marks=pytest.mark.slow),
    ],
)
def test_a_spec_of_ones_own_may_use_the_functions(body, exits):
    operands = "operands: {x: {dtypes: floating}, y: {dtypes: floating}}\nshape: broadcast(x, y)\ndtype: promote(x, y)"
    Path("swiglu.yaml").write_text(f"op: swiglu\n{operands}\nvalue: silu(x) * y")
    source = f"import numpy as np\ndef swiglu(x, y):\n    return {body}"
    conformance(
        f"run {backend(source, 'claims: {mixed_dtypes: false}')} --spec swiglu.yaml {QUICK.replace('exp', 'swiglu')}",
        exits,
    )


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("accuracy: opncl", "backend.yaml:3: accuracy: unknown limits 'opncl'. Did you mean 'opencl'?"),
        ("accuracy: {source: x}", "give `ulps`, `relative`, `absolute` or `inherited`"),
        ("accuracy: {ulps: -1}", "backend.yaml:3: accuracy.ulps: acos: a limit cannot be negative"),
        ("ops: {exp: {accuracy: {ulps: 2 * y}}}", "backend.yaml:3: ops.exp.accuracy.ulps: exp: unknown name 'y'"),
        ("ops: {exp: {accuracy: {ulps: 2 ** x}}}", "Write pow(x, y)"),
        ("ops: {exp: {accuracy: {ulps: 1, input_ulps: {z: 1}}}}", "unknown operand 'z'"),
        ("ops: {matmul: {accuracy: {ulps: 1}}}", "an accuracy is for an elementwise op"),
        ("ops: {gelu: {accuracy: opencl}}", "gelu: this states no limit for the op"),
        ("ops: {exp: {domain: {x: [1, 0]}}}", "ops.exp.domain.x: expected the least value, and then the greatest"),
        ("ops: {exp: {domain: {z: [0, 1]}}}", "ops.exp.domain.z: there is no such operand"),
    ],
)
def test_a_bad_statement_is_refused(manifest, message):
    assert message in " ".join(conformance(f"run {backend(OFF_BY.format(0), manifest)} {QUICK}", exits=2).split())
