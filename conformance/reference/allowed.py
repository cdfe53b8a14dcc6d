"""The values that a plan allows for given operands."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, bits_of, dtype_of
from conformance.reference.accuracy import LimitedScope
from conformance.reference.elements import where
from conformance.reference.evaluate import Choices, Scope
from conformance.reference.frame import Frame
from conformance.reference.interval import Interval
from conformance.reference.plan import Concern, Plan, Rule, engine_picks
from conformance.reference.program_scope import ProgramScope
from conformance.reference.readings import flushable, read_operand, with_flushing
from conformance.reference.working_precision import may_overflow_early
from conformance.spec.dialect import OPEN, REFUSE
from conformance.spec.op import Spec


class Allowed:
    """The arrays here broadcast against one another: to the leading axes, and then the result's dimensions."""

    def __init__(self, plan: Plan, operands: Sequence[Array | None], frame: Frame, result: Array | None = None) -> None:
        """`result` is what the backend gave, for the rules that judge it as a whole."""
        self.plan = plan
        self._operands, self._frame, self._result = operands, frame, result
        self._readings = [read_operand(plan, position, given) for position, given in enumerate(operands)]
        self._scope, self._exact = self._scopes([each.values[0] for each in self._readings])
        if isinstance(self._scope, LimitedScope):
            self._scope.is_rough = True
        self._masks: dict[int, Array | None] = {}

    @classmethod
    def of_single_elements(cls, plan: Plan, operands: Sequence[Array | None]) -> Allowed:
        """As if each element stood alone in its dimensions. Rules that speak of more than values are left out."""
        spec = plan.spec
        if spec.attributes or not spec.signature.is_elementwise:
            plan = replace(plan, rules=tuple(each for each in plan.rules if spec.reads_only_values(each.when)))
        return cls(plan, with_dimensions(spec, operands), Frame.uniform(spec))

    def concerns(self, refusing_only: bool = False) -> list[Concern]:
        """Every rule that applies to some element, in order; or just those that can let a backend refuse."""
        found = [
            self._of_result(concern, len(pattern.dimensions))
            for each, pattern in zip(self._readings, self.plan.spec.signature.operands, strict=True)
            for concern in each.concerns
        ]
        rules = [rule for rule in self.plan.rules if rule.lets_refuse or not refusing_only]
        found += [Concern(rule.name, mask, rule.picks) for rule, mask in self._usual_matches(rules)]
        if isinstance(self._scope, ProgramScope):
            found += [Concern(f"invalid-{name}", mask, (OPEN,)) for name, mask in self._scope.outside_ranges()]
        if self.plan.spec.scoping.calls:
            self._scope.evaluate(self.plan.spec.value)
            found += map(self._of_result, self._scope.choices.concerns)
        if any(each.is_rounded_scalar for each in self._readings):
            # A backend may check its preconditions before it rounds a scalar, or after.
            unrounded = [None if given is None else exact.convert(given, FLOAT64) for given in self._operands]
            scope = Scope(replace(self.plan, compute=FLOAT64), unrounded, self._frame)
            for rule in self.plan.rules:
                if rule.lets_refuse and (mask := scope.applies(rule.when) != self._exact.applies(rule.when)).any():
                    found.append(Concern(rule.name, mask, (OPEN,)))
        return [each for each in found if not refusing_only or OPEN in each.picks or REFUSE in each.picks]

    def undefined(self) -> Array:
        """The elements that let a backend refuse the whole call."""
        mask = np.zeros((), bool)
        for concern in self.concerns(refusing_only=True):
            mask = mask | concern.mask
        return mask

    def other_ways(self) -> list[Plan]:
        """The plan with each further combination of the ways that are allowed, of the conventions that apply."""
        names = {each.rule: each.name for each in self.plan.spec.conventions}
        rules = [each for each in self.plan.rules if each.name in names and len(each.picks) > 1]
        met = {names[rule.name] for rule, _ in self._usual_matches(rules)}
        ways = tuple((name, each if name in met else each[:1]) for name, each in self.plan.ways)
        return replace(self.plan, ways=ways).in_each_way()[1:] if met else []

    def usual(self) -> Interval:
        """One allowed interval for each element."""
        rules = [rule for rule in self.plan.rules if rule.values]
        while rules and rules[-1].values[0] == self.plan.spec.value:
            rules.pop()  # it changes nothing, so its condition need not be evaluated
        return self._intervals(self._scope, self._usual_matches(rules), 0)

    def every(self) -> Iterator[Interval]:
        """Intervals that between them hold each allowed value of each element."""
        readings = [
            with_flushing(self.plan, given, each.values)
            for given, each in zip(self._operands, self._readings, strict=True)
        ]
        for turn, operands in enumerate(itertools.product(*readings)):
            combination, combinations = 0, 1
            while combination < combinations:
                is_usual = not (turn or combination) and self.plan.spec.accumulates and not self.plan.spec.scoping.calls
                scope, exact_scope = (self._scope, self._exact) if is_usual else self._scopes(operands, combination)
                matches = [(rule, mask) for rule in self.plan.rules if (mask := _mask(exact_scope, rule)) is not None]
                for choice in range(max((len(rule.values) for rule, _ in matches), default=0) or 1):
                    interval = self._intervals(scope, matches, choice)
                    yield interval
                    if self.plan.result.is_float:
                        yield from self._flushed(interval)
                        yield from self._neighbours(interval)
                combination, combinations = combination + 1, max(combinations, scope.choices.combinations)
        if may_overflow_early(self.plan):
            yield from self._early_overflows()
        for dtype in self.plan.widened:
            wider = replace(self.plan, compute=dtype, widened=())
            yield from Allowed(wider, self._operands, self._frame, self._result).every()

    def _early_overflows(self) -> Iterator[Interval]:
        scope = LimitedScope(self.plan, [each.values[0] for each in self._readings], self._frame)
        scope.overflows_early = True
        found, usual = scope.allowed(self.plan.spec.value), self.usual().value
        for end in (found.low, found.high):
            yield Interval.point(where(exact.is_infinite(end), end, usual))
        yield Interval.point(where(found.allows_nan, np.array(np.nan), usual))

    def _flushed(self, interval: Interval) -> Iterator[Interval]:
        """Where flushing makes a result zero, it may be either zero, or a subnormal operand that tied with it."""
        values, vanishes = interval.value, flushable(self.plan, interval.low) | flushable(self.plan, interval.high)
        is_zero = exact.widened(values) == 0
        for mask, read in self._tiny_operands if interval.is_point and is_zero.any() else ():
            if (ties := is_zero & mask).any():
                vanishes = vanishes | ties
                yield Interval.point(where(ties, exact.convert(read, dtype_of(values)), values))
        for zero in (0.0, -0.0) if vanishes.any() else ():
            yield interval.replaced(vanishes, Interval.point(exact.convert(np.array(zero), dtype_of(values))))

    def _neighbours(self, interval: Interval) -> Iterator[Interval]:
        if interval.is_point and "faithful" in engine_picks(self.plan.answers, "rounding", self.plan.result):
            is_kept = exact.is_infinite(interval.value) | (exact.widened(interval.value) == 0)
            for upwards in (False, True):
                yield Interval.point(where(is_kept, interval.value, exact.neighbour(interval.value, upwards)))

    @cached_property
    def _tiny_operands(self) -> list[tuple[Array, Array]]:
        """Where each element of the result has an operand that may be flushed, and that operand's value."""
        found: list[tuple[Array, Array]] = []
        signature, ones = self.plan.spec.signature, (1,) * len(self._frame.core)
        for name, given, readings, pattern in zip(
            self.plan.spec.names, self._operands, self._readings, signature.operands, strict=True
        ):
            is_selected = given is not None and name in self.plan.spec.selected
            for read in (each for each in readings.values if is_selected and each is not None):
                assert given is not None
                if not (mask := flushable(self.plan, given) | flushable(self.plan, read)).any():
                    continue
                lead = 1 if signature.per_axis else read.ndim - len(pattern.dimensions)
                rows = [
                    np.broadcast_to(each, read.shape).reshape(*read.shape[:lead], *ones, -1) for each in (mask, read)
                ]
                found += _distinct_in_rows(*rows) if rows[0].shape[-1] > 1 else [(rows[0][..., 0], rows[1][..., 0])]
        return found

    def _usual_matches(self, rules: Sequence[Rule]) -> list[tuple[Rule, Array]]:
        for rule in rules:
            if id(rule) not in self._masks:
                self._masks[id(rule)] = _mask(self._exact, rule)
        return [(rule, mask) for rule in rules if (mask := self._masks[id(rule)]) is not None]

    def _of_result(self, concern: Concern, dimensions: int = 0) -> Concern:
        return Concern(concern.rule, self._frame.reached(concern.mask, dimensions), concern.picks)

    def _scopes(self, operands: Sequence[Array | None], combination: int = 0) -> tuple[Scope, Scope]:
        """One for values, and one for the conditions of rules, which are exact."""
        scope = Scope(self.plan, operands, self._frame, Choices(combination))
        if self.plan.spec.program:
            return ProgramScope(self.plan, operands, self._frame), scope
        of_values = LimitedScope(self.plan, operands, self._frame, scope.choices) if self.plan.is_approximate else scope
        of_values.result = self._result
        return of_values, scope

    def _intervals(self, scope: Scope, matches: list[tuple[Rule, Array]], choice: int) -> Interval:
        interval = scope.allowed(self.plan.spec.value)
        for rule, mask in reversed(matches):
            if rule.values:
                interval = interval.replaced(mask, scope.allowed(rule.values[choice % len(rule.values)]))
        return interval


def with_dimensions(spec: Spec, operands: Sequence[Array | None]) -> list[Array | None]:
    """With a last axis of length one for each dimension."""
    signature = spec.signature
    counts = [len(each.dimensions) + bool(signature.per_axis and each.leading) for each in signature.operands]
    return [
        each if each is None or not n else each[(..., *[None] * n)] for each, n in zip(operands, counts, strict=True)
    ]


def _distinct_in_rows(mask: Array, rows: Array) -> Iterator[tuple[Array, Array]]:
    """The marked values of each row, none of which is zero, a column at a time: where there is one, and what it is."""
    bits = np.sort(bits_of(rows) * mask, axis=-1)
    bits[..., 1:] *= bits[..., 1:] != bits[..., :-1]
    bits.sort(axis=-1)
    for at in range(-int(np.count_nonzero(bits, axis=-1).max()), 0):
        column = bits[..., at]
        yield column != 0, column.view(rows.dtype)


def _mask(scope: Scope, rule: Rule) -> Array | None:
    """None if the rule applies to no element."""
    mask = scope.applies(rule.when)
    return mask if np.count_nonzero(mask) else None
