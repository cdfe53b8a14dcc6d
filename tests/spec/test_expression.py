"""The expression language: what it refuses, and that no text makes it fail in any other way."""

import random
import warnings

import numpy as np
import plain_numbers as plain
import pytest
from spec_support import binary_spec, checked_spec, written

from conformance.errors import ConformanceError
from conformance.model.case import Operand, omitted, single_call
from conformance.model.dtypes import BY_NAME
from conformance.names import USUAL
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect
from conformance.spec.expression import CONSTANTS, FUNCTIONS, REDUCTIONS, Apply, parse_expression

OPERATORS = ["+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>", "<", "<=", ">", ">=", "==", "!=", "and", "or"]
ROUNDS = 150
NUMBERS = ["0", "1", "-1", "0.5", "-0.0", "2.0", "300", "1e400", "18446744073709551615"]


def test_precedence_is_pythons():
    assert parse_expression("x << bits - 1") == parse_expression("x << (bits - 1)")
    assert parse_expression("0 < x <= 6") == parse_expression("(0 < x) and (x <= 6)")
    assert parse_expression("not x\n  or y") == Apply("or", (Apply("not", ("x",)), "y"))


@pytest.mark.parametrize(
    ("text", "same"),
    [(".NaN", "nan"), ("NaN", "nan"), ("-.Inf", "-inf"), ("True", "true"), ("1e3", "1000.0"), ("ABS(+x)", "abs(x)")],
)
def test_other_spellings(text, same):
    assert parse_expression(text) == parse_expression(same)


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("wher(x < y, x, y)", "unknown function 'wher'. Did you mean 'where'?"),
        ("x + z", "unknown name 'z'"),
        ("where(x, y)", "where() takes 3 argument(s), not 2"),
        ("negative(x, y)", "unknown function 'negative'"),
        ("AND(x)", "unknown function 'AND'"),
        ("omitted(x + 1)", "omitted() takes the name of an operand"),
        ("least(x)", "least() needs an op whose shape is reduce(...)"),
        ("x if y else 0", "write where(condition, a, b)"),
        ("x ** 2", "the operator '**' is not part of the language"),
        ("x > 0 && y > 0", "Write and, or, not"),
        ("np.abs(x)", "a call is a function's plain name"),
        ("x[0]", "x has no named dimension(s), and here 1 index(es)"),
        ("x + {x}", "set syntax is not part of the language"),
        ("x + 18446744073709551616", "an integer must be below 2^64"),
        ("x / y", "on int8: '/' and copysign take floats"),
        ("x & y", "on float16: bitwise operators take integers"),
        ("x * 0.5", "on int8: 0.5 cannot be mixed with integers"),
        ("nan", "on int8: nan is no int8"),
        ("! isnan(x)", "Quote text that starts with '!'"),
        ("|\n  x  # and\n  + y", "a comment cannot stand inside an expression"),
    ],
)
def test_a_mistake_is_named_with_its_line(value, message, tmp_path):
    with pytest.raises(ConformanceError, match=r"mine\.yaml:7: ") as caught:
        binary_spec(tmp_path, value)
    assert message in str(caught.value)


def test_any_text_is_parsed_or_refused_quietly():
    chance = random.Random(0)
    words = [*OPERATORS, *NUMBERS, *FUNCTIONS, *"xy()()(),,[]{}.:=~'\"\\\0\ud800é\n"]
    words += [
        "not",
        "if",
        "else",
        "for",
        "in",
        "is",
        "lambda",
        "await",
        "yield",
        "None",
        "**",
        "@",
        ":=",
        "1j",
        "f'{x}'",
    ]
    parsed = 0
    with warnings.catch_warnings(record=True, action="always") as heard:
        for _ in range(20_000):
            try:
                parse_expression(chance.choice([" ", ""]).join(chance.choices(words, k=chance.randint(0, 7))))
                parsed += 1
            except ValueError:
                pass
    assert not heard
    assert parsed > 500


