"""The results that a backend would give if it went wrong in some known way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.dtypes import Array, DType
from conformance.reference.allowed import Allowed
from conformance.reference.evaluate import Scope, Value
from conformance.reference.expectation import Expectation
from conformance.reference.interval import Interval
from conformance.reference.plan import Plan, make_plan
from conformance.reference.primitives import PRIMITIVES
from conformance.reference.promotion import OperandType
from conformance.spec.dialect import Answers
from conformance.spec.op import Spec

_WITH_TIES_FLIPPED = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass
class Prediction:
    candidates: list[Interval]  # each element may lie in any of these
    is_silent: Array  # where the model has no answer
    tells_zeros_apart: bool = False
    held_by: DType | None = None  # a dtype that holds every result exactly, which says more than an interval does

    def spread(self, expectation: Expectation) -> Prediction:
        candidates = [each.mapped(expectation.spread) for each in self.candidates]
        return replace(self, candidates=candidates, is_silent=expectation.spread(self.is_silent))

    def matches(self, failure: Failure) -> Array:
        """The elements of the failing calls that are as predicted."""
        actual = failure.actual
        assert actual is not None
        matched = np.zeros(actual.shape, bool)
        for each in self.candidates:
            own = each.mapped(lambda values: values[failure.calls])
            matched |= own.holds(actual)
            if not self.tells_zeros_apart:
                matched |= (exact.widened(own.value) == 0) & (exact.widened(actual) == 0)
        return matched & exact.survives(actual, self.held_by) if self.held_by else matched

    def mistakes(self, expectation: Expectation, surely: bool) -> Array:
        """The elements, of all the case's calls, that go wrong if it holds: at its own value, or `surely`."""
        mistaken = ~self.is_silent
        for each in self.candidates:
            is_wide = surely and not each.is_point
            for values in (each.low, each.high) if is_wide else (each.value,):
                wrong = expectation.wrong(np.array(values))
                mistaken &= False if wrong is None else wrong
            if is_wide:
                mistaken &= ~each.holds(expectation.values)
        return mistaken


def with_option(expectation: Expectation, rule: str, option: str) -> Prediction:
    """As if the dialect had picked another of a rule's options."""
    plan = expectation.plan
    answers = plan.answers.with_pick(rule, option)
    found = _of(_replanned(plan, answers, plan.types), expectation.operands, expectation)
    return replace(found, tells_zeros_apart=True)


def in_any_way(expectation: Expectation) -> Prediction:
    """As if each element followed a convention of its own. Every prediction allows as much."""
    found = _of(expectation.plan, expectation.operands, expectation)
    return replace(found, tells_zeros_apart=True).spread(expectation)


def as_other_op(expectation: Expectation, other: Spec) -> Prediction | None:
    plan = expectation.plan
    replanned = make_plan(other, plan.dialect, plan.answers, plan.types, None)
    is_alike = not replanned.verdict and replanned.result is plan.result
    return _of(replanned, expectation.operands, expectation) if is_alike else None


def stored_in(expectation: Expectation, through: DType, only_scalars: bool) -> Prediction:
    """As if the operands, or just the Python scalars, were stored in another dtype on the way."""
    plan, seen, is_silent = expectation.plan, list(expectation.operands), np.zeros((), bool)
    for position in plan.spec.promoted:
        given = seen[position]
        if given is not None and (not only_scalars or plan.types[position].form == "scalar"):
            stored = exact.convert(given, through)
            seen[position] = exact.convert(stored, plan.compute)
            lost = _has_no_answer(given, through) | _has_no_answer(stored, plan.compute)
            is_silent = is_silent | _reaching(expectation, position, lost)
    found = _of(plan, seen, expectation)
    return replace(found, is_silent=found.is_silent | is_silent)


