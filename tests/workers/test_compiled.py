"""A manifest's `library` and `kernels`: the calls that they describe, their claims, and their errors."""

import platform
import re
from pathlib import Path

import pytest
from kernel_support import answer_of, compile_kernels, declared, outcome_of, started, write_manifest

from conformance.errors import ConformanceError
from conformance.workers.outcome import WorkerLost

SOURCES = Path(__file__).parent / "kernels"
RELU = "void f(const float *x, float *out, size_t n)"


@pytest.fixture(scope="module", params=[".so", ".wasm"])
def suffix(request):
    return request.param


@pytest.fixture(scope="module")
def signatures(suffix, tmp_path_factory):
    return compile_kernels(SOURCES / "signatures.c", tmp_path_factory.mktemp("built") / f"signatures{suffix}")


@pytest.fixture(scope="module")
def faults(suffix, tmp_path_factory):
    return compile_kernels(SOURCES / "faults.c", tmp_path_factory.mktemp("built") / f"faults{suffix}")


def faulty(folder, library, symbol, more=""):
    kernels = f"kernels:\n  minimum: void {symbol}(const int8_t *x, const int8_t *y, int8_t *out, size_t n)\n"
    return started(write_manifest(folder, library, kernels + more))


def test_xnnpack_and_cmsis_signatures(signatures, tmp_path):
    manifest = """
        kernels:
          clip_by_value:
            - void f32_vclamp__scalar(size_t bytes, const float* x, float* out,
                const struct {float min; float max;}* restrict params);
            - void s8_vclamp(size_t bytes, const int8_t* x, int8_t* out, const struct {int32_t min; int32_t max;}* p)
            - void clip_q15(const int16_t * x, int16_t * out, int16_t min, int16_t max, uint32_t n)
            - void clip_u64(const uint64_t *x, uint64_t *out, uint64_t min, uint64_t max, uint32_t n)
          minimum: void f32_vmin(size_t bytes, const float* x, const float* y, float* out, const void* params = NULL)
          smaller(a, b): void f32_vminc(size_t bytes, const float* a, const float b[1], float* out, void* p = NULL)
          wide(x, min, max): void f32_vclamp__wide(size_t bytes, const float* x, float* out,
            const union {alignas(16) float min[4]; alignas(16) float max[4];}* params)
          cmsis(x, min, max): void clip_f32(const float32_t *x, float32_t *out, float32_t min, float max, uint32_t n)
          at_most(x, max): void clip_f32(const float *x, float *out, float min = -INFINITY, float max, uint32_t n)
    """
    with started(write_manifest(tmp_path, signatures, manifest)) as worker:
        for op, dtype in [("clip_by_value", d) for d in ("f32", "i8", "i16")] + [("wide", "f32"), ("cmsis", "f32")]:
            clipped = answer_of(worker, op, f"{dtype} [-9, 1, 9, -2, 5]", f"{dtype} -3", f"{dtype} 4")
            assert clipped == [-3, 1, 4, -2, 4], (op, dtype)
        most = 2**64 - 1
        assert answer_of(worker, "clip_by_value", f"u64 [0, {most}]", "u64 1", f"u64 {most - 1}") == [1, most - 1]
        assert answer_of(worker, "minimum", "f32 [1, 5] offset=1", "f32 [2, 4]") == [1, 4]
        assert answer_of(worker, "smaller", "f32 [1, 5]", "f32 2") == [1, 2]
        assert answer_of(worker, "at_most", "f32 [-inf, 5]", "f32 2") == [float("-inf"), 2]
        assert answer_of(worker, "minimum", "f64 [1]", "f64 [2]") == "refused: no kernel is declared for these dtypes"
        assert answer_of(worker, "minimum", "f32 [1, 2]", "f32 [2]") == "refused: f32_vmin takes tensors of one shape"


