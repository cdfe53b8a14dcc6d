"""Declarations of reductions, norms and matrix products, and of a user's own op."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, sentence, stored_fails, stored_result
from installed_tools import lacking
from kernel_support import answer_of, declared, started, write_manifest

from conformance.errors import ConformanceError

pytestmark = pytest.mark.usefixtures("own_project")
RUN = "run -b . --profile quick --jobs 1"
GEMM = (
    "void gemm(int m, int n, int k, float alpha = 1, const float *x, int x_stride, const float *y, int y_stride,"
    " float *out, int out_stride)"
)
GEMM_NT = (
    "void gemm_nt(int m, int n, size_t k_bytes = k * sizeof(float), const float *x, const float y[n][k], float *out,"
    " size_t out_bytes = out_stride * 4)"
)
SOFTMAX = "void softmax(const float *x, float *out, int rows, int n, int x_stride)"
LONGER = "ops: {reduce_sum: {max_length: 400}}"  # which terms are lost is told from long sums
# An op, its declaration, what its faulty twin's finding says, and any more of its manifest.
KINDS = [
    ("matmul", GEMM, "only where a stride leaves gaps in y", ""),
    ("matmul", GEMM_NT, "gaps in out: the kernel goes outside its buffers", ""),
    ("reduce_sum", "float sum(const float *x, int n, int x_step)", "terms are missing", LONGER),
    ("reduce_max", "void column_max(const int8_t *x, int8_t *out = -128, int n, int inner)", "int8", ""),
    ("argmax", "int32_t best(const int16_t *x, int n)", "ties", ""),
    ("softmax", SOFTMAX, "float32", ""),
    ("rms_norm", "void rms_norm(const float *x, const float *weight, float *out, int rows, int n, float eps)", "", ""),
    ("top_k", "void top(const int32_t *x, int n, int k, int32_t *values, uint32_t *indices)", "indices", ""),
    (
        "transpose",
        "void transpose(const int16_t *x, int16_t *out, int rows, int n, int out_stride)",
        "int16",
        "ops: {transpose: {attributes: {axes: [[1, 0]]}}}",
    ),
    (
        "dequantize",
        "void dequantize(size_t n, const int8_t *x, float *out, struct {int32_t zero_point; float scale;} *p)",
        "int8",
        "",
    ),
]


def exit_of(finding, library):
    script = f"reports/latest/repro/{finding['id']}.py"
    done = subprocess.run([sys.executable, script, library], capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode


def test_sizes_strides_and_orders_reach_the_kernel(built):
    for declaration in (GEMM, GEMM_NT):
        with started(write_manifest(Path(), built("kinds.c"), f"kernels:\n  matmul: {declaration}")) as worker:
            product = answer_of(worker, "matmul", "f32 [[1, 2, 3], [4, 5, 6]]", "f32 [[1, 0], [0, 1], [10, 0]]")
            assert product == [[31, 2], [64, 5]]
            assert answer_of(worker, "matmul", "f32 [[1, 2]]", "f32 [[1, 2]]").startswith("refused")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "declaration", "said", "more"),
    [
        pytest.param(*row, id=row[1].partition("(")[0].split()[1], marks=[pytest.mark.sampled] * bool(at))
        for at, row in enumerate(KINDS)
    ],
)
def test_a_sound_kernel_passes_and_its_faulty_twin_fails(built, op, declaration, said, more):
    text = f"claims: {{max_length: 70}}\nkernels:\n  {op}: {declaration}\n{more}"
    sound, faulty = built("kinds.c"), built("kinds.c", "-DFAULTY")
    write_manifest(Path(), sound, text)
    conformance(f"{RUN} --op {op}")
    assert stored_result()["totals"]["calls"] > 50
    write_manifest(Path(), faulty, text)
    conformance(f"{RUN} --op {op}", 1)
    fails = list(stored_fails().values())
    assert said in " ".join(f"{sentence(each)} {each['rule']}" for each in fails)
    assert [(exit_of(each, faulty) != 0, exit_of(each, sound)) for each in fails] == [(True, 0)] * len(fails)


@pytest.mark.slow
@pytest.mark.sampled
def test_openblas():
    example = Path(__file__).parents[2] / "examples" / "openblas"
    found = subprocess.check_output(["cc", "-print-file-name=libopenblas.so"], text=True).strip()
    if not Path(found).exists():
        lacking("OpenBLAS is not installed. To get it: sudo apt-get install libopenblas-dev")
    subprocess.run(["make", "-s", "-f", example / "Makefile"], check=True)
    (example / "backend.yaml").copy_into(Path())
    conformance("run -b .:openblas-by-columns --op matmul --profile quick --jobs 1")


@pytest.mark.parametrize("key", ["hard_tanh", "hard_tanh(x, low, high)", "hard_tanh(high, x, low)"])
def test_an_op_of_ones_own(built, key):
    Path("hard_tanh.yaml").write_text(
        "op: hard_tanh\noperands: {x: {dtypes: real}, low: {dtypes: real}, high: {dtypes: real}}\n"
        "shape: broadcast(x, low, high)\ndtype: promote(x, low, high)\nvalue: min(max(x, low), high)\n"
    )
    library = built(Path(__file__).parents[1] / "workers" / "kernels" / "signatures.c")
    declaration = "void clip_q15(const int16_t *x, int16_t *out, int16_t low, int16_t high, uint32_t n)"
    write_manifest(Path(), library, f"kernels:\n  {key}: {declaration}")
    assert "int16 [-1, 2]" in conformance("try hard_tanh 'i16 [-5, 5]' 'i16 -1' 'i16 2' -b . --spec hard_tanh.yaml")
    assert "name its spec with --spec" in conformance(RUN, 2)


@pytest.mark.parametrize(
    ("op", "declaration", "cause"),
    [
        ("matmul", GEMM.replace("int k, ", ""), "no integer is named after the dimension 'k'"),
        ("matmul", GEMM.replace("x_stride", "lda"), "unknown name 'lda'. Use one of x, y, k, m, n, bytes, rows"),
        ("matmul", GEMM_NT.replace("[n][k]", "[n][m]"), "expected y[k][n], or those in another order"),
        ("matmul", GEMM_NT.replace("k * sizeof(float)", "exit(k)"), "cannot read 'exit(k)'"),
        ("matmul", GEMM.replace(" float *out, int out_stride", " int u = 0"), "name the output pointer 'out'"),
        ("matmul", GEMM_NT.replace("k * sizeof(float)", "k + x_shape"), "`k + x_shape` is not one number"),
        ("top_k", "void top(const int *x, int n, int k, int *values)", "no pointer is named after the result"),
        ("rms_norm", "void f(float *x, float weight, float *out, int n, float eps)", "'weight' must be a pointer"),
        ("searchsorted", "void f(int *x, int n, int *values, int *out)", "name 'rows', the product of the leading"),
        ("softmax", SOFTMAX.replace("float", "int"), "softmax takes no int32"),
    ],
)
def test_a_bad_declaration_names_its_line(op, declaration, cause):
    write_manifest(Path(), "kernels.so", f"kernels:\n  {op}: {declaration}")
    with pytest.raises(ConformanceError, match=rf"backend\.yaml:3: kernels\..*{re.escape(cause)}"):
        declared(".")


def test_a_key_lists_as_many_operands_as_the_op_has():
    write_manifest(Path(), "kernels.so", f"kernels:\n  softmax(x, y): {SOFTMAX}")
    assert re.search(r"backend\.yaml:3: .*the op's operands are x", conformance(RUN, 2))
