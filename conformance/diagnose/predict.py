"""The results that a backend would give if it went wrong in some known way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from conformance.diagnose.conditions import Condition
from conformance.model import exact
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.reference.allowed import Allowed
from conformance.reference.elements import ExpressionError, where
from conformance.reference.evaluate import Scope
from conformance.reference.expectation import Expectation
from conformance.reference.plan import Plan, make_plan
from conformance.reference.primitives import PRIMITIVES
from conformance.reference.promotion import OperandType
from conformance.spec.dialect import Answers, Pick
from conformance.spec.expression import Expression

_WITH_TIES_FLIPPED = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass
class Prediction:
    candidates: list[Array]  # each element may be that of any of these
    is_silent: Array  # where the model has no answer


def predict(model: Condition, expectation: Expectation) -> Prediction | None:
    """None if the model says nothing of such a call."""
    plan = expectation.plan
    if not expectation.has_values or (
        model.kind != "option" and BY_NAME.get(model.arguments[0]) in (None, plan.compute)
    ):
        return None
    try:
        with np.errstate(all="ignore"):
            found = _WAYS[model.kind](model, plan, expectation.operands)
    except ExpressionError:
        return None
    if found is None:
        return None
    return Prediction(list(map(expectation.spread, found.candidates)), expectation.spread(found.is_silent))


def _of(allowed: Allowed) -> Prediction:
    return Prediction(list(allowed.every()), allowed.undefined())


def _replanned(plan: Plan, answers: Answers, types: Sequence[OperandType]) -> Plan:
    return make_plan(plan.spec, answers, types, plan.result if plan.spec.attribute_of_type("dtype") else None)


def _by_option(model: Condition, plan: Plan, operands: Sequence[Array | None]) -> Prediction:
    """As if the dialect had picked another of a rule's options."""
    rule, option = model.arguments
    answers = plan.answers.overlaid(Answers(rules={rule: Pick(pick=(option,))}))
    return _of(Allowed(_replanned(plan, answers, plan.types), operands))


def _stored_in(model: Condition, plan: Plan, operands: Sequence[Array | None]) -> Prediction:
    """As if the operands, or just the Python scalars, were stored in another dtype on the way."""
    through = BY_NAME[model.arguments[0]]
    seen, is_silent = list(operands), np.zeros((), bool)
    for position in plan.spec.promoted:
        given = operands[position]
        if given is not None and (model.kind == "stored-in" or plan.types[position].form == "scalar"):
            stored = exact.convert(given, through)
            seen[position] = exact.convert(stored, plan.compute)
            is_silent = is_silent | _has_no_answer(given, through) | _has_no_answer(stored, plan.compute)
    found = _of(Allowed(plan, seen))
    return Prediction(found.candidates, found.is_silent | is_silent)


def _compared_in(model: Condition, plan: Plan, operands: Sequence[Array | None]) -> Prediction:
    """As if values were converted to another dtype to be compared, and chosen as they were."""
    through, flips_ties = BY_NAME[model.arguments[0]], model.arguments[1] == "flipped"

    class Comparing(Scope):
        def _apply(self, function: str, arguments: tuple[Expression, ...]) -> Array:
            if function not in _WITH_TIES_FLIPPED:
                return super()._apply(function, arguments)
            compare = PRIMITIVES[_WITH_TIES_FLIPPED[function] if flips_ties else function]
            return compare(*(exact.convert(each, through) for each in self._arguments(arguments)))

    converted = [
        exact.convert(each, plan.compute) if each is not None and at in plan.spec.promoted else each
        for at, each in enumerate(operands)
    ]
    allowed, compared = Allowed(plan, operands), Comparing(plan.spec, converted, plan.compute, plan.result)
    values = compared.result(plan.spec.value)
    for concern in allowed.concerns():
        values = where(concern.mask, allowed.usual(), values)
    return Prediction([values], allowed.undefined())


def _computed_in(model: Condition, plan: Plan, operands: Sequence[Array | None]) -> Prediction | None:
    """As if the operands were converted to another dtype, or their bits read as one."""
    through, reads_bits = BY_NAME[model.arguments[0]], model.kind == "bits-as"
    if reads_bits and through.size != plan.compute.size:
        return None
    seen, types, is_silent = list(operands), list(plan.types), np.zeros((), bool)
    for position in plan.spec.promoted:
        given, form = operands[position], plan.types[position].form
        types[position] = OperandType(form if given is None else "tensor", through, False)
        # A single value is passed by value, and so converted.
        if given is not None and reads_bits and not plan.types[position].is_rank0:
            seen[position] = read = exact.convert(given, plan.compute).view(through.numpy)
            is_silent = is_silent | exact.is_nan(read)
        elif given is not None:
            seen[position] = exact.convert(given, through)
            is_silent = is_silent | _has_no_answer(given, through)
    other = _replanned(plan, plan.answers, types)
    if other.verdict:
        return None
    found = _of(Allowed(other, seen))
    if reads_bits and other.result is through and plan.result is plan.compute:
        found.candidates = [each.view(plan.result.numpy) for each in found.candidates]
    is_silent = is_silent | found.is_silent | _has_no_answer(found.candidates[0], plan.result)
    return Prediction([exact.wrapped(each, plan.result) for each in found.candidates], is_silent)


def _has_no_answer(values: Array, to: DType) -> Array:
    """C leaves the conversion of a float that an integer dtype cannot hold undefined."""
    return ~exact.fits(values, to) if exact.is_float(values) else np.zeros((), bool)


_WAYS: dict[str, Callable[[Condition, Plan, Sequence[Array | None]], Prediction | None]] = {
    "option": _by_option,
    "computed-in": _computed_in,
    "bits-as": _computed_in,
    "compared-in": _compared_in,
    "stored-in": _stored_in,
    "scalars-in": _stored_in,
}
