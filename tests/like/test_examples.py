"""Each example's wrong kernel passes the usual test, and fails ours for the right reason. Its sound one passes both."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import conformance, sentence, stored_fails
from installed_tools import module

pytestmark = pytest.mark.usefixtures("own_project")
EXAMPLES = Path(__file__).parents[2] / "examples"


def randn(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


USUAL_OPERANDS = {
    "swiglu": [randn(64, 1024)],
    "rotary": [randn(4, 16, 64), np.arange(16, dtype=np.int32)],
    "cross-entropy": [randn(64, 1000), np.arange(64)],
    "attention": [randn(2, 100, 32), randn(2, 128, 32), randn(1, 2, 128, 32)[0]],
}


@pytest.mark.parametrize("name", USUAL_OPERANDS)
def test_the_usual_test_passes_both(name):
    op = name.replace("-", "_")
    expected, *results = (
        runpy.run_path(EXAMPLES / name / f"{each}.py")[op](*USUAL_OPERANDS[name])
        for each in ("reference", "sound", "wrong")
    )
    for result in results:
        np.testing.assert_allclose(result, expected, rtol=1.3e-6, atol=1e-5)  # as torch.testing.assert_close


def only_fail(name):
    """A run that is only compared with stays on the quick profile when it fails."""
    folder = EXAMPLES / name
    conformance(
        f"run -b {folder}/sound.py --compare-with {folder}/wrong.py --like {folder}/reference.py --profile quick"
    )
    (fail,) = stored_fails().values()
    assert fail["backends"] == ["wrong"]
    return fail


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("swiglu", "above 88.7"),
        pytest.param("rotary", "above 2048", marks=pytest.mark.slow),
        pytest.param("cross-entropy", "large negative value in logits", marks=pytest.mark.slow),
        pytest.param("attention", "n no multiple of 64", marks=pytest.mark.slow),
    ],
)
def test_only_the_wrong_one_fails(name, says):
    assert says in sentence(only_fail(name))


@pytest.mark.slow
@pytest.mark.sampled
def test_a_triton_kernel_runs_in_the_interpreter():
    module("triton", "pip install triton")
    fail = only_fail("triton-norm")
    assert fail["symptom"] == "unwritten" and "513 or more" in sentence(fail)
    script = [sys.executable, f"reports/latest/repro/{fail['id']}.py"]
    assert subprocess.run(script, capture_output=True).returncode == 1
    assert subprocess.run([*script, EXAMPLES / "triton-norm" / "sound.py"]).returncode == 0


@pytest.mark.slow
@pytest.mark.sampled
def test_a_triton_kernel_in_the_calling_script():
    """As in a notebook, it was decorated in a process that would compile it."""
    module("triton", "pip install triton")
    sources = [(EXAMPLES / "triton-norm" / f"{name}.py").read_text() for name in ("reference", "sound")]
    call = "conformance.check(rms_norm, like=slow, profile='quick', claims={'max_length': 20})"
    Path("script.py").write_text("\n".join([sources[0], "slow = rms_norm", sources[1], "import conformance", call]))
    assert subprocess.run([sys.executable, "script.py"]).returncode == 0
