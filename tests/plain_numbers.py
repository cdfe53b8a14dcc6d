"""An oracle for the reference: the dtypes and IEEE 754 arithmetic, in Python's own integers and fractions.

NumPy only carries bits here. Every float dtype's values are Python floats exactly, so those stand for them.
"""

import math
import operator
import random
from fractions import Fraction
from functools import cache

import numpy as np

from conformance.model.dtypes import BY_NAME

# The bits of the stored fraction, and of the exponent.
FORMATS = {"float16": (10, 5), "bfloat16": (7, 8), "float32": (23, 8), "float64": (52, 11)}


def width(name):
    return 8 if name == "bool" else int(name.lstrip("abfilnotu"))


def bounds(name):
    return (0, 2 ** width(name) - 1) if name[0] == "u" else (-(2 ** (width(name) - 1)), 2 ** (width(name) - 1) - 1)


def wrap(number, name):
    return (number - bounds(name)[0]) % 2 ** width(name) + bounds(name)[0]


def clamp(number, name):
    return max(bounds(name)[0], min(number, bounds(name)[1]))


def decode(bits, name):
    if name not in FORMATS:
        return bool(bits) if name == "bool" else wrap(bits, name)
    places, exponents = FORMATS[name]
    exponent, fraction = divmod(bits % 2 ** (places + exponents), 2**places)
    if exponent == 2**exponents - 1:
        magnitude = math.nan if fraction else math.inf
    else:
        magnitude = math.ldexp(fraction + bool(exponent) * 2**places, max(exponent, 1) - _bias(name) - places)
    return -magnitude if bits >> (places + exponents) else magnitude


def encode(number, name):
    """The bits of a number that the dtype holds."""
    if name not in FORMATS:
        return int(number) % 2 ** width(name)
    places, exponents = FORMATS[name]
    sign = is_negative(number) << (places + exponents)
    if not math.isfinite(number):
        return sign | (2**exponents - 1) << places | math.isnan(number) << (places - 1)
    exponent = max(math.frexp(number)[1] - 1, 1 - _bias(name)) if number else 1 - _bias(name)
    return sign | ((exponent + _bias(name) - 1) << places) + int(math.ldexp(abs(number), places - exponent))


def to_array(numbers, name):
    return np.array([encode(number, name) for number in numbers], BY_NAME[name].bits).view(BY_NAME[name].numpy)


def to_numbers(values):
    if values.dtype == object:
        return values.ravel().tolist()
    bits = np.ascontiguousarray(values).view(f"u{values.itemsize}").ravel().tolist()
    name = values.dtype.name
    return [decode(each, name) for each in bits]


def is_negative(number):
    return math.copysign(1, number) < 0 if isinstance(number, float) else number < 0


def nearest(number, name):
    """An integer, a fraction or a float, rounded once to a float dtype, with ties to even."""
    if not number or (isinstance(number, float) and not math.isfinite(number)):
        return float(number)
    top, bottom = abs(number).as_integer_ratio()
    exponent = top.bit_length() - bottom.bit_length()
    exponent -= top << max(-exponent, 0) < bottom << max(exponent, 0)
    last_place = max(exponent, 1 - _bias(name)) - FORMATS[name][0]
    units = round(Fraction(top << max(-last_place, 0), bottom << max(last_place, 0)))
    magnitude = math.inf if units.bit_length() + last_place > _bias(name) + 1 else math.ldexp(units, last_place)
    return -magnitude if number < 0 else magnitude


def ieee(operation, x, y, name):
    """A sum, difference, product or quotient."""
    if operation is operator.truediv and y == 0:
        return x * math.copysign(math.inf, y)
    if math.isfinite(x) and math.isfinite(y) and (exact := operation(Fraction(x), Fraction(y))):
        return nearest(exact, name)
    return operation(x, y)  # nothing is rounded: a zero, an infinity or NaN


