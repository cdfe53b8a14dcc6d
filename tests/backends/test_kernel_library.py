"""The bundled C library, native and in WASM, at the points that a default run is least likely to reach."""

import shutil
import subprocess
import sys

import pytest
from kernel_support import answer_of, outcome_of, started

from conformance import bundled
from conformance.model.dtypes import named

COMPILE = bundled.BACKENDS / "c" / "compile.py"
BUILDS = {"c": "kernels.so", "wasm": "kernels.wasm"}


@pytest.fixture(scope="module", params=BUILDS)
def worker(request):
    with started(request.param) as each:
        yield each


@pytest.mark.parametrize(
    ("op", "operands", "answer"),
    [
        ("minimum", ["i8 [[1], [-9]] steps=(-2,1)", "u8 [0, 200] offset=1"], [[0, 1], [-9, -9]]),
        ("minimum", ["i8 [-91, 90]", "i8 [127, 127]"], [-91, 90]),  # the poisons
        ("minimum", ["i8 [1, 2]", "i8 [1, 2, 3]"], "refused: the shapes do not broadcast"),
        ("minimum", ["i8 [1]", "128"], "refused: the scalar is outside the dtype's range"),
        ("minimum", ["i64 [1]", "u64 [1]"], "refused: the operands' dtypes do not promote"),
        ("clip_by_value", ["u64 [0, 9]", "none", "4"], [0, 4]),
        ("floor_divide", ["i32 [-2147483648, 7, -7]", "i32 [-1, 0, 2]"], [-(2**31), 0, -4]),
        ("remainder", ["i64 [-9223372036854775808, 7, -7]", "i64 [-1, 0, 2]"], [0, 0, 1]),
        ("remainder", ["f64 [1e308, -1e308]", "f64 [1.5e-323, 0.7]"], [1e308 % 1.5e-323, -1e308 % 0.7]),
        ("bitwise_left_shift", ["i32 [1, 1, 1]", "i32 [31, 32, -1]"], [-(2**31), 0, 0]),
        ("bitwise_right_shift", ["i8 [-128, 127]", "i8 [100, 100]"], [-1, 0]),
    ],
)
def test_answers(worker, op, operands, answer):
    assert answer_of(worker, op, *operands) == answer


@pytest.mark.parametrize(
    ("operand", "dtype", "answer"),
    [
        # Just above a tie, by less than float32 or float64 can hold.
        (f"f64 {1 + 2**-11 + 2**-40!r}", "float16", 1 + 2**-10),
        (f"f64 {1 + 2**-8 + 2**-40!r}", "bfloat16", 1 + 2**-7),
        (f"i64 {-(2**62 + 2**54 + 1)}", "bfloat16", -(2**62 + 2**55)),
        (f"u64 {2**63 + 2**39 + 1}", "float32", 2**63 + 2**40),
        ("f32 [nan, inf, -inf]", "int64", [0, 2**63 - 1, -(2**63)]),
    ],
)
def test_cast(worker, operand, dtype, answer):
    assert answer_of(worker, "cast", operand, dtype=named(dtype)) == answer


@pytest.fixture(scope="module")
def damaged(tmp_path_factory):
    """The library with one fault for each length of row, and a manifest for each build of it."""
    folder = tmp_path_factory.mktemp("damaged")
    source = shutil.copytree(bundled.BACKENDS / "c" / "src", folder / "src")
    faults = """
        if (length == 2) out[2] = 0;
        if (length == 3) out[-1] = 0;
        if (length == 4) *(char *)walk->sources[0].row = 0;
        if (length == 5 || length == 40000) length--;
        if (length == 6) { out[5] = (unsigned char)out[5] == 0xA5 ? out[5] : 0; length--; }
    """
    loop = "  for (size_t first = 0;"
    (source / "run.c").write_text((source / "run.c").read_text().replace(loop, faults + loop))
    outputs = [folder / name for name in BUILDS.values()]
    subprocess.run([sys.executable, COMPILE, "--quick", "--source", source, *outputs], check=True)
    for backend, output in zip(BUILDS, outputs, strict=True):
        lines = [f"adapter: {COMPILE.with_name('adapter.py')}", "wrap: hand_over", f"options: {{library: {output}}}"]
        (folder / f"{backend}.yaml").write_text("\n".join([*lines, "ops: {minimum: tensor.minimum, add: tensor.add}"]))
    return folder


@pytest.mark.parametrize("backend", BUILDS)
def test_guards(damaged, backend):
    with started(damaged / f"{backend}.yaml") as worker:
        assert worker.description.ops == ["minimum"]
        for length, answer in [
            (1, [3]),
            (2, "out-of-bounds: it read or wrote past the end of the output"),
            (3, "out-of-bounds: it wrote before the start of the output"),
            (5, "unwritten: it left 1 of 5 elements unwritten, from index 4"),
            (6, "unwritten: its result depends on what the output held before"),
            (40000, "unwritten: it left 1 of 40000 elements unwritten, from index 39999"),
        ]:
            assert answer_of(worker, "minimum", f"i8({length}) [7]", "3") == answer
        assert outcome_of(worker, "minimum", "i8(4) [7]", "3").effects == [(0, "input-changed", 0)]
