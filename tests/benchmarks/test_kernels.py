"""The bundled kernels against NumPy, and WASM against native code, on 16 million elements.

Every side writes to an output that exists already, and hand-over is not timed. Rounds alternate between the sides,
and the best round of each counts, so a busy machine slows all alike.
"""

import ctypes
import mmap
import runpy
import time

import ml_dtypes  # noqa: F401  (teaches NumPy the name bfloat16)
import numpy as np
import pytest

from conformance import bundled
from conformance.names import GROUPS
from conformance.workers.runtime.kernel_guards import open_library
from conformance.workers.runtime.kernel_guards.buffer import POISONS
from conformance.workers.runtime.kernel_guards.library import LIBC

ELEMENTS, ROUNDS = 16_000_000, 5
NUMPY = {"minimum": np.minimum, "maximum": np.maximum, "clip_by_value": np.clip}
LIBRARIES = {"c": "c/build/kernels.so", "wasm": "wasm/build/kernels.wasm"}
ADAPTER = runpy.run_path(str(bundled.BACKENDS / "c" / "adapter.py"))


def kernel_call(backend, op, operands, expected):
    library = open_library(str(bundled.BACKENDS / LIBRARIES[backend]))
    if hasattr(mmap, "MADV_HUGEPAGE"):  # as NumPy asks for its large arrays
        LIBC.madvise(ctypes.c_void_p(library.host), ctypes.c_size_t(len(library.memory)), mmap.MADV_HUGEPAGE)
    plan, data = ADAPTER["plan_call"](library, f"tensor_{op}", operands)
    assert np.array_equal(plan.run(operands, data, POISONS[0]).view("u1"), expected.view("u1"))
    return lambda: plan.function(plan.call.address)


@pytest.mark.parametrize("dtype", GROUPS["real"])
@pytest.mark.parametrize("others", ["contiguous", "scalar"])
@pytest.mark.parametrize("op", NUMPY)
def test_kernel(benchmark, ratios, op, others, dtype):
    random = np.random.default_rng(0)

    def tensor(low, high):
        return np.resize(random.uniform(low, high, 1 << 20).astype(dtype), ELEMENTS)

    ranges = [(20, 40), (60, 80)] if op == "clip_by_value" else [(20, 80)]
    rest = [tensor(*span) if others == "contiguous" else np.array(span[0], dtype) for span in ranges]
    operands, out = [tensor(1, 100), *rest], np.empty(ELEMENTS, dtype)
    sides = {"numpy": lambda: NUMPY[op](*operands, out=out)}
    sides["numpy"]()
    sides.update({backend: kernel_call(backend, op, operands, out) for backend in LIBRARIES})
    best = dict.fromkeys(sides, np.inf)
    for _ in range(ROUNDS):
        for name, call in sides.items():
            start = time.perf_counter()
            call()
            best[name] = min(best[name], time.perf_counter() - start)
    speeds = {"c_over_numpy": best["numpy"] / best["c"], "wasm_over_c": best["c"] / best["wasm"]}
    ratios[op, others, dtype] = speeds
    benchmark.group = f"{op}, {others}"
    benchmark.extra_info.update(speeds)
    benchmark.pedantic(sides["c"], rounds=ROUNDS)


@pytest.fixture(scope="module")
def ratios(request):
    """Printed as a table. The targets are 0.8 (5 for float16) and 0.5."""
    measured = {}
    yield measured
    with request.config.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
        print(f"\n\n{'speed':40}{'c / numpy':>10}{'wasm / c':>10}")
        for key, speeds in measured.items():
            print(f"{' '.join(key):40}{speeds['c_over_numpy']:10.2f}{speeds['wasm_over_c']:10.2f}")
