"""Sums, norms, contractions and pools, against fractions and against every sound way to compute them."""

import itertools
import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from spec_support import BUNDLED, own_dialect

from conformance.model import exact
from conformance.model.case import Operand, single_call
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect

ALL = {"axis": None, "keepdims": False}
WINDOW = {"window": (2, 3), "stride": (2, 1), "padding": (1, 1)}
CONV = {"stride": (2, 1), "padding": (1, 2), "dilation": (1, 2), "groups": 2}
PLAIN_CONV = {"stride": (1, 1), "padding": (0, 0), "dilation": (1, 1), "groups": 1}


def expect(op, *operands, dialect=None, **attributes):
    given = [Operand("tensor" if np.ndim(each) else "scalar", np.asarray(each)[None]) for each in operands]
    return Reference(BUNDLED.spec(op), dialect or load_dialect("torch")).expect(single_call(op, given, attributes))


def floats(name, values):
    return exact.convert(np.array(values, np.float64, ndmin=1), BY_NAME[name]).reshape(np.shape(values))


def passes(expectation, result):
    return expectation.wrong(np.asarray(result)[None]) is None


def each_of(function):
    def of_fraction(number):
        return Fraction(function(Decimal(number.numerator) / number.denominator))

    return np.vectorize(lambda number: of_fraction(Fraction(number)), [object])


exp, log, sqrt = map(each_of, (Decimal.exp, Decimal.ln, Decimal.sqrt))


def rms_norm(x, weight, eps):
    return x / sqrt((x * x).sum() / len(x) + eps) * weight


def attention(query, key, value):
    weights = exp(query @ key.T / sqrt(query.shape[1])) * np.tri(len(query), len(key), dtype=int)
    return weights / weights.sum(1, keepdims=True) @ value


def pixels(image, i, j, size, stride, padding, dilation=(1, 1)):
    """Those of one window that lie in the image, each with its place in the window."""
    for p, q in np.ndindex(*size):
        row, column = i * stride[0] + p * dilation[0] - padding[0], j * stride[1] + q * dilation[1] - padding[1]
        if 0 <= row < image.shape[0] and 0 <= column < image.shape[1]:
            yield image[row, column], (p, q)