def compared_in(expectation: Expectation, through: DType, flips_ties: bool) -> Prediction:
    """As if values were converted to another dtype to be compared, and chosen as they were."""
    plan, operands = expectation.plan, expectation.operands

    class Comparing(Scope):
        def _elementwise(self, function: str, arguments: Sequence[Value]) -> Value:
            if function not in _WITH_TIES_FLIPPED:
                return super()._elementwise(function, arguments)
            compare = PRIMITIVES[_WITH_TIES_FLIPPED[function] if flips_ties else function]
            return compare(*(exact.convert(each, through) for each in self._arguments(arguments)))

    converted = [
        exact.convert(each, plan.compute) if each is not None and at in plan.spec.promoted else each
        for at, each in enumerate(operands)
    ]
    values = Comparing(plan, converted, expectation.frame).allowed(plan.spec.value)
    allowed = Allowed(plan, operands, expectation.frame)
    for concern in allowed.concerns():
        values = values.replaced(concern.mask, allowed.usual())
    return Prediction([values], allowed.undefined())


def computed_in(expectation: Expectation, through: DType, reads_bits: bool = False) -> Prediction | None:
    """As if the operands were converted to another dtype, or their bits read as one."""
    plan = expectation.plan
    if reads_bits and (through.size != plan.compute.size or (through.is_float and plan.spec.is_approximate)):
        return None
    seen, types, is_silent = list(expectation.operands), list(plan.types), np.zeros((), bool)
    for position in plan.spec.promoted:
        given, form = seen[position], plan.types[position].form
        types[position] = OperandType(form if given is None else "tensor", through, False)
        # A single value is passed by value, and so converted.
        if given is not None and reads_bits and not plan.types[position].is_rank0:
            seen[position] = read = exact.convert(given, plan.compute).view(through.numpy)
            is_silent = is_silent | _reaching(expectation, position, exact.is_nan(read))
        elif given is not None:
            seen[position] = exact.convert(given, through)
            is_silent = is_silent | _reaching(expectation, position, _has_no_answer(given, through))
    other = _replanned(plan, plan.answers, types)
    if other.verdict:
        return None
    found = _of(other, seen, expectation)
    if reads_bits and other.result is through and plan.result is plan.compute:
        found.candidates = _converted(found.candidates, lambda values: values.view(plan.result.numpy))
    is_silent = is_silent | found.is_silent | _has_no_answer(found.candidates[0].value, plan.result)
    candidates = _converted(found.candidates, lambda values: exact.wrapped(values, plan.result))
    return Prediction(candidates, is_silent, held_by=other.result if other.is_approximate else None)


def _of(plan: Plan, operands: Sequence[Array | None], expectation: Expectation) -> Prediction:
    allowed = Allowed(plan, operands, expectation.frame)
    others = [Allowed(each, operands, expectation.frame) for each in allowed.other_ways()]
    candidates = [interval for each in (allowed, *others) for interval in each.every()]
    return Prediction(candidates, allowed.undefined())


def _replanned(plan: Plan, answers: Answers, types: Sequence[OperandType]) -> Plan:
    return make_plan(plan.spec, plan.dialect, answers, types, plan.result)


def _converted(intervals: list[Interval], convert: Callable[[Array], Array]) -> list[Interval]:
    return [
        Interval.point(convert(each.value))
        if each.is_point
        else Interval(convert(each.value), convert(each.low), convert(each.high), each.nan)
        for each in intervals
    ]


def _reaching(expectation: Expectation, position: int, mask: Array) -> Array:
    """The elements of the result that some marked elements of an operand may go into."""
    signature = expectation.plan.spec.signature
    pattern = signature.operands[position]
    count = mask.ndim - 1 if signature.per_axis and pattern.leading else len(pattern.dimensions)
    return expectation.frame.reached(mask, count)


def _has_no_answer(values: Array, to: DType) -> Array:
    """C leaves the conversion of a float that an integer dtype cannot hold undefined."""
    return ~exact.fits(values, to) if exact.is_float(values) else np.zeros((), bool)
