"""The true values of the approximate functions, against outside sources; and the limits around them."""

import csv
from pathlib import Path

import gmpy2
import numpy as np
import pytest
from spec_support import BUNDLED, binary_spec, own_dialect

from conformance.generate import edges
from conformance.model import exact
from conformance.model.case import Operand, single_call
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect
from conformance.spec.expression import TRANSCENDENTAL

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
OPS = [op for op in BUNDLED.ops if BUNDLED.spec(op).accuracy]
VALIDATION_SETS = Path(np.__file__).parent / "_core" / "tests" / "data"
# As textbooks write them. With enough bits, cancellation does no harm.
DEFINITIONS = {
    "pow": pow,
    "rsqrt": gmpy2.rec_sqrt,
    "logaddexp": lambda x, y: gmpy2.log(gmpy2.exp(x) + gmpy2.exp(y)),
    "sigmoid": lambda x: (1 + gmpy2.tanh(x / 2)) / 2,
    "silu": lambda x: x * (1 + gmpy2.tanh(x / 2)) / 2,
    "softplus": lambda x: gmpy2.log(1 + gmpy2.exp(x)),
    "gelu": lambda x: x * (1 + gmpy2.erf(x / gmpy2.sqrt(2))) / 2,
    "gelu_tanh": lambda x: x * (1 + gmpy2.tanh(gmpy2.sqrt(2 / gmpy2.const_pi()) * (x + 0.044715 * x**3))) / 2,
    "elu": lambda x: x if x > 0 else gmpy2.exp(x) - 1,
    "hardswish": lambda x: x * min(max(x + 3, gmpy2.mpfr(0)), gmpy2.mpfr(6)) / 6,
}


def expect(spec, *operands, dialect="numpy"):
    spec = BUNDLED.spec(spec) if isinstance(spec, str) else spec
    case = single_call(spec.op, [Operand("tensor", each[None]) for each in operands], {})
    return Reference(spec, load_dialect(dialect) if isinstance(dialect, str) else dialect).expect(case)


def wrong(expectation, result):
    found = expectation.wrong(np.asarray(result)[None])
    return np.zeros(len(result), bool) if found is None else found[0]


def moved(values, ulps):
    return exact.of_ordinal(exact.ordinal(values).astype(object) + ulps, BY_NAME[values.dtype.name])


@pytest.mark.parametrize("name", ["float32", "float64"])
@pytest.mark.parametrize("op", OPS)
def test_the_true_value_is_within_a_small_part_of_an_ulp(op, name):
    dtype, rng = BY_NAME[name], np.random.default_rng(0)
    columns = [
        exact.convert(rng.standard_normal(150) * 2.0 ** rng.integers(-6, 3, 150), dtype) for _ in BUNDLED.spec(op).names
    ]
    if op not in DEFINITIONS:
        columns = [np.concatenate([each, edges.spread(dtype, 150, rng)]) for each in columns]
    expectation = expect(op, *columns)
    true, is_floored = (expectation.spread(each)[0] for each in expectation.gauge)
    kept = np.flatnonzero((np.abs(true) < dtype.highest) & ~is_floored)
    assert len(kept) > 10
    with gmpy2.context(precision=600):
        function = DEFINITIONS.get(op) or getattr(gmpy2, op)
        errors = [
            abs(function(*(gmpy2.mpfr(float(each[at])) for each in columns)) - gmpy2.mpfr(str(true[at]))) for at in kept
        ]
        ulps = [float(error / ulp) for error, ulp in zip(errors, exact.ulp(true[kept], dtype).tolist(), strict=True)]
    assert max(ulps) < (0.01 if op in TRANSCENDENTAL else 0.1)


@pytest.mark.parametrize("name", ["float32", "float64"])
@pytest.mark.parametrize(
    "path", sorted(VALIDATION_SETS.glob("umath-validation-set-*.csv")), ids=lambda path: path.stem[21:]
)
def test_numpys_validation_sets(path, name, tmp_path):
    function = path.stem.rpartition("-")[2].replace("arc", "a")
    formula = {"log10": "log(x) / log(10)", "cbrt": "copysign(pow(abs(x), 1 / 3), x)"}.get(function, f"{function}(x)")
    spec = binary_spec(tmp_path, formula, "floating", "accuracy: {ulps: 1}")
    rows = [row for row in csv.reader(path.read_text().splitlines()) if row and row[0] == f"np.{name}"]
    x, theirs = (np.array([int(row[at], 16) for row in rows], BY_NAME[name].bits).view(name) for at in (1, 2))
    assert len(x) > 100
    # Their vectors come from a C library, and each row says how far off a result may be.
    is_far = exact.ulps_between(expect(spec, x, x).values[0], theirs) > np.array([int(row[3]) for row in rows])
    assert not (is_far & ~(np.isnan(theirs) & np.isnan(expect(spec, x, x).values[0]))).any()


