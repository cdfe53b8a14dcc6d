"""References from the command line, through the gate, and kernels of every sort."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import SHORT, conformance, stored_fails, stored_result
from installed_tools import module
from kernel_support import compile_kernels, write_manifest

from conformance import CheckFailed, check

pytestmark = pytest.mark.usefixtures("own_project")
QUICK = "--profile quick --dtype float32"
FEW = {"profile": "quick", "dtypes": "float32", "claims": {"max_length": 200}}
SCALED = """\
from typing import Annotated

import numpy as np


def scaled(factor: Annotated[float, "in [0.5, 4]"], x):
    return factor * np.maximum(x, 0)
"""


def write(**files):
    for name, text in files.items():
        Path(f"{name}.py").write_text(text)


def reproduces(identity):
    return subprocess.run([sys.executable, f"reports/latest/repro/{identity}.py"], capture_output=True).returncode


def test_a_fault_is_found_reproduced_accepted_and_then_fixed():
    fast = "import numpy as np\n\n\ndef scaled(alpha, values):\n    return alpha * np.fmax(values, 0)\n" + SHORT
    write(slow=SCALED, fast=fast)
    command = f"run -b fast.py --like slow.py {QUICK}"
    assert "with NaN in x" in conformance(command, 1)
    (identity,) = stored_fails()
    assert reproduces(identity) == 1 and "--like slow.py" in stored_result()["run"]["command"]
    conformance(f"replay {identity}", 1)
    conformance("try scaled 'float32 [nan]' factor=2 -b fast.py --like slow.py", 1)
    conformance("accept --reason 'It skips NaN.'")
    assert "Known, in the baseline" in conformance(f"{command} --out again")
    assert "Name it with --spec or --like" in conformance(f"run -b fast.py {QUICK} --out again", 1)
    write(fast=fast.replace("fmax", "maximum"))
    assert reproduces(identity) == 0


def test_helpers_are_left_alone_and_functions_without_a_reference_are_named():
    write(slow=SCALED + "\n\ndef width(text):\n    return len(text.split())\n")
    write(fast=SCALED + "\n\ndef relu(x):\n    return x\n\n\ndef other(x):\n    return x\n" + SHORT)
    printed = " ".join(conformance(f"run -b fast.py --like slow.py {QUICK}").split())
    assert "width: it is not tested. slow.py:10" in printed
    assert "relu (--op relu tests it against the bundled spec), other" in printed.replace(" and other", ", other")
    write(fast="def width(x):\n    return x\n")
    assert "slow.py:10: width: it takes none" in conformance("run -b fast.py --like slow.py", 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def f(x):\n    return x +\n", "slow.py:2: SyntaxError"),
        ("\nimport nowhere\n", "slow.py:2: ModuleNotFoundError"),
        ("def _f(x):\n    return x\n", "slow.py: it defines no public function"),
        ("def g(x):\n    return x\n", "Why nothing was tested"),
    ],
)
def test_a_file_of_no_use_is_never_green(text, message):
    write(slow=text, fast="def f(x):\n    return x\n")
    assert message in conformance("run -b fast.py --like slow.py", 2)


def test_a_file_as_windows_saves_it_and_pytest():
    Path("slow.py").write_bytes(SCALED.replace("\n", "\r\n").encode("utf-8-sig"))
    write(fast=SCALED + SHORT)
    options = [f"--conformance-{each}" for each in ("backend=fast.py", "like=slow.py", "profile=quick", "dtype=f32")]
    done = subprocess.run([sys.executable, "-m", "pytest", "--conformance", *options], capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("library", ["centred.so", "centred.wasm"])
def test_a_declared_kernel(library):
    declaration = "void centred(const float* x, float* out, unsigned n)"
    body = "float sum = 0; for (int i = 0; i < n / 4 * 4; i++) sum += x[i]; while (n--) out[n] = x[n] - sum;"
    Path("centred.c").write_text(f"{declaration} {{ {body} }}")
    compile_kernels("centred.c", Path(library))
    write_manifest(Path(), library, f"claims: {{max_length: 300}}\nkernels:\n  centred(x): {declaration}")
    write(slow="def centred(x):\n    return x - x.sum(-1, keepdims=True)\n")
    assert "the last n mod 4 terms are missing" in conformance(f"run -b backend.yaml --like slow.py {QUICK}", 1)
    assert [reproduces(each) for each in stored_fails()] == [1]


def stepped(x):
    return x * 2 if x.sum() > 0 else x / 3


def test_a_reference_that_cannot_be_traced_is_a_black_box():
    def by_reciprocal(x):
        return x * 2 if x.sum() > 0 else x * np.float32(1 / 3)

    line = r"black box, compared {}. The trace stopped at test_runs.py:\d+ `return x \* 2 if x.sum"
    with pytest.warns(match=line.format("exactly")), pytest.raises(CheckFailed, match="black box"):
        check(by_reciprocal, like=stepped, operands=["float32[n]"], **FEW)
    with pytest.warns(match=line.format("within 2 ulp")):
        assert check(by_reciprocal, like=stepped, operands=["float32[n]"], accuracy={"ulps": 2}, **FEW).totals.calls


def test_shapes_for_which_the_trace_stops_are_named():
    def doubled(x):
        return x + x if len(x) < 100 else np.array(x.tolist(), x.dtype) * 2

    with pytest.warns(match=r"some calls are left out. The trace stopped for the shapes \[\d+\], at test_runs.py"):
        check(doubled, like=doubled, operands=["float32[n]"], **FEW)


def test_an_output_that_is_left_unwritten():
    def forgets_zeros(x):
        out = np.empty_like(x)
        out[x != 0] = 2 * x[x != 0]
        return out

    with pytest.raises(CheckFailed, match="with zero in x") as failed:
        check(forgets_zeros, like=lambda x: x + x, **FEW)
    assert {each.symptom for each in failed.value.result.new_failures} == {"unwritten"}


@pytest.mark.slow
@pytest.mark.sampled
def test_a_slow_first_call_is_no_hang():
    """It takes longer than a hang is waited for, in every worker."""
    compiling = "import time\nfrom functools import cache\n\n\ndef double(x):\n    _compile(11)\n    return x + x\n"
    write(slow="def double(x):\n    return 2 * x\n", fast=compiling + "\n\n_compile = cache(time.sleep)\n")
    assert "PASS" in conformance(f"run -b fast.py --like slow.py {QUICK}")


@pytest.mark.slow
@pytest.mark.sampled
def test_a_kernel_gets_torch_tensors_with_their_strides():
    module("torch", "pip install torch")
    kernel = "def double(x: torch.Tensor):\n    return 2 * x.as_strided(x.shape, torch.empty(x.shape).stride())\n"
    write(slow="def double(x):\n    return x + x\n", fast="import torch\n\n\n" + kernel + SHORT)
    assert "as if it were contiguous" in conformance(f"run -b fast.py --like slow.py {QUICK}", 1)
    assert {reproduces(each) for each in stored_fails()} == {1}
    assert stored_result()["totals"]["calls"] > 1000  # it is not taken for one that Triton interprets


@pytest.mark.slow
def test_a_kernel_gets_jax_arrays():
    module("jax", "pip install jax")
    kernel = "TENSORS = 'jax'\n\n\ndef double(x):\n    return x.at[...].multiply(2)\n"
    write(slow="def double(x):\n    return x + x\n", fast=kernel)
    assert "PASS" in conformance(f"run -b fast.py --like slow.py {QUICK}")
