"""Every bundled op's reference, against the op written again with Python's own integers and fractions.

Each op is checked in NumPy's dialect, which leaves the least open.
"""

import itertools
import math
import operator
import random

import numpy as np
import plain_numbers as plain
import pytest
from plain_places import ORACLES
from spec_support import BUNDLED

from conformance.model.case import Operand, single_call
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS, USUAL
from conformance.reference.examples import check_spec
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN, Reference
from conformance.spec.dialect import load_dialect

OPEN = None
SKIPPED = object()  # the oracle has no answer


def arithmetic(operation):
    return lambda name, x, y: plain.ieee(operation, x, y, name) if name in FLOATS else plain.wrap(operation(x, y), name)


def unary(operation):
    return lambda name, x: operation(x) if name in FLOATS else plain.wrap(operation(x), name)


def any_dtype(function):
    return lambda name, *operands: function(*operands)


def extreme(choose, *operands):
    """A list, since either zero will do."""
    if any(map(math.isnan, operands)):
        return math.nan
    return [each for each in operands if each == choose(operands)]


def clip(x, low, high):
    if any(map(math.isnan, (x, low, high))):
        return math.nan
    return high if low > high else [each for each in (x, low, high) if each == min(max(x, low), high)]


def divide(name, x, y):
    if name in FLOATS:
        return plain.ieee(operator.truediv, x, y, name)
    return plain.ieee(operator.truediv, plain.nearest(x, "float64"), plain.nearest(y, "float64"), "float64")