@pytest.mark.parametrize("function", ["erf", "erfc", "sin", "log1p"])
def test_a_long_float64_array_gets_the_values_that_mpfr_gives_a_short_one(function, tmp_path):
    spec = binary_spec(tmp_path, f"{function}(x)", "floating", "accuracy: {ulps: 1}")
    x = np.random.default_rng(0).uniform(-0.9, 27, 320)
    long, short = (
        expect(spec, x, x).gauge.true[0],
        [expect(spec, each, each).gauge.true[0] for each in x.reshape(-1, 8)],
    )
    assert np.max(np.abs(long - np.concatenate(short)) / exact.ulp(long, BY_NAME["float64"])) < 0.01


@pytest.mark.parametrize("name", FLOATS)
@pytest.mark.parametrize("op", OPS)
def test_no_edge_lets_a_wrong_answer_past(op, name):
    dtype = BY_NAME[name]
    own = edges.edges(dtype)
    columns = [each.ravel() for each in np.meshgrid(*[own] * len(BUNDLED.spec(op).names))]
    if op == "pow" and dtype.size == 2:
        columns[1] = np.clip(columns[1], -8, 8).astype(dtype.numpy)  # beyond, two of its ulps span any result
    expectation = expect(op, *columns, dialect="array-api")
    right = exact.convert(expectation.values[0], BY_NAME["float64"])
    assert not wrong(expectation, expectation.values[0]).any()
    is_moderate = np.abs(right) < 100
    assert wrong(expectation, exact.convert(np.where(is_moderate, -3 * right - 777, -777.0), dtype))[right > -100].all()
    assert wrong(expectation, exact.convert(np.full(len(right), 0.3), dtype))[np.isnan(right)].all()


@pytest.mark.parametrize("name", FLOATS)
@pytest.mark.parametrize("ulps", [0.5, 1, 2.5])
def test_a_promise_is_held_to_the_last_float(name, ulps, tmp_path):
    dtype, dialect = BY_NAME[name], own_dialect(tmp_path, f"extends: numpy\naccuracy: {{ulps: {ulps}}}")
    x = exact.convert(np.random.default_rng(0).uniform(-5, 5, 3000), dtype)
    expectation = expect("exp", x[x != 0], dialect=dialect)
    true = expectation.gauge.true[0]
    for steps in range(-6, 7):
        result = moved(expectation.values[0], steps)
        error = np.abs(exact.convert(result, BY_NAME["float64"]) - true) / exact.ulp(true, dtype)
        is_wrong = wrong(expectation, result)
        assert not is_wrong[error <= ulps].any() and is_wrong[error > ulps + 0.01].all()


def single(values):
    return np.array(values, np.float32)


@pytest.mark.parametrize(
    ("limits", "op", "x", "inside", "outside"),
    [
        ("opencl", "log1p", 0.5, 1, 3),
        ("opencl", "sqrt", 2, 2, 4),
        ("webgpu", "exp", 20, 42, 45),
        ("webgpu", "sin", 1, 8000, 8300),
        ("webgpu", "log", 1.5, 15, 17),
        ("webgpu", "log", 3, 2, 4),
        ("webgpu", "sinh", 0.001, 2000, 20_000),
        ("webgpu", "tan", 1, 12_000, 30_000),
    ],
)
def test_published_limits(limits, op, x, inside, outside, tmp_path):
    expectation = expect(op, single([x]), dialect=own_dialect(tmp_path, f"extends: numpy\naccuracy: {limits}"))
    for sign in (1, -1):
        assert [wrong(expectation, moved(expectation.values[0], sign * each))[0] for each in (inside, outside)] == [
            0,
            1,
        ]


def test_where_nothing_is_promised_nothing_is_proved(tmp_path):
    dialect = own_dialect(tmp_path, "extends: numpy\naccuracy: webgpu")
    assert expect("sin", single([1, 4, 100]), dialect=dialect).undecided().tolist() == [2]
    useless = own_dialect(tmp_path, "extends: numpy\naccuracy: {absolute: 2}")
    assert expect("sin", single([1, 4, 100]), dialect=useless).undecided().tolist() == [3]


