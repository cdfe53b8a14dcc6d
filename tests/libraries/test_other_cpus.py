"""Libraries for AArch64 and RISC-V, in qemu-user."""

import subprocess
import sys
from pathlib import Path

import pytest
from command_line import conformance, stored_fails, stored_result
from installed_tools import lacking
from kernel_support import answer_of, declared, started, write_manifest

from conformance import bundled
from conformance.backend.requirements import missing_requirement
from conformance.workers.outcome import WorkerLost

pytestmark = [pytest.mark.usefixtures("own_project"), pytest.mark.slow]
CPUS = {"aarch64": "-mcpu=baseline+sve", "riscv64": "-mcpu=baseline_rv64+v"}
NEON_OPS = ["selection", "arithmetic", "comparison", "bits", "rounding", "matmul", "reduce_sum", "softmax", "tanh"]
ADD = "(const float *x, const float *y, float *out, size_t n)"


@pytest.fixture(params=CPUS)
def manifest(request, built):
    def write(text, source="vectors.c"):
        library = built(source, f"--target={request.param}-linux-gnu", CPUS[request.param])
        if lack := missing_requirement(declared(write_manifest(Path(), library, text))[0]):
            lacking(lack)
        return Path()

    return write


def test_arguments_and_results_of_every_sort(manifest):
    text = f"""
        kernels:
          multiply: int many(int8_t a = -1, float b = 0.5, uint32_t c = 0xF0000000, double d = -2.25, int64_t e = -5,
            int f = 1, int g = 2, int h = 3, int i = 4, const float *x, int16_t j = -7, float y, float *out, uint32_t n)
          reduce_sum: float total(const float *x, int n)
          add: void rounds_up{ADD}
    """
    with started(manifest(text)) as worker:
        assert answer_of(worker, "add", "f32 [1]", "f32 [1]").startswith("controls-changed")
        assert answer_of(worker, "multiply", "f32 [1, -3]", "f32 1.5") == [1.5, -4.5]
        assert answer_of(worker, "reduce_sum", "f32 [2.5, 1, 1e-20]", axis=-1, keepdims=False) == 3.5  # to nearest


@pytest.mark.parametrize(
    ("symbol", "answer"),
    [
        ("reads_after", "out-of-bounds: it read or wrote past the end of x"),
        ("writes_before", "out-of-bounds: it read or wrote before the start of out"),
        ("strays", "killed by SIGSEGV"),
        ("traps", "killed by SIG"),
    ],
)
def test_the_guards_are_the_same(manifest, symbol, answer):
    text = f"kernels:\n  minimum: void {symbol}{ADD.replace('float', 'int8_t')}"
    with started(manifest(text, Path(__file__).parents[1] / "workers" / "kernels" / "faults.c")) as worker:
        try:
            assert [answer_of(worker, "minimum", "i8 [5]", "i8 [1]") for _ in range(2)] == [answer] * 2
        except WorkerLost as loss:
            assert loss.text.startswith(answer)


def test_a_fault_at_one_vector_length(manifest):
    text = f"name: short\nclaims: {{max_length: 70}}\nkernels:\n  add: void add_*{ADD}\n"
    manifest(text + "variants:\n  long: {vector_bits: 512}\n  future: {cpu_features: altivec}")
    printed = conformance("run -b . --op add --profile quick --jobs 1", 1)
    assert "short: 2 of 2 kernels have no fail" in printed and "future: the emulated CPU lacks altivec" in printed
    (fail,) = stored_fails().values()
    assert (fail["backends"], fail["kernels"], fail["symptom"]) == (["long"], ["add_four"], "out-of-bounds")
    script = Path(f"reports/latest/repro/{fail['id']}.py")
    assert subprocess.run([sys.executable, script], capture_output=True).returncode == 1
    script.write_text(script.read_text().replace("add_four", "add_any"))
    assert subprocess.run([sys.executable, script]).returncode == 0


def test_what_to_install(manifest, monkeypatch):
    manifest(f"kernels:\n  add: void add_any{ADD}")
    monkeypatch.setenv("PATH", "")
    printed = conformance("run -b .", 2)
    assert "is not installed. To get it: sudo apt-get install qemu-user libc6-" in printed


@pytest.mark.parametrize("ops", ["minimum", *(pytest.param(each, marks=pytest.mark.sampled) for each in NEON_OPS)])
def test_our_own_kernels_on_neon(ops):
    subprocess.run(["make", "-s", "-C", bundled.BACKENDS.parent, "neon"], check=True)
    if lack := missing_requirement(declared("c-neon")[0]):
        lacking(lack)
    conformance(f"run -b c-neon --op {ops} --dtype float32 --dtype int8 --profile quick --jobs 1")
    assert "qemu-aarch64" in stored_result()["backends"][0]["versions"]