def square_root(x, name):
    if not 0 < x < math.inf:
        return math.nan if x < 0 else x
    scaled = int(Fraction(x) * 4**700)
    root = math.isqrt(scaled)
    return nearest(Fraction(2 * root + (root * root != scaled), 2**701), name)


def whole(rounding, x):
    """A float rounded by one of Python's functions that give an integer. A zero keeps the sign."""
    return math.copysign(rounding(Fraction(x)), x) if isinstance(x, float) and math.isfinite(x) else x


def remainder(rounding, x, y, name):
    """What is left once the quotient is rounded by `math.floor` or `math.trunc`."""
    if not math.isfinite(x) or math.isnan(y) or y == 0:
        return math.nan
    if math.isinf(y):
        rest = y if rounding is math.floor and x and (x < 0) != (y < 0) else x
    else:
        rest = nearest(Fraction(x) - rounding(Fraction(x) / Fraction(y)) * Fraction(y), name)
    return math.copysign(rest, y if rounding is math.floor else x)


def cast(number, name):
    """Integers wrap. None for a float that the integer dtype cannot hold."""
    if name == "bool":
        return number != 0
    if name in FORMATS:
        return nearest(number, name)
    if not isinstance(number, float):
        return wrap(int(number), name)
    return int(number) if math.isfinite(number) and int(number) == wrap(int(number), name) else None


def differences(operands, got, expected):
    """The first few operands whose result is not the expected one. Zeros differ by sign, and NaNs are all alike."""
    rows = zip(operands, got, expected, strict=True)
    return [row for row in rows if row[2] is not None and identity(row[1]) != identity(row[2])][:5]


def identity(number):
    return "nan" if number != number else (number, is_negative(number))


@cache
def edges(name):
    if name == "bool":
        return [False, True]
    if name not in FORMATS:
        low, high = bounds(name)
        near = [low, low + 1, -7, -2, -1, 0, 1, 2, 3, 7, width(name) - 1, width(name), high // 2 + 1, high - 1, high]
        return [number for number in near if number >= low]
    ends = [1, 2 ** FORMATS[name][0], encode(math.inf, name) - 1]
    positive = [0.0, 0.5, 1.0, 2.5, 6.0, math.inf, math.nan, *(decode(bits, name) for bits in ends)]
    return positive + [-number for number in positive]


@cache
def samples(name, count, seed=0):
    """The edges, and then numbers with runs of ones and zeros, which is what makes ties, carries and cancellation."""
    chance = random.Random(f"{name} {seed}")
    return edges(name) + [_drawn(name, chance) for _ in range(count)]


@cache
def tuples(name, arity, count):
    """Every pair of edges in the first two places, and then drawn numbers."""
    chance = random.Random(name)
    firsts = [(x,) for x in edges(name)] if arity == 1 else [(x, y) for x in edges(name) for y in edges(name)]
    crossed = [(*first, *chance.choices(edges(name), k=arity - len(first))) for first in firsts]
    return crossed + [tuple(_drawn(name, chance) for _ in range(arity)) for _ in range(count)]


def _drawn(name, chance):
    if name == "bool":
        return chance.random() < 0.5
    if name not in FORMATS:
        return wrap(chance.choice([1, -1]) * _runs(chance.randint(1, width(name)), chance), name)
    places, exponents = FORMATS[name]
    near_one = min(_bias(name) + chance.randint(-4, places + 2), 2 * _bias(name))
    exponent = chance.choice([near_one, near_one, near_one, chance.getrandbits(exponents), chance.randrange(3)])
    return decode((chance.getrandbits(1) << exponents | exponent) << places | _runs(places, chance), name)


def _runs(length, chance):
    bits = chance.getrandbits(length)
    run = 2 ** chance.randint(0, length) - 1 >> chance.randrange(3) << chance.randrange(2)
    return chance.choice([bits, bits & ~run, bits | run]) % 2**length


def _bias(name):
    return 2 ** (FORMATS[name][1] - 1) - 1
