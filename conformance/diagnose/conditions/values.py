"""Conditions on the values in an operand, or in two."""

import math
import re
from collections.abc import Collection, Sequence
from typing import Self

import numpy as np

from conformance.diagnose.conditions.base import Condition, Phrase, listed, with_
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.model.literal import format_values
from conformance.reference.expectation import Reference
from conformance.shrink import value_classes
from conformance.shrink.value_classes import are_close, value_dtype
from conformance.spec.op import Spec

_REAL = re.compile(r"-?(inf|[\d.]+(e[-+]?\d+)?)")


class OfValues(Condition):
    OPERANDS = 1

    def marked(self, reference: Reference, case: Case, data: Array) -> Array | None:
        """The elements that meet it: of its operand, whose data is given, or for a relation, of the result."""
        raise NotImplementedError

    def suits(self, spec: Spec) -> bool:
        return super().suits(spec) and all(map(_REAL.fullmatch, self.arguments[self.OPERANDS :]))

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> Array | bool:
        marked = self._marked(reference, case)
        return False if marked is None else np.asarray(marked.reshape(case.count, -1).any(axis=1))

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
        positions, marked = list(map(reference.spec.names.index, self.operands)), self._marked(reference, case)
        if marked is None or case.operands[positions[-1]].dtype.kind == "bool":
            return None
        operands = list(case.operands)
        for position in positions:
            given, mask = operands[position], marked
            if len(positions) > 1:
                aligned = case.aligned(position)
                axes = tuple(axis for axis in range(1, marked.ndim) if aligned.shape[axis] == 1)
                mask = np.reshape(marked.any(axis=axes, keepdims=True), given.data.shape)
            # Rising with the position, which keeps bounds in order, and unlike any constant that a kernel looks for.
            plain = exact.convert(np.array([7 + 4 * position]), given.dtype)
            operands[position] = given.holding(np.where(mask, plain, given.data))
        return case.with_operands(operands)

    def _marked(self, reference: Reference, case: Case) -> Array | None:
        given = [case.operands[reference.spec.names.index(name)] for name in self.operands]
        return None if any(each.form == "omitted" for each in given) else self.marked(reference, case, given[0].data)


class InClass(OfValues):
    KINDS = {each.name: with_(f"{each.phrase} in {{0}}") for each in value_classes.CLASSES}

    @property
    def family(self) -> str:
        return value_classes.BY_NAME[self.kind].family

    def marked(self, reference: Reference, case: Case, data: Array) -> Array:
        dtype = value_dtype(reference, case, self.position(reference))
        return value_classes.members(value_classes.BY_NAME[self.kind], data, dtype)


class Exactly(OfValues):
    KINDS, ARGUMENTS = {"exactly": with_("{0} equal to {1}")}, 2

    @classmethod
    def of(cls, name: str, value: Array) -> Self:
        text = format_values(exact.convert(value, FLOAT64) if exact.is_float(value) else value)[0]
        return cls("exactly", (name, text))

    def marked(self, reference: Reference, case: Case, data: Array) -> Array | None:
        text = self.arguments[1]
        if not exact.is_float(data) and text.lstrip("-").isdigit():
            return np.asarray(data == int(text)) if data.dtype != bool else None
        return np.asarray(exact.convert(data, FLOAT64) == float(text))

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        return self.filled(*self.arguments)


class InRange(OfValues):
    """Between two values that pass. An `interval` ends at the first such; a `range` only bounds what is skipped."""

    KINDS, ARGUMENTS = {"interval": with_("{0} between {1} and {2}"), "range": Phrase()}, 3

    @property
    def family(self) -> str:
        # Whether a fault is put as an interval or as one value depends on the dtype that it was found in.
        return "exactly" if self.kind == "interval" else self.kind

    def marked(self, reference: Reference, case: Case, data: Array) -> Array:
        numbers, (low, high) = exact.convert(data, FLOAT64), map(float, self.arguments[1:])
        is_end = np.isin(numbers, (low, high)) & np.isfinite(numbers)
        return np.asarray((numbers >= low) & (numbers <= high) & ~is_end)

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        return self.filled(*self.arguments)


class Scattered(OfValues):
    """Some of the values whose magnitudes lie from one power of two up to another."""

    KINDS, ARGUMENTS = {"some": with_("some values of {0}{1}")}, 3

    @property
    def family(self) -> str:
        return "exactly"

    def marked(self, reference: Reference, case: Case, data: Array) -> Array:
        magnitudes, (low, high) = np.abs(exact.convert(data, FLOAT64)), map(float, self.arguments[1:])
        return np.asarray((magnitudes >= low) & (magnitudes < high))

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        low, high = (pick(float(each.arguments[at]) for each in alike) for pick, at in ((min, 1), (max, 2)))
        span = f" from 2^{math.log2(low):g} to 2^{math.log2(high):g} in magnitude" if 0 < low < high < math.inf else ""
        return self.filled(listed(sorted({each.operands[0] for each in alike}), "or"), span)


class Relation(OfValues):
    KINDS = {"equal": with_("{0} equal to {1}"), "close": with_("{0} nearly equal to {1}")}
    ARGUMENTS = OPERANDS = 2

    def suits(self, spec: Spec) -> bool:
        return super().suits(spec) and spec.signature.is_elementwise

    def marked(self, reference: Reference, case: Case, data: Array) -> Array | None:
        if reference.geometry(case).extents is None:
            return None
        first, second = (exact.convert(case.aligned(reference.spec.names.index(n)), FLOAT64) for n in self.operands)
        return np.asarray(first == second) if self.kind == "equal" else are_close(first, second)

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        plan = failure.expectation.plan
        given = (failure.case.operands[plan.spec.names.index(name)].data.reshape(-1)[:1] for name in self.operands)
        if self.kind == "close" and len({exact.convert(each, plan.compute).tobytes() for each in given}) == 1:
            return with_(f"{' and '.join(self.operands)} equal only once rounded to {plan.compute}")
        return self.filled(*self.arguments)
