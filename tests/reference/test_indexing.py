"""Specs that index their operands, against NumPy."""

import itertools

import numpy as np
import pytest
from spec_support import BUNDLED, checked_spec, outcomes, written

from conformance.errors import ConformanceError
from conformance.model.case import Operand, single_call
from conformance.reference.expectation import RETURN, Reference
from conformance.spec.dialect import load_dialect

RNG = np.random.default_rng(0)


def assert_gives(spec, expected, *operands, **attributes):
    case = single_call(spec.op, [Operand("tensor", np.stack([each, each])) for each in operands], attributes)
    expectation = Reference(spec, load_dialect("numpy")).expect(case)
    assert expectation.duties().tolist() == [RETURN, RETURN]
    assert expectation.shape == expected.shape
    assert expectation.values.tolist() == [expected.tolist()] * 2


def numbers(*shape):
    return RNG.integers(-9, 10, shape, np.int32)


@pytest.mark.parametrize("mode", BUNDLED.spec("pad").attributes["mode"].choices)
def test_pad(mode):
    for shape in [(1,), (2,), (5,), (3, 4), (2, 1, 3), *[(0, 2)] * (mode == "constant")]:
        for _ in range(10):
            x, widths = numbers(*shape), tuple(map(tuple, RNG.integers(0, 8, (len(shape), 2)).tolist()))
            assert_gives(BUNDLED.spec("pad"), np.pad(x, widths, mode), x, widths=widths, mode=mode)


def test_matmul_of_every_rank():
    shapes = [(3,), (2, 3), (4, 1, 2, 3), (0, 3)], [(3,), (3, 5), (2, 3, 5), (3, 0)]
    for x, y in itertools.product(*([numbers(*shape) for shape in each] for each in shapes)):
        assert_gives(BUNDLED.spec("matmul"), x @ y, x, y)


HEAD = "op: mine\ndtype: x\n"
ROW = 'operands: {x: {dtypes: int32, shape: "[..., n]"}}\n'


@pytest.mark.parametrize(
    ("text", "function"),
    [
        ("shape: x\nvalue: x[n - 1 - i]", np.flip),
        ("shape: x\nvalue: x[(i - 2) % n]", lambda x, axis: np.roll(x, 2, axis)),
        ("shape: x\nvalue: sum(where(p <= i, x[p], 0) for p in n)", np.cumsum),
        ('shape: "[..., n - 1]"\nvalue: x[i + 1] - x[i]', lambda x, axis: np.diff(x, axis=axis)),
        ('shape: "[..., 2 * n]"\nvalue: x[i // 2]', lambda x, axis: np.repeat(x, 2, axis)),
        ('shape: "[...]"\nvalue: sum(x * x) - max(x)', lambda x, axis: (x * x).sum(axis) - x.max(axis)),
    ],
)
def test_along_an_axis(text, function, tmp_path):
    spec = checked_spec(written(tmp_path, f"{HEAD}{ROW}attributes: {{axis: axis}}\n{text}\n"))
    x = numbers(2, 5, 3)
    for axis in range(-3, 3):
        assert_gives(spec, function(x, axis), x, axis=axis)


def test_an_operand_of_indices(tmp_path):
    text = """
        op: mine
        operands:
          x: {dtypes: int32, shape: "[..., n]"}
          at: {dtypes: int32, shape: "[..., m]", range: [0, n - 1]}
        compute: promote(x)
        shape: "[..., m]"
        dtype: x
        value: x[at[i]]
    """
    spec, x, at = checked_spec(written(tmp_path, text)), numbers(3, 5), abs(numbers(3, 4)) % 5
    assert_gives(spec, np.take_along_axis(x, at, -1), x, at)
    assert outcomes(spec, "numpy", "int32 [1, 2]", "int32 [2]") == {"open"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('shape: "[..., q]"\nvalue: x[i]', "4: shape: 'q' is no dimension"),
        ('shape: "[..., n / 2]"\nvalue: x[i]', "4: shape: a size has only"),
        ('shape: "[n, ...]"\nvalue: x[i]', "4: shape: `...` or a star stands first"),
        ('shape: "[n]"\nvalue: x[i]', "4: shape: the result and the operands that have leading axes"),
        ("shape: x\nvalue: x[i, i]", "5: value: x has 1 named dimension(s), and here 2 index(es)"),
        ("shape: x\nvalue: x[j]", "5: value: unknown name 'j'"),
        ("shape: x\nvalue: sum(x[i] for i in n)", "5: value: the name 'i' is taken"),
        ("shape: x\nvalue: sum(x[p] for p in n if p < i)", "with where(condition, a, 0) in place of `if`"),
        ('shape: "[...]"\nvalue: x', "5: value: on int32: in a reduction, this must reduce the operand"),
        ("shape: x\nvalue: mine(x)", "5: value: mine ends up calling itself"),
        ("shape: x\nvalue: exp(x)", "5: value: on int32: exp() takes floats"),
        ("shape: x\nvalue: x\nattributes: {k: integer}", "6: attributes.k: give the range to test"),
        ("shape: x\nvalue: x\nattributes: {k: flag}", "6: attributes.k: no shape, dtype or expression uses"),
        ("shape: x\nvalue: x * (k == 'c')\nattributes: {k: {type: choice, choices: [a, b]}}", "k cannot be 'c'"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message, tmp_path):
    with pytest.raises(ConformanceError) as caught:
        checked_spec(written(tmp_path, f"{HEAD}{ROW}{text}\n"))
    assert message in str(caught.value)
