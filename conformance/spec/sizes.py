"""Sizes: expressions of dimensions and attributes alone, which are worked out before any value is seen."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from conformance.spec.expression import ELEMENT, FUNCTIONS, Apply, Expression, Word

SIZE_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda size, step: size // step if step else -1,
    "%": lambda size, step: size % step if step else -1,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "negative": operator.neg,
    "abs": abs,
    "min": min,
    "max": max,
    "whole": lambda number: math.floor(number) if math.isfinite(number) else -1,
    "where": lambda condition, first, second: first if condition else second,
    ELEMENT: lambda entries, at: entries[at] if entries else 0,
}


def size_of(expression: Expression, numbers: Mapping[str, Any]) -> Any:
    """An attribute that is None counts as 0."""
    if isinstance(expression, Apply):
        arguments = [size_of(each, numbers) for each in expression.arguments]
        return SIZE_FUNCTIONS[expression.function](*arguments)
    return numbers[expression] or 0 if isinstance(expression, str) else expression


def check_size_functions(expression: Expression) -> None:
    """Raises ValueError."""
    if isinstance(expression, Word) or (isinstance(expression, Apply) and expression.function not in SIZE_FUNCTIONS):
        raise ValueError("a size has only + - * // %, comparisons, abs(a), min(a, b), max(a, b), where() and whole()")
    if isinstance(expression, Apply):
        function, count = expression.function, len(expression.arguments)
        if FUNCTIONS.get(function, count) != count:
            raise ValueError(f"{function}() takes {FUNCTIONS[function]} argument(s), not {count}")
        for each in expression.arguments:
            check_size_functions(each)