def any_expression(chance, functions, depth):
    kind = chance.random()
    if not depth or kind < 0.15:
        return chance.choice(chance.choice([["x"], ["x", "y"], NUMBERS, CONSTANTS]))
    parts = [any_expression(chance, functions, depth - 1) for _ in range(3)]
    if kind < 0.55:
        return f"({parts[0]} {chance.choice(OPERATORS)} {parts[1]})"
    if kind < 0.65:
        return f"({chance.choice(['-', '~', 'not '])}{parts[0]})"
    function = chance.choice([*functions, "where", "where"])
    return f"{function}({', '.join(parts[: functions[function]])})"


SPECS = {
    "elementwise": """
        op: fuzzed
        operands:
          x: {{dtypes: {dtype}}}
          y: {{dtypes: {dtype}, forms: [tensor, scalar, omitted], default: 1}}
        shape: broadcast(x, y)
        dtype: promote(x, y)
        value: "{value}"
        special: [{{rule: some, when: "{when}", any_of: ["{other}", x]}}]
    """,
    "reduction": """
        op: fuzzed
        operands: {{x: {{dtypes: {dtype}}}}}
        attributes: {{axis: axis}}
        shape: reduce(x, axis)
        dtype: x
        let: {{y: greatest(x)}}
        value: "{value}"
        special: [{{rule: some, when: "{when}", any_of: ["{other}", y]}}]
    """,
    "conversion": """
        op: fuzzed
        operands: {{x: {{dtypes: {dtype}}}}}
        attributes: {{to: dtype}}
        shape: x
        dtype: to
        let: {{y: -x}}
        value: "{value}"
        special: [{{rule: some, when: "{when}", value: "{other}"}}]
    """,
}


def calls(kind, name):
    def tensor(*shape):
        return Operand(
            "tensor", plain.to_array((plain.edges(name) * 12)[-12:], name)[: 2 * shape[0] * shape[1]].reshape(2, *shape)
        )

    if kind == "reduction":
        return [single_call("fuzzed", (tensor(*shape),), {"axis": 1}) for shape in [(2, 3), (2, 1), (2, 0), (0, 3)]]
    if kind == "conversion":
        return [
            single_call("fuzzed", (tensor(2, 3),), {"to": BY_NAME[to]}) for to in ("bool", "uint64", "int8", "bfloat16")
        ]
    others = [tensor(2, 3), tensor(2, 1), omitted(2)]
    return [single_call("fuzzed", (tensor(2, 3), y)) for y in others] + [
        single_call("fuzzed", (tensor(0, 3), tensor(1, 3)))
    ]


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("kind", SPECS)
def test_a_spec_that_loads_can_be_evaluated(kind, tmp_path):
    chance = random.Random(kind)
    functions = FUNCTIONS | dict.fromkeys(sorted(REDUCTIONS) if kind == "reduction" else (), 1)
    del functions["index"]  # these specs name no dimension
    loaded = 0
    for _ in range(ROUNDS + ROUNDS // 3):  # most of the functions make no sense for some dtype or shape
        name = chance.choice(USUAL)
        parts = {"value": "y", "when": "y > 0", "other": "y"}
        parts[chance.choice(list(parts))] = any_expression(chance, functions, chance.randint(1, 3))
        try:
            spec = checked_spec(written(tmp_path, SPECS[kind].format(dtype=name, **parts)))
        except ConformanceError:
            continue
        loaded += 1
        for case in calls(kind, name):
            expectation = Reference(spec, load_dialect("array-api")).expect(case)
            assert expectation.wrong(expectation.values) is None, (name, parts)
            assert all(each.value.shape == expectation.shape for each in expectation.every_result()), (name, parts)
            wrong = expectation.wrong(np.ones_like(expectation.values))
            assert wrong is None or wrong.shape == expectation.values.shape, (name, parts)
            assert set(expectation.rules()) <= {"some"}
    assert loaded > ROUNDS / 4
