"""The expression language of specs: a small part of Python's syntax, parsed and checked, and never run by Python."""

import ast
from collections.abc import Collection
from dataclasses import dataclass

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
_LONGEST_TEXT = 10 * limits.EXPRESSION_NODES


@dataclass(frozen=True, slots=True)
class Apply:
    function: str
    arguments: tuple["Expression", ...]


Expression = Apply | str | int | float  # a str is a name


def parse_expression(text: str) -> Expression:
    """Raises ValueError, with the cause, for text that is not an expression."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"the expression is past the limit of {_LONGEST_TEXT} characters")
    # YAML's own spellings, .nan and .inf, are what people type.
    text = {".nan": "nan", ".inf": "inf", "-.inf": "-inf"}.get(text.strip().lower(), " ".join(text.split()))
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read the expression: {error.msg}") from None
    except (RecursionError, MemoryError, ValueError):
        raise ValueError("cannot read the expression") from None
    expression = _translate(tree, 0)
    if size_of(expression, {}) > limits.EXPRESSION_NODES:
        raise ValueError(f"the expression is past the limit of {limits.EXPRESSION_NODES} terms")
    return expression


def check_expression(expression: Expression, names: Collection[str], functions: dict[str, int]) -> None:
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
        check_expression(argument, names, functions)


def size_of(expression: Expression, named_sizes: dict[str, int]) -> int:
    """The number of terms, where some names stand for expressions."""
    if isinstance(expression, Apply):
        return 1 + sum(size_of(argument, named_sizes) for argument in expression.arguments)
    return named_sizes.get(expression, 1) if isinstance(expression, str) else 1


def numbers_in(expression: Expression) -> set[int | float]:
    if isinstance(expression, Apply):
        return set().union(*map(numbers_in, expression.arguments))
    return set() if isinstance(expression, str) else {expression}


def _translate(node: ast.expr, depth: int) -> Expression:
    if depth > limits.EXPRESSION_DEPTH:
        raise ValueError(f"the expression is nested past the limit of {limits.EXPRESSION_DEPTH} levels")

    def apply(operator: ast.AST, *operands: ast.expr) -> Apply:
        if type(operator) not in _OPERATORS:
            raise ValueError(f"the operator in '{ast.unparse(node)[:60]}' is not part of the language")
        return Apply(_OPERATORS[type(operator)], tuple(_translate(operand, depth + 1) for operand in operands))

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
            return Apply(function.lower(), tuple(_translate(argument, depth + 1) for argument in arguments))
        case ast.IfExp():
            raise ValueError("write where(condition, a, b) in place of 'a if condition else b'")
    raise ValueError(f"{type(node).__name__.lower()} syntax is not part of the language")
