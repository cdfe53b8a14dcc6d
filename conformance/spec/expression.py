"""The expression language of specs: a small part of Python's syntax, parsed and checked, and never run by Python."""

import ast
import re
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from conformance import limits

# Each function with its number of arguments.
TRANSCENDENTAL = {
    **dict.fromkeys(("exp", "exp2", "expm1", "log", "log1p", "log2", "erf", "erfc"), 1),
    **dict.fromkeys(
        ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh"), 1
    ),
    **dict.fromkeys(("pow", "atan2", "hypot"), 2),
}
PERIODIC = frozenset(("sin", "cos", "tan"))
FUNCTIONS = {
    **TRANSCENDENTAL,
    **dict.fromkeys(("isnan", "isinf", "isfinite", "signbit", "omitted", "fits", "saturate", "convert"), 1),
    **dict.fromkeys(("widen", "to_float32", "issignalling", "whole"), 1),
    **dict.fromkeys(("abs", "sqrt", "floor", "ceil", "trunc", "round_even", "next_up", "next_down"), 1),
    **dict.fromkeys(("nearest", "every_axis", "some_axis", "index"), 1),
    **dict.fromkeys(("copysign", "fmod", "min", "max", "near"), 2),
    "where": 3,
}
ACCUMULATING = ("sum", "running_sum", "product")
# These give a value for each place along their dimension, and the others give one in all.
KEEPING = ("running_sum", "ascending", "descending")
REDUCTIONS = frozenset(
    (*KEEPING, *ACCUMULATING, "least", "greatest", "min", "max", "any", "all", "first", "last", "count")
) | {"how_many", "distinct"}
# On floats, these have no one right result.
APPROXIMATE = frozenset((*TRANSCENDENTAL, "nearest", "near", *ACCUMULATING))
# These mean something of real numbers, whatever their dtype.
OF_REALS = frozenset(TRANSCENDENTAL) | {
    *("+", "-", "*", "/", "//", "%", "negative", "<", "<=", ">", ">=", "==", "!=", "and", "or", "not", "where"),
    *("abs", "sqrt", "min", "max", "copysign", "fmod", "floor", "ceil", "trunc", "round_even", "widen", "nearest"),
    *("isnan", "isinf", "isfinite", "signbit"),
}
# What the syntax `x[i]`, `... for p in k` and `name=value` becomes. No function can have these names.
ELEMENT, FOR, KEYWORD = "[]", "for", "="
RESULT = "result"  # what the backend gave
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
OPERATORS = frozenset(_OPERATORS.values())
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
    arguments: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Word:
    """Text in quotes."""

    text: str


Expression = Apply | Word | str | int | float  # a str is a name


class Size(NamedTuple):
    terms: int = 1
    depth: int = 0


def parse_expression(text: str) -> Expression:
    """Raises ValueError, with the cause, for text that is not an expression."""
    return translated(syntax_tree(text))


def syntax_tree(text: str) -> ast.expr:
    if len(text) > limits.EXPRESSION_CHARACTERS:
        raise ValueError(f"the expression is past the limit of {limits.EXPRESSION_CHARACTERS:,} characters")
    if "#" in text:
        raise ValueError("a comment cannot stand inside an expression")  # it would swallow the lines after it
    # YAML's own spellings, .nan and .inf, are what people type.
    text = {".nan": "nan", ".inf": "inf", "-.inf": "-inf"}.get(text.strip().lower(), " ".join(text.split()))
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text, mode="eval").body
    except SyntaxError as error:
        is_cut = text.count("(") > text.count(")")
        hint = f". {QUOTES_HINT}" if is_cut else ". Write and, or, not" if re.search(r"&&|\|\||!(?!=)", text) else ""
        raise ValueError(f"cannot read '{text[:60]}': {error.msg}{hint}") from None
    except RecursionError, MemoryError:
        raise ValueError(_TOO_DEEP) from None


