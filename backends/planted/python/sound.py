"""A correct backend for the array API dialect. The planted ones borrow its parts, and each changes one thing."""

import math

import numpy as np
from sound_places import *  # noqa: F403  (so that this one file repairs every planted fault)


def promoted(*operands):
    """Arrays of the common dtype. One that has it already is passed on as it is, with its strides."""
    dtype = np.result_type(*operands)
    return [np.asarray(each, dtype) for each in operands]


def limits(dtype):
    return (-np.inf, np.inf) if dtype.kind == "f" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


def bounded(x, min, max):
    """x and both bounds, as arrays of x's dtype."""
    lowest, highest = limits(x.dtype)
    return x, np.asarray(lowest if min is None else min, x.dtype), np.asarray(highest if max is None else max, x.dtype)


def looped(kernel, operands):
    """Runs a kernel that takes contiguous vectors of one length."""
    spread = np.broadcast_arrays(*operands)
    return kernel(*[each.flatten() for each in spread]).reshape(spread[0].shape)


def is_scalar(operand):
    return isinstance(operand, (int, float))


def is_subnormal(x):
    return (x != 0) & (abs(x) < np.finfo(x.dtype).tiny) if x.dtype.kind == "f" else np.zeros(x.shape, bool)


def bits(x, kind="i"):
    return x.view(f"{kind}{x.itemsize}")


def minimum(x, y):
    return np.minimum(*promoted(x, y))


def maximum(x, y):
    return np.maximum(*promoted(x, y))


def clip_by_value(x, min, max):
    x, min, max = bounded(x, min, max)
    return np.minimum(np.maximum(x, min), max)


def promoting(function):
    return lambda x, y: function(*promoted(x, y))


equal, not_equal, less, greater_equal = map(promoting, (np.equal, np.not_equal, np.less, np.greater_equal))
add, multiply, divide = map(promoting, (np.add, np.multiply, np.divide))
floor_divide, remainder = map(promoting, (np.floor_divide, np.remainder))
bitwise_left_shift, bitwise_right_shift = map(promoting, (np.left_shift, np.right_shift))
bitwise_xor, bitwise_not, is_inf, negative, sqrt = np.bitwise_xor, np.invert, np.isinf, np.negative, np.sqrt
floor, round = np.floor, np.round
reduce_min, reduce_max, argmin, argmax = np.min, np.max, np.argmin, np.argmax


def where(condition, x, y):
    return np.where(condition, *promoted(x, y))


def relu(x):
    return maximum(x, 0)


def relu6(x):
    return clip_by_value(x, 0, 6)


def cast(x, dtype):
    return x.astype(dtype)


def widened(x):
    return x.astype(np.float32) if x.dtype == np.float16 else x


def exp(x):
    return np.exp(x)


def matmul(x, y):
    return np.matmul(*promoted(x, y))


def shifted(x, axis):
    return widened(x) - x.max(axis, keepdims=True, initial=-np.inf)


def softmax(x, axis):
    e = np.exp(shifted(x, axis))
    return (e / e.sum(axis, keepdims=True)).astype(x.dtype)


def reduce_sum(x, axis, keepdims):
    return np.sum(widened(x), axis, keepdims=keepdims).astype(x.dtype)


def reduce_mean(x, axis, keepdims):
    return np.mean(widened(x), axis, keepdims=keepdims).astype(x.dtype)


def cumulative_sum(x, axis):
    return np.cumsum(widened(x), axis).astype(x.dtype)


def variance(x, axis, keepdims, correction):
    return np.var(widened(x), axis, keepdims=keepdims, correction=correction).astype(x.dtype)


def layer_norm(x, weight, bias, eps):
    distance = widened(x) - widened(x).mean(-1, keepdims=True)
    return (rms_norm(distance, weight, eps) + bias).astype(x.dtype)


def rms_norm(x, weight, eps):
    return (x / np.sqrt(np.square(widened(x)).mean(-1, keepdims=True) + eps) * weight).astype(x.dtype)


def scores(query, key, causal, shift=0):
    products = query @ key.mT / math.sqrt(query.shape[-1])
    return np.where(np.tri(*products.shape[-2:], shift, bool), products, -np.inf) if causal else products


def attention(query, key, value, causal):
    return softmax(scores(query, key, causal), -1) @ value


def padded(x, padding, fill=0):
    return np.pad(x, [(each, each) for each in (0, 0, *padding)], constant_values=fill)


def windows(x, size, stride, dilation=(1, 1)):
    """With two more axes, along each window."""
    spans = [step * (each - 1) + 1 for each, step in zip(size, dilation)]
    every = np.lib.stride_tricks.sliding_window_view(x, spans, (2, 3))
    return every[:, :, :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]


def conv2d(x, weight, stride, padding, dilation, groups):
    seen = np.split(windows(padded(x, padding), weight.shape[2:], stride, dilation), groups, 1)
    parts = [np.einsum("bcijpq,fcpq->bfij", *pair) for pair in zip(seen, np.split(weight, groups))]
    return np.concatenate(parts, 1)


def max_pool2d(x, window, stride, padding):
    return windows(padded(x, padding, -np.inf), window, stride).max((-2, -1))


def claiming(*dtypes, **claims):
    """A `describe_backend` for a kernel of just those dtypes."""
    return lambda ops: {"claims": {"dtypes": list(dtypes), **claims}}


def pad(x, widths, mode):
    return np.pad(x, widths, mode) if x.ndim else x


def in_float64(function):
    """The function, rounded once to its operands' dtype."""

    def rounded(*operands):
        operands = promoted(*operands)
        return np.asarray(function(*[each.astype(np.float64) for each in operands]), operands[0].dtype)

    return rounded


def erfc(x):
    return np.asarray(np.frompyfunc(math.erfc, 1, 1)(x), np.float64)


expm1, log, log1p, sin, tanh, asinh = np.expm1, np.log, np.log1p, np.sin, np.tanh, np.asinh
hypot = in_float64(np.hypot)
sigmoid = in_float64(lambda x: 1 / (1 + np.exp(-x)))
softplus = in_float64(lambda x: np.logaddexp(x, 0))
gelu = in_float64(lambda x: x * (erfc(-x / math.sqrt(2)) / 2))
