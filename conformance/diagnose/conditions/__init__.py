"""Conditions: the features that a fault cannot do without. Each sort is one class. docs/formats.md lists them."""

import re
from collections.abc import Iterator

from conformance.diagnose.conditions import calls, errors, models, operands, shapes, values
from conformance.diagnose.conditions.base import Condition
from conformance.spec.op import Spec

__all__ = ["Condition", "calls", "condition", "errors", "models", "operands", "parse_condition", "shapes", "values"]


def _descendants(parent: type[Condition]) -> Iterator[type[Condition]]:
    for child in parent.__subclasses__():
        yield from (child, *_descendants(child))


_CLASSES = {kind: each for each in _descendants(Condition) for kind in vars(each).get("KINDS", ())}


def condition(kind: str, *arguments: object) -> Condition:
    return _CLASSES[kind](kind, tuple(map(str, arguments)))


def parse_condition(text: str, spec: Spec) -> Condition:
    """Raises ValueError for text that is not a condition of this op."""
    match = re.fullmatch(r"([\w-]+)(?:\((.*)\))?", text.strip())
    if match and match[1] in _CLASSES:
        parsed = condition(match[1], *(match[2] or "").replace(",", " ").split())
        if parsed.suits(spec):
            return parsed
    raise ValueError(f"'{text}' is not a condition of this op")
