"""A call as a reproducer's template gets it. docs/backends.md describes each field, and none is the engine's own."""

from dataclasses import dataclass
from typing import Any

from conformance.backend.backend import Backend
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape, placement


@dataclass(frozen=True)
class TemplateOperand:
    form: str
    dtype: str
    shape: Shape
    values: Array  # in that shape
    strides: Shape  # these count elements
    offset: int
    buffer: int


@dataclass(frozen=True)
class TemplateCall:
    op: str
    expression: str
    operands: list[TemplateOperand]
    attributes: dict[str, Any]  # a dtype by its name
    result: int | None  # which is at fault, of an op that has several


def template_call(backend: Backend, case: Case) -> TemplateCall:
    """Of a case's first call."""
    operands = [
        TemplateOperand(
            each.form,
            each.dtype.name,
            each.shape,
            each.data[0, ...],
            *placement(each.layout, each.shape)[:2],
            each.buffer,
        )
        for each in case.operands
    ]
    attributes = {name: value.name if isinstance(value, DType) else value for name, value in case.attributes.items()}
    result = case.result if case.steps[0].results > 1 else None
    return TemplateCall(case.op, str(backend.expression(case.op)), operands, attributes, result)
