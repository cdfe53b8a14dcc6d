"""Floats for an approximate function: some in every small part of every binade, and many where functions are hard."""

import math
from functools import cache

import numpy as np

from conformance.generate import edges
from conformance.generate.crossings import halved
from conformance.generate.fill import Filler
from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, Array, DType, dtype_of
from conformance.reference.elements import ExpressionError
from conformance.reference.plan import unmixed_plan
from conformance.reference.real import RealScope

_PARTS_PER_BINADE = 2048  # so that any thousandth of a binade holds one of them whole
_PARTS_BEYOND_FLOAT32 = 64
_RUN = 64  # neighbours stay together, since a kernel may take another path for a vector that has one odd value


def strata(ends: Array, rng: np.random.Generator, binades: int | None = None) -> Array:
    """One random value in each part of each binade between two ends; or just in so many on either side of 1."""
    dtype = dtype_of(ends)
    least, most = (2.0**-binades, 2.0**binades) if binades else (2.0**-149, FLOAT32.highest)
    dense = [exact.convert(np.array(each), dtype) for each in ([-most, -least], [least, most])]
    parts = [_one_per_part(span, ends, _PARTS_PER_BINADE, rng) for span in dense]
    if dtype is FLOAT64 and not binades:
        parts.append(_one_per_part(np.array([dtype.lowest, dtype.highest]), ends, _PARTS_BEYOND_FLOAT32, rng))
    values = np.concatenate([ends, *parts])
    return rng.permutation(np.resize(values, (-(-len(values) // _RUN), _RUN))).reshape(-1)


def _one_per_part(span: Array, ends: Array, parts: int, rng: np.random.Generator) -> Array:
    dtype, places = dtype_of(ends), np.array([exact.ordinal(span), exact.ordinal(ends)]).tolist()
    first, last = max(low for low, _ in places), min(high for _, high in places)
    width = max((1 << dtype.precision - 1) // parts, 1)
    starts = np.arange(max((last - first) // width, 0), dtype=np.uint64) * np.uint64(width) + np.uint64(first)
    return exact.of_ordinal(starts + rng.integers(width, size=len(starts), dtype=np.uint64), dtype)


def around(values: Array, rng: np.random.Generator, most_bits: int | None = None) -> Array:
    """Each moved either way by some ulps. Every width of that number is as likely, up to a binade's."""
    dtype = dtype_of(values)
    widths = rng.integers((most_bits or dtype.precision - 1) + 1, size=len(values))
    steps = rng.integers(-(1 << widths), 1 << widths, endpoint=True).astype(dtype.bits)
    moved = exact.of_ordinal(exact.ordinal(values) + steps, dtype)
    return np.where(np.isfinite(exact.widened(moved)), moved, values)


@cache
def _landmarks(dtype: DType) -> Array:
    """Where an exponential or a square overflows, underflows or is lost beside 1, and where tables change over."""
    epsilon = 2.0 ** (1 - dtype.precision)
    limits = [dtype.highest, dtype.smallest_normal, dtype.smallest_normal * epsilon, epsilon]
    logarithms = [abs(math.log(each)) for each in limits]
    of_exponentials = [way for each in logarithms for way in (each, each + math.log(2), each / 2, math.sqrt(each))]
    plain = [1, 1, 1, 0.5, 2, math.sqrt(0.5), math.sqrt(2), math.log(2), math.log(2) / 2, math.pi / 4, math.pi / 2]
    numbers = np.array([*plain, *limits, *map(math.sqrt, limits), *of_exponentials])
    return exact.convert(np.concatenate([numbers, -numbers]), dtype)


def hard(filler: Filler, dtype: DType, count: int) -> Array:
    """Half lie around the landmarks and the spec's own numbers, and half beside multiples of pi / 2."""
    rng, own = filler.rng, np.array(sorted(each * sign for each in filler.domain.constants for sign in (1.0, -1.0)))
    landmarks = np.concatenate([_landmarks(dtype), exact.convert(own, dtype)])
    multiples = edges.of_any_width(np.dtype(np.uint32), count // 2, rng) + 1.0
    turns = exact.convert(multiples * rng.choice([math.pi / 2, -math.pi / 2], count // 2), dtype)
    turns[::2] = around(turns[::2], rng, dtype.precision // 2)
    turns = np.where(exact.is_infinite(turns), landmarks[:1], turns)
    return rng.permutation(np.concatenate([around(rng.choice(landmarks, count - count // 2), rng), turns]))


def aimed(filler: Filler, cell: DType, count: int) -> list[Array]:
    """Operands whose result is about to overflow, to underflow or to change sign, or has any size between those."""
    domain, rng = filler.domain, filler.rng
    plan = unmixed_plan(domain.spec.outputs[0], domain.reference.dialect, cell)
    least = cell.smallest_normal * 2.0 ** (1 - cell.precision)
    sizes = np.exp2(rng.uniform(math.log2(least), math.log2(cell.highest), count))
    sizes[::2] = rng.choice([0, least, cell.smallest_normal, 1, cell.highest], len(sizes[::2]))
    targets, found = sizes * np.where(rng.random(count) < 0.75, 1, -1), []
    for position in domain.spec.promoted if plan.compute is cell and not plan.verdict else ():
        starts = [mixed(filler, domain.own_dtype(at, cell), count) for at in range(domain.arity)]

        def is_above(operands: list[Array]) -> Array:
            return np.asarray(RealScope(plan, operands).evaluate(plan.spec.value) > targets)

        try:
            operands, near, _, differs = halved(is_above, starts, position, edges.spread(cell, count, rng))
        except ExpressionError:
            return []  # the op has no true value as a real function
        found.append([each[differs] for each in operands(near)])
        found[-1][position][::2] = around(found[-1][position][::2], rng, cell.precision // 2)
    return [np.concatenate(column) for column in zip(*found, strict=True)]


def mixed(filler: Filler, dtype: DType, count: int) -> Array:
    """Hard values, moderate ones and any others."""
    values = edges.moderate(dtype, count, filler.rng)
    if dtype.is_float:
        values[1::3] = hard(filler, dtype, len(values[1::3]))
        values[2::3] = edges.spread(dtype, len(values[2::3]), filler.rng)
    return filler.rng.permutation(values)
