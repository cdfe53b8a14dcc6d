"""What one would write without this tool."""

import sys
import time

import numpy as np
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from conformance.names import GROUPS

LOOP_CALLS = 2000


def plain_loop_seconds():
    @seed(0)
    @settings(max_examples=LOOP_CALLS, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def loop(data):
        dtype = data.draw(st.sampled_from([name for name in GROUPS["real"] if name != "bfloat16"]))
        shapes = data.draw(arrays.mutually_broadcastable_shapes(num_shapes=2))
        x, y = (data.draw(arrays.arrays(dtype, shape)) for shape in shapes.input_shapes)
        assert np.array_equal(np.minimum(x, y), np.where((x < y) | (x != x), x, y), equal_nan=True)

    return _seconds(loop)


def plain_sweep_seconds():
    def sweep():
        x = np.arange(-(1 << 15), 1 << 15).astype(np.int16)
        for y in x.reshape(-1, 64, 1):
            assert np.array_equal(np.minimum(x, y), np.where(x < y, x, y))

    return _seconds(sweep)


def _seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


if __name__ == "__main__":
    print({"loop": plain_loop_seconds, "sweep": plain_sweep_seconds}[sys.argv[1]]())
