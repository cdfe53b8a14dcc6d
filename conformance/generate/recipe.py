"""A recipe: the structure of a call, with no dtype and no values, so that it serves for many of both."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance.model.case import Case, Form
from conformance.model.dtypes import DType
from conformance.model.layout import CONTIGUOUS, Layout, Shape


@dataclass(frozen=True, slots=True)
class Slot:
    shape: Shape = ()
    form: Form = "tensor"
    layout: Layout = CONTIGUOUS
    dtype: DType | None = None  # where it is not the cell's; for a Python scalar, its carrier


@dataclass(frozen=True, slots=True)
class Recipe:
    slots: tuple[Slot, ...]
    attributes: Mapping[str, Any] = field(default_factory=dict)  # those left out get their plainest value

    def with_slot(self, position: int, slot: Slot) -> Recipe:
        return Recipe(tuple(slot if at == position else old for at, old in enumerate(self.slots)), self.attributes)


def recipe_of(case: Case) -> Recipe:
    slots = tuple(Slot(each.shape, each.form, each.layout, each.dtype) for each in case.operands)
    return Recipe(slots, case.attributes)


def uniform(arity: int, shape: Shape, **attributes: Any) -> Recipe:
    """Plain tensors of one shape."""
    return Recipe((Slot(shape),) * arity, attributes)


RANK0, SCALAR, OMITTED = Slot(), Slot(form="scalar"), Slot(form="omitted")