def floor_divide(name, x, y):
    if name not in FLOATS:
        return plain.wrap(x // y, name) if y else 0
    if y == 0:
        return plain.ieee(operator.truediv, x, y, name)
    # Python's own // is the definition. Narrower floats agree with it while their quotient is far from rounding.
    is_small = not math.isfinite(x) or math.isnan(y) or abs(x / y) < 2 ** (plain.FORMATS[name][0] - 3)
    return x // y if name == "float64" or is_small else SKIPPED


def remainder(name, x, y):
    return plain.remainder(math.floor, x, y, name) if name in FLOATS else x % y if y else 0


def sign(name, x):
    keeps = math.isnan(x) or (x == 0 and name == "bfloat16")
    return x if keeps else (x > 0) - (x < 0)


ELEMENTWISE = {
    "abs": unary(abs),
    "add": arithmetic(operator.add),
    "bitwise_and": any_dtype(operator.and_),
    "bitwise_left_shift": lambda name, x, y: OPEN if y < 0 else plain.wrap(x * 2 ** min(y, 64), name),
    "bitwise_not": lambda name, x: not x if name == "bool" else plain.wrap(~x, name),
    "bitwise_or": any_dtype(operator.or_),
    "bitwise_right_shift": lambda name, x, y: OPEN if y < 0 else x // 2 ** min(y, 64),
    "bitwise_xor": any_dtype(operator.xor),
    "ceil": lambda name, x: plain.whole(math.ceil, x),
    "clip_by_value": any_dtype(clip),
    "divide": divide,
    "equal": any_dtype(operator.eq),
    "floor": lambda name, x: plain.whole(math.floor, x),
    "floor_divide": floor_divide,
    "greater": any_dtype(operator.gt),
    "greater_equal": any_dtype(operator.ge),
    "is_finite": any_dtype(math.isfinite),
    "is_inf": any_dtype(math.isinf),
    "is_nan": any_dtype(math.isnan),
    "less": any_dtype(operator.lt),
    "less_equal": any_dtype(operator.le),
    "logical_and": any_dtype(operator.and_),
    "logical_not": any_dtype(operator.not_),
    "logical_or": any_dtype(operator.or_),
    "maximum": lambda name, x, y: extreme(max, x, y),
    "minimum": lambda name, x, y: extreme(min, x, y),
    "multiply": arithmetic(operator.mul),
    "negative": unary(operator.neg),
    "not_equal": any_dtype(operator.ne),
    "relu": lambda name, x: extreme(max, x, 0),
    "relu6": lambda name, x: clip(x, 0, 6),
    "remainder": remainder,
    "round": lambda name, x: plain.whole(round, x),
    "sign": sign,
    "sqrt": lambda name, x: plain.square_root(x, name),
    "subtract": arithmetic(operator.sub),
    "where": lambda name, condition, x, y: x if condition else y,
}


def index_of(choose, row):
    return next((at for at, each in enumerate(row) if math.isnan(each)), row.index(choose(row)))


REDUCTIONS = {
    "argmax": lambda row: index_of(max, row),
    "argmin": lambda row: index_of(min, row),
    "reduce_max": lambda row: extreme(max, *row),
    "reduce_min": lambda row: extreme(min, *row),
}


def expect(op, operands, dialect="numpy", **attributes):
    case = single_call(op, tuple(Operand("tensor", data) for data in operands), attributes)
    return Reference(BUNDLED.spec(op), load_dialect(dialect)).expect(case)


def assert_allows_just(expectation, rows, expected):
    """Each element's set of allowed values is the oracle's: no less, and no more."""
    every = [plain.to_numbers(each.value) for each in expectation.every_result()]
    for row, wanted, *allowed in zip(rows, expected, *every, strict=True):
        if wanted is not SKIPPED:
            wanted = wanted if isinstance(wanted, list) else [wanted]
            assert set(map(plain.identity, allowed)) == set(map(plain.identity, wanted)), (expectation.dtype, row)


def test_no_op_lacks_an_oracle():
    elsewhere = ["pad", "max_pool2d"]  # in test_indexing.py and test_sums.py
    elsewhere += [op for op in BUNDLED.ops if BUNDLED.spec(op).accumulates]  # in test_bounds.py and test_sums.py
    elsewhere += set(ORACLES) - set(elsewhere)  # in test_places.py
    elsewhere += [op for op in BUNDLED.ops if BUNDLED.spec(op).accuracy]  # in test_functions.py
    assert sorted([*ELEMENTWISE, *REDUCTIONS, "cast", *elsewhere]) == BUNDLED.ops


@pytest.mark.parametrize("op", BUNDLED.ops)
def test_a_spec_agrees_with_its_examples(op):
    assert BUNDLED.spec(op).examples
    check_spec(BUNDLED.file(op))


@pytest.mark.parametrize("op", ELEMENTWISE)
def test_elementwise(op):
    spec = BUNDLED.spec(op)
    for name in spec.dtypes:
        names = [name if name in each.dtypes else each.dtypes[0] for each in spec.operands.values()]
        rows = plain.tuples(name, len(names), 150)
        rows = [(row[0] > row[1], *row[1:]) for row in rows] if names[0] != name else rows
        expected = [ELEMENTWISE[op](name, *row) for row in rows]
        columns = [plain.to_array(column, own) for column, own in zip(zip(*rows, strict=True), names, strict=True)]
        # First as a call for each row, and then as one call of those that are defined.
        duties = expect(op, columns).duties()
        assert duties.tolist() == [ANYTHING if each is OPEN else RETURN for each in expected], name
        defined = duties == RETURN
        expectation = expect(op, [column[defined][None] for column in columns])
        assert_allows_just(expectation, itertools.compress(rows, defined), itertools.compress(expected, defined))
        assert expectation.wrong(expectation.values) is None


def test_floor_division_of_large_quotients_is_pythons():
    chance = random.Random(0)
    rows = [(chance.uniform(-1, 1) * 2 ** chance.randint(40, 60), chance.uniform(-1, 1)) for _ in range(2000)]
    expectation = expect("floor_divide", [np.array([column]) for column in zip(*rows, strict=True)])
    assert_allows_just(expectation, rows, [x // y for x, y in rows])


@pytest.mark.parametrize("source", USUAL)
def test_cast(source):
    numbers = plain.samples(source, 80)
    values = plain.to_array(numbers, source)
    for target in USUAL:
        expected = [plain.cast(number, target) for number in numbers]
        defined = expect("cast", [values], dtype=BY_NAME[target]).duties() == RETURN
        assert defined.tolist() == [each is not OPEN for each in expected], target
        expectation = expect("cast", [values[defined][None]], dtype=BY_NAME[target])
        assert expectation.dtype.name == target
        assert_allows_just(expectation, itertools.compress(numbers, defined), itertools.compress(expected, defined))


@pytest.mark.parametrize("op", REDUCTIONS)
def test_reductions(op):
    chance = random.Random(op)
    for name, _ in itertools.product(USUAL, range(8)):
        shape = [chance.choice([1, 2, 3, 7]) for _ in range(chance.randint(1, 4))]
        axes = chance.sample(range(len(shape)), chance.randint(0, len(shape)) if op.startswith("reduce") else 1)
        given = tuple(axis - chance.choice([0, len(shape)]) for axis in axes)
        if chance.random() < 0.2:
            axes, given = range(len(shape)), None
        keepdims = chance.random() < 0.5
        numbers = chance.choices(chance.choices(plain.samples(name, 10), k=4), k=math.prod(shape))
        rows = {}
        for index, number in zip(itertools.product(*map(range, shape)), numbers, strict=True):
            rows.setdefault(tuple(at for axis, at in enumerate(index) if axis not in axes), []).append(number)
        axis = given[0] if given and len(given) == 1 else given
        expectation = expect(op, [plain.to_array(numbers, name).reshape(1, *shape)], axis=axis, keepdims=keepdims)
        kept = [1 if axis in axes else size for axis, size in enumerate(shape) if keepdims or axis not in axes]
        assert expectation.shape == tuple(kept)
        assert_allows_just(expectation, rows.values(), map(REDUCTIONS[op], rows.values()))


@pytest.mark.parametrize("axis", [2, -3, (0, 0), (1, -1)])
def test_an_axis_out_of_range_or_repeated_is_refused(axis):
    assert expect("reduce_min", [np.zeros((1, 2, 3), np.int8)], axis=axis).duty == MUST_REFUSE


@pytest.mark.parametrize("op", ["add", "subtract", "multiply"])
def test_the_standard_leaves_just_the_overflows_open(op):
    operation = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}[op]
    for name in (name for name in USUAL if "int" in name):
        rows = plain.tuples(name, 2, 150)
        duties = expect(op, [plain.to_array(column, name) for column in zip(*rows, strict=True)], "array-api").duties()
        fits = [operation(*row) == plain.wrap(operation(*row), name) for row in rows]
        assert (duties == RETURN).tolist() == fits, name


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", "float64", "int8", "uint64"])
def test_a_result_that_is_off_by_one_bit_is_wrong(name):
    columns = [plain.to_array(column, name)[None] for column in zip(*plain.tuples(name, 2, 150), strict=True)]
    expectation = expect("multiply", columns)
    right = np.array(expectation.values)
    off = (right.view(BY_NAME[name].bits) ^ 1).view(right.dtype)
    assert expectation.wrong(off)[0].tolist() == [not math.isnan(each) for each in plain.to_numbers(right)]
