"""Calls as text, by the names that a spec gives to operands and attributes."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.model.case import Case, Step, omitted
from conformance.model.dtypes import BY_NAME, DType
from conformance.model.layout import Shape
from conformance.model.literal import format_operand, parse_operand
from conformance.model.memory import agree_where_shared
from conformance.spec.catalog import Catalog
from conformance.spec.geometry import geometry_of
from conformance.spec.op import Spec
from conformance.spec.stored import StoredCall

_DISAGREE = "operands that share a buffer have different values where they overlap"


def parse_call(
    spec: Spec, operands: Mapping[str, Any], attributes: Mapping[str, Any], outputs: Sequence[str] = ()
) -> Case:
    """Raises ValueError, with the cause, for a call that the spec does not describe.

    Of an op that has several, `outputs` may name the results that are asked for.
    """
    _check_keys(spec, operands, attributes)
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
    if not agree_where_shared(parsed):
        raise ValueError(_DISAGREE)
    case = spec.call(parsed, _parse_attributes(spec, attributes, max((each.shape for each in parsed), key=len)))
    check_size(spec, case)
    numbers = {name: len(parsed) + at for at, name in enumerate(spec.results)}
    return Case(case.operands, case.steps, _numbered(outputs, numbers, "result") or case.outputs)


def parse_written(spec: Spec, written: Mapping[str, Any]) -> Case:
    """From operands and attributes in one mapping, as a spec has them."""
    attributes = {name: value for name, value in written.items() if name in spec.attributes}
    return parse_call(spec, {name: each for name, each in written.items() if name not in attributes}, attributes)


def parse_stored(catalog: Catalog, op: str, stored: StoredCall) -> Case:
    """Raises ValueError. `op` is that of a call that names none."""
    if stored.steps:
        return _parse_graph(catalog, stored)
    return parse_call(_spec_of(catalog, stored.op or op), stored.operands, stored.attributes, stored.outputs)


def _parse_graph(catalog: Catalog, stored: StoredCall) -> Case:
    operands, steps = [], []
    for name, text in stored.operands.items():
        try:
            operands.append(parse_operand(text))
        except ValueError as error:
            raise ValueError(f"operand {name}: {error}") from None
    if not agree_where_shared(operands):
        raise ValueError(_DISAGREE)
    numbers = {name: number for number, name in enumerate(stored.operands)}
    for step in stored.steps:
        spec = _spec_of(catalog, step.op)
        _check_keys(spec, {}, step.attributes)
        if (len(step.operands), len(step.results)) != (len(spec.names), len(spec.outputs)):
            raise ValueError(f"{spec.op} takes {len(spec.names)} operand(s), and gives {len(spec.outputs)} result(s)")
        attributes = _parse_attributes(spec, step.attributes, ())
        steps.append(Step(spec.op, _numbered(step.operands, numbers, "value"), attributes, len(step.results)))
        for name in step.results:
            if numbers.setdefault(name, count := len(numbers)) != count:
                raise ValueError(f"the name '{name}' is taken")
    return Case(tuple(operands), tuple(steps), _numbered(stored.outputs or stored.steps[-1].results, numbers, "value"))


def _spec_of(catalog: Catalog, spelling: str) -> Spec:
    try:
        return catalog.spec(catalog.resolve(spelling))
    except ConformanceError as error:
        raise ValueError(str(error)) from None


def _numbered(names: Sequence[str], numbers: Mapping[str, int], noun: str) -> tuple[int, ...]:
    for name in (each for each in names if each not in numbers):
        raise ValueError(f"there is no {noun} '{name}'. {suggestion(name, numbers) if numbers else 'None has a name.'}")
    return tuple(numbers[name] for name in names)


def _check_keys(spec: Spec, operands: Mapping[str, Any], attributes: Mapping[str, Any]) -> None:
    for given, known, noun in ((operands, spec.operands, "operand"), (attributes, spec.attributes, "attribute")):
        for name in given.keys() - known.keys():
            hint = suggestion(name, known) if known else "It takes none."
            raise ValueError(f"{spec.op} has no {noun} '{name}'. {hint}")


def check_size(spec: Spec, case: Case) -> None:
    """Raises ValueError for a call past the limits."""
    for each in spec.outputs:
        geometry = geometry_of(each.signature, case)
        if (size := math.prod(geometry.shape or ())) > limits.TENSOR_ELEMENTS:
            cause = "the operands broadcast to" if each.signature.is_elementwise else "the result would have"
            raise ValueError(f"{cause} {size:,} elements, past the limit of {limits.TENSOR_ELEMENTS:,}")
        if geometry.shape is not None and (terms := each.terms(geometry)) > limits.CALL_TERMS:
            raise ValueError(f"the call has {terms:,} terms, past the limit of {limits.CALL_TERMS:,}")


def output_names(spec: Spec, case: Case) -> list[str]:
    """Of the results that a call asks for, unless that is all of them."""
    names = list(spec.results)
    return [names[each - len(case.operands)] for each in case.outputs] if len(case.outputs) < len(names) else []


def format_call(spec: Spec, case: Case) -> tuple[dict[str, str], dict[str, Any]]:
    """The first call's operands and attributes, as `parse_call` reads them."""
    operands = {name: format_operand(operand) for name, operand in zip(spec.names, case.operands, strict=True)}
    return operands, {name: plain_value(value) for name, value in case.attributes.items()}


def plain_value(value: Any) -> Any:
    return (
        value.name if isinstance(value, DType) else list(map(plain_value, value)) if isinstance(value, tuple) else value
    )


def _parse_attributes(spec: Spec, written: Mapping[str, Any], shape: Shape) -> dict[str, Any]:
    """One that is left out, or none, has its plainest value for an operand of that shape."""
    read = {name: parse_attribute(spec, name, written.get(name)) for name in spec.attributes}
    given = {name: value for name, value in read.items() if value is not None}
    for pair in (each for each in spec.signature.either if set(each) <= given.keys()):
        raise ValueError(f"give either {' or '.join(pair)}, and not both")
    return spec.plain_attributes(shape, given)


def parse_attribute(spec: Spec, name: str, value: Any) -> Any:
    attribute = spec.attributes[name]
    if attribute.type == "dtype":
        if value is None:
            raise ValueError(f"attribute {name} is required: it names a dtype")
        if (dtype := attribute.read(value)) not in (attribute.dtypes or [dtype]):
            raise ValueError(f"attribute {name} cannot be {dtype}: it takes {', '.join(attribute.dtypes)}")
        return BY_NAME[dtype]
    word = str(value).strip().lower()
    if value is None or (word in ("none", "null") and word not in attribute.choices):
        return None
    try:
        return attribute.read(value)
    except ValueError as error:
        raise ValueError(f"attribute {name} {error}") from None