def test_status_constants_and_working_in_place(signatures, tmp_path):
    manifest = """
        success: 1
        options: {flags: 5}
        kernels:
          clip_by_value: int clip_in_place(double *x, uint8_t n, double min, double max, int flags = $flags)
    """
    with started(write_manifest(tmp_path, signatures, manifest)) as worker:
        assert answer_of(worker, "clip_by_value", "f64 [-9, 0.1]", "f64 0", "f64 1") == [0, 0.1]
        refusal = answer_of(worker, "clip_by_value", "f64 [0]", "f64 1", "f64 0")
        assert refusal == "refused: clip_in_place returned the status -22"
        assert worker.backend.claims("clip_by_value", worker.description.claims).max_length == 255


def test_alignment_is_honoured(signatures, tmp_path):
    kernels = "kernels:\n  minimum: void minimum_aligned(const float *x, const float *y, float *out, size_t n)"
    with started(write_manifest(tmp_path, signatures, f"alignment: 32\n{kernels}")) as worker:
        assert answer_of(worker, "minimum", "f32 [1, 5, 3]", "f32 [2, 4, 3]") == [1, 4, 3]
        assert worker.backend.claims("minimum").layouts == ()


@pytest.mark.parametrize("suffix", [".so"], scope="module")
def test_a_16_bit_float_by_value(signatures, tmp_path):
    kernels = "kernels:\n  fill(x, y): void fill_f16(const float16_t *x, float16_t *out, float16_t y, uint32_t n)"
    with started(write_manifest(tmp_path, signatures, kernels)) as worker:
        assert answer_of(worker, "fill", "f16 [0, 0]", "f16 -1.5") == [-1.5, -1.5]


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("symbol", "more", "answer"),
    [
        ("correct", "", [-91, 90, 1]),  # the two poisons are right answers too
        ("reads_after", "", "out-of-bounds: it read or wrote past the end of x"),
        ("reads_after", "over_read: 16", [-91, 90, 1]),
        ("reads_far_after", "over_read: 16", "out-of-bounds: it read or wrote past the end of x"),
        ("reads_before", "over_read: 16", "out-of-bounds: it read or wrote before the start of x"),
        ("writes_after", "over_read: 16", "out-of-bounds: it wrote past the end of out"),
        ("writes_before", "", "out-of-bounds: it read or wrote before the start of out"),
        ("writes_after_input", "over_read: 16", "out-of-bounds: it wrote past the end of x"),
        ("skips_last", "", "unwritten: it left 1 of 3 elements unwritten, from index 2"),
        ("not_in_place", "", [-91, 90, 1]),
        ("not_in_place", "in_place: x", [0, 90, 1]),
        ("correct", "in_place: x", [-91, 90, 1]),
    ],
)
def test_guards(faults, tmp_path, symbol, more, answer):
    with faulty(tmp_path, faults, symbol, more) as worker:
        for _ in range(2):  # the guards are back in place after a finding
            assert answer_of(worker, "minimum", "i8 [-91, 91, 7]", "i8 [0, 90, 1]") == answer


def test_a_changed_input_shows(faults, tmp_path):
    with faulty(tmp_path, faults, "changes_input") as worker:
        assert outcome_of(worker, "minimum", "i8 [5]", "i8 [1]").effects == [(0, "input-changed", 0)]


def test_a_trap_is_a_crash(faults, tmp_path):
    with faulty(tmp_path, faults, "traps") as worker, pytest.raises(WorkerLost, match="killed by SIG"):
        outcome_of(worker, "minimum", "i8 [5]", "i8 [1]")


def test_a_wild_access(faults, tmp_path):
    with faulty(tmp_path, faults, "strays") as worker:
        if faults.suffix == ".wasm":
            assert answer_of(worker, "minimum", "i8 [5]", "i8 [1]").endswith("outside its buffers")
        else:
            with pytest.raises(WorkerLost, match="killed by SIG"):
                outcome_of(worker, "minimum", "i8 [5]", "i8 [1]")


