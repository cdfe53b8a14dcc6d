"""The values on which kernels go wrong, per dtype."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import BY_NAME, FLOAT64, INT64, UINT64, Array, DType, bits_of

# Where some dtype's range or precision ends.
_LIMIT_BITS = (7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64)


@cache
def ordinary(dtype: DType) -> Array:
    """Unremarkable values, which every dtype holds exactly, sums and all."""
    if dtype.kind == "bool":
        return np.array([False, True])
    numbers = [number for number in range(-23, 41) if number and number >= dtype.lowest]
    if dtype.is_float:
        return _distinct([number + (0, 0.25, 0, 0.75)[number % 4] for number in numbers], dtype)
    return _distinct(numbers, dtype)


@cache
def core_edges(dtype: DType) -> Array:
    """Few enough for a full cross product even where each value costs a call."""
    if dtype.kind == "bool":
        return ordinary(dtype)
    if not dtype.is_float:
        half = dtype.highest // 2
        return _distinct(
            [1, 2, 6, 0, -1, -3, half, half + 2, -half, dtype.highest - 1, dtype.highest, dtype.lowest], dtype
        )
    tiny = _smallest_subnormal(dtype)
    extremes = [dtype.highest, dtype.lowest, tiny, -tiny, math.inf, -math.inf, math.nan, -math.nan]
    return _distinct([1, 2, 6, 0.0, -0.0, -1, -2.5, 1 / 3, *extremes], dtype)


@cache
def edges(dtype: DType, constants: frozenset[float] = frozenset(), rounded_to: tuple[str, ...] = ()) -> Array:
    """The core edges, then the limits of every dtype, common constants and a spec's own, with their neighbours."""
    if dtype.kind == "bool":
        return ordinary(dtype)
    if rounded_to:
        return _joined(edges(dtype, constants), _midpoints(dtype, rounded_to))
    own = sorted(sign * number + step for number in constants for sign in (1, -1) for step in (0, 1, -1))
    if not dtype.is_float:
        limits = [sign * (2**bits + step) for bits in _LIMIT_BITS for sign in (1, -1) for step in (-1, 0, 1)]
        small = [3, 5, 7, 8, -2, -6, 100, *(8 * dtype.size + step for step in (-1, 0, 1))]
        whole = [int(number) for number in own if math.isfinite(number)]
        return _joined(core_edges(dtype), _distinct([*small, dtype.lowest + 1, *limits, *whole], dtype))
    floats = [BY_NAME[name] for name in ("float16", "float32")]
    fractions = [0.5, -0.5, 1.5, -1.5, 2.5, 0.1, -1 / 3, 3, -2, -6, 1e-7, 2 ** (dtype.precision - 1) - 0.5]
    limits = [
        127,
        128,
        -128,
        -129,
        255,
        256,
        2049,
        32768,
        65535,
        2**24 + 1,
        2**31,
        -(2**31),
        2**32,
        2**53,
        2**63,
        2**64,
    ]
    ranges = [number for each in floats for number in (each.highest, each.lowest, _smallest_subnormal(each))]
    normal = dtype.smallest_normal
    listed = _distinct([*fractions, *limits, *ranges, 1e39, -1e39, 1e-50, normal, -normal, *own], dtype)
    nearby = _distinct([1, -1, 6, 0.5, normal, dtype.highest, *constants], dtype)
    infinity = int(bits_of(_distinct([math.inf], dtype))[0])  # or, with none, the one NaN
    payloads = np.array([infinity + 1, (1 << 8 * dtype.size) - 1], dtype.bits).view(dtype.numpy)
    return _joined(
        core_edges(dtype), listed, exact.neighbour(nearby, False), exact.neighbour(nearby[:3], True), payloads
    )