def checked_size(expression: Expression, named_sizes: Mapping[str, Size]) -> Size:
    """Raises ValueError past the limits. Some names stand for expressions, and count as those do."""
    if not isinstance(expression, Apply):
        return named_sizes.get(expression, Size()) if isinstance(expression, str) else Size()
    sizes = [checked_size(argument, named_sizes) for argument in expression.arguments]
    size = Size(1 + sum(each.terms for each in sizes), 1 + max((each.depth for each in sizes), default=0))
    if size.terms > limits.EXPRESSION_NODES:
        raise ValueError(f"the expression is past the limit of {limits.EXPRESSION_NODES:,} terms, written out in full")
    if size.depth > limits.EXPRESSION_DEPTH:
        raise ValueError(_TOO_DEEP)
    return size


def numbers_in(expression: Expression) -> set[int | float]:
    if isinstance(expression, Apply):
        return set().union(*map(numbers_in, expression.arguments))
    return {expression} if isinstance(expression, int | float) else set()


def names_in(expression: Expression) -> set[str]:
    if isinstance(expression, Apply):
        return set().union(*map(names_in, expression.arguments))
    return {expression} if isinstance(expression, str) else set()


def written_out(expression: Expression, named: Mapping[str, Expression]) -> Expression:
    """With some names replaced by what they stand for. Raises ValueError past the limits."""
    if isinstance(expression, Apply):
        whole = Apply(expression.function, tuple(written_out(each, named) for each in expression.arguments))
        checked_size(whole, {})
        return whole
    return named.get(expression, expression) if isinstance(expression, str) else expression


def translated(node: ast.expr, depth: int = 0) -> Expression:
    if depth > limits.EXPRESSION_DEPTH:
        raise ValueError(_TOO_DEEP)

    def call(function: str, operands: Sequence[ast.expr], *more: Expression) -> Apply:
        applied = Apply(function, (*(translated(operand, depth + 1) for operand in operands), *more))
        checked_size(applied, {})  # at every level, since each chained comparison doubles what stands in its middle
        return applied

    def apply(operator: ast.AST, *operands: ast.expr) -> Apply:
        if type(operator) not in _OPERATORS:
            word = _FOREIGN_OPERATORS[type(operator)]
            hint = ". Write pow(x, y)" * (word == "**")
            raise ValueError(f"the operator '{word}' is not part of the language{hint}")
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
        case ast.Constant(str(text)):
            return Word(text.lower())
        case ast.Subscript(ast.Name() as name, index):
            return call(ELEMENT, [name, *(index.elts if isinstance(index, ast.Tuple) else [index])])
        case ast.Subscript():
            raise ValueError("only a name takes an index. Give the expression one under `let`")
        case ast.GeneratorExp(body, [ast.comprehension(ast.Name() as variable, size, []), *inner]):
            return call(FOR, [variable, size, ast.GeneratorExp(body, inner) if inner else body])
        case ast.GeneratorExp():
            raise ValueError("write sum(... for p in k), with where(condition, a, 0) in place of `if`")
        case ast.UnaryOp(ast.UAdd(), operand):
            return translated(operand, depth + 1)
        case ast.UnaryOp(operator, operand):
            return apply(operator, operand)
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            return apply(operator, left, right)
        case ast.Compare(left, [operator, *operators], [middle, *rest]):
            return apply(ast.And(), ast.Compare(left, [operator], [middle]), ast.Compare(middle, operators, rest))
        case ast.BoolOp(operator, [first, *rest]):
            return apply(operator, first, rest[0] if len(rest) == 1 else ast.BoolOp(operator, rest))
        case ast.Call(ast.Name(function), arguments, keywords):
            if function.lower() in OPERATORS or function.lower() == FOR:
                raise ValueError(f"unknown function '{function}'. Write the operator: -x, not x, x and y, x or y")
            named = [Apply(KEYWORD, (Word(str(each.arg)), translated(each.value, depth + 1))) for each in keywords]
            return call(function.lower(), arguments, *named)
        case ast.Call():
            raise ValueError("a call is a function's plain name with arguments by position, as in abs(x)")
        case ast.IfExp():
            raise ValueError("write where(condition, a, b) in place of 'a if condition else b'")
    raise ValueError(f"{type(node).__name__.lower()} syntax is not part of the language")
