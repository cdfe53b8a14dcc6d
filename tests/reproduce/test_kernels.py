"""A declared kernel's reproducer is short, stands alone, and fails until the kernel is repaired."""

import functools
import platform
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, sentence, stored_fails
from kernel_support import compile_kernels, outcome_of, started, write_manifest

pytestmark = pytest.mark.usefixtures("own_project")
SOURCE = Path(__file__).with_name("kernels.c")
INT8 = "(const int8_t *x, const int8_t *y, int8_t *out, size_t n)"
FLOATS = "(const float *x, const float *y, float *out, size_t n)"
STRUCT = "const struct {int8_t version = 7; alignas(32) int32_t y[3]; uint64_t bytes; double scale = 0.5;} *p"
CONSTANTS = "int flags = -5, float scale = -INFINITY, bool exact = true, void *params = NULL"
CLIP = "(const int8_t *x, int8_t *out, int8_t min, int8_t max, size_t n)"
LINES_FOR_PLACE_AND_STATUS = 10  # to find the library, and to exit with 2 if that fails
FENCE = "out of bounds memory access"

# A kernel, the rest of its manifest, and what its script says. Native code dies of a signal where a module traps.
SYMPTOMS = [
    (f"void reads_after{INT8}", "", FENCE),
    (f"void reads_before{INT8}", "", FENCE),
    (f"void reads_far_after{INT8}", "over_read: 16", FENCE),
    (f"void writes_after{INT8}", "", "wrote outside its buffers"),
    (f"void skips_last{INT8}", "", "left the elements [0] unwritten"),
    (f"void changes_input{INT8}", "", "x was changed"),
    (f"void traps{INT8}", "", "unreachable"),
    (f"void traps_unless_aligned{INT8}", "", "unreachable"),
    (f"void wrong_unless_aligned{INT8}", "", "1 wrong"),
    (f"void wrong_at_page_end{INT8}", "", "at the end: 1 wrong"),
    (f"void skips_last_at_page_end{FLOATS}", "", "at the end: 1 wrong"),
    (f"void changes_input_at_page_end{INT8}", "", "x was changed"),
    (f"void trusts_its_output{INT8}", "", "at the end: 1 wrong"),
    (f"void wrong_unless_aligned_alike{INT8}", "", "at the end: 1 wrong"),
    (f"int refuses_at_page_end{INT8}", "", "the status 3"),
    ("void changes_its_number(const int8_t *x, const int8_t y[1], int8_t *out, size_t n)", "", "y was changed"),
    (f"void wrong_in_place{INT8}", "in_place: x", "1 wrong"),
    (f"void wrong_now_and_then{INT8}", "", "1 wrong"),
    (f"void aligned_skips_last{INT8}", "alignment: 128", "unwritten"),
    ("void keeps_its_bound(const int8_t *x, int8_t y, int8_t *out, size_t n)", "", "1 wrong"),
    (f"uint8_t refuses(int8_t *x, const int8_t *y, uint16_t n, {CONSTANTS})", "success: 200", "the status 3"),
    (f"void by_struct(const int16_t *x, int16_t *out, {STRUCT})", "over_read: 3", "unwritten"),
    ("void by_pointer(size_t bytes, const float *x, const float y[1], float *out)", "", "not nan"),
    ("void by_wider_value(const float *x, double y, float *out, size_t n)", "", "1 wrong"),
    ("void by_large_value(const uint64_t *x, uint64_t y, uint64_t *out, size_t n)", "", "1 wrong"),
    ("void loses_signalling_nan(const float *x, float y, float *out, size_t n)", "", "not nan"),
    ("void by_half(const float16_t *x, float16_t y, float16_t *out, size_t n)", "", "not nan"),
]
both_targets = pytest.mark.parametrize("suffix", [".so", pytest.param(".wasm", marks=pytest.mark.slow)])


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    @functools.cache
    def faulty_and_repaired(suffix, *flags):
        folder = tmp_path_factory.mktemp("it's built")
        return [compile_kernels(SOURCE, folder / f"{each}{suffix}", f"-DFAULTY={each}", *flags) for each in (1, 0)]

    return faulty_and_repaired


def fails_of(library, op, declaration, more="", profile="quick"):
    more += "\nclaims: {max_length: 600}" * (profile == "quick" and "claims" not in more)
    write_manifest(Path(), library, f"kernels:\n  {op}: {declaration}\n{more}")
    conformance(f"run --backend . --op {op} --profile {profile} -j 1", exits=1)
    return list(stored_fails().values())


