"""The operands of graphs. Their values are moderate, so that most elements stay decided through many steps."""

import random

import numpy as np

from conformance.graphs.values import Value, given
from conformance.model import exact
from conformance.model.case import Form, Operand
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape

CALLS = 6
# What optimisers look for.
_TELLING = (0, 1, 1, 1, -1, 2, 0.5, 3)


def tensor(shape: Shape, dtype: DType, chance: random.Random) -> Value:
    return given(Operand("tensor", moderate(shape, dtype, np.random.default_rng(chance.getrandbits(32)))))


def moderate(shape: Shape, dtype: DType, rng: np.random.Generator) -> Array:
    """Each call has another sort of values. Only the last has edges."""
    normal, fractions = rng.standard_normal((2, *shape)), rng.uniform(-0.95, 0.95, shape)
    wholes = rng.integers(-4, 5, shape), rng.integers(1, 6, shape)
    scale = 1 if dtype.is_float else 9
    calls = [scale * normal[0], scale * np.abs(normal[1]) + 1, scale * fractions, *wholes, np.rint(4 * normal[1]) / 2]
    values = _stored(np.stack(calls), dtype)
    edges = [np.nan, np.inf, -np.inf, 0.0, -0.0, 100, -100] if dtype.is_float else [dtype.lowest, dtype.highest, 0]
    is_edge = rng.random(shape) < max(0.12, 1 / (1 + values[0].size))
    values[-1] = np.where(is_edge, rng.choice(np.array(edges, dtype.numpy), shape), values[-1])
    return values


def positive(shape: Shape, dtype: DType, rng: np.random.Generator) -> Array:
    """Such as scales, and what is to be wrapped into a range."""
    values = rng.integers(1, 41, (CALLS, *shape))
    return _stored(values / 16 if dtype.is_float else values, dtype)


def constant(shape: Shape, dtype: DType, form: Form, chance: random.Random) -> Value:
    """The same in every call."""
    rng = np.random.default_rng(chance.getrandbits(32))
    is_uniform = chance.random() < (0.85 if np.prod(shape) == 1 else 0.3)
    values = np.full(shape, chance.choice(_TELLING)) if is_uniform else np.rint(8 * rng.standard_normal(shape)) / 4
    return fixed(_stored(values, dtype), form)


def fixed(values: Array, form: Form) -> Value:
    return given(Operand(form, np.broadcast_to(values, (CALLS, *values.shape))))


def _stored(values: Array, dtype: DType) -> Array:
    values = np.asarray(values, np.float64)
    return np.array(
        values > 0 if dtype.kind == "bool" else exact.convert(values if dtype.lowest else abs(values), dtype)
    )
