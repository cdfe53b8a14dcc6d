"""Faults that are not in selftest's catalogue, through the command line, with the sentence that each must get."""

import textwrap
from pathlib import Path

import pytest
from command_line import SHORT, conformance, sentence, stored_fails, stored_result

pytestmark = pytest.mark.usefixtures("own_project")


def write(body, setup="", is_short=False):
    """A sound `minimum`, whose result `r` the body may spoil."""
    Path("k.py").write_text(
        f"import numpy as np\n{setup}\n"
        "def minimum(x, y):\n"
        "    x, y = (np.asarray(each, np.result_type(x, y)) for each in (x, y))\n"
        "    r = np.array(np.minimum(x, y))\n"
        f"{textwrap.indent(body, '    ')}\n"
        "    return r\n" + SHORT * is_short
    )


def fails(dtype, more="--profile quick", exits=1):
    conformance(f"run --backend k.py --op minimum --dtype {dtype} -j 1 {more}", exits)
    return list(stored_fails().values())


FAULTS = {
    "one value": ("int32", "r = np.where(x == 65536, y, r)", "value", "with x equal to 65536"),
    "NaN when broadcast": ("float32", "if x.shape != y.shape: r = np.fmin(x, y)", "value", "with NaN in"),
    "a strided path": (
        "uint32",
        "if r.dtype == 'u4' and not x.flags.c_contiguous: r = np.minimum(x.view('i4'), y.view('i4')).view('u4')",
        "value",
        "x not contiguous: the result equals computing in int32",
    ),
    "compared as floats": (
        "int32",
        "if r.dtype == 'i4': r = np.where(x.astype('f4') <= y.astype('f4'), x, y)",
        "value",
        "above 2^24 in magnitude: the result equals comparing in float32",
    ),
    "one remainder": ("int8", "if r.size % 16 == 15: r += 1", "value", "at lengths that are 15 mod 16"),
    "a high rank": ("int8", "if r.ndim > 6: raise ValueError", "shape", "rank 7 or more: the call is refused"),
    "a dropped axis": ("int8", "if r.ndim > 1 and len(r) == 1: r = r[0]", "shape", "has shape (1,), not (1, 1)"),
    "an exit": ("float32", "if (y != y).any(): os._exit(3)", "crash", "with NaN in y: the worker crashes"),
    "every hundredth call": ("int8", "if not next(calls) % 100: r += 1", "state", "only now and then"),
}


@pytest.mark.parametrize(("dtype", "body", "kind", "says"), FAULTS.values(), ids=FAULTS)
def test_one_fault_is_one_finding(dtype, body, kind, says):
    write(body, "import itertools, os\ncalls = itertools.count(1)", is_short=True)
    (finding,) = fails(dtype)
    assert finding["kind"] == kind
    assert says in sentence(finding)


@pytest.mark.slow
@pytest.mark.sampled
def test_a_nan_in_what_is_left_over_from_a_million_elements():
    write("if r.size > 10**6 and x.shape == y.shape: r[r.size // 4 * 4 :] = np.fmin(x, y)[r.size // 4 * 4 :]")
    (finding,) = fails("float32", more="")
    assert "NaN" in sentence(finding)
    assert "1048577 or more elements" in sentence(finding)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("place", ["7", "r.size // 2", "r.size - 5000", "-2", "slice(7, None, 4099)"])
def test_a_wrong_element_is_seen_anywhere_in_a_long_tensor(place):
    """Long operands repeat one block, and the repeats of a result are compared, not judged."""
    write(f"if r.size > 60_000: r.reshape(-1)[{place}] ^= 1")
    (finding,) = fails("int32")
    assert "60001 or more elements" in sentence(finding)


@pytest.mark.slow
@pytest.mark.sampled
def test_a_result_that_repeats_its_first_block_is_seen():
    write("if r.size > 60_000: r.reshape(-1)[4096:8192] = r.reshape(-1)[:4096]")
    assert fails("int32")


