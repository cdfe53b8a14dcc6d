"""A library of 200 elementwise kernels, against the plain loop."""

from pathlib import Path

import pytest
from benchmarks import baselines
from benchmarks.test_runs import baseline_seconds, benchmarked, result
from kernel_support import compile_kernels, write_manifest

KERNELS, LOOP_CALLS = 200, 15_000
PARAMETERS = "(size_t n, const float *x, const float *y, float *out)"
# A quarter of each family has the first value. Those of minimum lose NaN, in two ways.
VALUES = {
    "minimum": ["y[i] < x[i] ? y[i] : x[i]", "x[i] < y[i] ? x[i] : y[i]"],
    "add": ["x[i] + y[i]"] * 2,
    "subtract": ["x[i] - y[i]"] * 2,
    "multiply": ["x[i] * y[i]"] * 2,
}


@pytest.mark.usefixtures("own_project")
def test_a_library(benchmark, report):
    size = KERNELS // len(VALUES)
    kernels = [
        f"void {op}_{at}{PARAMETERS} {{ for (size_t i = 0; i < n; i++) out[i] = {values[at % 4 > 0]}; }}"
        for op, values in VALUES.items()
        for at in range(size)
    ]
    Path("kernels.c").write_text("\n".join(["#include <stddef.h>", *kernels]))
    compile_kernels("kernels.c", Path("kernels.so"))
    write_manifest(Path(), "kernels.so", "kernels:\n" + "\n".join(f"  {op}: void {op}_*{PARAMETERS}" for op in VALUES))
    took = benchmarked(benchmark, "-m conformance run --backend .", rounds=1)
    assert sum(len(each["kernels"]) for each in result()["families"]) == KERNELS
    assert [len(each["kernels"]) for each in result()["findings"] if each["kernels"]] in ([13, 37], [37, 13])
    loop = baseline_seconds("loop") * LOOP_CALLS / baselines.LOOP_CALLS
    report(f"200 kernels: {took:.0f} s over {loop:.0f} s for 15,000 of the loop", took / loop, "1 or less")
