"""The ops that move, index, order and quantise data, in plain Python, as NumPy's dialect has them."""

import bisect
import itertools
import math
from fractions import Fraction

import numpy as np


def built(shape, element):
    flat = [element(place) for place in itertools.product(*map(range, shape))]
    return np.array(flat, object).reshape(shape)


def with_entry(place, axis, index):
    place = list(place)
    place[axis] = index
    return tuple(place)


def row(x, place, axis):
    place = [index if size > 1 else 0 for index, size in zip(place, x.shape, strict=True)]
    return [x[with_entry(place, axis, at)] for at in range(x.shape[axis])]


def along(x, axis, function):
    """A function from a list to a list."""
    length = len(function([0] * x.shape[axis]))
    return built(with_entry(x.shape, axis, length), lambda place: function(row(x, place, axis))[place[axis]])


def reshape(x, shape):
    shape = [x.size // -math.prod(shape) if each == -1 else each for each in shape]
    elements = iter([x[place] for place in itertools.product(*map(range, x.shape))])
    return built(shape, lambda _: next(elements))


def transpose(x, axes):
    axes = [axis % x.ndim for axis in axes]
    return built(
        [x.shape[axis] for axis in axes], lambda place: x[tuple(place[axes.index(at)] for at in range(x.ndim))]
    )


def wrapped(x, place):
    return x[tuple(index % size for index, size in zip(place[len(place) - x.ndim :], x.shape, strict=True))]


def concat(x, y, axis):
    shape = with_entry(x.shape, axis, x.shape[axis] + y.shape[axis])
    return built(shape, lambda place: [*row(x, place, axis), *row(y, place, axis)][place[axis]])


def take_along_axis(x, indices, axis):
    shape = np.broadcast_shapes(with_entry(x.shape, axis, 1), indices.shape)
    return built(shape, lambda place: row(x, place, axis)[wrapped(indices, place)])


def scatter_add(x, indices, updates, axis):
    result = built(x.shape, x.item)
    for place in itertools.product(*map(range, indices.shape)):
        result[with_entry(place, axis, indices[place])] += updates[place]
    return result


def order(values, descending):
    """NaN is last either way."""
    sign = -1 if descending else 1
    return sorted(
        range(len(values)), key=lambda at: (values[at] != values[at], sign * (values[at] == values[at] and values[at]))
    )


def sort(x, axis, descending):
    return along(x, axis, lambda values: [values[at] for at in order(values, descending)])


def top_k(x, k, axis):
    return along(x, axis, lambda values: [values[at] for at in order(values, True)[:k]])


def searchsorted(x, values, side):
    def key(value):
        return value != value, value == value and value

    search = bisect.bisect_left if side == "left" else bisect.bisect_right
    return built(values.shape, lambda place: search(list(x), key(values[place]), key=key))


def elementwise(function):
    def spread(*operands, **attributes):
        shape = np.broadcast_shapes(*(each.shape for each in operands))
        return built(shape, lambda place: function(*(wrapped(each, place) for each in operands), **attributes))

    return spread


def quantize(x, scale, zero_point, dtype):
    return min(max(round(Fraction(x) / Fraction(scale)) + zero_point, dtype.lowest), dtype.highest)


def resize(x, size, scale, mode):
    lengths = size or [math.floor(each * by) for each, by in zip(x.shape[2:], scale, strict=True)]
    ratios = [1 / Fraction(scale[at]) if scale else Fraction(x.shape[2 + at], size[at]) for at in (0, 1)]

    def weights(index, ratio, length):
        if mode == "nearest":
            return [(min(math.floor(index * ratio), length - 1), 1)]
        place = min(max((index + Fraction(1, 2)) * ratio - Fraction(1, 2), 0), length - 1)
        return [(math.floor(place), 1 - place % 1), (math.ceil(place), place % 1)]

    def element(place):
        rows, columns = map(weights, place[2:], ratios, x.shape[2:], strict=True)
        return sum(Fraction(x[*place[:2], i, j]) * one * other for i, one in rows for j, other in columns)

    return built((*x.shape[:2], *lengths), element)


ORACLES = {
    "reshape": reshape,
    "transpose": transpose,
    "broadcast_to": lambda x, shape: built(shape, lambda place: wrapped(x, place)),
    "tile": lambda x, repeats: built([a * b for a, b in zip(x.shape, repeats, strict=True)], lambda at: wrapped(x, at)),
    "slice": lambda x, axis, start, stop, step: along(x, axis, lambda values: values[start:stop:step]),
    "flip": lambda x, axis: along(x, axis, lambda values: values[::-1]),
    "roll": lambda x, shift, axis: along(x, axis, lambda v: [v[(at - shift) % len(v)] for at in range(len(v))]),
    "concat": concat,
    "tril": lambda x, k: built(x.shape, lambda place: x[place] if place[-1] - place[-2] <= k else 0),
    "take": lambda x, indices, axis: along(x, axis, lambda values: [values[at] for at in indices]),
    "take_along_axis": take_along_axis,
    "scatter_add": scatter_add,
    "sort": sort,
    "argsort": lambda x, axis, descending: along(x, axis, lambda values: order(values, descending)),
    "top_k": top_k,
    "searchsorted": searchsorted,
    "quantize": elementwise(quantize),
    "dequantize": elementwise(lambda x, scale, zero_point: (x - zero_point) * scale),
    "resize": resize,
}
