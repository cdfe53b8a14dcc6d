"""Conversions and float classes, against Python's own integers and fractions."""

import math
import struct
from fractions import Fraction

import numpy as np
import plain_numbers as plain
import pytest

from conformance.model import exact
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS, GROUPS, USUAL


def test_the_oracle_rounds_as_python_does():
    for number in plain.samples("float64", 2000):
        for name, code in (("float16", "e"), ("float32", "f")):
            try:
                packed = struct.pack(f"<{code}", number)
            except OverflowError:
                packed = struct.pack(f"<{code}", number * math.inf * number * number)
            rounded = plain.nearest(number, name)
            assert plain.identity(rounded) == plain.identity(*struct.unpack(f"<{code}", packed))
            assert math.isnan(number) or plain.encode(rounded, name) == int.from_bytes(packed, "little")
    assert plain.nearest(Fraction(1, 3), "float64") == 1 / 3


def hard_to_round(source, target):
    """The source's values at and beside the points halfway between the target's, or at the ends of its range."""
    if target == "bool" or source == "bool":
        return []
    if target in FLOATS:
        lower = [plain.encode(abs(each), target) for each in plain.samples(target, 60) if math.isfinite(each)]
        pairs = [[plain.decode(bits + step, target) for step in (-1, 0, 1)] for bits in lower if bits]
        points = [
            Fraction(here) + (Fraction(above) - Fraction(here) if above < math.inf else Fraction(here - below)) / 2
            for below, here, above in pairs
        ]
        points.append(Fraction(plain.decode(1, target)) / 2)
        places = plain.FORMATS[target][0]
        points += [(2 ** (places + 1) + odd) << shift for odd in (1, 3) for shift in range(0, 63 - places, 3)]
    else:
        points = [*plain.bounds(target), plain.bounds(target)[1] + 1, 1]
    points += [-point for point in points]
    if source not in FLOATS:
        return [plain.clamp(int(point) + step, source) for point in points for step in (-1, 0, 1)]
    bits = [plain.encode(plain.nearest(point, source), source) for point in points]
    return [plain.decode((each + step) % 2 ** plain.width(source), source) for each in bits for step in (-1, 0, 1)]


@pytest.mark.parametrize("source", USUAL)
def test_every_conversion_rounds_once(source):
    for target in USUAL:
        numbers = plain.samples(source, 100) + hard_to_round(source, target)
        values, dtype = plain.to_array(numbers, source), BY_NAME[target]
        expected = [plain.cast(number, target) for number in numbers]
        converted = exact.convert(values, dtype)
        assert converted.dtype == dtype.numpy
        assert not plain.differences(numbers, plain.to_numbers(converted), expected), target

        survives = [
            new is not None and plain.identity(new) == plain.identity(old)
            for old, new in zip(numbers, expected, strict=True)
        ]
        assert not plain.differences(numbers, exact.survives(values, dtype).tolist(), survives), target
        if dtype.kind == "integer":
            wrapped = [plain.wrap(int(number), target) if math.isfinite(number) else 0 for number in numbers]
            assert not plain.differences(numbers, exact.wrapped(values, dtype).tolist(), wrapped), target
            fits = [math.isfinite(old) and int(old) == new for old, new in zip(numbers, wrapped, strict=True)]
            assert np.broadcast_to(exact.fits(values, dtype), len(fits)).tolist() == fits, target


@pytest.mark.parametrize("target", GROUPS["real"])
def test_integers_past_64_bits_convert_too(target):
    numbers = [(each << 50) + step for each in hard_to_round("int64", target)[::5] for step in (-1, 0, 1)]
    converted = exact.convert(np.array(numbers, object), BY_NAME[target])
    assert not plain.differences(numbers, plain.to_numbers(converted), [plain.cast(each, target) for each in numbers])


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_every_16_bit_float_widens_and_comes_back(name):
    values = np.arange(1 << 16, dtype=np.uint16).view(BY_NAME[name].numpy)
    wide = exact.convert(values, BY_NAME["float64"])
    assert not plain.differences(range(1 << 16), wide.tolist(), plain.to_numbers(values))
    assert exact.same_value(exact.convert(wide, BY_NAME[name]), values).all()


@pytest.mark.parametrize("name", FLOATS)
def test_classes_and_neighbours_of_floats(name):
    numbers = plain.samples(name, 300)
    values, least_normal = plain.to_array(numbers, name), plain.decode(2 ** plain.FORMATS[name][0], name)
    assert exact.is_nan(values).tolist() == [math.isnan(each) for each in numbers]
    assert exact.is_infinite(values).tolist() == [math.isinf(each) for each in numbers]
    assert exact.sign_bit(values).tolist() == [plain.is_negative(each) for each in numbers]
    assert exact.is_subnormal(values).tolist() == [0 < abs(each) < least_normal for each in numbers]
    flushed = [each * 0 if abs(each) < least_normal else each for each in numbers]
    assert not plain.differences(numbers, plain.to_numbers(exact.flushed(values)), flushed)
    for upwards in (True, False):
        for old, new in zip(numbers, plain.to_numbers(exact.neighbour(values, upwards)), strict=True):
            if math.isnan(old) or old == (math.inf if upwards else -math.inf):
                assert plain.identity(new) == plain.identity(old)
            else:
                assert (new > old) == upwards
                assert abs(plain.encode(abs(new), name) - plain.encode(abs(old), name)) == 1
