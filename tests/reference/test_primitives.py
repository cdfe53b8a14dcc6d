"""Each operator and function, and random expressions of them, against Python's own integers and fractions."""

import math
import operator
import random

import numpy as np
import plain_numbers as plain
import pytest
from spec_support import BUNDLED, binary_spec, outcomes

from conformance.errors import ConformanceError
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS, GROUPS
from conformance.reference.evaluate import Scope
from conformance.reference.plan import unmixed_plan
from conformance.spec.dialect import Dialect
from conformance.spec.expression import parse_expression

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
ON_INTEGERS = {
    **{f"{{}} {symbol} {{}}": function for symbol, function in COMPARISONS.items()},
    "{} + {}": operator.add,
    "{} - {}": operator.sub,
    "{} * {}": operator.mul,
    "{} // {}": lambda x, y: x // y if y else 0,
    "{} % {}": lambda x, y: x % y if y else 0,
    "fmod({}, {})": lambda x, y: abs(x) % abs(y) * (-1 if x < 0 else 1) if y else 0,
    "{} & {}": operator.and_,
    "{} | {}": operator.or_,
    "{} ^ {}": operator.xor,
    "{} << {}": lambda x, y: x << max(0, min(y, 127)),
    "{} >> {}": lambda x, y: x >> max(0, min(y, 127)),
    "{} and {}": lambda x, y: bool(x and y),
    "{} or {}": lambda x, y: bool(x or y),
    "not {}": operator.not_,
    "-{}": operator.neg,
    "~(0 + {})": lambda x: ~int(x),
    "abs({})": abs,
    "floor({})": int,
    "signbit({})": lambda x: x < 0,
    "where({}, {}, {})": lambda condition, x, y: x if condition else y,
}


def on_integers(name):
    return ON_INTEGERS | {
        "fits({})": lambda x: x == plain.clamp(x, name),
        "saturate({})": lambda x: plain.clamp(x, name),
        "convert({})": lambda x: plain.wrap(x, name),
    }


def on_floats(name):
    def arithmetic(operation):
        return lambda x, y: plain.ieee(operation, x, y, name)

    return {
        **{f"{{}} {symbol} {{}}": function for symbol, function in COMPARISONS.items()},
        "{} + {}": arithmetic(operator.add),
        "{} - {}": arithmetic(operator.sub),
        "{} * {}": arithmetic(operator.mul),
        "{} / {}": arithmetic(operator.truediv),
        "{} // {}": lambda x, y: plain.whole(math.floor, plain.ieee(operator.truediv, x, y, name)),
        "{} % {}": lambda x, y: plain.remainder(math.floor, x, y, name),
        "fmod({}, {})": lambda x, y: plain.remainder(math.trunc, x, y, name),
        "copysign({}, {})": math.copysign,
        "-{}": operator.neg,
        "not {}": operator.not_,
        "abs({})": abs,
        "sqrt({})": lambda x: plain.square_root(x, name),
        "floor({})": lambda x: plain.whole(math.floor, x),
        "ceil({})": lambda x: plain.whole(math.ceil, x),
        "trunc({})": lambda x: plain.whole(math.trunc, x),
        "round_even({})": lambda x: plain.whole(round, x),
        "to_float32({})": lambda x: plain.nearest(x, "float32"),
        "widen({})": float,
        "isnan({})": math.isnan,
        "isinf({})": math.isinf,
        "isfinite({})": math.isfinite,
        "signbit({})": plain.is_negative,
    }


def scope_of(rows, name):
    columns = [plain.to_array(column, name) for column in zip(*rows, strict=True)]
    return Scope(unmixed_plan(BUNDLED.spec("add"), Dialect("", []), BY_NAME[name], None), columns)


def numbers_of(values, rows):
    return plain.to_numbers(np.broadcast_to(values, len(rows)))


@pytest.fixture(autouse=True)
def quiet_floats():
    with np.errstate(all="ignore"):
        yield


