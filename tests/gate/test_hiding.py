"""Run, accept, make the kernel worse, and run again: a known fault must hide no other."""

import textwrap
from pathlib import Path

import pytest
from command_line import conformance, stored_fails

pytestmark = pytest.mark.usefixtures("own_project")

KERNEL = """\
import os, random, time
import numpy as np

kept = {{}}

def sqrt(x):
    return _spoil(np.array(np.sqrt(x)), np.asarray(x))

def minimum(x, y):
    return _spoil(np.array(np.minimum(x, y)), np.asarray(x), y=y)

def reduce_max(x, axis=None, keepdims=False):
    return _spoil(np.array(np.max(x, axis=axis, keepdims=keepdims)), x, axis, keepdims)

def _spoil(r, x, axis=None, keepdims=False, y=None):
    f32, i32, n = r.dtype == np.float32, r.dtype == np.int32, r.size
{}
    return r
"""
ONE_ULP = "r = np.where((x > 0) & np.isfinite(x), np.nextafter(r, r.dtype.type(np.inf)), r)"
DROPS_TAIL = "if x.ndim == 1 and x.size > 8: r = np.array(x[: x.size // 8 * 8].max(axis=axis, keepdims=keepdims))"
LAST_IS_0 = "if f32 and n >= 100_000: r.flat[-1] = 0"
CRASH, HANG = "if f32 and n >= 100_000: os.abort()", "if f32 and n >= 100_000: time.sleep(60)"
RACE = "if f32 and n and random.random() < 0.02: r.flat[0] = 77"
GARBAGE = "if n > 8: r.flat[-1] = random.randrange(100)"
LONG_GARBAGE = GARBAGE.replace("8", "999")
SCATTERED = "if f32: r[(r.view(np.uint32) % 211 == 77) & np.isfinite(r)] *= -3"
CACHE = "if f32: r = np.minimum(x, kept.setdefault(np.shape(y), y)).astype(r.dtype) if type(y) is float else r"
LOSES_NAN = "if f32: r[np.isnan(r)] = 0"


def worse(name, op, accepted, *then):
    return pytest.param(op, accepted, then, id=name)


def write(*lines):
    Path("kernels.py").write_text(KERNEL.format(textwrap.indent("\n".join(lines), "    ")))


def run(op, more="", *, exits):
    return conformance(f"run --backend kernels.py --op {op} --dtype float32,int32 -j 1 {more}", exits)


def accept(op, *lines):
    write(*lines)
    run(op, exits=1)
    conformance("accept --reason known")


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("op", "accepted", "then"),
    [
        worse("rounding", "sqrt", ONE_ULP, ONE_ULP + "\nr = np.where((x > 40) & (x < 50), -1, r)"),
        worse("more rounding", "sqrt", ONE_ULP, "\n".join([ONE_ULP] * 2)),
        worse("tail", "reduce_max", DROPS_TAIL, DROPS_TAIL + "\nif x.size >= 64: r[...] = 0"),
        worse(
            "threshold",
            "minimum",
            LAST_IS_0,
            LAST_IS_0 + "\nif i32 and n >= 200_000: r[...] = 7",
            LAST_IS_0.replace("100_000", "2_000"),
            LAST_IS_0.replace("100_000", "99_990"),
            LAST_IS_0.replace("[-1]", "[-2:]"),
        ),
        worse("crash", "minimum", CRASH, CRASH.replace("100_000", "2_000"), CRASH.replace("f32 and ", "")),
        worse("hang", "minimum", HANG, HANG.replace("100_000", "2_000")),
        worse(
            "race",
            "minimum",
            RACE,
            RACE.replace("f32 and ", ""),
            RACE.replace("0.02", "0.5"),
            RACE + "\nif f32 and n == 33: r.flat[5] = 3",
        ),
        worse("values", "minimum", LOSES_NAN, LOSES_NAN + "\nif f32 and n > 500 and np.isnan(x).any(): r[...] = 0"),
        worse("cache", "minimum", CACHE, f"right = r\n{CACHE}\nif n > 8: r = np.where(r < right, r - 1, r)"),
        worse("scattered", "sqrt", SCATTERED, SCATTERED.replace("== 77", "// 2 == 38")),
        worse("garbage", "minimum", GARBAGE, GARBAGE + "\nif n > 300: r.flat[0] = 5"),
        worse(
            "garbage in long vectors",
            "minimum",
            LONG_GARBAGE,
            LONG_GARBAGE.replace(".flat[-1]", "[...]"),
            LONG_GARBAGE + "\nif n > 3000: r.flat[0] = 5",
        ),
    ],
)
def test_an_accepted_fault_is_known_until_it_gets_worse(op, accepted, then):
    accept(op, accepted)
    run(op, "--seed 7", exits=0)
    for lines in then:
        write(lines)
        run(op, exits=1)


@pytest.mark.slow
@pytest.mark.sampled
def test_a_fault_that_is_accepted_from_a_quick_run_is_known_to_a_deep_one():
    write(DROPS_TAIL)
    run("reduce_max", "--profile quick", exits=1)
    conformance("accept --reason known")
    conformance("run --backend kernels.py --op reduce_max --dtype float32 --profile deep --seed 3 -j 2")


@pytest.mark.slow
def test_a_fault_that_shrinks_stays_green():
    accept("minimum", LAST_IS_0.replace("100_000", "2_000"))
    write(LAST_IS_0.replace("f32 and n >= 100_000", "f32 and 2_000 <= n < 50_000"))
    run("minimum", exits=0)


@pytest.mark.slow
def test_a_gross_error_is_not_filed_under_rounding():
    write(ONE_ULP, "r = np.where((x > 40) & (x < 50), -1, r)")
    printed = run("sqrt", exits=1)
    worsts = sorted((each["worst"]["is_close"], each["worst"]["text"]) for each in stored_fails().values())
    assert [is_close for is_close, _ in worsts] == [False, True]
    assert worsts[0][1].startswith("-1.0 for") and worsts[1][1].startswith("1 ulp")
    assert worsts[0][1] in " ".join(printed.split())
