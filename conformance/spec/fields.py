"""Types of fields that specs and dialects share."""

import math
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from conformance.names import dtype_names
from conformance.spec import expression
from conformance.spec.sizes import check_size_functions
from conformance.yamlfile import PlacedError, Strict


def parse_formula(text: Any) -> expression.Expression:
    if not isinstance(text, str):
        raise ValueError(f"expected an expression. {expression.QUOTES_HINT}")
    return expression.parse_expression(text)


Formula = Annotated[Any, PlainValidator(parse_formula), WithJsonSchema({"type": ["string", "number", "boolean"]})]


def _parse_size(text: Any) -> expression.Expression:
    try:
        number = float(text)
    except TypeError, ValueError:
        size = parse_formula(text)
        check_size_functions(size)
        return size
    if not math.isfinite(number):
        raise ValueError("expected a finite number")
    return number


Size = Annotated[Any, PlainValidator(_parse_size), WithJsonSchema({"type": ["string", "number"]})]


def per_dtype(table: dict[str, Any]) -> dict[str, Any]:
    """Keys may be groups of dtypes; a later key overrides an earlier one."""
    expanded = {}
    for key, value in table.items():
        try:
            expanded.update(dict.fromkeys(dtype_names(key.replace(",", " ").split()), value))
        except ValueError as error:
            raise PlacedError(str(error), key) from None
    return expanded


class Cited(Strict):
    source: str = ""
    """Where the family's docs promise this, or what was measured where they are silent."""
    observed: bool = False
    """Nothing promises it: it is what the family's reference backend does. To depart from it is then no bug."""


def op_names(key: str) -> list[str]:
    return key.replace(",", " ").split()
