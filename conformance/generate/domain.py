"""The calls that may be made: those that the spec describes and the backend claims."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from conformance import limits
from conformance.backend.manifest import Claims
from conformance.generate import edges
from conformance.generate.budget import Budget
from conformance.generate.recipe import Recipe, Slot, recipe_of
from conformance.model import exact
from conformance.model.case import Case, Form, broadcast_shape
from conformance.model.dtypes import BOOL, BY_NAME, FLOAT64, Array, DType
from conformance.model.layout import CONTIGUOUS, Shape
from conformance.names import FLOAT8, FLOATS
from conformance.reference.evaluate import Scope
from conformance.reference.expectation import Reference
from conformance.reference.frame import Frame
from conformance.reference.plan import unmixed_plan
from conformance.spec.calls import parse_attribute
from conformance.spec.expression import numbers_in
from conformance.spec.geometry import Geometry, geometry_for
from conformance.spec.op import Spec, plainest_dtype
from conformance.spec.program import Program
from conformance.spec.sizes import size_of

_GOLDEN = (math.sqrt(5) - 1) / 2


class Domain:
    def __init__(self, reference: Reference, claims: Claims, budget: Budget, selected: Sequence[str]) -> None:
        self.reference = reference
        self.spec = spec = reference.spec
        self.claims = claims = _of_program(claims, spec.program) if spec.program else claims
        self.budget = budget
        self.most_terms = limits.TENSOR_ELEMENTS
        self.arity = len(spec.names)
        self.leader = spec.promoted[0]
        self._named = {*claims.dtypes, *(() if "dtypes" in claims.model_fields_set else spec.presumed)}
        # An op of truth values alone is claimed by having it.
        self.claimed = [BY_NAME[name] for name in spec.dtypes if name in self._named or spec.dtypes == ("bool",)]
        self.independent = {at: self._dtypes_of(at) for at in spec.independent}
        self.own_dtype_count = max(map(len, self.independent.values()), default=1)
        self._domains = {at: claims.domain[name] for at, name in enumerate(spec.names) if name in claims.domain}
        self.claimed = list(filter(self._has_claimed_values, self.claimed))
        self.forms = [self._forms(position) for position in range(self.arity)]
        self.constants = frozenset().union(*(numbers_in(text) for each in spec.outputs for _, text in each.formulas()))
        of_axes = (spec.signature.axis, spec.signature.keepdims, spec.target)
        self.free_attributes = [name for name in spec.attributes if name not in of_axes]
        self.ranged = [at for at, each in enumerate(spec.operands.values()) if each.range]
        self._sorted = [at for at, each in enumerate(spec.operands.values()) if each.sorted]
        self.attribute_values = {
            name: [parse_attribute(spec, name, value) for value in _listed(claims.attributes[name])]
            for name in spec.attributes
            if name in claims.attributes
        }
        self.claimed = self.claimed if self.targets() or not spec.target else []
        self.dtypes = [dtype for dtype in self.claimed if dtype.name in selected]

    def edges(self, dtype: DType) -> Array:
        return edges.edges(dtype, self.constants, self._rounded_to)

    @cached_property
    def _rounded_to(self) -> tuple[str, ...]:
        of_targets = tuple(each.name for each in self.targets() if each.name in FLOAT8)
        return FLOATS * (self.arity == 1) + of_targets

    def own_dtype(self, position: int, cell: DType) -> DType:
        """The dtype of an operand in a cell's plain calls."""
        return self.independent[position][0] if position in self.independent else self.spec.own_dtype(position, cell)

    def _dtypes_of(self, position: int) -> list[DType]:
        """Those that are claimed for an independent operand, the plainest first."""
        name, operand = list(self.spec.operands.items())[position]
        names = [each for each in operand.dtypes if each in self.claims.operand_dtypes.get(name, self._named)]
        plainest = plainest_dtype(names or operand.dtypes)
        return [plainest, *(BY_NAME[each] for each in names if each != plainest.name)]

    def slot_dtype(self, position: int, slot: Slot, cell: DType) -> DType:
        own = self.own_dtype(position, cell)
        return slot.dtype or (edges.carrier(own) if slot.form == "scalar" else own)

    def targets(self) -> list[DType]:
        """The values of the op's dtype attribute."""
        if not (name := self.spec.target):
            return []
        own = [BY_NAME[each] for each in self.spec.attributes[name].dtypes if each in self._named]
        return self.attribute_values.get(name, own if self.spec.attributes[name].dtypes else self.claimed)

    def attributes(self, given: Mapping[str, Any], cell: DType, shape: Shape) -> Mapping[str, Any]:
        """With the plainest claimed value for each that is not given. `shape` is that of the leading operand."""
        if len(given) == len(self.spec.attributes):
            return given
        others = [dtype for dtype in self.targets() if dtype is not cell and dtype.name not in FLOAT8]
        plainest = self.spec.plain_attributes(shape, given) | {self.spec.target: others[-1] if others else cell}
        return {
            name: given[name] if name in given else self._nearest_claimed(name, plainest[name])
            for name in self.spec.attributes
        }

    def geometry(self, recipe: Recipe, result: Spec | None = None) -> Geometry:
        """With one of the op's results: by default, the first."""
        shapes = tuple(None if slot.form in ("scalar", "omitted") else slot.shape for slot in recipe.slots)
        attributes = self.attributes(recipe.attributes, BOOL, recipe.slots[self.leader].shape)
        return geometry_for((result or self.spec).signature, shapes, tuple(attributes.items()))

    def is_open_whatever_the_values(self, recipe: Recipe, cell: DType | None = None) -> bool:
        """Whether its sizes and attributes alone meet a rule that lets a backend refuse it."""
        spec, geometry = self.spec.outputs[0], self.geometry(recipe)
        if geometry.shape is None or not self.claimed:
            return True
        plan = unmixed_plan(spec, self.reference.dialect, cell or self.claimed[0], recipe.attributes.get(spec.target))
        scope = Scope(plan, [None] * self.arity, Frame.of(spec, geometry))
        rules = (each for each in plan.rules if each.lets_refuse and not spec.names_read(each.when) & set(spec.names))
        return any(scope.applies(each.when).any() for each in rules)

    def range_of(self, case: Case, position: int) -> list[Any]:
        numbers = {**dict.fromkeys(self.spec.signature.dimensions, 1), **self.reference.geometry(case).numbers()}
        return [size_of(each, numbers) for each in self.spec.operands[self.spec.names[position]].range or ()]

    def is_beyond_a_range(self, case: Case) -> bool:
        moved = self.within_ranges(case).operands
        return any(not exact.same_value(moved[at].data, case.operands[at].data).all() for at in self.ranged)

    def within_ranges(self, case: Case) -> Case:
        """With each operand's values moved into the range that the spec gives it, or put in order. Integers wrap."""
        for position in self.ranged:
            given, (low, high) = case.operands[position], self.range_of(case, position)
            low, high = max(low, given.dtype.lowest), min(high, given.dtype.highest)
            values = exact.convert(given.data, FLOAT64)
            if given.dtype.is_float:
                moved = np.where(values > high, high, low)
                if self.spec.program:  # its range may be far narrower than the values, which would all end up alike
                    share = np.nan_to_num(np.abs(values), posinf=0) % 1024 * _GOLDEN % 1
                    moved = np.where(np.isfinite(values), low * (1 - share) + high * share, moved)
                    low, high = exact.convert(exact.convert(np.array([low, high]), given.dtype), FLOAT64)
            else:
                moved = low + np.mod(values - low, max(high - low + 1, 1))
            data = np.where((values >= low) & (values <= high), given.data, exact.convert(moved, given.dtype))
            case = case.with_operand(position, given.holding(data))
        for position in self._sorted:
            given = case.operands[position]
            if given.shape:
                order = np.argsort(exact.widened(given.data), axis=-1, kind="stable")
                case = case.with_operand(position, given.holding(np.take_along_axis(given.data, order, -1)))
        return self.within_claimed_values(case)

    def ends(self, position: int, dtype: DType) -> Array:
        """The least and the greatest value of an operand that the backend claims."""
        claimed = np.array(self._domains.get(position, (-math.inf, math.inf)))
        if not dtype.is_float:
            low, high = (min(max(each, dtype.lowest), dtype.highest) for each in claimed.tolist())
            return np.array([math.ceil(low), math.floor(high)], dtype.numpy)
        near = exact.convert(claimed, dtype)
        is_beyond = (exact.convert(near, FLOAT64) * [1, -1]) < claimed * [1, -1]
        return np.where(is_beyond, exact.neighbour(near, np.array([True, False])), near)

    def _has_claimed_values(self, cell: DType) -> bool:
        return not any(self.unclaimed_values(at, self.ends(at, self.own_dtype(at, cell))).any() for at in self._domains)

    def unclaimed_values(self, position: int, values: Array) -> Array:
        if position not in self._domains:
            return np.zeros((), bool)
        numbers, (low, high) = exact.convert(values, FLOAT64), self._domains[position]
        return np.asarray(~((numbers >= low) & (numbers <= high)))

    def within_claimed_values(self, case: Case) -> Case:
        """A value beyond the backend's domain becomes its nearer end. Operands that this changes share no memory."""
        for position in self._domains if case.op == self.spec.op else ():
            given = case.operands[position]
            if given.form != "omitted" and (is_beyond := self.unclaimed_values(position, given.data)).any():
                ends = self.ends(position, given.dtype)
                nearer = ends[(exact.widened(given.data) > exact.widened(ends)[1]).astype(np.intp)]
                moved = replace(given.holding(np.where(is_beyond, nearer, given.data)), buffer=0)
                case = case.with_operand(position, moved)
        return case

    def fit(self, recipe: Recipe) -> Recipe | None:
        """The nearest recipe that is claimed: lengths rounded up, and tensors that must be single values made so."""
        slots = tuple(self._fit_slot(position, slot) for position, slot in enumerate(recipe.slots))
        return Recipe(slots, recipe.attributes) if not self._beyond(slots, recipe.attributes) else None

    def admits(self, case: Case) -> bool:
        return not self.unclaimed_part(case)

    def unclaimed_part(self, case: Case) -> str:
        """The key of the claims that a call goes beyond, if there is one."""
        slots = recipe_of(case).slots
        if beyond := self._beyond(slots, case.attributes):
            return beyond
        given = ((at, case.operands[at]) for at in self._domains)
        if any(each.form != "omitted" and self.unclaimed_values(at, each.data).any() for at, each in given):
            return "domain"
        cell = self.reference.cell(case)
        if self.admits_dtypes(slots, cell):
            return ""
        return "mixed_dtypes" if cell in self.claimed and not self.claims.mixed_dtypes else "dtypes"

    def admits_dtypes(self, slots: Sequence[Slot], cell: DType) -> bool:
        for position, slot in enumerate(slots):
            own = self.own_dtype(position, cell)
            if slot.form == "omitted" or slot.dtype is None:
                continue
            if slot.form == "scalar":
                is_mixed = slot.dtype.kind != own.kind
            elif position in self.independent:
                if slot.dtype not in self.independent[position]:
                    return False
                continue
            else:
                is_mixed = slot.dtype is not own
                allowed = self.spec.operands[self.spec.names[position]].dtypes
                if is_mixed and (slot.dtype.name not in allowed or slot.dtype not in self.claimed):
                    return False
            if is_mixed and not self.claims.mixed_dtypes:
                return False
        return cell in self.claimed

    def _beyond(self, slots: Sequence[Slot], attributes: Mapping[str, Any]) -> str:
        claims = self.claims
        shapes: list[Shape] = []
        for slot, forms in zip(slots, self.forms, strict=True):
            if slot.form == "tensor" and not slot.shape and "rank0" in forms:
                continue
            if slot.form not in forms or (slot.shape and "rank0" in forms and "tensor" not in forms):
                return "forms"
            if not set(slot.layout.kinds) <= set(claims.layouts):
                return "layouts"
            if slot.form in ("tensor", "host") or slot.shape:
                if not claims.min_rank <= len(slot.shape) <= claims.max_rank:
                    return "max_rank" if len(slot.shape) > claims.max_rank else "min_rank"
                shapes.append(slot.shape)
        if not any(slots[position].form == "tensor" for position in self.spec.promoted):
            return "forms"
        if any(attributes.get(name, values[0]) not in values for name, values in self.attribute_values.items()):
            return "attributes"
        if (target := attributes.get(self.spec.target)) and target not in self.targets():
            return "dtypes"
        if self.spec.signature.is_elementwise:
            distinct = {shape for shape in shapes if shape or claims.broadcast == "none"}
            is_broadcast, whole = len(distinct) > 1, broadcast_shape(shapes or [()])
            shapes = shapes if whole is None else [whole]
        else:
            geometries = [self.geometry(Recipe(tuple(slots), attributes), each) for each in self.spec.outputs]
            if not all(map(self._is_within_reach, self.spec.outputs, geometries, strict=True)):
                return "min_rank" if geometries[0].shape is None else "max_length"
            if len(geometries[0].shape or ()) > claims.max_rank and self.spec.signature.views:
                return "max_rank"
            is_broadcast = any(
                slot.shape and geometries[0].full_shape(at) != slot.shape for at, slot in enumerate(slots)
            )
        if is_broadcast and claims.broadcast != "full":
            return "broadcast"
        for length in map(math.prod, shapes):
            if not claims.min_length <= length <= claims.max_length:
                return "max_length" if length > claims.max_length else "min_length"
            if length % claims.length_multiple:
                return "length_multiple"
        return ""

    def _is_within_reach(self, spec: Spec, geometry: Geometry) -> bool:
        """A call that does not even have the op's dimensions is not made, nor one that would take long to judge."""
        if geometry.shape is None:
            return geometry.question != "invalid-size"
        return spec.terms(geometry) <= self.most_terms

    def _fit_slot(self, position: int, slot: Slot) -> Slot:
        forms, claims = self.forms[position], self.claims
        if slot.form != "tensor" or (not slot.shape and "rank0" in forms):
            return slot
        if forms == {"omitted"}:
            return Slot(form="omitted")
        if "tensor" not in forms:
            form: Form = "tensor" if "rank0" in forms else "scalar" if "scalar" in forms else "constant"
            return Slot((), form, dtype=None if form == "scalar" else slot.dtype)
        if not self.spec.signature.takes_any_shape:
            return slot
        if len(slot.shape) == 1 and slot.shape[0]:
            length = max(min(slot.shape[0], claims.max_length - claims.length_multiple + 1), claims.min_length)
            length += -length % claims.length_multiple
            slot = slot if slot.shape == (length,) else replace(slot, shape=(length,))
        if slot.shape and len(slot.shape) < claims.min_rank and slot.layout is CONTIGUOUS:
            slot = replace(slot, shape=(1,) * (claims.min_rank - len(slot.shape)) + slot.shape)
        return slot

    def _forms(self, position: int) -> set[str]:
        name = self.spec.names[position]
        described = set[str](self.spec.operands[name].forms)
        if "tensor" in described:
            described |= {"rank0", "constant", "host"}
        return described & set(self.claims.operands.get(name, self.claims.forms))

    def _nearest_claimed(self, name: str, value: Any) -> Any:
        values = self.attribute_values.get(name, [value])
        return value if value in values else values[0]


def _of_program(claims: Claims, program: Program) -> Claims:
    """A function's operands have just the shapes and the dtypes that are stated."""
    changes: dict[str, Any] = {"mixed_dtypes": False, "min_length": max(claims.min_length, 1)}
    if program.ranks:
        ranks = max(claims.min_rank, program.ranks[0]), min(claims.max_rank, program.ranks[-1])
        changes |= {"broadcast": "none", "min_rank": ranks[0], "max_rank": ranks[1]}
    return claims.model_copy(update=changes)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