def test_findings_do_not_use_up_the_stack(faults, tmp_path):
    with faulty(tmp_path, faults, "reads_after_with_a_large_frame") as worker:
        for _ in range(8):
            assert answer_of(worker, "minimum", "i8 [5]", "i8 [1]").endswith("past the end of x")
        assert answer_of(worker, "minimum", "i8 [5, 0]", "i8 [1, 1]") == [1, 0]


@pytest.mark.parametrize(
    "flags",
    ["--initial-memory=16777216,--max-memory=16777216,--export=__heap_base", "--import-memory"],
    ids=["fixed", "imported"],
)
def test_other_kinds_of_wasm_memory(flags, tmp_path):
    module = compile_kernels(SOURCES / "faults.c", tmp_path / "faults.wasm", f"-Wl,{flags}")
    with faulty(tmp_path, module, "correct") as worker:
        longest = worker.description.claims.max_length
        assert answer_of(worker, "minimum", f"i8({longest}) [3]", f"i8({longest}) [2]") == [2] * longest


@pytest.mark.skipif(platform.machine() != "x86_64", reason="sets MXCSR")
def test_flush_to_zero_on_load_stays_in_the_library(tmp_path):
    (tmp_path / "flush.c").write_text("""
        __attribute__((constructor)) static void flush(void) { __builtin_ia32_ldmxcsr(0x9fc0); }
        void add(const float *x, const float *y, float *out, int n) { while (n--) out[n] = x[n] + y[n]; }
        void fill(const float *x, double y, double *out, int n) { while (n--) out[n] = y; }
    """)
    manifest = """
        kernels:
          sum(x, y): void add(const float *x, const float *y, float *out, int n)
          fill(x, y): void fill(const float *x, double y, double *out, int n)
    """
    library = compile_kernels(tmp_path / "flush.c", tmp_path / "flush.so")
    with started(write_manifest(tmp_path, library, manifest)) as worker:
        assert "flush-to-zero" in worker.description.flags
        assert answer_of(worker, "sum", "f32 [1e-45]", "f32 [1e-45]") == [0]
        assert answer_of(worker, "fill", "f32 [0]", "f32 1e-45") == [2**-149]


def test_claims_and_variants(tmp_path):
    manifest = """
        options: {isa: sse}
        claims: {length_multiple: 4}
        kernels:
          clip_by_value:
            - void clip_f32_$isa(const float *x, float *out, float max, size_t n)
            - void clip_i8_$isa(const int8_t *x, int8_t *out, int max, uint16_t bytes)
        variants:
          wide: {options: {isa: avx2}, cpu_features: avx2, library: wide.so, claims: {min_length: 8}}
    """
    base, wide = declared(str(write_manifest(tmp_path, "base.so", manifest)))
    claims = base.claims("clip_by_value")
    assert claims.dtypes == ("int8", "float32")
    assert claims.operands == {"x": ("tensor",), "min": ("omitted",), "max": ("rank0",)}
    assert (claims.min_length, claims.max_length, claims.length_multiple) == (1, 65535, 4)
    assert (claims.broadcast, claims.mixed_dtypes) == ("none", False)
    assert base.expression("minimum") is None
    assert "'clip_f32_sse'" in base.expression("clip_by_value")
    assert "'clip_f32_avx2'" in wide.expression("clip_by_value")
    assert wide.manifest.options["library"] == str(tmp_path / "wide.so")
    assert wide.claims("clip_by_value").min_length == 8


def test_a_conversion_claims_only_its_own_target(tmp_path):
    write_manifest(tmp_path, "kernels.so", "kernels:\n  cast: void f(const float *x, int8_t *out, size_t n)")
    claims = declared(str(tmp_path))[0].claims("cast")
    assert (claims.dtypes, claims.attributes) == (("float32",), {"dtype": ["int8"]})


