"""The expression language of specs: a small part of Python's syntax, parsed and checked, and never run by Python."""

import ast
import re
import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from conformance import limits
from conformance.errors import suggestion

# Each function's number of arguments.
FUNCTIONS = {
    **dict.fromkeys(("isnan", "isinf", "isfinite", "signbit", "omitted", "fits", "saturate", "convert"), 1),
    **dict.fromkeys(("widen", "to_float32"), 1),
    **dict.fromkeys(("abs", "sqrt", "floor", "ceil", "trunc", "round_even", "next_up", "next_down"), 1),
    **dict.fromkeys(("copysign", "fmod"), 2),
    "where": 3,
}
REDUCTIONS = dict.fromkeys(("least", "greatest", "any", "all", "first", "last", "count"), 1)
CONSTANTS = (
    *("nan", "inf", "true", "false", "lowest", "highest", "finite_lowest", "finite_highest"),
    *("bits", "floating", "epsilon", "smallest_normal"),
)

_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
    ast.USub: "negative",
    ast.Invert: "~",
}
_FOREIGN_OPERATORS: dict[type, str] = {
    ast.Pow: "**",
    ast.MatMult: "@",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
_TOO_DEEP = f"the expression is nested past the limit of {limits.EXPRESSION_DEPTH} levels"
QUOTES_HINT = "Inside [ ] or { }, put quotes around an expression that has a comma"


@dataclass(frozen=True, slots=True)
class Apply:
    function: str
    arguments: tuple["Expression", ...]


Expression = Apply | str | int | float  # a str is a name


class Size(NamedTuple):
    terms: int = 1
    depth: int = 0


def parse_expression(text: str) -> Expression:
    """Raises ValueError, with the cause, for text that is not an expression."""
    if len(text) > limits.EXPRESSION_CHARACTERS:
        raise ValueError(f"the expression is past the limit of {limits.EXPRESSION_CHARACTERS:,} characters")
    if "#" in text:
        raise ValueError("a comment cannot stand inside an expression")  # it would swallow the lines after it
    # YAML's own spellings, .nan and .inf, are what people type.
    text = {".nan": "nan", ".inf": "inf", "-.inf": "-inf"}.get(text.strip().lower(), " ".join(text.split()))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        is_cut = text.count("(") > text.count(")")
        hint = f". {QUOTES_HINT}" if is_cut else ". Write and, or, not" if re.search(r"&&|\|\||!(?!=)", text) else ""
        raise ValueError(f"cannot read '{text[:60]}': {error.msg}{hint}") from None
    except (RecursionError, MemoryError):
        raise ValueError(_TOO_DEEP) from None
    return _translate(tree, 0)


def check_expression(
    expression: Expression, names: Collection[str], functions: dict[str, int], operands: Collection[str]
) -> None:
    """Raises ValueError for an unknown name or function, or a wrong number of arguments."""
    if isinstance(expression, str) and expression not in names and expression not in CONSTANTS:
        raise ValueError(f"unknown name '{expression}'. {suggestion(expression, [*names, *CONSTANTS])}")
    if not isinstance(expression, Apply):
        return
    function, given = expression.function, len(expression.arguments)
    if function not in _OPERATORS.values():
        if function in REDUCTIONS and function not in functions:
            raise ValueError(f"{function}() needs an op whose shape is reduce(...)")
        if function not in functions:
            raise ValueError(f"unknown function '{function}'. {suggestion(function, functions)}")
        if functions[function] != given:
            raise ValueError(f"{function}() takes {functions[function]} argument(s), not {given}")
    for argument in expression.arguments:
        check_expression(argument, names, functions, operands)
    if function == "omitted" and expression.arguments[0] not in operands:
        raise ValueError("omitted() takes the name of an operand")


def checked_size(expression: Expression, named_sizes: Mapping[str, Size]) -> Size:
    """Raises ValueError past the limits. Some names stand for expressions, and count as those do."""
    if not isinstance(expression, Apply):
        return named_sizes.get(expression, Size()) if isinstance(expression, str) else Size()
    sizes = [checked_size(argument, named_sizes) for argument in expression.arguments]
    size = Size(1 + sum(each.terms for each in sizes), 1 + max((each.depth for each in sizes), default=0))
    if size.terms > limits.EXPRESSION_NODES:
        raise ValueError(f"the expression is past the limit of {limits.EXPRESSION_NODES} terms, written out in full")
    if size.depth > limits.EXPRESSION_DEPTH:
        raise ValueError(_TOO_DEEP)
    return size


def numbers_in(expression: Expression) -> set[int | float]:
    if isinstance(expression, Apply):
        return set().union(*map(numbers_in, expression.arguments))
    return set() if isinstance(expression, str) else {expression}


def _translate(node: ast.expr, depth: int) -> Expression:
    if depth > limits.EXPRESSION_DEPTH:
        raise ValueError(_TOO_DEEP)

    def call(function: str, operands: Sequence[ast.expr]) -> Apply:
        applied = Apply(function, tuple(_translate(operand, depth + 1) for operand in operands))
        checked_size(applied, {})  # at every level, since each chained comparison doubles what stands in its middle
        return applied

    def apply(operator: ast.AST, *operands: ast.expr) -> Apply:
        if type(operator) not in _OPERATORS:
            word = _FOREIGN_OPERATORS[type(operator)]
            raise ValueError(f"the operator '{word}' is not part of the language")
        return call(_OPERATORS[type(operator)], operands)

    match node:
        case ast.Name(name):
            return name.lower() if name.lower() in CONSTANTS else name
        case ast.Constant(bool(truth)):
            return str(truth).lower()
        case ast.Constant(int(number) | float(number)):
            if isinstance(number, int) and number >= 1 << 64:
                raise ValueError("an integer must be below 2^64")
            return number
        case ast.UnaryOp(ast.UAdd(), operand):
            return _translate(operand, depth + 1)
        case ast.UnaryOp(operator, operand):
            return apply(operator, operand)
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            return apply(operator, left, right)
        case ast.Compare(left, [operator, *operators], [middle, *rest]):
            return apply(ast.And(), ast.Compare(left, [operator], [middle]), ast.Compare(middle, operators, rest))
        case ast.BoolOp(operator, [first, *rest]):
            return apply(operator, first, rest[0] if len(rest) == 1 else ast.BoolOp(operator, rest))
        case ast.Call(ast.Name(function), arguments, []):
            if function.lower() in _OPERATORS.values():
                raise ValueError(f"unknown function '{function}'. Write the operator: -x, not x, x and y, x or y")
            return call(function.lower(), arguments)
        case ast.Call():
            raise ValueError("a call is a function's plain name with arguments by position, as in abs(x)")
        case ast.IfExp():
            raise ValueError("write where(condition, a, b) in place of 'a if condition else b'")
    raise ValueError(f"{type(node).__name__.lower()} syntax is not part of the language")