@pytest.mark.parametrize("name", GROUPS["real"])
def test_each_primitive(name):
    rows = plain.tuples(name, 2, 300)
    scope = scope_of(rows, name)
    for form, function in (on_floats if name in FLOATS else on_integers)(name).items():
        arity = form.count("{}")
        got = numbers_of(scope.evaluate(parse_expression(form.format(*"xyx"))), rows)
        assert not plain.differences(rows, got, [function(*(*row, row[0])[:arity]) for row in rows]), form


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_the_root_of_every_significand_of_a_16_bit_float(name):
    rows = [(plain.decode(bits, name), 0.0) for bits in range(3 << plain.FORMATS[name][0])]
    got = numbers_of(scope_of(rows, name).evaluate(parse_expression("sqrt(x)")), rows)
    assert not plain.differences(rows, got, [plain.square_root(x, name) for x, _ in rows])


def random_expression(chance, functions, literals, depth):
    """Its text, and a function of x and y that computes it."""
    if not depth or chance.random() < 0.15:
        number = chance.choice(literals)
        return chance.choice(
            [("x", lambda x, y: x), ("y", lambda x, y: y)] * 2 + [(f"({number})", lambda x, y: number)]
        )
    form, function = chance.choice(list(functions.items()))
    texts, parts = zip(
        *(random_expression(chance, functions, literals, depth - 1) for _ in range(form.count("{}"))), strict=True
    )
    return f"({form.format(*texts)})", lambda x, y: function(*(part(x, y) for part in parts))


@pytest.mark.parametrize("name", GROUPS["integer"])
def test_integer_expressions_never_overflow_on_the_way(name):
    chance = random.Random(name)
    rows = plain.tuples(name, 2, 40)[::5]
    scope = scope_of(rows, name)
    for _ in range(150):
        text, function = random_expression(chance, on_integers(name), [0, 1, -1, 7, 255, -129, 2**63, 2**64 - 1], 3)
        expected = [function(*row) for row in rows]
        assert not plain.differences(rows, numbers_of(scope.evaluate(parse_expression(text)), rows), expected), text
        wrapped = [plain.wrap(each, name) for each in expected]
        assert not plain.differences(rows, numbers_of(scope.allowed(parse_expression(text)).value, rows), wrapped), text


@pytest.mark.parametrize(
    ("value", "x", "result"),
    [
        ("x * 0.1", "float16 3", "float16 0.2998"),  # 0.1 is rounded to float16 first
        ("x * (1 / 3)", "float32 3", "float32 1.0"),
        ("(x > 0) * 0.1", "float32 1", "float32 0.1"),
        ("where(x > 0, 0.1, 0.2) * x", "float16 3", "float16 0.2998"),
        ("x + next_up(1)", "float32 0", "float32 1.0000001"),
        ("next_down(x)", "bfloat16 0", "bfloat16 -9e-41"),
        ("x + 1 - 1", "float16 2048", "float16 2047.0"),
        ("widen(x) + 1 - 1", "float16 2048", "float16 2048.0"),
        ("saturate(widen(x) * 2)", "float16 [60000, -60000, inf]", "float16 [65504.0, -65504.0, inf]"),
        ("epsilon + x", "bfloat16 0", "bfloat16 0.0078"),
        ("finite_lowest + bits", "float16 0", "float16 -65472.0"),
    ],
)
def test_literals_and_constants_take_the_dtype_at_hand(value, x, result, tmp_path):
    assert outcomes(binary_spec(tmp_path, value, "floating"), "numpy", x, "0") == {result}


def test_an_integer_that_grows_without_end_is_refused(tmp_path):
    spec = binary_spec(tmp_path, " * ".join("x" * 12) + " > 0", "int64")
    with pytest.raises(ConformanceError, match="on int64: an integer grows past the limit of 512 bits"):
        outcomes(spec, "numpy", "int64 9223372036854775807", "0")
