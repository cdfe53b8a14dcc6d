"""A minimal case, as the result stores it."""

import numpy as np

from conformance.diagnose.cause import Witness
from conformance.diagnose.error_map import last_extents
from conformance.judge.compare import Failure
from conformance.judge.text import actual_text, allowed_text
from conformance.model.case import Case
from conformance.model.dtypes import Array
from conformance.model.literal import format_bits, format_values
from conformance.result.model import Call, Element, ErrorMap, Evidence, Value
from conformance.spec.calls import format_call, output_names
from conformance.spec.catalog import Catalog

_WINDOW = 48
_MOST_MARKS = 160
_MOST_STORED_CALLS = 200


def stored_call(catalog: Catalog, case: Case) -> Call:
    operands, attributes = format_call(catalog.spec(case.op), case)
    return Call(op=case.op, operands=operands, attributes=attributes, outputs=output_names(catalog.spec(case.op), case))


def evidence_of(catalog: Catalog, witness: Witness) -> Evidence:
    failure = witness.failure
    earlier = [case.call(index) for case in witness.earlier for index in range(case.count)][-_MOST_STORED_CALLS:]
    return Evidence(
        call=stored_call(catalog, failure.case),
        earlier=[stored_call(catalog, case) for case in earlier],
        later=[stored_call(catalog, case) for case in witness.later],
        repeats=witness.repeats,
        allowed=allowed_text(failure.expectation, failure.symptom),
        actual=actual_text(failure),
        steady=witness.is_steady,
        elements=_elements(failure),
        wrong_elements=0 if failure.wrong is None else int(np.count_nonzero(failure.wrong[0])),
        error_map=_error_map(witness.roomier) if witness.roomier else None,
        confirmed=witness.is_confirmed,
    )


def _error_map(failure: Failure) -> ErrorMap | None:
    """Of the first plane that has a wrong element."""
    assert failure.wrong is not None
    geometry, spec = failure.expectation.geometry, failure.expectation.plan.spec
    plane = np.atleast_2d(failure.wrong[0][failure.place[1:-2]])
    if plane.size < 2:
        return None
    names = ["", "", *(geometry.names[each] for each in last_extents(geometry))]
    steps = [-(-size // _MOST_MARKS) for size in plane.shape]
    marks = plane
    for axis, step in enumerate(steps):
        marks = np.logical_or.reduceat(marks, np.arange(0, plane.shape[axis], step), axis)
    shapes = (
        f"{name} {each.shape}" for name, each in zip(spec.names, failure.case.operands, strict=True) if each.shape
    )
    return ErrorMap(
        call=", ".join(shapes),
        axes=(names[-2], names[-1]),
        shape=(plane.shape[0], plane.shape[1]),
        steps=(steps[0], steps[1]),
        rows=["".join(row) for row in np.where(marks, "x", ".")],
    )


def _elements(failure: Failure) -> list[Element]:
    if failure.wrong is None or failure.actual is None:
        return []
    expectation, wrong = failure.expectation, failure.wrong[0].reshape(-1)
    start = max(0, min(int(np.argmax(wrong)) - 8, len(wrong) - _WINDOW))
    elements = []
    for flat in range(start, min(start + _WINDOW, len(wrong))):
        place = (0, *map(int, np.unravel_index(flat, expectation.shape)))
        is_elementwise = expectation.plan.spec.signature.is_elementwise
        operands = expectation.sources_at(tuple(np.array([each]) for each in place)) if is_elementwise else []
        elements.append(
            Element(
                index=list(place[1:]),
                operands=[
                    Value(text="none") if values is None else _value(values, has_bits=given.is_tensor)
                    for values, given in zip(operands, failure.case.operands, strict=False)
                ],
                allowed=[
                    _value(each.value) if each.is_single and not each.allows_nan.any() else Value(text=str(each))
                    for each in expectation.allowed_at(place)
                ],
                actual=_value(failure.actual[0].reshape(-1)[flat : flat + 1]),
                wrong=bool(wrong[flat]),
            )
        )
    return elements


def _value(values: Array, has_bits: bool = True) -> Value:
    return Value(text=format_values(values)[0], bits=format_bits(values)[0] if has_bits else "")
