"""Evaluate a spec's expressions, exactly, over arrays of operands."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, reduce
from typing import Any

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.reference import wrapping
from conformance.reference.contraction import Terms, integer_sum
from conformance.reference.elements import ExpressionError, greater, integer_literal, less, truth, where
from conformance.reference.frame import Frame
from conformance.reference.interval import Interval
from conformance.reference.plan import Concern, Plan, unmixed_plan
from conformance.reference.primitives import PRIMITIVES, REDUCERS
from conformance.spec.dialect import OPEN
from conformance.spec.expression import APPROXIMATE, ELEMENT, FUNCTIONS, OPERATORS, RESULT, Apply, Expression, Word
from conformance.spec.scoping import Loops, OpCall
from conformance.spec.sizes import size_of

# An array or, in an approximate op, bounds on one. Where an expression is asked for, a value will do too.
Value = Any

_NOT_EXACT = "{}() of floats is approximate, and this must be exact"


class Choices:
    """Which of its allowed values each call of another op takes. Counting up from 0 tries every combination."""

    def __init__(self, number: int = 0) -> None:
        self._number = number
        self.combinations = 1
        self.concerns: list[Concern] = []  # those of the other ops' rules that let a backend refuse

    def among(self, count: int) -> int:
        choice, self.combinations = self._number // self.combinations % count, self.combinations * count
        return choice


class Scope:
    """One reading of a call's operands, each with its dimensions last. An omitted one is None."""

    def __init__(
        self, plan: Plan, operands: Sequence[Value], frame: Frame | None = None, choices: Choices | None = None
    ) -> None:
        self.plan, self._spec, self._compute, self._result = plan, plan.spec, plan.compute, plan.result
        self.frame, self.choices = frame or Frame.uniform(plan.spec), choices or Choices()
        self._given = dict(zip(plan.spec.names, operands, strict=True))
        self._axis: int | None = None  # where a dimension stands for each axis in turn: which
        self._known: dict[tuple[Expression, int | None], Value] = {}
        self._loops: dict[str, int] = {}  # the variables of the sums under way, with their sizes
        self._caller_rank = 0
        self.result: Array | None = None  # what the backend gave, with the result's dimensions last

    def allowed(self, expression: Expression) -> Interval:
        """As elements of the result."""
        if isinstance(expression, Apply) and (arguments := self._wrapping_arguments(expression)):
            return Interval.point(self.as_result(wrapping.wrapped(expression.function, arguments, self._result)))
        return Interval.point(self.as_result(exact.convert(self.evaluate(expression), self._result)))

    def applies(self, condition: Expression) -> Array:
        """To which elements of the result."""
        return self.as_result(self.condition(condition))

    def as_result(self, values: Array) -> Array:
        try:
            return self.frame.as_result(values)
        except ValueError:
            hint = "in a reduction, this must reduce the operand" if not self.frame.core else "this must be reduced"
            raise ExpressionError(f"{hint}, with sum(), any(), least() or the like") from None

    def condition(self, expression: Expression) -> Array:
        return truth(self.evaluate(expression))

    def evaluate(self, expression: Value) -> Value:
        if isinstance(expression, Apply):
            return self._apply(expression)
        if isinstance(expression, str):
            if expression in self._loops:
                return self.frame.indices(expression, self._loops[expression])
            if (key := (expression, self._axis)) not in self._known:
                self._known[key] = self._define(expression)
            return self._known[key]
        return _literal(expression) if isinstance(expression, int | float) else expression

    @property
    def _numbers(self) -> Mapping[str, Any]:
        return self.frame.numbers if self._axis is None else self.frame.per_axis[self._axis]

    def _define(self, name: str) -> Value:
        spec, frame = self._spec, self.frame
        if name in spec.let:
            return self.evaluate(spec.let[name])
        if name in self._given:
            if (given := self._given[name]) is None:
                return exact.convert(self.evaluate(spec.operands[name].default).reshape(1), self._compute)
            return mapped(given, partial(frame.placed, axes=spec.scoping.named[name])) if frame.axes else given
        signature = spec.signature
        if name == RESULT and spec.reads_result:
            if self.result is None:
                return self._converted(self.evaluate(spec.value))
            return frame.placed(self.result, signature.result_axes) if frame.axes else self.result
        if name in signature.indices and not signature.per_axis:
            return frame.indices(frame.axes[at := signature.indices.index(name)], frame.core[at])
        if name in (*signature.indices, signature.per_axis, *signature.with_entries) and self._axis is None:
            raise ExpressionError(f"{name} has a value per axis: use it in an index, every_axis() or some_axis()")
        if name in signature.indices and self._axis is not None:
            return frame.indices(frame.axes[self._axis], frame.core[self._axis])
        if spec.program and name == spec.value:
            raise ExpressionError("the op's value is no expression")
        if name not in self._numbers:
            return _constants(self._compute)[name]
        return _literal(0 if self._numbers[name] is None else self._numbers[name])

    def _apply(self, expression: Apply) -> Value:
        function, arguments, scoping = expression.function, expression.arguments, self._spec.scoping
        if function == ELEMENT:
            return self._element(str(arguments[0]), arguments[1:])
        if function == "omitted":
            return self._is_omitted(str(arguments[0]))
        if function == "index":
            return self.frame.indices(str(arguments[0]), self._numbers[str(arguments[0])])
        if function in ("every_axis", "some_axis"):
            connect = "and" if function == "every_axis" else "or"
            masks = self._for_each_axis(arguments[0])
            return reduce(lambda *pair: self._elementwise(connect, pair), masks, np.array(connect == "and"))
        if words := [each.text for each in arguments if isinstance(each, Word)]:
            name = next(each for each in arguments if isinstance(each, str))
            word = self._numbers[name] if name in self._spec.attributes else self.plan.way_of(name)
            return np.array((word == words[0]) == (function == "=="))
        if function in OPERATORS or FUNCTIONS.get(function) == len(arguments):
            return self._elementwise(function, arguments)
        if scoping.calls and expression in scoping.calls:
            return self._call(scoping.calls[expression])
        if self._loops:
            return self._reduction(expression)
        if (values := self._known.get(key := (expression, self._axis))) is None:  # rules repeat the value's reductions
            values = self._known[key] = self._reduction(expression)
        return values

    def _elementwise(self, function: str, arguments: Sequence[Value]) -> Value:
        if function in ("next_up", "next_down"):
            return PRIMITIVES[function](self._in_own_dtype(self.evaluate(arguments[0])))
        if function in PRIMITIVES:
            return PRIMITIVES[function](*self._arguments(arguments))
        if function in ("and", "or"):
            return self._connect(function == "and", *arguments)
        if function == "where":
            return self._where(*arguments)
        if function == "fits":
            return self._fits(arguments[0])
        if function in APPROXIMATE:
            raise ExpressionError(
                _NOT_EXACT.format(function) if self._compute.is_float else f"{function}() takes floats"
            )
        return {"saturate": saturated, "convert": exact.wrapped}[function](self.evaluate(arguments[0]), self._result)

    def _for_each_axis(self, expression: Expression) -> list[Value]:
        outer, values = self._axis, []
        for axis in range(len(self.frame.per_axis)):
            self._axis = axis
            values.append(self.evaluate(expression))
        self._axis = outer
        return values

    def _element(self, name: str, indices: Sequence[Expression]) -> Value:
        frame, axes = self.frame, self._spec.scoping.named[name]
        if name in self._spec.attributes:
            if name in self._spec.signature.of_each_axis and self._axis is None:
                self._define(name)
            return _literal(size_of(Apply(ELEMENT, (name, *indices)), self._numbers))
        if name in self._given and self._given[name] is None:
            return self.evaluate(name)
        values = self._given[name] if name in self._given else mapped(self.evaluate(name), partial(self._alone, axes))
        places = self._for_each_axis(indices[0]) if self._spec.signature.per_axis else list(map(self.evaluate, indices))
        if not all(isinstance(each, np.ndarray) and not exact.is_float(each) for each in places):
            raise ExpressionError(f"an index of {name} must be an integer")
        along = [self._axis_of(each) for each in indices] if axes else []
        is_plain = along and len(set(along) - {""}) == len(along)
        if is_plain and list(self._sizes(along).values()) == list(self._sizes(axes).values()):
            return mapped(values, partial(frame.placed, axes=along))  # the axes are only renamed
        return mapped(values, partial(frame.gathered, indices=places))

    def _axis_of(self, index: Expression) -> str:
        """That of an index that is a plain variable."""
        signature = self._spec.signature
        if index in signature.indices:
            return signature.result_axes[signature.indices.index(index)]
        return str(index) if index in self._loops else ""

    def _sizes(self, axes: Sequence[str]) -> dict[str, int]:
        sizes = {**self._numbers, **dict(zip(self.frame.axes, self.frame.core, strict=False)), **self._loops}
        return {axis: sizes[axis] for axis in axes}

    def _alone(self, axes: Sequence[str], values: Array) -> Array:
        """A value with its own axes last, and none of the frame's others."""
        lifted, count = self.frame.lifted_out(values, self._sizes(axes)), len(self.frame.axes)
        return lifted.squeeze(tuple(range(-count - len(axes), -len(axes))))

    def _reduction(self, expression: Apply) -> Value:
        reduction = self._spec.scoping.reductions[expression]
        sizes = {axis: max(size_of(size, self._numbers), 0) for axis, size in reduction.loops.items()}
        outer, body = self._loops, reduction.body
        self._loops = outer | {axis: size for axis, size in sizes.items() if axis not in self._numbers}
        is_sum = expression.function in ("sum", "running_sum")
        factors = body.arguments if is_sum and isinstance(body, Apply) and body.function == "*" else [body]
        values = list(map(self.evaluate, factors))
        self._loops = outer
        if is_sum:
            if self.frame.lost:
                values = self._without_lost(values, reduction.loops, *self.frame.lost)
            axes = tuple(map(self.frame.position, sizes))
            terms = Terms(axes, tuple(factors), is_running=expression.function == "running_sum")
            return self._sum([self._stretched(each, sizes) for each in (*values, integer_literal(1))[:2]], terms)
        reduced = self._stretched(values[0], sizes)
        for axis in sizes:
            reduced = self._reduced(expression.function, reduced, self.frame.position(axis))
        return reduced

    def _stretched(self, values: Value, sizes: dict[str, int]) -> Value:
        return mapped(values, partial(self.frame.stretched, sizes=sizes))

    def _without_lost(self, factors: list[Value], loops: Loops, dimension: str, is_lost: Array) -> list[Value]:
        for axis in (axis for axis, size in loops.items() if size == dimension):
            mask = is_lost[self.frame.indices(axis, len(is_lost))]
            factors = [self._select(mask, integer_literal(0), each) for each in factors]
        return factors

    def _sum(self, factors: list[Value], terms: Terms) -> Value:
        if any(map(exact.is_float, factors)):
            raise ExpressionError(_NOT_EXACT.format("sum"))
        return integer_sum(factors[0], factors[1], terms)

    def _reduced(self, function: str, values: Value, axis: int) -> Value:
        return REDUCERS[function](values.swapaxes(axis, -1)).swapaxes(axis, -1)

    def _call(self, call: OpCall) -> Value:
        """Another op, with its rules as the dialect picks them. This frame's axes are leading axes to it."""
        spec, sizes = call.spec, dict(zip(call.axes, self._sizes(list(call.axes.values())).values(), strict=True))
        attributes = spec.plain_attributes((1,)) | {
            name: spec.attributes[name].read(given.text) if isinstance(given, Word) else self._numbers[str(given)]
            for name, given in call.attributes.items()
        }
        target = attributes.get(spec.target)
        plan = unmixed_plan(spec, self.plan.dialect, self._dtype_of_steps, BY_NAME[str(target)] if target else None)
        if plan.verdict or self._compute.name not in spec.dtypes:
            raise ExpressionError(f"{spec.op}() does not take {self._compute}")
        plans = plan.in_each_way()
        plan = plans[self.choices.among(len(plans))]
        core = tuple(sizes.get(name, 1) for name in spec.signature.result.dimensions)
        frame = Frame(tuple(spec.scoping.axes), core, attributes | dict.fromkeys(spec.signature.dimensions, 1) | sizes)
        inner = type(self)(plan, [None] * len(spec.names), frame, self.choices)
        for position, (name, given) in enumerate(zip(spec.names, call.operands, strict=True)):
            if given is not None:
                own = self._sizes([call.axes[each] for each in spec.signature.operands[position].dimensions])
                values = inner._converted(self.evaluate(given), position)
                inner._given[name] = mapped(values, partial(self.frame.lifted_out, sizes=own))
        inner._caller_rank = self._caller_rank + len(self.frame.axes)
        axes = [call.axes[name] for name in spec.signature.result.dimensions]
        return mapped(inner._ruled_value(), lambda values: self.frame.put_back(inner.as_result(values), axes))

    @property
    def _dtype_of_steps(self) -> DType:
        return self._compute

    def _ruled_value(self) -> Value:
        values = self._converted(self._outcome(self._spec.value))
        for rule in reversed(self.plan.rules):
            condition = self.evaluate(rule.when)
            if not (mask := self._possibly(condition)).any():
                continue
            if rule.lets_refuse:
                own = range(-min(self._caller_rank + len(self.frame.axes), mask.ndim), 0)
                self.choices.concerns.append(Concern(rule.name, np.asarray(mask.any(axis=tuple(own))), (OPEN,)))
            if rule.values:
                values = self._select(condition, self._one_of(rule.values), values)
        return values

    def _one_of(self, expressions: Sequence[Expression]) -> Value:
        return self._converted(self._outcome(expressions[self.choices.among(len(expressions))]))

    def _outcome(self, expression: Expression) -> Value:
        """What a called op may give for its value, or for one of a rule's."""
        return self.evaluate(expression)

    def _converted(self, values: Value, position: int | None = None) -> Value:
        """An operand of a call as the op computes with it; or, with no position, what the op gives."""
        if position is not None and position not in self._spec.promoted:
            return np.atleast_1d(values)
        return exact.convert(np.atleast_1d(values), self._result if position is None else self._compute)

    def _possibly(self, condition: Value) -> Array:
        return truth(condition)

    def _select(self, condition: Value, first: Value, second: Value) -> Value:
        return where(truth(condition), first, second)

    def _arguments(self, arguments: Sequence[Value]) -> list[Array]:
        """A float literal takes the dtype of a float beside it, and else that of the computation."""
        values = [self.evaluate(argument) for argument in arguments]
        if self._compute.is_float and len(values) == 2 and bool(values[0].ndim) != bool(values[1].ndim):
            tensor = 0 if values[0].ndim else 1
            if exact.is_float(values[1 - tensor]) and not exact.is_float(values[tensor]):
                values[tensor] = exact.convert(values[tensor], self._compute)
        return values

    def _in_own_dtype(self, values: Array) -> Array:
        """A literal's neighbours are those in the dtype of the computation."""
        return values if values.ndim else exact.convert(values.reshape(1), self._compute)

    def _where(self, condition: Expression, *branches: Expression) -> Array:
        mask = self.condition(condition)
        if not mask.ndim:  # a constant, such as `floating`, guards the side that it does not take
            return np.asarray(self.evaluate(branches[0 if mask else 1]))
        chosen, other = self._arguments(branches)
        values = where(mask, chosen, other)
        is_of_literals = self._compute.is_float and exact.is_float(values) and not (chosen.ndim or other.ndim)
        return exact.convert(values, self._compute) if is_of_literals else values

    def _connect(self, needs_both: bool, left: Expression, right: Expression) -> Array:
        mask = self.condition(left)
        if not mask.ndim:
            return self.condition(right) if bool(mask) == needs_both else mask
        if needs_both and self._can_skip(mask):
            return mask
        # As bytes, since NumPy's loops on bool are twenty times slower when an operand is broadcast.
        first, second = mask.view(np.uint8), self.condition(right).view(np.uint8)
        return (first & second if needs_both else first | second).view(bool)

    def _can_skip(self, mask: Array) -> bool:
        return not np.count_nonzero(mask)

    def _is_omitted(self, name: str) -> Array:
        return np.array(self._given[name] is None)

    def _fits(self, expression: Expression) -> Array:
        if (
            isinstance(expression, Apply)
            and wrapping.can_estimate(expression.function, self._result)
            and (arguments := self._wrapping_arguments(expression))
        ):
            return wrapping.fits(expression.function, arguments, self._result)
        return exact.fits(self.evaluate(expression), self._result)

    def _wrapping_arguments(self, expression: Apply) -> list[Array]:
        """Empty unless the short cut for wrapped integers applies."""
        if expression.function not in wrapping.WRAPPING or self._result.kind != "integer":
            return []
        arguments = self._arguments(expression.arguments)
        return arguments if all(map(wrapping.is_machine_integer, arguments)) else []


