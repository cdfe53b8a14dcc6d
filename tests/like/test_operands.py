"""What is said of a function's operands decides the calls that it gets."""

import re
from typing import Annotated

import numpy as np
import pytest
from installed_tools import module

import conformance
from conformance.backend.manifest import Claims, Cost
from conformance.generate.budget import Budget
from conformance.generate.domain import Domain
from conformance.generate.profiles import PROFILES
from conformance.generate.sources import all_cases
from conformance.names import DTYPES
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect
from conformance.trace.describe import spec_of


def cases(function, operands=()):
    reference = Reference(spec_of(function, "reference", operands), load_dialect("array-api"))
    domain = Domain(reference, Claims(layouts=(), max_length=3000), Budget(Cost()), DTYPES)
    return [case for _, case in all_cases(domain, [], PROFILES["quick"], 0)]


def shapes(function, operands=()):
    return {tuple(each.shape for each in case.operands) for case in cases(function, operands)}


def first(x, y):
    return x


def test_fixed_sizes_multiples_and_limits():
    seen = shapes(first, ["float32[3, 4 * k]", "float32[k, 2 <= n <= 9]"])
    assert all(x == (3, 4 * y[0]) for x, y in seen) and len({x for x, _ in seen}) > 10
    assert {y[1] for _, y in seen} == set(range(2, 10))


def test_with_nothing_said_they_are_floats_of_one_shape():
    made = cases(lambda x, y: x * y)
    assert {tuple(each.dtype.name for each in case.operands) for case in made} == {
        (name, name) for name in ("float16", "float32", "float64")
    }
    assert all(x.shape == y.shape and x.size and x.shape for x, y in (case.operands for case in made))


def test_values_keep_to_their_range_and_fill_it():
    made = cases(lambda x, y: x * y, ["float32[n] in [0.25, 0.5]", "int8|int64[n] in [-1, n]"])
    values = np.concatenate([case.operands[0].data.ravel() for case in made])
    assert (values.min(), values.max()) == (0.25, 0.5) and len(set(values)) > 1000
    assert all(-1 <= y.data.min() <= y.data.max() <= y.size for _, y in (case.operands for case in made))
    assert {case.operands[1].dtype.name for case in made} == {"int8", "int64"}


def test_examples_give_dtypes_dimensions_and_the_range_of_indices():
    def gated(table, scale, rows):
        gate, value = np.split(table[rows], 2, axis=1)
        return gate * value * scale

    made = cases(gated, [np.ones((7, 12), np.float16), np.ones(6, np.float16), np.array([0, 1, 1], np.int32)])
    operands = [case.operands for case in made]
    assert {tuple(each.dtype.name for each in one) for one in operands} == {("float16", "float16", "int32")}
    assert all(table.shape[1] == 2 * scale.size and rows.data.max() < table.shape[0] for table, scale, rows in operands)
    assert len({scale.size for _, scale, _ in operands}) > 10 and max(rows.data.max() for *_, rows in operands) > 100


def test_python_scalars_vary_where_a_range_is_given():
    def shifted(x: "float32[n]", step: Annotated[int, "in [1, 3]"], scale: float = 2.0, *, negate: bool):  # noqa: F821, UP037
        return (-x if negate else x) * scale + step

    seen = {tuple(case.attributes.items()) for case in cases(shifted)}
    assert seen == {(("step", step), ("negate", negate)) for step in (1, 2, 3) for negate in (False, True)}


def test_the_annotations_of_jaxtyping():
    jaxtyping = module("jaxtyping", "pip install jaxtyping")

    def scaled(x, w):
        return x * w

    scaled.__annotations__ = {"x": jaxtyping.Float32[np.ndarray, "*batch 2 d"], "w": jaxtyping.Float32[np.ndarray, "d"]}
    seen = shapes(scaled)
    assert all(x[-2:] == (2, *w) for x, w in seen) and len({len(x) for x, _ in seen}) > 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"operands": {"z": "float32[n]"}}, "the reference first: it has no parameter 'z'"),
        ({"operands": {"x": "flaot32[n]"}}, "operand x: unknown dtype 'flaot32'. Did you mean 'float32'?"),
        ({"operands": {"x": "float32[n"}}, "operand x: expected a dtype and a shape"),
        ({"operands": {"x": "float32[n, ...]"}}, "`...` stands first"),
        ({"operands": {"x": "float32[h + 1]"}}, "'h' in 'h + 1' must be an axis by itself"),
        ({"operands": {"x": "float32[n] in [0, m]"}}, "its range names 'm', which is no dimension"),
        ({"operands": {"x": "float32[n] in [1, 0]"}}, "expected the least value of its range"),
        ({"operands": {"y": "int"}}, "operand y: say which integers to test"),
        ({"operands": {"x": np.ones(2), "y": "float32[n]"}}, "give an example of every tensor, or of none"),
        ({"operands": ["float32"] * 3}, "3 operands are given, and it takes 2"),
        ({"accuracy": {"ulp": 2}}, "accuracy: ulp: unknown key. Did you mean 'ulps'?"),
        ({"tensors": "pytorch"}, "tensors"),
        ({"op": "minimum"}, "or else a function to compare with"),
        ({"like": "slow.py"}, "`like` takes a function"),
        ({"like": lambda x: x.nothing}, "it takes none of the operands that were tried, such as x = float32[2, 4]"),
        ({"like": lambda x: None}, "it returns None"),
    ],
)
@pytest.mark.usefixtures("own_project")
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(conformance.ConformanceError, match=re.escape(message)):
        conformance.check(first, **{"like": first, **arguments})