@pytest.mark.parametrize(
    ("kernel", "cause"),
    [
        ("minimun: void f(float *x, float *y, float *out, int n)", "Did you mean 'minimum'?"),
        ("minimum: f", "expected a C declaration"),
        ("minimum: void f(float *x, float *b, float *out, int n)", "unknown name 'b'. Use one of x, y, out"),
        ("minimum: void f(float *x, float *y, float *out, int len)", "unknown name 'len'. Use one of x, y, n, bytes"),
        ("minimum: void f(float *x, float *out, int n)", "no parameter is named after the operand 'y'"),
        ("minimum: void f(float *x, float *y, float *out)", "name its length"),
        ("minimum: void f(const float *x, const float *y, int n)", "name the output pointer 'out'"),
        ("minimum: void f(flaot *x, float *y, float *out, int n)", "Did you mean 'float'?"),
        ("minimum: void f(void *x, void *y, void *out, int n)", "Write the type of its elements"),
        ("minimum: void f(float *x, double *y, float *out, int n)", "mix float32 and float64"),
        ("minimum: void f(int *x, float y, int *out, int n)", "'y' is float32, which cannot hold every int32"),
        ("minimum: void f(int *x, int *y, int *out, int n, struct p *p)", "write out 'struct p'"),
        ("minimum: void f(int *x, int *y, int *out, int n, int8_t k = 300)", "300 does not fit in int8"),
        ("minimum: void f_$isa(int *x, int *y, int *out, int n)", "there is no option 'isa'"),
        ("minimum: float f(int *x, int *y, int *out, int n)", "a status that is an integer"),
        (f"f(x): ['{RELU}', '{RELU}']", "f is declared for this op already"),
    ],
)
def test_a_bad_declaration_names_its_line(tmp_path, kernel, cause):
    write_manifest(tmp_path, "kernels.so", f"kernels:\n  {kernel}")
    with pytest.raises(ConformanceError, match=rf"backend\.yaml:3: kernels\..*{re.escape(cause)}"):
        declared(str(tmp_path))


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("alignment: 24", "4: alignment: expected a power of two"),
        ("in_place: y", "4: in_place: no kernel has a tensor 'y'"),
        ("ops: {g: {min_length: 2}}", "4: ops.g: `kernels` has no op 'g'"),
        ("adapter: a.py", "exactly one of"),
        ("variants:\n  v:\n    kernels:\n      f(x): void", "7: variants.v.kernels.f(x): expected a C declaration"),
    ],
)
def test_a_bad_key_names_its_line(tmp_path, more, cause):
    write_manifest(tmp_path, "kernels.so", f"kernels:\n  f(x): {RELU}\n{more}")
    with pytest.raises(ConformanceError, match=re.escape(cause)):
        declared(str(tmp_path))


def test_what_is_wrong_with_the_library_names_its_line(faults, tmp_path):
    (tmp_path / f"junk{faults.suffix}").write_text("junk")
    wrong = [
        (faults, r"backend\.yaml:3: kernels\.minimum: faults\.\w+ exports no function absent"),
        (f"none{faults.suffix}", r"backend\.yaml:1: library: there is no file"),
        (f"junk{faults.suffix}", r"backend\.yaml:1: library: cannot load it"),
    ]
    for library, message in wrong:
        with pytest.raises(ConformanceError, match=message), faulty(tmp_path, library, "absent"):
            pass


@pytest.mark.parametrize("suffix", [".wasm"], scope="module")
def test_a_module_is_held_to_the_declared_signature(faults, tmp_path):
    write_manifest(tmp_path, faults, "kernels:\n  minimum: void correct(int8_t *x, int8_t *y, int8_t *out, int64_t n)")
    message = "correct is declared as (i32, i32, i32, i64) -> (), but the module has (i32, i32, i32, i32) -> ()"
    with pytest.raises(ConformanceError, match=re.escape(message)), started(tmp_path):
        pass