def _midpoints(dtype: DType, floats: tuple[str, ...]) -> Array:
    """Halfway between two values of a narrower float, and just to either side, where rounding twice goes wrong."""
    top = dtype.precision - 1 if dtype.is_float else int(dtype.highest).bit_length() - 1
    numbers = [
        sign * (2**top + halves * 2 ** (top - each.precision) + step)
        for each in map(BY_NAME.__getitem__, floats)
        if each.precision < top
        for halves, step in ((1, 0), (1, 1), (3, 0), (3, -1))
        for sign in (1, -1)
    ]
    return _distinct([each / 2**top for each in numbers] if dtype.is_float else numbers, dtype)


def random_values(dtype: DType, count: int, rng: np.random.Generator) -> Array:
    """Half are random bits, and half are of every magnitude that is not extreme."""
    if dtype.kind == "bool":
        return rng.random(count) < 0.5
    raw = np.frombuffer(rng.bytes(count * dtype.size), dtype.numpy)
    if dtype.is_float:
        moderate = exact.convert(rng.standard_normal(count) * 2.0 ** rng.integers(-8, 14, count), dtype)
    else:
        moderate = raw >> rng.integers(0, 8 * dtype.size, count).astype(dtype.numpy)
    return np.concatenate([raw[: count // 2], moderate[count // 2 :]])


def of_any_width(bits: np.dtype[Any], count: int, rng: np.random.Generator) -> Array:
    """Unsigned integers, each length of which is as likely as any other."""
    raw = _random_bits(bits, count, rng)
    return np.asarray(raw >> (_random_bits(np.dtype(np.uint8), count, rng) & 8 * bits.itemsize - 1))


def nearby(values: Array, rng: np.random.Generator) -> Array:
    """Each with some of its last bits changed."""
    bits = bits_of(np.ascontiguousarray(values))
    return np.asarray(bits ^ of_any_width(bits.dtype, len(bits), rng) >> 2).view(values.dtype)


def moderate(dtype: DType, count: int, rng: np.random.Generator) -> Array:
    """Of the sizes that data has. Half of the floats have few digits, as whole numbers and halves do."""
    if not dtype.is_float:
        wide = of_any_width(np.dtype(np.uint16), count, rng).astype(np.int64)
        return exact.convert(wide * rng.choice([1, -1 if dtype.lowest else 1], count), dtype)
    numbers = rng.standard_normal(count) * 2.0 ** rng.integers(-4, 10, count)
    numbers[::2] = np.round(numbers[::2] * 2) / 2
    return exact.convert(numbers, dtype)


def spread(dtype: DType, count: int, rng: np.random.Generator) -> Array:
    """Every value, if there is room for them all. Or else any bits, and then magnitudes that are not extreme."""
    if dtype.kind == "bool":
        return rng.random(count) < 0.5
    if count >> 8 * dtype.size:
        return np.resize(rng.permutation(1 << 8 * dtype.size).astype(dtype.bits), count).view(dtype.numpy)
    bits = _random_bits(dtype.bits, count, rng).copy()
    later = bits[1::2]
    if dtype.is_float:
        fraction, one = dtype.precision - 1, int(bits_of(_distinct([1], dtype))[0])
        reach = min(64, 1 << 8 * dtype.size - dtype.precision - 1)  # in exponents, of which a quarter lie below 1
        kept = (1 << 8 * dtype.size - 1) + (reach << fraction) - 1
        later[:] = (later & kept) + (one - (reach // 4 << fraction))
        cut = _random_bits(np.dtype(np.uint8), len(later[::4]), rng) % fraction
        later[::4] = later[::4] >> cut << cut
    else:
        later[:] = of_any_width(dtype.bits, len(later), rng)
        later[::2] = ~later[::2] if dtype.lowest else later[::2]
    return rng.permutation(bits).view(dtype.numpy) if count < 1 << 16 else bits.view(dtype.numpy)


def _random_bits(bits: np.dtype[Any], count: int, rng: np.random.Generator) -> Array:
    return np.asarray(rng.bit_generator.random_raw(-(-count * bits.itemsize // 8)).view(bits)[:count])


@cache
def written_numbers(dtype: DType) -> Array:
    """Python scalars of the sort that programs have in them."""
    whole = [*range(-12, 66), 96, 100, 127, 128, 255, 256, 360, 1000, 1024, 10_000]
    if not dtype.is_float:
        return _distinct(whole, dtype) if dtype.kind == "integer" else np.zeros(0, bool)
    reals = [sign * digit / 10**places for places in (1, 2, 3, 5) for digit in (1, 2, 3, 5, 7, 9) for sign in (1, -1)]
    return np.array([*whole, *reals, 0.25, 0.125, 0.99, 0.999, 1.5, 1.702, math.pi, math.sqrt(2), 1e-6, 1e-8, 1e-12])


def carrier(dtype: DType) -> DType:
    """The dtype that carries Python scalars of a dtype's own kind."""
    return FLOAT64 if dtype.is_float else dtype if dtype.kind == "bool" or dtype is UINT64 else INT64


def as_scalars(values: Array, to: DType) -> Array:
    """Those of the values that Python scalars of some kind can stand for."""
    values = values[np.broadcast_to(exact.survives(values, to), values.shape)]
    return _joined(exact.convert(values, to))


def inexact_scalars(dtype: DType) -> Array:
    """Python floats that the dtype must round, some of them to one and the same value."""
    return np.array([0.1, 1 / 3, -1 / 3, 2.000000001, 2.0, 1 + 2.0**-dtype.precision, 1e-60, -1e-60])


def foreign_scalars(dtype: DType) -> list[Array]:
    """Python scalars that a dtype cannot hold, or that are of another kind: one array per carrier."""
    integers = [3, 0, 1, -1, 300, -129, 2**24 + 1, 2**31, -(2**31) - 1, INT64.highest, INT64.lowest]
    if dtype.kind == "integer":
        integers += [dtype.highest + 1, dtype.lowest - 1]
    elif dtype.is_float:
        integers = [number for number in integers if abs(number) <= 2**53]
    floats = [3.0, 2.5, -2.5, 0.0, 300.0, 1e10, 1e39, -1e300, math.inf, -math.inf, math.nan]
    beyond_int64 = [np.array([2**63, UINT64.highest], np.uint64)] if dtype.kind == "integer" else []
    return [_distinct(integers, INT64), np.array(floats), np.array([True, False]), *beyond_int64]


@cache
def near_misses(dtype: DType) -> Array:
    """A sequence in which each value is easily taken for the one before, by a cache with a lossy key."""
    if dtype.kind == "bool":
        return np.array([True, False, True])
    if not dtype.is_float:
        large = [2**bits + step for bits in (8, 11, 16, 24, 32, 53) for step in (0, 1)]
        numbers = [1, 2, 1, -1, -2, 0, *large, 1, dtype.highest, dtype.highest - 1, dtype.lowest, dtype.lowest + 1]
        return np.array([number for number in numbers if dtype.lowest <= number <= dtype.highest], dtype.numpy)
    bases = _distinct([1, -1, 100, dtype.smallest_normal], dtype)
    steps = np.stack([bases, exact.neighbour(bases, True), bases], axis=1).reshape(-1)
    others = [
        1,
        1.25,
        1,
        -1,
        -2,
        math.nan,
        2,
        math.nan,
        3,
        0.0,
        1e-9,
        -0.0,
        dtype.highest,
        math.inf,
        dtype.lowest,
        -math.inf,
    ]
    return np.concatenate([steps, exact.convert(np.array(others), dtype)])


def _smallest_subnormal(dtype: DType) -> float:
    return dtype.smallest_normal * 2.0 ** (1 - dtype.precision)


def _distinct(numbers: Iterable[float], dtype: DType) -> Array:
    """Those of the numbers that the dtype has room for, each once."""
    if dtype.is_float:
        return _joined(exact.convert(np.array([float(number) for number in numbers]), dtype))
    return _joined(np.array([number for number in numbers if dtype.lowest <= number <= dtype.highest], dtype.numpy))


def _joined(*parts: Array) -> Array:
    values = np.concatenate(parts)
    return np.asarray(values[np.sort(np.unique(bits_of(values), return_index=True)[1])])
