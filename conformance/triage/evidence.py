"""A minimal case, as the result stores it."""

import math

import numpy as np

from conformance.diagnose.cause import Witness
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, dtype_of
from conformance.model.literal import format_bits, format_tensor, format_values
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN_OR_REFUSE, Expectation
from conformance.result.model import Call, Element, Evidence, Value
from conformance.spec.calls import format_call
from conformance.spec.catalog import Catalog

_WINDOW = 48
_LONGEST_SHOWN = 40
_MOST_STORED_CALLS = 200
_HAPPENINGS = {
    "input-changed": "operand {} was changed",
    "result-changed": "a result that a later call changed",
    "invalid": "{}",
    "dtype": "a result of dtype {}",
    "accepted": "no error",
}


def stored_call(catalog: Catalog, case: Case) -> Call:
    operands, attributes = format_call(catalog.spec(case.op), case)
    return Call(op=case.op, operands=operands, attributes=attributes)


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
        confirmed=witness.is_confirmed,
    )


def allowed_text(expectation: Expectation, symptom: str = "") -> str:
    """Of a case's first call."""
    duty = expectation.duties()[0]
    besides = {"input-changed": ", with the operands unchanged", "result-changed": ", which stays as it is"}.get(
        symptom, ""
    )
    if duty == ANYTHING:
        return f"any result or an error{besides}"
    if duty == MUST_REFUSE:
        return f"an error{besides}"
    options = [tensor_text(expectation.values[0, ...])]
    if math.prod(expectation.shape) == 1:
        options = [
            format_tensor(each.reshape(expectation.shape))
            for each in expectation.allowed_at((0,) * (1 + len(expectation.shape)))[:, None]
        ]
    return " or ".join([*options, *(["an error"] if duty == RETURN_OR_REFUSE else [])]) + besides


def actual_text(failure: Failure) -> str:
    if failure.actual is None:
        return _HAPPENINGS.get(failure.symptom, "{}").format(failure.text)
    actual = failure.actual[0, ...]
    if failure.wrong is None or actual.size <= _LONGEST_SHOWN:
        return tensor_text(actual)
    index = failure.place[1:]
    example = f"{list(index)} is {format_values(actual[index][None])[0]}"
    return f"{tensor_text(actual)}, with {np.count_nonzero(failure.wrong[0])} wrong; {example}"


def tensor_text(values: Array) -> str:
    """For people: a long tensor is cut short."""
    text = format_tensor(values) if values.size <= 1000 else ""
    if text and len(text) <= 300 and "zlib:" not in text:
        return text
    firsts = ", ".join(format_values(values.reshape(-1)[:8]))
    return f"{dtype_of(values)}({', '.join(map(str, values.shape))}) [{firsts}, ...]"


def _elements(failure: Failure) -> list[Element]:
    if failure.wrong is None or failure.actual is None:
        return []
    expectation, wrong = failure.expectation, failure.wrong[0].reshape(-1)
    start = max(0, min(int(np.argmax(wrong)) - 8, len(wrong) - _WINDOW))
    elements = []
    for flat in range(start, min(start + _WINDOW, len(wrong))):
        place = (0, *map(int, np.unravel_index(flat, expectation.shape)))
        operands = (
            [] if expectation.plan.spec.reduces else expectation.operands_at(tuple(np.array([each]) for each in place))
        )
        elements.append(
            Element(
                index=list(place[1:]),
                operands=[
                    Value(text="none") if values is None else _value(values, has_bits=given.is_tensor)
                    for values, given in zip(operands, failure.case.operands, strict=False)
                ],
                allowed=[
                    Value(text="nan") if exact.is_nan(each)[0] else _value(each)
                    for each in expectation.allowed_at(place)[:, None]
                ],
                actual=_value(failure.actual[0].reshape(-1)[flat : flat + 1]),
                wrong=bool(wrong[flat]),
            )
        )
    return elements


def _value(values: Array, has_bits: bool = True) -> Value:
    return Value(text=format_values(values)[0], bits=format_bits(values)[0] if has_bits else "")