@pytest.mark.slow
@pytest.mark.sampled
def test_flushing_is_named_where_the_dialect_forbids_it():
    write("if r.dtype == 'f4': r = np.where(abs(r) < np.finfo('f4').tiny, r * 0, r)")
    assert fails("float32", exits=0) == []
    Path("backend.yaml").write_text("adapter: k.py\ndialect: {extends: array-api, rules: {subnormals: keep}}\n")
    conformance("run --backend . --op minimum --dtype float32 --profile quick -j 1", exits=1)
    (finding,) = stored_fails().values()
    assert "with subnormals: the result equals flushing them to zero" in sentence(finding)


@pytest.mark.slow
@pytest.mark.sampled
def test_ids_depend_on_neither_seed_nor_profile_nor_jobs():
    write("if r.dtype == 'f4': r = np.fmin(x, y) if r.size < 4096 else r * 0")
    runs = ["--profile quick", "--seed 1", "--seed 2 --backend numpy -j 2"]
    ids = [{each["id"] for each in fails("float32", more)} for more in runs]
    assert len(ids[0]) == 2
    assert ids[0] == ids[1] == ids[2]


def test_a_fault_of_a_dtype_that_was_not_chosen_is_left_out():
    write("if r.dtype == 'i8': r += 1")
    assert fails("int8", exits=0) == []


@pytest.mark.slow
def test_replay_follows_the_backend():
    write("r = np.fmin(x, y)", is_short=True)
    (finding,) = fails("float32")
    assert "nan" in conformance(f"replay {finding['id']}", exits=1)
    write("pass", is_short=True)
    conformance(f"replay {finding['id']}", exits=0)


def test_a_missing_kernel_fails_only_if_its_dtype_is_claimed():
    write("if r.dtype == 'i2': raise NotImplementedError('no kernel')")
    (finding,) = fails("int16,int32")
    assert (finding["kind"], finding["dtypes"]) == ("missing-kernel", ["int16"])
    Path("backend.yaml").write_text("adapter: k.py\nclaims: {dtypes: int32}\n")
    conformance("run --backend . --op minimum --dtype int16,int32 --profile quick -j 1")
    int16, int32 = stored_result()["cells"]
    assert (int16["verdict"], int32["verdict"]) == ("gap", "pass")
    assert "no kernel" in int16["note"]


def test_a_fault_in_every_tail_does_not_hide_one_past_a_threshold():
    write("if r.ndim == 1 and r.size > 16 and r.size % 16: r[-1] += 1\nif r.ndim == 1: r[65536:] = 0")
    tail, threshold = sorted(sentence(each) for each in fails("int8"))
    assert "only in the last element" in tail
    assert "int8 with 6553" in threshold


def test_a_fault_on_ties_does_not_hide_one_at_a_limit():
    write("if r.dtype == 'i1': r = np.where(x == y, 0, np.where(x == -128, y, r))")
    lowest, ties = sorted(sentence(each) for each in fails("int8"))
    assert "the lowest finite value in x" in lowest
    assert "x equal to y" in ties


CACHED_ZERO = "if y.ndim == 0 and y == 0 and r.dtype == 'f4': r = np.minimum(x, zero.setdefault(0, y.copy()))"


@pytest.mark.slow
def test_a_known_cache_does_not_hide_a_wrong_value():
    write(CACHED_ZERO, "zero = {}", is_short=True)
    assert fails("float32")
    conformance("accept --reason known")
    write(f"{CACHED_ZERO}\nif y.ndim == 0 and y == 6: r = np.fmin(x, y)", "zero = {}", is_short=True)
    assert sorted((each["kind"], each["known"]) for each in fails("float32")) == [("state", True), ("value", False)]


