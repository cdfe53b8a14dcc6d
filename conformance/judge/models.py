"""Models: needs that say, element by element, which wrong results a fault accounts for."""

from dataclasses import replace

import numpy as np

from conformance.judge.compare import Failure
from conformance.judge.needs import Need
from conformance.model import exact
from conformance.model.dtypes import BY_NAME, Array, DType, bits_of
from conformance.reference.allowed import Allowed
from conformance.reference.elements import ExpressionError
from conformance.reference.expectation import Expectation
from conformance.reference.plan import make_plan
from conformance.reference.promotion import OperandType


def unexplained(model: Need, failure: Failure) -> Array:
    """The wrong elements that a model does not account for."""
    assert failure.wrong is not None and failure.actual is not None
    if model.kind == "inexact":
        return np.asarray(failure.wrong & (_ulps_off(failure) > 1 << failure.expectation.dtype.precision // 3))
    if model.kind == "within":
        return np.asarray(failure.wrong & ~failure.expectation.governed_by(model.arguments[0])[failure.calls])
    predicted = predict(model, failure.expectation)
    if predicted is None:
        return failure.wrong
    values, is_silent = (each[failure.calls] for each in predicted)
    return np.asarray(failure.wrong & ~(is_silent | _agree(values, failure.actual)))


def predict(model: Need, expectation: Expectation) -> tuple[Array, Array] | None:
    """The results that a model gives, and where it has no one answer."""
    if not expectation.has_values:
        return None
    try:
        with np.errstate(all="ignore"):
            predicted = (_by_option if model.kind == "option" else _through_dtype)(model, expectation)
    except ExpressionError:
        return None
    return predicted and (expectation.spread(predicted[0]), expectation.spread(predicted[1]))


def _ulps_off(failure: Failure) -> Array:
    """How many floats lie between each result and the right one. Infinite if either is zero or not finite."""
    assert failure.actual is not None
    actual, expected = failure.actual, failure.expectation.values[failure.calls]
    is_number = np.full(actual.shape, exact.is_float(actual))
    for each in (actual, expected):
        is_number &= ~(exact.is_nan(each) | exact.is_infinite(each)) & (exact.widened(each) != 0)
    first, second = bits_of(actual), bits_of(expected)
    return np.where(is_number, np.where(first > second, first - second, second - first), np.inf)


def _by_option(model: Need, expectation: Expectation) -> tuple[Array, Array] | None:
    """As if the dialect had picked another of a rule's options."""
    plan, (name, option) = expectation.plan, model.arguments
    offered = {each.when: each.choices.get(option) for each in plan.spec.special if each.rule == name}
    rules = [replace(rule, values=offered.get(rule.when) or ()) if rule.name == name else rule for rule in plan.rules]
    return Allowed(replace(plan, rules=tuple(rules)), expectation.operands).usual(), np.zeros((), bool)


def _through_dtype(model: Need, expectation: Expectation) -> tuple[Array, Array] | None:
    """As if the operands were converted to another dtype, or their bits read as one."""
    plan, through = expectation.plan, BY_NAME.get(model.arguments[0])
    if through is None or (model.kind == "bits-as" and through.size != plan.compute.size):
        return None
    is_silent: Array = np.zeros((), bool)
    operands: list[Array | None] = []
    for position, given in enumerate(expectation.operands):
        if given is not None and position in plan.spec.promoted:
            if model.kind == "bits-as" and plan.types[position].form != "scalar":
                given = exact.convert(given, plan.compute).view(through.numpy)
                is_silent = is_silent | exact.is_nan(given)
            else:
                is_silent = is_silent | _has_no_answer(given, through)
                given = exact.convert(given, through)
        operands.append(given)
    types = [
        OperandType(
            each.form if each.form == "omitted" else "tensor",
            through if at in plan.spec.promoted else each.dtype,
            False,
        )
        for at, each in enumerate(plan.types)
    ]
    other = make_plan(plan.spec, plan.answers, types, plan.result if plan.spec.attribute_of_type("dtype") else None)
    if other.verdict:
        return None
    allowed = Allowed(other, operands)
    values = allowed.usual()
    if model.kind == "bits-as" and values.dtype == through.numpy and plan.result is plan.compute:
        values = values.view(plan.result.numpy)
    return exact.convert(values, plan.result), is_silent | allowed.undefined() | _has_no_answer(values, plan.result)


def _has_no_answer(values: Array, to: DType) -> Array:
    """C leaves the conversion of a float that an integer dtype cannot hold undefined."""
    return ~exact.fits(values, to) if exact.is_float(values) else np.zeros((), bool)


def _agree(predicted: Array, actual: Array) -> Array:
    both_zero = (exact.widened(predicted) == 0) & (exact.widened(actual) == 0)
    return np.asarray(exact.same_value(predicted, actual) | both_zero)