def mapped(values: Value, change: Callable[[Array], Array]) -> Value:
    return change(values) if isinstance(values, np.ndarray) else values.mapped(change)


def _literal(number: int | float) -> Array:
    return integer_literal(number) if type(number) is int else np.array(number)


def saturated(values: Array, dtype: DType) -> Array:
    """Converted to a dtype, with values beyond its finite range moved to the nearer end."""
    limits = _constants(dtype)
    converted = exact.convert(values, dtype)
    beyond = ~exact.is_finite(converted) & exact.is_finite(values) if dtype.is_float else ~exact.fits(values, dtype)
    zero = integer_literal(0)
    converted = where(beyond & greater(values, zero), limits["finite_highest"], converted)
    return where(beyond & less(values, zero), limits["finite_lowest"], converted)


@cache
def _constants(dtype: DType) -> dict[str, Array]:
    def own(number: float) -> Array:
        return np.array([number], dtype.numpy)

    return {
        "nan": np.array(math.nan),
        "inf": np.array(math.inf),
        "true": np.array(True),
        "false": np.array(False),
        "lowest": own(-math.inf if dtype.is_float else dtype.lowest),
        "highest": own(math.inf if dtype.is_float else dtype.highest),
        "finite_lowest": own(dtype.lowest),
        "finite_highest": own(dtype.highest),
        "bits": integer_literal(8 * dtype.size),
        "floating": np.array(dtype.is_float),
        "epsilon": own(2.0 ** (1 - dtype.precision) if dtype.is_float else 1),
        "smallest_normal": own(dtype.smallest_normal if dtype.is_float else 1),
    }
