"""NumPy, JAX, PyTorch and ONNX Runtime: operands arrive as they are, and real faults are found and reproduced.

The gate runs every op on each. These tests pin what it cannot see: that a fault is the framework's, not the adapter's.
"""

import subprocess
import sys

import pytest
from command_line import conformance, stored_fails, stored_result
from installed_tools import module

from conformance import bundled

pytestmark = pytest.mark.usefixtures("own_project")


def run(backend, options, exits):
    module(backend, f"pip install {backend}")
    conformance(f"run --backend {backend} {options} --profile quick --jobs 1", exits)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("backend", ["jax", "torch", "onnxruntime"])
def test_the_dtypes_that_are_hardest_to_hand_over_pass(backend):
    run(backend, "--op cast --dtype int64 --dtype bfloat16", exits=0)
    assert {cell["dtype"]: cell["verdict"] for cell in stored_result()["cells"]} == {
        "int64": "pass",
        "bfloat16": "pass",
    }
    assert backend in stored_result()["backends"][0]["versions"]


@pytest.mark.parametrize(
    ("backend", "options", "kind", "sign"),
    [
        ("numpy", "--op clip --dtype bfloat16", "promotion", "float32"),
        ("jax", "--op relu6 --dtype int8", "promotion", "float64"),
        ("torch", "--op clip --dtype int8", "error", "invalid combination of arguments"),
        ("onnxruntime", "--op reduce_max --dtype bool", "shape", "empty set"),
    ],
)
@pytest.mark.slow
@pytest.mark.sampled
def test_a_real_fault_is_found_and_shows_without_the_harness(backend, options, kind, sign):
    run(backend, options, exits=0)
    (finding,) = [each for each in stored_fails().values() if each["kind"] == kind]
    assert finding["upstream"]
    assert "conformance" not in finding["reproducer"]["source"]
    done = subprocess.run([sys.executable, f"reports/latest/repro/{finding['id']}.py"], capture_output=True, text=True)
    assert done.returncode == 1
    assert sign in done.stderr


def test_jax_keeps_a_bounded_number_of_compiled_functions():
    module("jax", "pip install jax")
    script = """
import adapter, jax.extend, numpy as np
adapter.MOST_SIGNATURES = 3
negative = adapter.on_device(adapter.jnp.negative, ["tensor"])
for length in range(2, 14):
    negative(np.ones(length, "int32"))
print(len(jax.extend.backend.get_backend().live_executables()))
"""
    kept = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=bundled.BACKENDS / "jax")
    assert 0 < int(kept) <= 3
