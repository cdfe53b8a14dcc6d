"""A `*` in a declaration: its findings, its sentences and its gate."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from command_line import conformance, stored_fails, stored_result
from kernel_support import compile_kernels, write_manifest

from conformance.result.kernel_names import kernels_phrase
from conformance.result.model import Family

pytestmark = pytest.mark.usefixtures("own_project")
RUN = "run -b . --profile quick --jobs 1"
WHOLE = "run -b . --jobs 1"
MINIMUM = """
    name: lib
    claims: {max_length: 70}
    cpu_features: {"*_future": altivec}
    kernels:
      minimum: void min_*(size_t n, const float *x, const float *y, float *out)
"""


@pytest.fixture
def build(built):
    return lambda *flags, text=MINIMUM: write_manifest(Path(), built("families.c", *flags), text)


@pytest.mark.slow
def test_each_behaviour_is_one_finding(build):
    build()
    printed = conformance(f"{RUN} --op minimum", 1)
    fails = stored_fails().values()
    assert {tuple(sorted(each["kernels"])): each["conditions"] for each in fails} == {
        ("min_scalar_u1", "min_scalar_u2"): "with NaN in y",
        ("min_vector_u4", "min_vector_u8"): "with NaN in x",
    }
    first = printed.partition("\nFAIL ")[0]
    assert "lib: 2 of 6 kernels have no fail" in first
    assert "minimum, float32 in the scalar kernels (2 of 6) with NaN in y" in first
    assert "minimum, float32 in the vector kernels (2 of 6) with NaN in x" in first
    assert "lib: 1 kernel: the CPU lacks altivec" in printed
    for each in fails:
        script = Path(f"reports/latest/repro/{each['id']}.py")
        assert each["kernels"][0] in script.read_text()
        assert subprocess.run([sys.executable, script], capture_output=True).returncode == 1
        conformance(f"replay {each['id']}", 1)


@pytest.mark.slow
def test_the_gate(build):
    def run(*flags, exits):
        build(*flags)
        printed = conformance(f"{RUN if exits else WHOLE} --op minimum", exits)
        return printed, [each for each in stored_fails().values() if not each["known"]]

    build()
    conformance(f"{RUN} --op minimum", 1)
    conformance("accept --reason speed")
    entries = yaml.safe_load(Path("reports/known-findings.yaml").read_text())["findings"]
    assert [len(each["kernels"]) for each in entries] == [2, 2]
    conformance(f"{WHOLE} --op minimum --seed 5")

    Path("reports/latest").copy("before")
    _, (gained,) = run("-DGAINS", exits=1)
    assert "it now shows in min_careful_u2 too" in conformance("diff before reports/latest", 1)
    assert gained["change"] == "it now shows in min_careful_u2 too"
    assert gained["id"] in [each["id"] for each in entries]
    _, (worse,) = run("-DWORSE", exits=1)
    assert worse["kernels"][0] == "min_scalar_u2"
    assert "minimum on lib: the kernel min_careful_u2" in run("-DGONE", exits=1)[0]

    assert re.search(r"Mended in some kernels.*\n.*min_scalar_u1", run("-DMENDED", exits=0)[0])
    conformance("accept")
    conformance(f"{RUN} --op minimum")
    _, (back,) = run(exits=1)
    assert back["change"] == "it now shows in min_scalar_u1 too"


@pytest.mark.slow
@pytest.mark.sampled
def test_no_kernel_is_blamed_for_another(build):
    build(text="claims: {max_length: 30000}\nkernels:\n  negative: int negate_*(size_t n, const int *x, int *out)")
    conformance(f"{WHOLE} --op negative", 1)
    found = {(name.removeprefix("negate_"), e["symptom"]) for e in stored_fails().values() for name in e["kernels"]}
    assert found == {
        ("changes_large_inputs", "input-changed"),
        ("changes_them_back", "input-changed"),
        ("crashes", "crash"),
        ("reads_on", "out-of-bounds"),
        ("refuses", "refused"),
        ("skips_the_last", "unwritten"),
        ("writes_on", "out-of-bounds"),
    }


@pytest.mark.slow
@pytest.mark.sampled
def test_every_kernel_is_swept(build):
    build(text="claims: {max_length: 65536}\nkernels:\n  abs: void abs_*(size_t n, const short *x, short *out)")
    conformance(f"{WHOLE} --op abs --profile exhaustive", 1)
    (fail,), (cell,) = stored_fails().values(), [each for each in stored_result()["cells"] if each["sweep"]]
    assert fail["kernels"] == ["abs_wrong_once"]
    assert (cell["sweep"]["tested"] + cell["sweep"]["undefined"], cell["sweep"]["wrong"]) == (1 << 16, 1)


@pytest.mark.slow
@pytest.mark.sampled
def test_a_fault_that_shows_only_beside_another_kernel_is_red(build):
    build(text="claims: {max_length: 70}\nkernels:\n  bitwise_not: void not_*(size_t n, const int *x, int *out)")
    conformance(f"{RUN} --op bitwise_not", 1)
    (fail,) = stored_fails().values()
    assert (fail["kernels"], fail["kind"], fail["evidence"]["confirmed"]) == (["not_b"], "state", False)


def test_one_op_in_two_forms_and_with_its_first_operand_a_number(build):
    build(
        text="""
        claims: {max_length: 70}
        kernels:
          subtract:
            - void rsubc(size_t n, const float* y, const float x[1], float* out)
            - void sub(size_t n, const float* x, const float* y, float* out)
        """
    )
    conformance(f"{RUN} --op subtract")
    assert [each["kernels"] for each in stored_result()["families"]] == [["rsubc"], ["sub"]]


def test_one_call_on_each_kernel(build):
    build()
    printed = " ".join(conformance("try minimum 'f32 [nan]' 'f32 [1]' -b .", (0, 1)).split())
    assert "float32 [1.0] in the vector kernels (2 of 6)" in printed


def test_what_no_declaration_covers_is_listed(build):
    build(text=MINIMUM + "    exclude: min_careful_*")
    declared, undeclared = conformance("list --backend .").split("that no declaration covers")
    assert "minimum: min_*, 5 kernels" in declared
    assert {"helper", "min_careful_u1"} <= set(undeclared.split()) and "min_scalar_u1" not in undeclared


def test_a_module_has_families_too():
    compile_kernels(Path(__file__).parent / "kernels" / "families.c", Path("kernels.wasm"))
    write_manifest(Path(), "kernels.wasm", MINIMUM)
    assert "minimum: min_*, 7 kernels" in conformance("list --backend .")


@pytest.mark.parametrize(
    ("old", "new", "more", "cause"),
    [
        ("min_*", "mni_*", "", "6: kernels.minimum: no function that kernels.so exports matches mni_*"),
        ("_future", "_past", "", "4: cpu_features: no function that kernels.so exports matches *_past"),
        ("altivec", "altivek", "", "Did you mean 'altivec'?"),
        ("altivec", "{a: b}", "", "4: cpu_features.*_future: expected a list"),
        ("name: lib", "exclude: min*", "", "`exclude` leaves out every function"),
        ("name: lib", "vector_bits: 256", "", "2: vector_bits: this is the length of SVE or RVV"),
        ("", "", "--graphs 3", "minimum has a family"),
        ("min_*", "min_f*", "--no-skips", "skipped kernels of min_f*: the CPU lacks altivec"),
    ],
)
def test_what_would_test_less_than_it_says_is_an_error(build, old, new, more, cause):
    build(text=MINIMUM.replace(old, new))
    assert cause in conformance(f"{RUN} --op minimum {more}", 2)


@pytest.mark.parametrize(
    ("chosen", "phrase"),
    [
        ("f_sse_u4", "f_sse_u4"),
        ("f_sse_u4 f_sse_u8 g_sse_u4", "the sse kernels (3 of 8)"),
        ("f_sse_u4 f_sse_u8 f_avx_u8", "the avx_u8 and sse kernels (3 of 6)"),
        ("g_sse_u4 g_neon_u4", "g_* (2 kernels)"),
        ("f_sse_u4 g_neon_u4", "the f_sse_u4 and g_neon_u4 kernels (2 of 8)"),
        ("f_sse_u4 f_sse_u8 f_avx_u8 f_avx2_u8 f_rvv_u1", "all but the avx_u16 kernels (5 of 6)"),
    ],
)
def test_kernels_in_few_words(chosen, phrase):
    names = {"f": "sse_u4 sse_u8 avx_u8 avx_u16 avx2_u8 rvv_u1", "g": "sse_u4 neon_u4"}
    families = [
        Family(op="", backend="", pattern=f"{head}_*", kernels=[f"{head}_{each}" for each in tails.split()])
        for head, tails in names.items()
    ]
    assert kernels_phrase(chosen.split(), families) == phrase
