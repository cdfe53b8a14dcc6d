"""Values on which a bound is tight, for ops that round. Edges alone would leave most elements NaN or undecided."""

import math
from collections.abc import Callable

import numpy as np

from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape


class _Families:
    """Each gives one call's values for one operand. `is_led`: the family's special part goes in this operand."""

    def __init__(self, rng: np.random.Generator, dtype: DType, longest: int) -> None:
        self._rng, self._dtype, self._longest = rng, dtype, max(longest, 1)

    def summable(self, shape: Shape, is_led: bool) -> Array:
        """Small integers, and few enough that every order adds them exactly. Both ends of a row are among them."""
        dtype, rng = self._dtype, self._rng
        values = rng.choice(np.array([1.0, 2.0, -1.0, -2.0])[: 4 if dtype.lowest else 2], shape)
        room = 2**dtype.precision if dtype.is_float else dtype.highest
        return self._thinned(values, room / 6) if is_led and room < 6 * self._longest else np.asarray(values)

    def normal(self, shape: Shape, is_led: bool = False) -> Array:
        values = np.asarray(self._rng.standard_normal(shape))
        return values if self._dtype.is_float else values * 2 if self._dtype.lowest else np.abs(values)

    def full_width(self, shape: Shape, is_led: bool) -> Array:
        """Every bit of one operand counts, and few of the others' elements are not zero: lost precision shows."""
        if not is_led:
            return self._thinned(np.ones(shape), 1) * (self._rng.random(shape) < 0.6)
        fractions = np.asarray(1 + self._rng.random(shape))
        return fractions if self._dtype.is_float else fractions * (self._dtype.highest // 8)

    def peaked(self, shape: Shape, is_led: bool) -> Array:
        """One element of a row, often at an end, outweighs all the others."""
        peaks = self._thinned(np.ones(shape), 1) * (self._rng.random(shape) < 0.5)
        return np.asarray(self.normal(shape) + 12 * is_led * peaks)

    def raised(self, shape: Shape, is_led: bool) -> Array:
        """Beyond where an exponential overflows, and far above their own spread."""
        return self.normal(shape) + 1.3 * math.log(self._dtype.highest) * is_led

    def lowered(self, shape: Shape, is_led: bool) -> Array:
        return -self.raised(shape, is_led) * (1.5 if is_led else 1)

    def masked(self, shape: Shape, is_led: bool) -> Array:
        """Rows that start with -inf, and have it here and there."""
        is_early = np.arange(shape[-1]) < shape[-1] * 0.6 - 1 if shape else False
        return np.where(is_led & (is_early | (self._rng.random(shape) < 0.1)), -np.inf, self.normal(shape))

    def tainted(self, shape: Shape, is_led: bool) -> Array:
        """One NaN or infinity, which must reach its own results and no others."""
        values = self.normal(shape) * (self._rng.random(shape) < 0.8)
        if is_led and values.size:
            values = np.array(values)
            values.flat[self._rng.integers(values.size)] = self._rng.choice([np.nan, np.inf])
        return np.asarray(values)

    def _thinned(self, values: Array, kept_per_row: float) -> Array:
        is_kept = np.array(self._rng.random(values.shape) < kept_per_row / self._longest)
        if values.ndim and values.size:
            axis = int(np.argmax(values.shape))
            is_kept.swapaxes(axis, 0)[[0, -1]] = True
        return np.asarray(values * is_kept)

    def in_order(self) -> list[Callable[[Shape, bool], Array]]:
        """The most telling first."""
        of_floats = [self.peaked, self.raised, self.lowered, self.masked, self.tainted] * self._dtype.is_float
        return [self.summable, self.full_width, self.normal, *of_floats]


def numeric_case(filler: Filler, recipe: Recipe, cell: DType, count: int, turn: int) -> Case:
    """A call of each family; or, if `count` is fewer, of the first and of some that the turn picks."""
    longest = max(size for slot in recipe.slots for size in (1, *slot.shape))
    first, *rest = _Families(filler.rng, cell, longest).in_order()
    families = [first, *(rest[(turn + at) % len(rest)] for at in range(min(count - 1, len(rest))))]
    case = filler.random(recipe, cell, len(families), plain=True)
    tensors = [at for at in filler.domain.spec.promoted if case.operands[at].is_tensor and cell.kind != "bool"]
    for position in tensors:
        given = case.operands[position]
        leads = [tensors[(turn + call) % len(tensors)] == position for call in range(len(families))]
        values = np.stack([family(given.shape, is_led) for family, is_led in zip(families, leads, strict=True)])
        case = case.with_operand(position, given.holding(exact.convert(values, given.dtype)))
    return filler.domain.within_ranges(case)