@pytest.mark.parametrize("function", TRANSCENDENTAL)
def test_a_step_holds_the_function_of_any_value_that_its_argument_may_have(function, tmp_path):
    arguments = "x * y, y - x" if TRANSCENDENTAL[function] == 2 else "x * y"
    spec, rng = binary_spec(tmp_path, f"{function}({arguments})", "floating"), np.random.default_rng(0)
    x, y = ((rng.standard_normal(4000) * 2.0 ** rng.integers(-3, 8, 4000)).astype(np.float16) for _ in range(2))
    given = [each.astype(float).tolist() for each in (x * y, y - x)][: TRANSCENDENTAL[function]]
    if function == "pow":
        given[0] = np.abs(given[0]).tolist()
        x, y = np.abs(x), np.abs(y)
        given[1] = (y - x).astype(float).tolist()
    compute = DEFINITIONS.get(function) or getattr(gmpy2, function)
    result = np.array([float(compute(*map(gmpy2.mpfr, each))) for each in zip(*given, strict=True)]).astype(np.float16)
    expectation = expect(spec, x, y)
    assert not wrong(expectation, result).any()
    assert wrong(expectation, result * np.float16(1.25))[np.isfinite(result) & (np.abs(result) > 1e-3)].mean() > 0.4


def test_a_true_value_that_cancels_raises_no_alarm(tmp_path):
    spec = binary_spec(tmp_path, "exp(x) - 1", "floating", "accuracy: {ulps: 2}")
    x = single(2.0 ** -np.arange(1.5, 100))
    assert not wrong(expect(spec, x, x), np.expm1(x.astype(float)).astype(np.float32)).any()


@pytest.mark.parametrize("step", ["silu", "tanh"])
def test_a_step_may_be_as_far_off_as_is_usual_or_as_is_stated(step, tmp_path):
    spec = binary_spec(tmp_path, f"{step}(x) * y", "floating")
    for stated, inside, outside in (("ulps: 0.5", 8, 30), ("ulps: 100", 95, 130)):
        expectation = expect(spec, single([2]), single([1]), dialect=own_dialect(tmp_path, f"accuracy: {{{stated}}}"))
        assert [wrong(expectation, moved(expectation.values[0], each))[0] for each in (inside, outside)] == [0, 1]


def test_a_formula_may_use_the_function_that_it_is_for(tmp_path):
    dialect = own_dialect(tmp_path, "ops: {exp: {accuracy: {inherited: exp(x / 2) * exp(x / 2)}}}")
    expectation = expect("exp", single([0.25]), dialect=dialect)
    assert [wrong(expectation, moved(expectation.values[0], each))[0] for each in (16, 30)] == [0, 1]


@pytest.mark.parametrize(
    "op", [op for op in OPS if any(each.rule == "exact-points" for each in BUNDLED.spec(op).special)]
)
def test_exact_points_are_those_of_mpfr_to_the_bit_unless_they_are_waived(op, tmp_path):
    special = single([0.0, -0.0, 1, -1, np.inf, -np.inf, 3])
    columns = [each.ravel() for each in np.meshgrid(*[special] * len(BUNDLED.spec(op).names))]
    columns = [each[expect(op, *columns).governed_by("exact-points")[0]] for each in columns]
    function = (lambda x: 1 / gmpy2.sqrt(x)) if op == "rsqrt" else DEFINITIONS.get(op) or getattr(gmpy2, op)
    right = single([float(function(*(gmpy2.mpfr(float(x)) for x in each))) for each in zip(*columns, strict=True)])
    strict, lax = (
        expect(op, *columns, dialect=own_dialect(tmp_path, f"rules: {{exact-points: {pick}}}"))
        for pick in ("exact", "approximate")
    )
    beside = exact.neighbour(right, ~np.signbit(right))[np.isfinite(right)]
    off = right.copy()
    off[np.isfinite(right)] = beside
    assert len(beside) and not wrong(strict, right).any() and not wrong(lax, off).any()
    assert wrong(strict, off)[np.isfinite(right)].all()


def test_a_pole_is_infinite_under_a_lax_limit_too(tmp_path):
    expectation = expect("rsqrt", single([0, -0.0]), dialect=own_dialect(tmp_path, "accuracy: {relative: 1e-3}"))
    assert wrong(expectation, single([7, 7])).all()
    assert not wrong(expectation, single([np.inf, -np.inf])).any()
