"""The calls that may be made: those that the spec describes and the backend claims."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from conformance.backend.manifest import Claims, Cost
from conformance.generate import edges
from conformance.generate.recipe import Recipe, Slot
from conformance.model.case import Case, Form, Operand, broadcast_shape
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.layout import CONTIGUOUS, Shape
from conformance.reference.expectation import Reference
from conformance.spec.calls import parse_attribute
from conformance.spec.expression import numbers_in


class Domain:
    def __init__(self, reference: Reference, claims: Claims, cost: Cost, selected: Sequence[str]) -> None:
        self.reference = reference
        self.spec = spec = reference.spec
        self.claims = claims
        self.cost = cost
        self.arity = len(spec.names)
        self.leader = spec.promoted[0]
        # An op of truth values alone is claimed by having it.
        self.claimed = [BY_NAME[name] for name in spec.dtypes if name in claims.dtypes or spec.dtypes == ("bool",)]
        self.dtypes = [dtype for dtype in self.claimed if dtype.name in selected]
        self.forms = [self._forms(position) for position in range(self.arity)]
        self._constants = frozenset(number for _, formula in spec.formulas() for number in numbers_in(formula))
        self.attribute_values = {
            name: [parse_attribute(name, kind, value) for value in _listed(claims.attributes[name])]
            for name, kind in spec.attributes.items()
            if name in claims.attributes
        }

    def edges(self, dtype: DType) -> Array:
        return edges.edges(dtype, self._constants, with_midpoints=self.arity == 1)

    def compiles_constants(self, operands: Sequence[Slot | Operand]) -> bool:
        """Whether each new value of some operand costs a compilation."""
        return "constant" in self.cost.compiles and any(each.form in ("scalar", "constant") for each in operands)

    def own_dtype(self, position: int, cell: DType) -> DType:
        """The dtype of an operand in a cell's unmixed calls."""
        allowed = self.spec.operands[self.spec.names[position]].dtypes
        return cell if cell.name in allowed else BY_NAME[allowed[0]]

    def slot_dtype(self, position: int, slot: Slot, cell: DType) -> DType:
        own = self.own_dtype(position, cell)
        return slot.dtype or (edges.carrier(own) if slot.form == "scalar" else own)

    def targets(self) -> list[DType]:
        """The values of the op's dtype attribute."""
        name = self.spec.attribute_of_type("dtype")
        return self.attribute_values.get(name, self.claimed) if name else []

    def attributes(self, given: Mapping[str, Any], cell: DType) -> Mapping[str, Any]:
        if len(given) == len(self.spec.attributes):
            return given
        others = [dtype for dtype in self.targets() if dtype is not cell]
        plainest = {"axis": None, "axes": None, "flag": False, "dtype": others[-1] if others else cell}
        return {
            name: given[name] if name in given else self._nearest_claimed(name, plainest[kind])
            for name, kind in self.spec.attributes.items()
        }

    def fit(self, recipe: Recipe) -> Recipe | None:
        """The nearest recipe that is claimed: lengths rounded up, and tensors that must be single values made so."""
        slots = tuple(self._fit_slot(position, slot) for position, slot in enumerate(recipe.slots))
        return Recipe(slots, recipe.attributes) if self._admits(slots, recipe.attributes) else None

    def admits(self, case: Case) -> bool:
        slots = [Slot(each.shape, each.form, each.layout, each.dtype) for each in case.operands]
        return self._admits(slots, case.attributes) and self.admits_dtypes(slots, self.reference.cell(case))

    def admits_dtypes(self, slots: Sequence[Slot], cell: DType) -> bool:
        for position, slot in enumerate(slots):
            own = self.own_dtype(position, cell)
            if slot.form == "omitted" or slot.dtype is None:
                continue
            if slot.form == "scalar":
                is_mixed = slot.dtype.kind != own.kind
            else:
                is_mixed = slot.dtype is not own
                allowed = self.spec.operands[self.spec.names[position]].dtypes
                if is_mixed and (slot.dtype.name not in allowed or slot.dtype not in self.claimed):
                    return False
            if is_mixed and not self.claims.mixed_dtypes:
                return False
        return cell in self.claimed

    def _admits(self, slots: Sequence[Slot], attributes: Mapping[str, Any]) -> bool:
        claims = self.claims
        shapes: list[Shape] = []
        for slot, forms in zip(slots, self.forms, strict=True):
            if slot.form == "tensor" and not slot.shape and "rank0" in forms:
                continue
            if slot.form not in forms or not set(slot.layout.kinds) <= set(claims.layouts):
                return False
            if slot.form in ("tensor", "host") or slot.shape:
                if not claims.min_rank <= len(slot.shape) <= claims.max_rank:
                    return False
                shapes.append(slot.shape)
        if not any(slots[position].form == "tensor" for position in self.spec.promoted):
            return False
        distinct = {shape for shape in shapes if shape or claims.broadcast == "none"}
        if claims.broadcast != "full" and len(distinct) > 1:
            return False
        if any(attributes.get(name, values[0]) not in values for name, values in self.attribute_values.items()):
            return False
        whole = broadcast_shape(shapes or [()])
        lengths = [math.prod(shape) for shape in (shapes if whole is None else [whole])]
        return all(claims.min_length <= n <= claims.max_length and not n % claims.length_multiple for n in lengths)

    def _fit_slot(self, position: int, slot: Slot) -> Slot:
        forms, claims = self.forms[position], self.claims
        if slot.form != "tensor" or (not slot.shape and "rank0" in forms):
            return slot
        if forms == {"omitted"}:
            return Slot(form="omitted")
        if "tensor" not in forms:
            form: Form = "tensor" if "rank0" in forms else "scalar" if "scalar" in forms else "constant"
            return Slot((), form, dtype=None if form == "scalar" else slot.dtype)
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


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
