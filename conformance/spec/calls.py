"""Calls as text, by the names that a spec gives to operands and attributes."""

import math
from collections.abc import Mapping
from typing import Any

from conformance import limits
from conformance.errors import suggestion
from conformance.model.case import Case, broadcast_shape, omitted
from conformance.model.dtypes import BY_NAME, DType
from conformance.model.literal import format_operand, parse_operand
from conformance.names import dtype_name
from conformance.spec.op import AttributeType, Spec
from conformance.yamlfile import TRUTHS

_DEFAULTS = {"axis": None, "axes": None, "flag": False}


def parse_call(spec: Spec, operands: Mapping[str, Any], attributes: Mapping[str, Any]) -> Case:
    """Raises ValueError, with the cause, for a call that the spec does not describe."""
    for given, known, noun in ((operands, spec.operands, "operand"), (attributes, spec.attributes, "attribute")):
        for name in given.keys() - known.keys():
            hint = suggestion(name, known) if known else "It takes none."
            raise ValueError(f"{spec.op} has no {noun} '{name}'. {hint}")
    parsed = []
    for name, allowed in spec.operands.items():
        text = operands.get(name)
        try:
            if not isinstance(text, str | None):
                raise ValueError('write it as text with its dtype, such as "int32 [1, 2]"')
            operand = omitted() if text is None else parse_operand(text)
        except ValueError as error:
            raise ValueError(f"operand {name}: {error}") from None
        if ("tensor" if operand.is_tensor else operand.form) not in allowed.forms:
            form = {"omitted": "omitted", "scalar": "a Python scalar"}.get(operand.form, "a tensor")
            raise ValueError(f"operand {name} cannot be {form}")
        if operand.is_tensor and operand.dtype.name not in allowed.dtypes:
            raise ValueError(f"operand {name} cannot be {operand.dtype.name}: it takes {', '.join(allowed.dtypes)}")
        parsed.append(operand)
    if not any(parsed[position].is_tensor for position in spec.promoted):
        raise ValueError('a call needs a tensor operand, such as "int32 [1, 2]"')
    values = {name: parse_attribute(name, kind, attributes.get(name)) for name, kind in spec.attributes.items()}
    size = math.prod(broadcast_shape([operand.shape for operand in parsed]) or ())
    if size > limits.TENSOR_ELEMENTS:
        raise ValueError(f"the operands broadcast to {size:,} elements, past the limit of {limits.TENSOR_ELEMENTS:,}")
    return Case(spec.op, tuple(parsed), values)


def format_call(spec: Spec, case: Case) -> tuple[dict[str, str], dict[str, Any]]:
    """The first call's operands and attributes, as `parse_call` reads them."""
    operands = {name: format_operand(operand) for name, operand in zip(spec.names, case.operands, strict=True)}
    return operands, {name: _plain(value) for name, value in case.attributes.items()}


def _plain(value: Any) -> Any:
    return value.name if isinstance(value, DType) else list(value) if isinstance(value, tuple) else value


def parse_attribute(name: str, kind: AttributeType, value: Any) -> Any:
    word = str(value).strip().lower()
    if kind == "dtype":
        if value is None:
            raise ValueError(f"attribute {name} is required: it names a dtype")
        return BY_NAME[dtype_name(word)]
    try:
        if word in ("none", "null"):
            return _DEFAULTS[kind]
        if kind == "flag":
            return {**TRUTHS, "1": True, "0": False}[word]
        if kind == "axes" and any(mark in word for mark in "[(,"):
            return tuple(int(part.strip(" '")) for part in word.strip("[]()").split(",") if part.strip())
        return int(word)
    except (KeyError, ValueError):
        wanted = {"flag": "true or false", "axis": "an integer", "axes": "integers"}[kind]
        raise ValueError(f"attribute {name} must be {wanted}, not {word[:40]}") from None
