"""Models of how an approximate function goes wrong. Each is a looser limit that its wrong elements keep to."""

from dataclasses import replace
from functools import cache, reduce

import numpy as np

from conformance.diagnose import predict
from conformance.diagnose.conditions.base import Phrase
from conformance.diagnose.conditions.models import Model, Predictive
from conformance.diagnose.predict import Prediction
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, Array
from conformance.reference.allowed import Allowed
from conformance.reference.expectation import Expectation
from conformance.spec.catalog import Catalog
from conformance.spec.expression import Apply
from conformance.spec.op import Spec

_ARGUMENT_ULPS = 4
_LEAST_LARGE = 8


class WrongValues:
    """A failure's wrong elements, flat and as float64."""

    def __init__(self, failure: Failure) -> None:
        assert failure.wrong is not None and failure.actual is not None
        expectation, self.dtype = failure.expectation, failure.expectation.dtype
        self.failure, self.mask, self.own = failure, failure.wrong, failure.actual[failure.wrong]
        self.given = [None if each is None else failure.of_calls(each)[self.mask] for each in expectation.sources]
        right = failure.of_calls(expectation.values)[self.mask]
        self.actual, self.right = (exact.convert(each, FLOAT64) for each in (self.own, right))
        sizes = (np.abs(exact.convert(each, FLOAT64)) for each in self.given if each is not None)
        self.largest_operand = reduce(np.maximum, sizes)
        self.is_finite = np.isfinite(self.largest_operand) & np.isfinite(self.right)
        with np.errstate(all="ignore"):
            self.error = np.abs(self.actual - self.right)
            self.ulps = self.error / exact.ulp(self.right, self.dtype)

    def are_within(self, **changes: object) -> Array:
        """The limit, with some of its keys changed."""
        plan = self.failure.expectation.plan
        if plan.accuracy is None:
            return np.zeros(len(self.own), bool)
        looser = replace(plan, accuracy=plan.accuracy.model_copy(update=changes))
        intervals = Allowed(looser, self.given, self.failure.expectation.frame).every()
        return np.asarray(reduce(np.logical_or, (each.holds(self.own) for each in intervals)))


class ErrorModel(Model):
    ARGUMENTS = 0

    def unexplained(self, failure: Failure) -> Array:
        assert failure.wrong is not None
        left = failure.wrong.copy()
        if failure.expectation.plan.is_approximate_function and left.any():
            wrong = WrongValues(failure)
            with np.errstate(all="ignore"):
                left[failure.wrong] = ~(
                    self.explains(wrong) & wrong.is_finite & (wrong.error != 0)
                )  # a zero's sign is apart
        return left

    def explains(self, wrong: WrongValues) -> Array:
        raise NotImplementedError


class OutOfRange(ErrorModel):
    """An inner step leaves the range of the dtype, though the result would not."""

    KINDS = dict.fromkeys(("overflows", "underflows", "gives-nan"), Phrase())

    def explains(self, wrong: WrongValues) -> Array:
        is_large = wrong.largest_operand >= _LEAST_LARGE
        if self.kind == "overflows":
            return np.asarray(np.isinf(wrong.actual) & (is_large | (np.abs(wrong.right) > wrong.dtype.highest / 256)))
        if self.kind == "underflows":
            # A product of small operands may underflow. A lone one that gives zero was lost to cancellation.
            is_extreme = is_large | (wrong.largest_operand**2 < wrong.dtype.smallest_normal) & (len(wrong.given) > 1)
            return np.asarray((wrong.actual == 0) & is_extreme & (np.abs(wrong.right) < 2.0**-10))
        return np.asarray(np.isnan(wrong.actual) & is_large)


class NearZero(ErrorModel):
    """As accurate as a result near 1 would be, and no more."""

    KINDS = {"near-zero": Phrase()}

    def explains(self, wrong: WrongValues) -> Array:
        return np.asarray(wrong.error <= 4 * 2.0 ** (1 - wrong.dtype.precision))


class ArgumentError(ErrorModel):
    """Right for an argument that is a few ulps away. Where those span half a turn, that is any answer."""

    KINDS = {"range-reduction": Phrase()}

    def explains(self, wrong: WrongValues) -> Array:
        slack = dict.fromkeys(wrong.failure.expectation.plan.spec.names, _ARGUMENT_ULPS)
        return wrong.are_within(input_ulps=slack) | (_ARGUMENT_ULPS * exact.ulp(wrong.largest_operand, wrong.dtype) > 1)


class AsFloat32(ErrorModel):
    KINDS = {"float32-accuracy": Phrase()}

    def explains(self, wrong: WrongValues) -> Array:
        limit, factor = wrong.failure.expectation.plan.accuracy, 2.0 ** (FLOAT64.precision - FLOAT32.precision)
        if wrong.dtype is not FLOAT64 or limit is None:
            return np.zeros(len(wrong.actual), bool)
        terms = {key: Apply("*", (factor, each)) for (key,), each in limit.formulas() if key in ("ulps", "absolute")}
        slack = dict.fromkeys(wrong.failure.expectation.plan.spec.names, 2 * factor)
        return wrong.are_within(input_ulps=slack, **terms)


class OffBy(ErrorModel):
    """By up to so many ulps, and never by more than a quarter of the value."""

    KINDS, ARGUMENTS = {"off-by": Phrase()}, 1

    def suits(self, spec: Spec) -> bool:
        return super().suits(spec) and self.arguments[0].isdecimal()

    def explains(self, wrong: WrongValues) -> Array:
        return np.asarray(wrong.ulps <= min(self.number, 1 << wrong.dtype.precision - 3))


class AsOtherOp(Predictive):
    KINDS = {"as-op": Phrase()}

    def _predict(self, expectation: Expectation) -> Prediction | None:
        other = look_alikes(expectation.plan.spec).get(self.arguments[0])
        return predict.as_other_op(expectation, other) if other else None


@cache
def _stating_accuracy() -> list[Spec]:
    catalog = Catalog()
    return [spec for spec in map(catalog.spec, catalog.ops) if spec.accuracy]


def look_alikes(spec: Spec) -> dict[str, Spec]:
    """The bundled functions that a kernel might be computing in its place."""
    return {each.op: each for each in _stating_accuracy() if len(each.names) == len(spec.names) and each.op != spec.op}
