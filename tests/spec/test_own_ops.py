"""Any op is one YAML file: a sound kernel passes, and a faulty one is found, shrunk, named and reproduced."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, sentence, stored_fails, stored_result

pytestmark = pytest.mark.usefixtures("own_project")
PAGE = (Path(__file__).parents[2] / "docs" / "specs.md").read_text(encoding="utf-8")
SPECS = {op: text for text, op in re.findall(r"^```yaml\n(op: (\w+)\n.*?)^```", PAGE, re.DOTALL | re.MULTILINE)}
SPECS["pick"] = """
op: pick
operands:
  x: {dtypes: real, shape: "[..., n]"}
  at: {dtypes: int64, shape: "[m]", range: [-n, n - 1]}
compute: promote(x)
shape: "[..., m]"
dtype: x
value: x[at[i] % n]
"""
SPECS["lower"] = """
op: lower
operands:
  x: {dtypes: real, shape: "[..., m, n]"}
attributes: {k: {type: integer, min: -3, max: 3}}
shape: x
dtype: x
value: where(j <= i + k, x, 0)
"""
SPECS["leaky"] = """
op: leaky
operands:
  x: {dtypes: floating}
attributes: {alpha: {type: real, min: 0.5, max: 2, default: 1}}
shape: x
dtype: x
value: where(x > 0, x, alpha * (exp(x) - 1))
"""

SLOW = ("conv1d", "attend")
# The op, a dtype, a sound kernel, the text that a fault replaces in it, and what the finding must say.
KERNELS = [
    (
        "conv1d",
        "float32",
        """
def conv1d(x, w, stride):
    if x.shape[-2] != w.shape[1]:
        raise ValueError
    starts = np.arange(0, x.shape[-1] - w.shape[2] + 1, stride)
    windows = x[..., starts[:, None] + np.arange(w.shape[2])]
    return np.einsum("...cjk,ock->...oj", windows, w.copy())
""",
        ("w.copy()", "w[..., ::-1].copy()"),
        "k of 2 or more",
    ),
    (
        "repeat_each",
        "int16",
        "def repeat_each(x, times):\n    return np.kron(x, np.ones(times, x.dtype))",
        ("return np.kron", "return np.tile(x, times) if x.ndim == 1 else np.kron"),
        "times other than 1",
    ),
    (
        "least_with_index",
        "int16",
        "def least_with_index(x, axis):\n    return x.min(axis), x.argmin(axis)",
        ("x.argmin(axis)", "x.argmin(axis) % 256"),
        "in the result `indices`",
    ),
    (
        "attend",
        "float32",
        """
def attend(scores, v):
    e = np.exp(scores - scores.max(-1, keepdims=True, initial=-np.inf))
    return e / e.sum(-1, keepdims=True) @ v
""",
        ("e.sum(-1,", "e[..., :32].sum(-1,"),
        "k of 33 or more",
    ),
    (
        "pick",
        "int16",
        "def pick(x, at):\n    return x.take(at, -1)",
        ("take(at", "take(abs(at) % max(x.shape[-1], 1)"),
        "negative value in at",
    ),
    ("lower", "int16", "def lower(x, k):\n    return np.tril(x, k)", ("x, k)\n", "x, max(k, 0))\n"), "that for k=0"),
    (
        "leaky",
        "float32",
        "def leaky(x, alpha):\n    return np.where(x > 0, x, alpha * np.expm1(x))",
        ("alpha * ", ""),
        "that for alpha=1",
    ),
]


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("op", "dtype", "kernel", "fault", "says"),
    [pytest.param(*each, id=each[0], marks=[pytest.mark.slow] * (each[0] in SLOW)) for each in KERNELS],
)
def test_a_sound_kernel_passes_and_a_faulty_one_is_named(op, dtype, kernel, fault, says):
    sound = f"import numpy as np\n{kernel}\n"
    assert sound.count(fault[0]) == 1
    Path("op.yaml").write_text(SPECS[op])
    Path("backend.yaml").write_text("adapter: k.py\nclaims: {mixed_dtypes: false, max_length: 100000}\n")
    run = f"run --spec op.yaml --backend . --op {op} --dtype {dtype} --profile quick -j 1"
    Path("k.py").write_text(sound.replace(*fault))
    conformance(run, exits=1)
    (finding,) = stored_fails().values()
    assert says in sentence(finding)
    script = Path("script.py")
    script.write_text(finding["reproducer"]["source"])
    assert subprocess.run([sys.executable, script], capture_output=True).returncode == 1
    Path("k.py").write_text(sound)
    assert subprocess.run([sys.executable, script], capture_output=True).returncode == 0
    conformance(run)
    assert stored_result()["totals"]["calls"] > 200