@pytest.mark.slow
@pytest.mark.sampled
def test_a_known_cache_does_not_hide_another():
    strides = (
        "if r.size == 16 and x.shape == y.shape and r.dtype == 'f4':\n"
        "    key = x.shape, x.tobytes('A'), y.tobytes()\n"
        "    r = last[1].copy() if last[0] == key else r\n"
        "    last[:] = key, r.copy()"
    )
    write(CACHED_ZERO, "zero = {}", is_short=True)
    (finding,) = fails("float32")
    assert "after a call with the other zero in y" in sentence(finding)
    conformance("accept --reason known")
    assert fails("float32,int8", "--seed 5", exits=0)
    write(f"{CACHED_ZERO}\n{strides}", "zero, last = {}, [None, None]", is_short=True)
    (finding,) = fails("float32")
    assert "other strides" in finding["change"]


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("op", "dtype", "source", "says"),
    [
        (
            "matmul",
            "int32",
            "lambda x, y: (x.astype('f4') @ y.astype('f4')).astype('i8').astype('i4')",
            "int32 above 2^24 in magnitude: the result equals computing in float32",
        ),
        (
            "softmax",
            "float32",
            "lambda x, axis: (e := np.exp(x - x.max(axis, keepdims=True))) / (e.sum(axis, keepdims=True) + 1e-3)",
            "float32: the result is wrong",
        ),
    ],
)
def test_what_holds_only_in_the_minimal_shape_is_not_named(op, dtype, source, says):
    Path("k.py").write_text(f"import numpy as np\n{op} = {source}\n")
    Path("backend.yaml").write_text("adapter: k.py\nclaims: {mixed_dtypes: false, min_length: 1, max_length: 3000}\n")
    conformance(f"run --backend . --op {op} --dtype {dtype} --profile quick -j 1", exits=1)
    assert [sentence(each)[: len(says)] for each in stored_fails().values()] == [says]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "dtype", "source", "says", "never"),
    [
        (
            "less",
            "int64",
            "lambda x, y: np.where(x >> 32 == y >> 32, x.astype('i4') < y.astype('i4'), x < y)",
            "int64",
            "the result equals",
        ),
        ("negative", "int16", "lambda x: -x + (x.size % 96 == 0)", "multiples of 96", "or more"),
        (
            "abs",
            "int8",
            "lambda x: np.abs(x) + (random.SystemRandom().random() < 0.4)",
            "only now and then",
            "after",
        ),
    ],
)
def test_a_cause_is_named_only_if_experiment_singles_it_out(op, dtype, source, says, never):
    Path("k.py").write_text(f"import random\nimport numpy as np\n{op} = {source}\n")
    Path("backend.yaml").write_text("adapter: k.py\nclaims: {mixed_dtypes: false, forms: tensor, max_length: 70000}\n")
    conformance(f"run --backend . --op {op} --dtype {dtype} -j 1", exits=1)
    sentences = list(map(sentence, stored_fails().values()))
    assert any(says in each for each in sentences)
    assert not [each for each in sentences if never in each]
    assert all(len(each["summary"]) < 100 for each in stored_fails().values())


@pytest.mark.slow
@pytest.mark.sampled
def test_a_fused_result_is_not_called_badly_rounded():
    operand = "{dtypes: float64}"
    Path("op.yaml").write_text(
        f"op: madd\noperands: {{x: {operand}, y: {operand}}}\nshape: broadcast(x, y)\ndtype: x\nvalue: x * y + x\n"
    )
    Path("k.py").write_text(
        "import numpy as np\ndef madd(x, y):\n    plain = x * y + x\n"
        "    fused = (x.astype(np.longdouble) * y + x).astype(float)\n"
        "    return np.where(abs(fused - plain) < 1e-15 * abs(plain), fused, plain)\n"
    )
    conformance("run --spec op.yaml --backend k.py --op madd --profile quick -j 1", exits=1)
    summaries = " ".join(sentence(each) for each in stored_fails().values())
    assert "not rounded at each step" in summaries
    assert "correctly" not in summaries


@pytest.mark.slow
@pytest.mark.sampled
def test_a_fault_is_not_shrunk_into_another_option_of_a_rule():
    """The wrong sign of a zero shows on the plainest values, and must not account for the NaN."""
    body = "r = np.where(np.isinf(y), np.nan, np.remainder(x, y))\n    return np.where(r == 0, np.copysign(r, x), r)"
    Path("k.py").write_text(f"import numpy as np\n\n\ndef remainder(x, y):\n    {body}\n")
    Path("backend.yaml").write_text("adapter: k.py\ndialect: numpy\nclaims: {forms: tensor, dtypes: float32}\n")
    conformance("run --backend . --op remainder --profile quick", 1)
    assert {"nan" in each["evidence"]["actual"] for each in stored_fails().values()} == {True, False}
