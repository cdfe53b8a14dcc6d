"""What an op allows that a Python function defines."""

import math
from functools import cached_property, partial

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import Array, dtype_of
from conformance.reference.evaluate import Scope
from conformance.reference.interval import Interval
from conformance.reference.program_bounds import ProgramBounds, as_interval
from conformance.reference.steps import unbounded
from conformance.spec.expression import Expression
from conformance.spec.sizes import size_of


class ProgramScope(Scope):
    """Its operands are as they were given. Those of an elementwise op broadcast, and each element counts as a call."""

    def allowed(self, expression: Expression) -> Interval:
        return self._interval

    def outside_ranges(self) -> list[tuple[str, Array]]:
        """The operands that have values outside their range, each with a mask of the result's elements."""
        found = []
        for (name, operand), given in zip(self._spec.operands.items(), self._given.values(), strict=True):
            if operand.range:
                ends = np.array([size_of(each, self.frame.numbers) for each in operand.range], np.float64)
                low, high = exact.widened(exact.convert(ends, dtype_of(given))) if exact.is_float(given) else ends
                mask = ~((low <= exact.widened(given)) & (exact.widened(given) <= high))
                own = 0 if self._spec.signature.is_elementwise else given.ndim - 1
                found += [(name, self.frame.reached(mask, own))] if mask.any() else []
        return found

    @cached_property
    def _interval(self) -> Interval:
        program, dtypes, whole = self._spec.program, [each.dtype for each in self.plan.types], None
        operands = list(map(exact.convert, self._given.values(), dtypes, strict=True))
        assert program is not None
        if self._spec.signature.is_elementwise:
            whole = np.broadcast_shapes(*(each.shape for each in operands))
            operands = [np.broadcast_to(each, whole).reshape(-1, *[1] * program.ranks[0]) for each in operands]
        attributes = {name: self.frame.numbers[name] for name in self._spec.attributes}
        graph = program.graph([each.shape[1:] for each in operands], dtypes, attributes)
        if graph is None:  # it takes these shapes in other dtypes only
            return as_interval(unbounded(np.zeros(1), np.array(True)), self._result, True)
        bounds = ProgramBounds(self.plan, self.frame.lost[1] if self.frame.lost else None)
        interval = bounds.interval(graph.outputs[program.result], operands, self._result, program.accuracy)
        return interval if whole is None else interval.mapped(partial(_reshaped, whole=whole))


def _reshaped(values: Array, whole: tuple[int, ...]) -> Array:
    return np.broadcast_to(values.reshape(-1), math.prod(whole)).reshape(whole)
