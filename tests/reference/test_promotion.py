"""The dtype of a mixed call, against each family's own function for it, and what becomes of Python scalars."""

import itertools
import math
import operator
import random

import array_api_strict
import numpy as np
import plain_numbers as plain
import pytest
from spec_support import BUNDLED, own_dialect

from conformance.model.case import Operand, single_call
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS, GROUPS, USUAL
from conformance.reference.expectation import Reference
from conformance.reference.promotion import OperandType, promote
from conformance.spec.dialect import bundled_dialects, load_dialect

PAIRS = list(itertools.product(USUAL, repeat=2))
SCALARS = {"bool": True, "int64": 1, "float64": 1.0}


def promoted(dialect, *tensors, scalar=None, rank0=None):
    types = [OperandType("tensor", BY_NAME[name], False) for name in tensors]
    types += [OperandType(form, BY_NAME[name], True) for form, name in (("scalar", scalar), ("tensor", rank0)) if name]
    return promote(types, load_dialect(dialect).answers("maximum"))[0]


def test_the_standard_promotes_as_array_api_strict_does():
    names = [name for name in USUAL if name not in ("float16", "bfloat16")]
    by_dtype = {getattr(array_api_strict, name): name for name in names}

    def strict(*operands):
        try:
            return by_dtype[array_api_strict.result_type(*operands)]
        except TypeError:
            return "open"

    for first, one in by_dtype.items():
        for second, other in by_dtype.items():
            assert promoted("array-api", one, other) == strict(first, second), (one, other)
        for kind, number in SCALARS.items():
            assert promoted("array-api", one, scalar=kind) == strict(first, number), (one, kind)


def test_numpy_promotes_as_its_ufuncs_do():
    for one, other in PAIRS:
        assert promoted("numpy", one, other) == np.maximum(np.ones(1, one), np.ones(1, other)).dtype.name, (one, other)
    for one, (kind, number) in itertools.product(USUAL, SCALARS.items()):
        if one != "bfloat16":  # NumPy's rule for scalars does not reach into ml_dtypes
            assert promoted("numpy", one, scalar=kind) == np.result_type(one, number).name, (one, kind)


@pytest.mark.parametrize("dialect", bundled_dialects())
def test_the_order_of_operands_makes_no_difference(dialect):
    chance = random.Random(dialect)
    for _ in range(200):
        names = chance.choices(USUAL, k=3)
        assert len({promoted(dialect, *order) for order in itertools.permutations(names)}) == 1, names


def test_the_standard_never_promotes_to_a_dtype_that_loses_a_value():
    for one, other in PAIRS:
        if (result := promoted("array-api", one, other)) != "open":
            numbers = plain.edges(one) + plain.edges(other)
            assert not plain.differences(numbers, [plain.cast(each, result) for each in numbers], numbers)


def test_a_weak_0d_tensor_counts_only_if_it_is_of_a_higher_kind():
    assert promoted("torch", "int8", rank0="int64") == "int8"
    assert promoted("torch", "int64", rank0="float16") == "float16"
    assert promoted("numpy", "int8", rank0="int64") == "int64"


@pytest.mark.parametrize("one", GROUPS["real"])
def test_mixed_operands_are_converted_and_then_computed(one):
    reference = Reference(BUNDLED.spec("subtract"), load_dialect("numpy"))
    for other in GROUPS["real"]:
        rows = list(zip(plain.samples(one, 40)[-50:], plain.samples(other, 40, 1)[-50:], strict=True))
        columns = [
            plain.to_array(column, name) for column, name in zip(zip(*rows, strict=True), (one, other), strict=True)
        ]
        expectation = reference.expect(
            single_call("subtract", tuple(Operand("tensor", each[None]) for each in columns))
        )
        name = expectation.dtype.name
        converted = [(plain.cast(x, name), plain.cast(y, name)) for x, y in rows]
        expected = [
            plain.ieee(operator.sub, x, y, name) if name in FLOATS else plain.wrap(x - y, name) for x, y in converted
        ]
        assert not plain.differences(rows, plain.to_numbers(expectation.values), expected), other


@pytest.mark.parametrize("name", FLOATS)
def test_an_inexact_scalar_may_become_either_neighbour_and_nothing_else(name, tmp_path):
    dialect = own_dialect(tmp_path, "extends: numpy\nrules: {scalar-rounding: either}")
    reference = Reference(BUNDLED.spec("maximum"), dialect)
    lowest = Operand("tensor", plain.to_array([-math.inf], name))
    for source in ("int64", "float64"):
        for number in plain.samples(source, 40):
            if number and math.isfinite(near := plain.nearest(number, name)):
                beyond = plain.decode(plain.encode(near, name) + (1 if abs(number) > abs(near) else -1), name)
                case = single_call("maximum", (lowest, Operand("scalar", plain.to_array([number], source))))
                allowed = [plain.to_numbers(each.value)[0] for each in reference.expect(case).allowed_at([0])]
                assert allowed == ([near] if near == number else [near, beyond]), number
