"""Bounds hold the true value and every sound way to it, and are no wider than the manual says."""

import decimal
import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from spec_support import BUNDLED, binary_spec, outcomes, own_dialect

from conformance.model import exact
from conformance.model.case import Operand, single_call
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect

DIGITS = decimal.Context(prec=60)


def expect(spec, *operands, dialect=None, **attributes):
    spec = BUNDLED.spec(spec) if isinstance(spec, str) else spec
    case = single_call(spec.op, [Operand("tensor", each[None]) for each in operands], attributes)
    return Reference(spec, dialect or load_dialect("numpy")).expect(case)


def floats(name, values):
    return exact.convert(np.array(values, np.float64), BY_NAME[name])


def passes(expectation, result):
    return expectation.wrong(np.asarray(result)[None]) is None


def true_exp(number):
    return DIGITS.exp(decimal.Decimal(float(number)))


@pytest.mark.parametrize("name", FLOATS)
def test_exp_holds_the_true_value_from_underflow_to_overflow(name):
    x = floats(name, np.random.default_rng(0).uniform(-1.3, 1.1, 500) * math.log(BY_NAME[name].highest))
    assert passes(expect("exp", x), floats(name, [float(true_exp(each)) for each in x]))


@pytest.mark.parametrize(("name", "most"), [("float16", 3), ("bfloat16", 3), ("float32", 8), ("float64", 8)])
def test_near_zero_exp_is_held_to_its_stated_ulps(name, most):
    x = floats(name, np.random.default_rng(0).uniform(0.01, 0.05, 200))
    nearest, expectation = floats(name, [float(true_exp(each)) for each in x]), expect("exp", x)
    for sign in (1, -1):
        inside, outside = (
            exact.of_ordinal(exact.ordinal(nearest).astype(object) + sign * ulps, BY_NAME[name])
            for ulps in (most - 1, 2 * most + 2 if sign < 0 else most + 2)
        )
        assert passes(expectation, inside)
        assert expectation.wrong(outside[None]).all()


def added_in_order(terms):
    total = terms[0]
    for each in terms[1:]:
        total = total + each
    return total


@pytest.mark.parametrize("name", FLOATS)
def test_a_sum_holds_every_order_of_adding(name, tmp_path):
    dialect = own_dialect(tmp_path, "extends: numpy\nrules: {working-precision: own}")
    rng, dtype = np.random.default_rng(0), BY_NAME[name]
    for spread in (0, 3, math.log2(dtype.highest) / 2 + 1):
        x, y = (
            floats(name, rng.normal(size=shape) * 2 ** rng.uniform(-spread, spread, shape))
            for shape in [(40, 5), (5, 9)]
        )
        expectation = expect("matmul", x, y, dialect=dialect)
        with np.errstate(all="ignore"):
            terms = [x[:, at, None] * y[at] for at in range(5)]
            for order in itertools.permutations(terms):
                assert passes(expectation, added_in_order(order))
            assert passes(expectation, (terms[0] + terms[1]) + (terms[2] + (terms[3] + terms[4])))


@pytest.mark.parametrize("name", FLOATS)
def test_a_sum_is_no_wider_than_the_bound_for_any_order(name):
    rng, unit, length = np.random.default_rng(0), Fraction(1, 2 ** BY_NAME[name].precision), 12
    for _ in range(30):
        x, y = (floats(name, rng.normal(size=length)) for _ in range(2))
        terms = [Fraction(float(a)) * Fraction(float(b)) for a, b in zip(x, y, strict=True)]
        allowed = expect("matmul", x, y).usual
        low, high = (Fraction(float(each[0])) for each in (allowed.low, allowed.high))
        assert low <= Fraction(float(floats(name, float(sum(terms))))) <= high
        # In float64, the reference's own sum is as far off as the kernel's.
        roundings = 2 * length + 4 if name == "float64" else length + 2
        assert (high - low) / 2 <= roundings * unit * sum(map(abs, terms))


def test_a_sum_that_every_order_adds_exactly_is_held_to_the_bit():
    ones = np.ones(100_000, np.float32)
    expectation = expect("matmul", ones, ones)
    assert passes(expectation, np.float32(100_000))
    assert not passes(expectation, np.nextafter(np.float32(100_000), np.float32(0)))