def conv2d(x, weight):
    def element(f, i, j):
        planes = zip(x[0, f // 2 * 2 :], weight[f], strict=False)
        steps = CONV["stride"], CONV["padding"], CONV["dilation"]
        return sum(pixel * taps[at] for image, taps in planes for pixel, at in pixels(image, i, j, (2, 3), *steps))

    return [[[[element(f, i, j) for j in range(5)] for i in range(3)] for f in range(4)]]


def pooled(x, combine):
    return [
        [[[combine([each for each, _ in pixels(x[0, 0], i, j, *WINDOW.values())]) for j in range(5)] for i in range(3)]]
    ]


# Per op: the shapes of its tensors, its attributes, and its definition on fractions.
DEFINITIONS = {
    "reduce_sum": ([(3, 4)], ALL | {"axis": 0}, lambda x: x.sum(0)),
    "reduce_mean": ([(3, 2)], ALL, lambda x: x.sum() / 6),
    "reduce_prod": ([(3, 4)], ALL | {"axis": 1}, lambda x: x.prod(1)),
    "cumulative_sum": ([(4, 3)], {"axis": 0}, lambda x: x.cumsum(0)),
    "variance": ([(5,)], ALL | {"correction": 1}, lambda x: ((x - x.sum() / 5) ** 2).sum() / 4),
    "logsumexp": ([(5,)], ALL, lambda x: log(exp(x).sum())),
    "log_softmax": ([(5,)], {"axis": -1}, lambda x: x - log(exp(x).sum())),
    "rms_norm": ([(5,), (5,)], {}, lambda x, weight: rms_norm(x, weight, Fraction(0.01))),
    "layer_norm": ([(5,)] * 3, {}, lambda x, weight, bias: rms_norm(x - x.sum() / 5, weight, Fraction(0.01)) + bias),
    "attention": ([(3, 2), (4, 2), (4, 3)], {"causal": True}, attention),
    "conv2d": ([(1, 4, 4, 5), (4, 2, 2, 3)], CONV, conv2d),
    "max_pool2d": ([(1, 1, 4, 5)], WINDOW, lambda x: pooled(x, max)),
    "avg_pool2d": ([(1, 1, 4, 5)], WINDOW, lambda x: pooled(x, lambda inside: sum(inside) / 6)),
}


def test_no_op_lacks_a_definition():
    elsewhere = {"matmul", "softmax", "resize", "scatter_add"}  # in test_bounds.py and test_places.py
    assert {op for op in BUNDLED.ops if BUNDLED.spec(op).accumulates} - DEFINITIONS.keys() == elsewhere


@pytest.mark.parametrize("name", FLOATS)
@pytest.mark.parametrize("op", DEFINITIONS)
def test_the_bounds_hold_the_true_value_and_reject_one_that_is_a_little_off(op, name):
    shapes, attributes, definition = DEFINITIONS[op]
    rng, rejected = np.random.default_rng(0), []
    for _ in range(4):
        operands = [floats(name, rng.normal(0.75, size=shape)) for shape in shapes]
        fractions = [np.vectorize(Fraction, [object])(each.astype(np.float64)) for each in operands]
        true = np.array(definition(*fractions), np.float64)
        expectation = expect(op, *operands, *[0.01] * op.endswith("norm"), **attributes)
        assert passes(expectation, floats(name, true))
        rejected.append(not passes(expectation, floats(name, true * (1 + 2.0 ** (7 - BY_NAME[name].precision)))))
    assert all(rejected)


@pytest.mark.parametrize("name", ["int8", "uint16", "int64", "uint64"])
def test_products_and_running_sums_of_integers_are_exact(name):
    rng, dtype, wrapping = np.random.default_rng(0), BY_NAME[name], load_dialect("tensorflow")
    for shift, length in itertools.product(range(0, 8 * dtype.size, 5), (2, 5, 40)):
        x = rng.integers(dtype.lowest, dtype.highest, (6, length), name) >> shift
        for expectation, true in (
            (expect("reduce_prod", x, dialect=wrapping, axis=1, keepdims=False), x.astype(object).prod(1)),
            (expect("cumulative_sum", x, dialect=wrapping, axis=1), x.astype(object).cumsum(1)),
        ):
            wrapped = (true - dtype.lowest) % 2 ** (8 * dtype.size) + dtype.lowest
            assert expectation.values[0].tolist() == wrapped.tolist()


@pytest.mark.parametrize("name", FLOATS)
def test_a_product_holds_every_order_through_overflow_and_underflow(name):
    rng, reach = np.random.default_rng(0), math.log2(BY_NAME[name].highest)
    for spread in (1, reach / 2, reach - 3):
        x = floats(name, rng.normal(size=(200, 4)) * 2 ** rng.uniform(-spread, spread, (200, 4)))
        expectation = expect("reduce_prod", x, axis=1, keepdims=False)
        with np.errstate(all="ignore"):
            for a, b, c, d in itertools.permutations(x.T):
                assert passes(expectation, a * b * c * d) and passes(expectation, (a * b) * (c * d))


def test_softmax_and_variance_may_take_one_element_at_a_time():
    rng = np.random.default_rng(0)
    rising = np.linspace(0, 1, 3000)[:, None] * [1e-3, 0.1, 10, 300]
    x = np.float32(np.hstack([rising, rng.normal(size=(3000, 4)) + np.array([0, 100, 1e4, -1e6])]))
    top, total, mean, squares = x[0], *np.zeros((3, 8), np.float32)
    for count, each in enumerate(x, 1):
        earlier, top = top, np.maximum(top, each)
        total = total * np.exp(earlier - top) + np.exp(each - top)
        step = each - mean
        mean = mean + step / count
        squares = squares + step * (each - mean)
    assert passes(expect("softmax", x, axis=0), np.exp(x - top) / total)
    assert passes(expect("variance", x, axis=0, keepdims=False, correction=0), squares / len(x))


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
@pytest.mark.parametrize("pick", ["float32", "float32-sums", "own"])
def test_a_softmax_of_all_zeros_fails_under_any_precision(pick, name, tmp_path):
    dialect = own_dialect(tmp_path, f"extends: array-api\nrules: {{working-precision: {pick}}}")
    zeros = floats(name, np.zeros(65_536))
    expectation = expect("softmax", zeros, dialect=dialect, axis=-1)
    assert expectation.wrong(zeros[None]).all()
    assert passes(expectation, floats(name, np.full(65_536, 2.0**-16)))


def test_only_a_narrow_accumulator_may_stall_or_overflow():
    for x, narrow in (([1] * 4096, 2048), ([60_000, 60_000, -60_000], np.inf)):
        for dialect, is_allowed in (("numpy", True), ("torch", False)):
            expectation = expect("reduce_sum", floats("float16", x), dialect=load_dialect(dialect), **ALL)
            assert passes(expectation, np.float16(narrow)) == is_allowed


def test_a_row_of_zeros_may_be_normalised_to_zeros_where_eps_may_be_flushed():
    zero, one = floats("float16", [[0], [1]])
    assert passes(expect("rms_norm", zero, one, 1e-6, dialect=load_dialect("array-api")), zero)


def by_winograd(image, taps):
    """One tile, through the values of two polynomials at some points and at infinity."""
    size = len(image)
    points = [0, 1, -1, 2, -2, 0.5, -0.5][: size - 1]

    def powers(count):
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1]])

    inwards, of_taps, outwards = map(np.float32, (np.linalg.inv(powers(size)).T, powers(3), powers(size - 2).T))
    return outwards @ ((of_taps @ taps @ of_taps.T) * (inwards @ image @ inwards.T)) @ outwards.T


def by_fft(image, taps):
    return np.fft.irfft2(np.fft.rfft2(image) * np.fft.rfft2(taps, image.shape).conj(), image.shape)[:-2, :-2]


@pytest.mark.parametrize(("convolve", "size"), [(by_winograd, 4), (by_winograd, 6), (by_winograd, 8), (by_fft, 30)])
def test_a_transformed_convolution_passes_only_where_it_is_declared(convolve, size, tmp_path):
    rng, passes_undeclared = np.random.default_rng(0), True
    declared = own_dialect(tmp_path, "extends: torch\nrules: {algorithm: transformed}")
    for turn in range(60):
        image, taps = (np.float32(rng.normal(size=(n, n)) + turn % 2 * 9) for n in (size, 3))
        image[-1, -1] *= 10 ** (turn % 3)
        result, operands = convolve(image, taps)[None, None], (image[None, None], taps[None, None])
        expectation = expect("conv2d", *operands, dialect=declared, **PLAIN_CONV)
        assert passes(expectation, result)
        assert not passes(expectation, result + abs(image).max() * abs(taps).max() / 1000)
        passes_undeclared &= passes(expect("conv2d", *operands, **PLAIN_CONV), result)
    assert size == 4 or not passes_undeclared  # the smallest tile is nearly as exact as a direct sum
