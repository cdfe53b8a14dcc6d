"""The values that a plan allows for given operands."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, Array, bits_of, dtype_of
from conformance.reference.elements import where
from conformance.reference.evaluate import Scope
from conformance.reference.plan import Plan, Rule
from conformance.reference.readings import Concern, flushable, read_operand, with_flushing
from conformance.spec.dialect import OPEN, REFUSE


class Allowed:
    """The arrays here broadcast against one another, and to the shape of the result."""

    def __init__(self, plan: Plan, operands: Sequence[Array | None]) -> None:
        self.plan = plan
        self._operands = operands
        self._readings = [read_operand(plan, position, given) for position, given in enumerate(operands)]
        self._scope = self._scope_of([each.values[0] for each in self._readings])
        self._masks: dict[int, Array | None] = {}

    def concerns(self, refusing_only: bool = False) -> list[Concern]:
        """Every rule that applies to some element, in order; or just those that can let a backend refuse."""
        found = [concern for each in self._readings for concern in each.concerns]
        rules = [rule for rule in self.plan.rules if rule.lets_refuse or not refusing_only]
        found += [Concern(rule.name, mask, rule.picks) for rule, mask in self._usual_matches(rules)]
        if any(each.is_rounded_scalar for each in self._readings):
            # A backend may check its preconditions before it rounds a scalar, or after.
            unrounded = [None if given is None else exact.convert(given, FLOAT64) for given in self._operands]
            scope = Scope(self.plan.spec, unrounded, FLOAT64, self.plan.result)
            for rule in self.plan.rules:
                if rule.lets_refuse and (mask := scope.condition(rule.when) != self._scope.condition(rule.when)).any():
                    found.append(Concern(rule.name, mask, (OPEN,)))
        return [each for each in found if not refusing_only or OPEN in each.picks or REFUSE in each.picks]

    def undefined(self) -> Array:
        """The elements that let a backend refuse the whole call."""
        mask = np.zeros((), bool)
        for concern in self.concerns(refusing_only=True):
            mask = mask | concern.mask
        return mask

    def usual(self) -> Array:
        """One allowed value for each element."""
        rules = [rule for rule in self.plan.rules if rule.values]
        while rules and rules[-1].values[0] == self.plan.spec.value:
            rules.pop()  # it changes nothing, so its condition need not be evaluated
        return self._values(self._scope, self._usual_matches(rules), 0)

    def every(self) -> Iterator[Array]:
        """Arrays that between them hold each allowed value of each element. Any NaN is as good as another."""
        readings = [
            with_flushing(self.plan, given, each.values)
            for given, each in zip(self._operands, self._readings, strict=True)
        ]
        tiny = [
            (flushable(self.plan, given) | flushable(self.plan, read), read)
            for given, each in zip(self._operands, self._readings, strict=True)
            for read in each.values
            if given is not None and read is not None
        ]
        tiny = [(mask, read) for mask, read in tiny if mask.any()]
        if self.plan.spec.reduces:
            tiny = [column for mask, read in tiny for column in _distinct_in_rows(mask, read)]
        for operands in itertools.product(*readings):
            scope = self._scope_of(operands)
            matches = [(rule, mask) for rule in self.plan.rules if (mask := _mask(scope, rule)) is not None]
            for choice in range(max((len(rule.values) for rule, _ in matches), default=0) or 1):
                values = self._values(scope, matches, choice)
                yield values
                if exact.is_float(values):
                    yield from self._flushed(values, tiny)
        if self.plan.may_widen:
            yield from Allowed(replace(self.plan, compute=FLOAT32, may_widen=False), self._operands).every()

    def _flushed(self, values: Array, tiny: list[tuple[Array, Array]]) -> Iterator[Array]:
        """Where flushing makes a result zero, it may be either zero, or a subnormal operand that tied with it."""
        vanishes = flushable(self.plan, values)
        is_zero = exact.widened(values) == 0
        for mask, read in tiny:
            vanishes = vanishes | (is_zero & mask)
            yield where(is_zero & mask, exact.convert(read, dtype_of(values)), values)
        if vanishes.any():
            yield where(vanishes, np.array(0.0), values)
            yield where(vanishes, np.array(-0.0), values)

    def _usual_matches(self, rules: Sequence[Rule]) -> list[tuple[Rule, Array]]:
        for rule in rules:
            if id(rule) not in self._masks:
                self._masks[id(rule)] = _mask(self._scope, rule)
        return [(rule, mask) for rule in rules if (mask := self._masks[id(rule)]) is not None]

    def _scope_of(self, operands: Sequence[Array | None]) -> Scope:
        return Scope(self.plan.spec, operands, self.plan.compute, self.plan.result)

    def _values(self, scope: Scope, matches: list[tuple[Rule, Array]], choice: int) -> Array:
        values = scope.result(self.plan.spec.value)
        for rule, mask in reversed(matches):
            if rule.values:
                values = where(mask, scope.result(rule.values[choice % len(rule.values)]), values)
        return values


def _distinct_in_rows(mask: Array, rows: Array) -> Iterator[tuple[Array, Array]]:
    """The marked values of each row, none of which is zero, a column at a time: where there is one, and what it is."""
    bits = np.sort(bits_of(rows) * mask, axis=-1)
    bits[..., 1:] *= bits[..., 1:] != bits[..., :-1]
    bits.sort(axis=-1)
    for at in range(-int(np.count_nonzero(bits, axis=-1).max()), 0):
        column = bits[..., at, None]
        yield column != 0, column.view(rows.dtype)


def _mask(scope: Scope, rule: Rule) -> Array | None:
    """None if the rule applies to no element."""
    mask = scope.condition(rule.when)
    return mask if np.count_nonzero(mask) else None