@pytest.mark.parametrize(
    ("x", "y", "allowed"),
    [
        ("[inf, 1]", "[1, 1]", "inf"),
        ("[inf, 1]", "[0, 1]", "nan"),
        ("[inf, inf]", "[1, -1]", "nan"),
        ("[nan, 1]", "[0, 1]", "nan"),
        ("[-inf, 1]", "[2, 1]", "-inf"),
        ("[3e38, 3e38, -3e38]", "[1, 1, 1]", "2.9999984e+38 to inf"),
    ],
)
def test_sums_of_terms_that_are_not_finite(x, y, allowed):
    assert outcomes("matmul", "numpy", f"float32 {x}", f"float32 {y}") == {f"float32 {allowed}"}


@pytest.mark.parametrize("name", ["int8", "int32", "int64", "uint64"])
def test_a_sum_of_integers_is_exact(name):
    rng, dtype = np.random.default_rng(0), BY_NAME[name]
    for shift in range(0, 8 * dtype.size, 3):
        x, y = (rng.integers(dtype.lowest, dtype.highest, shape, name) >> shift for shape in [(3, 7), (7, 2)])
        true = x.astype(object) @ y.astype(object)
        wrapped = (true - dtype.lowest) % 2 ** (8 * dtype.size) + dtype.lowest
        assert expect("matmul", x, y).values[0].tolist() == wrapped.tolist()


@pytest.mark.parametrize("name", FLOATS)
def test_softmax_holds_the_true_value_and_rejects_a_lost_term(name):
    x = floats(name, np.random.default_rng(0).normal(size=(30, 4)) * 0.3 + 5)
    rows = [list(map(true_exp, row)) for row in x]
    true, short = (floats(name, [[float(each / sum(row[:end])) for each in row] for row in rows]) for end in (4, 3))
    assert passes(expect("softmax", x, axis=-1), true)
    assert passes(expect("softmax", x.T, axis=0), true.T)
    assert expect("softmax", x, axis=-1).wrong(short[None]).mean() > (0.5 if name == "bfloat16" else 0.99)


def test_an_element_that_may_be_zero_is_undecided():
    x = np.array([[1e8, 1.1, -1e8], [1.1, 1.2, 1.3]], np.float32)
    expectation = expect("matmul", x, np.ones(3, np.float32))
    assert expectation.undecided().tolist() == [1]
    assert passes(expectation, np.float32([0, 3.6]))
    assert not passes(expectation, np.float32([1000, 3.6]))


@pytest.mark.parametrize(
    ("value", "function"),
    [
        ("log(abs(x) + 1) - y", lambda x, y: np.log(abs(x) + 1) - y),
        ("1 / (1 + exp(-x)) * y", lambda x, y: 1 / (1 + np.exp(-x)) * y),
        (
            "where(exp(x) > y, sqrt(exp(x)), max(exp(x), y))",
            lambda x, y: np.where(np.exp(x) > y, np.sqrt(np.exp(x)), np.maximum(np.exp(x), y)),
        ),
        ("log(exp(x) + exp(y))", lambda x, y: np.log(np.exp(x) + np.exp(y))),
        ("-abs(min(log(x), y)) / x", lambda x, y: -abs(np.minimum(np.log(x), y)) / x),
    ],
)
@pytest.mark.parametrize("name", ["float16", "float32", "float64"])
def test_a_composite_holds_its_own_formula_in_any_precision(value, function, name, tmp_path):
    spec, rng = binary_spec(tmp_path, value, "floating"), np.random.default_rng(0)
    special = [0.0, -0.0, np.inf, -np.inf, np.nan, 1, -1, 1e-7, 6e4, -6e4, 88.5, -100, 709.5]
    pairs = [*itertools.product(special, repeat=2), *(rng.normal(size=(2000, 2)) * 4)]
    x, y = floats(name, pairs).T
    expectation = expect(spec, x, y)
    with np.errstate(all="ignore"):
        for working in (name, "float64"):
            assert passes(expectation, function(x.astype(working), y.astype(working)).astype(name))
        assert expectation.wrong((function(x, y) * 1.25).astype(name)[None]).mean() > 0.35
