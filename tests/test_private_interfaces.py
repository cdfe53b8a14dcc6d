"""What rests on another project's private names or layouts. Each failure says which file to mend."""

import subprocess
import sys

import pytest
from installed_tools import module

from conformance import bundled
from conformance.generate import local_constants


def python(script, **how):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, **how)


def test_hypothesis_takes_its_constants_from_where_we_replace_them():
    from hypothesis import given, seed, settings, strategies
    from hypothesis.internal.conjecture import providers

    mend = "Hypothesis has moved its local constants: mend generate/local_constants.py"
    try:
        patch = local_constants.patched()
    except ImportError, AttributeError:
        pytest.fail(mend)
    asked = []
    with patch:
        empty = providers._get_local_constants
        providers._get_local_constants = lambda: asked.append(True) or empty()
        # With a seed, as the engine draws. `derandomize` takes its constants from elsewhere.
        seed(0)(settings(database=None, derandomize=False)(given(strategies.integers())(lambda number: None)))()
    assert asked, mend


def test_wasmtime_has_the_unchecked_call():
    """In a process of its own, since a trap needs wasmtime's handlers of signals, which other tests replace."""
    script = """
import wasmtime
from conformance.workers.runtime.kernel_guards.unchecked_call import unchecked_call
store, traps = wasmtime.Store(), []
text = '(module (func (export "f") (param i64 i64) (result i64) (i64.div_s (local.get 0) (local.get 1))))'
function = wasmtime.Instance(store, wasmtime.Module(store.engine, text), []).exports(store)["f"]
divide = unchecked_call(store, function, ["int64", "int64"], "int64", traps.append)
quotient, _ = divide(-(2**40), 4), divide(1, 0)
print(quotient, len(traps))
"""
    done, mend = python(script), "wasmtime's private names have changed: mend kernel_guards/unchecked_call.py"
    assert done.stdout == f"{-(2**38)} 1\n", f"{mend}: {done.stderr}"


def test_the_handler_of_sigsegv_is_told_the_address():
    script = """
import ctypes, mmap
from conformance.workers.runtime.kernel_guards.segmentation_faults import LIBC, catch_segmentation_faults
memory = mmap.mmap(-1, mmap.PAGESIZE)
start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
protect = lambda access: LIBC.mprotect(ctypes.c_void_p(start), mmap.PAGESIZE, access)
handler = catch_segmentation_faults(lambda address: print(address - start) or not protect(3))
protect(0)
LIBC.strlen(ctypes.c_void_p(start + 128))
"""
    assert python(script).stdout == "128\n", "the C library's structs differ: mend kernel_guards/segmentation_faults.py"


@pytest.mark.slow
@pytest.mark.sampled
def test_tensorflow_can_be_warmed_up_without_a_thread():
    module("tensorflow", 'pip install ".[tensorflow]"')
    script = """
import psutil, tensorflow as tf
before = psutil.Process().num_threads()
import warm_up
assert tf.__version__.startswith(warm_up.RELEASES), f"{tf.__version__} is not among RELEASES"
warm_up.warm_up()
assert psutil.Process().num_threads() == before, "it starts a thread, which a fork would lose"
"""
    done = python(script, cwd=bundled.BACKENDS / "tensorflow")
    assert not done.returncode, f"mend backends/tensorflow/warm_up.py: {done.stderr.splitlines()[-1]}"


def test_xdist_groups_tests_by_split_scope():
    import inspect

    from xdist.scheduler import LoadScopeScheduling

    is_used = "self._split_scope(nodeid)" in inspect.getsource(LoadScopeScheduling.schedule)
    assert is_used, "xdist groups its tests in another way: mend plugin/scheduler.py"
