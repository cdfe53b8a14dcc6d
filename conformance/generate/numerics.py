"""Values on which a bound is tight, for ops that round. Edges alone would leave most elements NaN or undecided."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.places import with_spread_indices
from conformance.generate.recipe import Recipe
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape
from conformance.spec.geometry import Geometry
from conformance.spec.op import Spec
from conformance.spec.sizes import size_of

LARGE, _HUGE = 5000, 200_000
_ALL = 32
_MOST_TOLD_APART = 2048  # of more terms, a float32 bound allows the loss of one
_Family = Callable[[Shape, bool], Array]


class _Families:
    """Each gives one call's values for one operand, in rows along its last axis. `is_led`: it has the special part."""

    def __init__(self, rng: np.random.Generator, dtype: DType, terms: int) -> None:
        self._rng, self._dtype, self._terms = rng, dtype, max(terms, 1)

    def summable(self, shape: Shape, is_led: bool) -> Array:
        """Small integers, and few enough that every order adds them exactly. Both ends of a row are among them."""
        dtype, rng = self._dtype, self._rng
        values = rng.choice(np.array([1.0, 2.0, -1.0, -2.0])[: 4 if dtype.lowest else 2], shape)
        room = 2**dtype.precision if dtype.is_float else dtype.highest
        return self._thinned(values, room / 6) if is_led and room < 6 * self._terms else np.asarray(values)

    def level(self, shape: Shape, is_led: bool) -> Array:
        """Every term counts alike, and a narrow accumulator stalls."""
        return np.full(shape, 1 / 16 if is_led and self._dtype.is_float else 1)

    def normal(self, shape: Shape, is_led: bool = False) -> Array:
        values = np.asarray(self._rng.standard_normal(shape))
        return values if self._dtype.is_float else values * 2 if self._dtype.lowest else np.abs(values)

    def full_width(self, shape: Shape, is_led: bool) -> Array:
        """Every bit of one operand counts, and few of the others' elements are not zero: lost precision shows."""
        if not is_led:
            return self._thinned(np.ones(shape), 1) * (self._rng.random(shape) < 0.6)
        fractions = np.asarray(1 + self._rng.random(shape))
        return fractions if self._dtype.is_float else fractions * (self._dtype.highest // 8)

    def landmarks(self, shape: Shape, is_led: bool) -> Array:
        """A few terms outweigh the rest, at a row's ends and where its blocks meet, so the loss of one shows."""
        if not is_led:
            return np.ones(shape)
        places = np.arange(shape[-1])
        is_marked = (places & places - 1 == 0) | (places & places + 1 == 0) | (places == shape[-1] - 1)
        return np.asarray(is_marked * self._rng.integers(12, 14, shape))

    def units(self, shape: Shape, is_led: bool) -> Array:
        """Their product stays in range at any length."""
        values = self._rng.choice([1.0, -1.0 if self._dtype.lowest else 1.0], shape)
        values[..., :1] *= 3
        values[..., -1:] *= 5
        return np.asarray(values)

    def near_one(self, shape: Shape, is_led: bool) -> Array:
        return 1 + self.normal(shape) / (4 * math.sqrt(self._terms))

    def peaked(self, shape: Shape, is_led: bool) -> Array:
        """One element of a row, often at an end, outweighs all the others."""
        peaks = self._thinned(np.ones(shape), 1) * (self._rng.random(shape) < 0.5)
        return np.asarray(self.normal(shape) + 12 * is_led * peaks)

    def rising(self, shape: Shape, is_led: bool) -> Array:
        """Each block brings a new greatest element."""
        return self.normal(shape) / 8 + np.linspace(-8, 8, shape[-1]) if is_led else np.abs(self.normal(shape))

    def raised(self, shape: Shape, is_led: bool) -> Array:
        """Beyond where an exponential overflows, in float32 too."""
        return self.normal(shape) + max(1.3 * math.log(self._dtype.highest), 100) * is_led

    def lowered(self, shape: Shape, is_led: bool) -> Array:
        return -self.raised(shape, is_led) * (1.5 if is_led else 1)

    def offset(self, shape: Shape, is_led: bool) -> Array:
        """So far above their spread that a difference of squares loses it."""
        return self.normal(shape) + 2.0 ** (self._dtype.precision // 2 + 1) * is_led

    def faint(self, shape: Shape, is_led: bool) -> Array:
        """Their squares are no larger than what is added to keep a divisor from zero."""
        return self.normal(shape) / (256 if is_led else 1)

    def strong(self, shape: Shape, is_led: bool) -> Array:
        """Their squares, and long sums of them, are beyond the range of float16."""
        return np.abs(self.normal(shape)) * (1024 if is_led else 1 / 16)

    def masked(self, shape: Shape, is_led: bool) -> Array:
        """Rows that start with -inf, and have it here and there. The rest may be far below zero."""
        is_early = np.arange(shape[-1]) < shape[-1] * 0.6 - 1
        rest = self.lowered(shape, is_led and self._rng.random() < 0.4)
        return np.where(is_led & (is_early | (self._rng.random(shape) < 0.1)), -np.inf, rest)

    def tainted(self, shape: Shape, is_led: bool) -> Array:
        """One NaN or infinity, which must reach its own results and no others."""
        values = self.normal(shape) * (self._rng.random(shape) < 0.8)
        if is_led and values.size:
            values.flat[self._rng.integers(values.size)] = self._rng.choice([np.nan, np.inf])
        return np.asarray(values)

    def _thinned(self, values: Array, kept_per_row: float) -> Array:
        is_kept = self._rng.random(values.shape) < kept_per_row / self._terms
        is_kept[..., :1] = is_kept[..., -1:] = True
        return np.asarray(values * is_kept)

    def chosen(self, count: int, turn: int, finite_only: bool) -> list[_Family]:
        """The most telling, and others that the turn picks."""
        rest = [self.full_width, self.normal, self.landmarks, self.units]
        if self._dtype.is_float:
            rest += [self.peaked, self.near_one, self.offset, self.rising, self.faint]
            rest += [] if finite_only else [self.raised, self.masked, self.strong, self.lowered, self.tainted]
        firsts = (self.summable, self.level)[: count - 1]
        others = min(count - len(firsts), len(rest))
        start = turn * 11 % len(rest)
        picked = [rest[(start + at) % len(rest)] for at in range(others)]
        is_blind = self._terms > _MOST_TOLD_APART and self._dtype.is_float and self.landmarks not in picked
        return [*firsts, *picked, *[self.landmarks] * is_blind]


def numeric_cases(filler: Filler, recipe: Recipe, cell: DType, turn: int, is_typical: bool = False) -> Iterator[Case]:
    """Where elements are rounded together, one NaN among them would hide all the others."""
    domain = filler.domain
    if domain.spec.accumulates:
        size = work_of(domain, recipe)
        count = 2 * domain.budget.calls_per_structure if size < LARGE else 4 if size < _HUGE else 3
        yield numeric_case(filler, recipe, cell, _ALL if is_typical and size < LARGE else count, turn)


def numeric_case(filler: Filler, recipe: Recipe, cell: DType, count: int, turn: int, finite_only: bool = False) -> Case:
    """A call of each of so many families."""
    spec, geometry = filler.domain.spec, filler.domain.geometry(recipe)
    summed = _summed_extents(spec, geometry)
    terms = math.prod((geometry.extents or ())[at] for at in summed)
    families = _Families(filler.rng, cell, terms).chosen(count, turn, finite_only)
    case = filler.random(recipe, cell, len(families), plain=True)
    tensors = [at for at in spec.promoted if case.operands[at].is_tensor and cell.kind != "bool"]
    for position, given in enumerate(case.operands):
        if position in tensors:
            own = [axis for axis, at in enumerate(geometry.operand_extents[position]) if at in summed] if summed else []
            along = max(own, key=given.shape.__getitem__, default=-1)
            rows = np.broadcast_to(0, given.shape or (1,)).swapaxes(along, -1).shape
            leads = [tensors[(turn // 2 + call) % len(tensors)] == position for call in range(len(families))]
            values = np.stack([each(rows, led).swapaxes(along, -1) for each, led in zip(families, leads, strict=True)])
        elif (ends := spec.operands[spec.names[position]].range) and given.dtype.is_float and not given.shape:
            low, high = (size_of(each, geometry.numbers()) for each in ends)
            values = np.full(case.count, (low, high, low * 10 if 0 < low < high / 10 else (low + high) / 2)[turn % 3])
        else:
            continue
        values = exact.convert(values.reshape(given.data.shape), given.dtype)
        case = case.with_operand(position, given.holding(values))
    return with_spread_indices(filler, filler.domain.within_ranges(case))


def work_of(domain: Domain, recipe: Recipe) -> int:
    """The size of a call's largest tensor or, if there are far more terms, one that takes as long to judge."""
    geometry = domain.geometry(recipe)
    largest = max(map(math.prod, [geometry.shape or (), *(slot.shape for slot in recipe.slots)]))
    has_terms = geometry.shape is not None and domain.spec.signature.dimensions
    return max(largest, domain.spec.outputs[0].terms(geometry) // 8 if has_terms else 0)


def _summed_extents(spec: Spec, geometry: Geometry) -> list[int]:
    names = spec.summed if geometry.shape is not None else []
    return [at for at, name in enumerate(geometry.names if names else ()) if name in names]
