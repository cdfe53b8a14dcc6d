"""What was allowed and what came back, in words."""

import math

import numpy as np

from conformance.judge.compare import Failure
from conformance.model.dtypes import Array, dtype_of
from conformance.model.literal import format_tensor, format_values
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN_OR_REFUSE, Expectation

_LONGEST_SHOWN = 40
_HAPPENINGS = {
    "input-changed": "operand {} was changed",
    "result-changed": "a result that a later call changed",
    "controls-changed": "other floating-point controls than before the call",
    "invalid": "{}",
    "dtype": "a result of dtype {}",
    "accepted": "no error",
}
_BESIDES = {
    "input-changed": ", with the operands unchanged",
    "result-changed": ", which stays as it is",
    "controls-changed": ", with the floating-point controls unchanged",
}


def allowed_text(expectation: Expectation, symptom: str = "") -> str:
    """Of a case's first call."""
    duty = expectation.duties()[0]
    besides = _BESIDES.get(symptom, "")
    if duty == ANYTHING:
        return f"any result or an error{besides}"
    if duty == MUST_REFUSE:
        return f"an error{' or a result of floats' * expectation.takes_floats_for_errors}{besides}"
    options = [tensor_text(expectation.values[0, ...]) + ("" if expectation.usual.is_point else ", within its bounds")]
    if 1 < math.prod(expectation.shape) <= _LONGEST_SHOWN and expectation.usual.is_point:
        others = [tensor_text(each.value) for each in expectation.every_result()[1:]]
        options += [f"element by element, {' or '.join(others[:4])}{' or more' * (len(others) > 4)}"] * bool(others)
    elif math.prod(expectation.shape) == 1:
        options = [
            format_tensor(each.value.reshape(expectation.shape)) if each.is_single else f"{expectation.dtype} {each}"
            for each in expectation.allowed_at((0,) * (1 + len(expectation.shape)))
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