def ending_of(script, *arguments):
    # With `conformance` barred, as it is for whoever is sent the script.
    command = [sys.executable, "-c", f"import sys; sys.modules['conformance'] = None; exec({script!r})", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def check_scripts(libraries, says, *manifest, op="minimum", **how):
    faulty, repaired = libraries
    for finding in fails_of(faulty, op, *manifest, **how):
        script = finding["reproducer"]["source"]
        assert len(script.splitlines()) <= 60 + LINES_FOR_PLACE_AND_STATUS, script
        failed = ending_of(script)
        if faulty.suffix == ".so" and says in (FENCE, "unreachable"):
            assert -failed.returncode in (
                [signal.SIGSEGV, signal.SIGBUS] if says == FENCE else [signal.SIGILL, signal.SIGTRAP]
            )
        else:
            assert failed.returncode == 1, script
            assert says in failed.stderr, script
        passed = ending_of(script, repaired)
        assert (passed.returncode, passed.stderr) == (0, ""), script


@pytest.mark.slow
@pytest.mark.sampled
@both_targets
@pytest.mark.parametrize(
    ("declaration", "more", "says"),
    [pytest.param(*row, id=row[0].split("(")[0].split()[1]) for row in SYMPTOMS],
)
def test_each_symptom_and_argument(builds, suffix, declaration, more, says):
    check_scripts(builds(suffix), says, declaration, more)


@pytest.mark.slow
@pytest.mark.parametrize(
    "kernel", [f"wrong_at_page_end{INT8}", f"skips_last_at_page_end{FLOATS}", f"trusts_its_output{INT8}"]
)
def test_a_wrong_second_run_is_a_steady_fault_of_value(builds, kernel):
    (finding,) = fails_of(builds(".so")[0], "minimum", f"void {kernel}")
    assert (finding["kind"], finding["evidence"]["steady"]) == ("value", True)


@pytest.mark.parametrize(
    ("symbol", "says"),
    [
        ("accepts_at_page_end", "at the end: the call must be refused"),
        ("accepts_at_page_start", "at the start: the call must be refused"),
        ("changes_input_and_refuses", "x was changed"),
    ],
)
def test_a_refusal_in_one_run_hides_nothing(builds, symbol, says):
    dialect = "dialect: {rules: {crossed-bounds: refuse}}"
    check_scripts(builds(".so"), says, f"int {symbol}{CLIP}", dialect, op="clip_by_value")


@both_targets
def test_two_runs_may_differ_where_both_are_allowed(builds, suffix):
    write_manifest(Path(), builds(suffix)[0], f"kernels:\n  minimum: void differs_where_it_may{FLOATS}")
    with started(Path()) as worker:
        first, second = outcome_of(worker, "minimum", "f32 [0, nan]", "f32 [-0.0, 1]").runs
    assert (first.values.view("u4") != second.values.view("u4")).all()
    conformance("run --backend . --op minimum -j 1")


def test_a_fault_of_one_run_does_not_hide_one_of_the_other(builds):
    summaries = [sentence(each) for each in fails_of(builds(".so")[0], "minimum", f"void two_faults{FLOATS}")]
    assert sorted(("NaN" in each, "inf" in each) for each in summaries) == [(False, True), (True, False)], summaries


def test_an_omitted_operand(builds):
    declaration = "void without_a_bound(const int8_t *x, int8_t *out, int max, size_t n)"
    check_scripts(builds(".so"), "1 wrong", declaration, op="clip_by_value")


def test_a_result_of_another_type(builds):
    declaration = "void to_another_type(const int32_t *x, const int32_t *y, bool *out, size_t n)"
    check_scripts(builds(".so"), "is True, not False", declaration, op="less")


@pytest.mark.slow
def test_a_long_vector(builds):
    check_scripts(builds(".wasm"), "1 wrong", f"void wrong_when_long{INT8}", profile="default")


@pytest.mark.slow
@pytest.mark.sampled
def test_a_hang(builds):
    check_scripts(builds(".so"), "Timeout", f"void hangs{INT8}")


@pytest.mark.parametrize(
    "flags",
    ["--initial-memory=16777216,--max-memory=16777216,--export=__heap_base", "--import-memory"],
    ids=["fixed", "imported"],
)
@pytest.mark.slow
@pytest.mark.sampled
def test_a_module_with_imports_an_initialiser_and_other_memory(builds, flags):
    check_scripts(builds(".wasm", "-DWITH_IMPORT", f"-Wl,{flags}"), FENCE, f"void needs_initialising{INT8}")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="sets MXCSR")
def test_a_subnormal_survives_a_library_that_flushes(builds):
    declaration = "void wrong_on_subnormals(const float *x, float *out, size_t n)"
    check_scripts(builds(".so", "-DFLUSHES"), "is 1.0, not", declaration, op="abs")


def test_no_script_blames_a_kernel_for_a_claim_that_nothing_declares(builds):
    (finding,) = fails_of(builds(".so")[1], "minimum", f"void traps{INT8}", "claims: {dtypes: [int8, int16]}")
    assert finding["kind"] == "missing-kernel"
    assert not finding.get("reproducer")
