"""Needs: the features that a fault cannot do without."""

import re
from dataclasses import dataclass

import numpy as np

from conformance.model import exact
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.model.layout import KINDS
from conformance.model.literal import format_values
from conformance.shrink import value_classes

FORMS = ("omitted", "scalar", "constant", "host")
LAYOUTS = ("strided", *KINDS)
RELATIONS = ("equal", "close")
# Values between two that pass. An `interval` ends at the very first such; a `range` only bounds what is skipped.
RANGES = ("interval", "range")
POSITIONS = ("tail", "body", "first", "last")
LENGTHS = ("length", "between", "multiple", "remainder", *POSITIONS)
VALUES = (*value_classes.BY_NAME, "exactly", *RANGES, *RELATIONS)
CONVERSIONS = ("computed-in", "compared-in", "stored-in", "scalars-in")
PREDICTIONS = (*CONVERSIONS, "bits-as", "option")  # the models that give the wrong answer itself
MODELS = (*PREDICTIONS, "within", "inexact")
RULES = ("rule", "within", "option")
_OF_ONE_OPERAND = (*VALUES, *FORMS, *LAYOUTS, "broadcast", "single", "tensor")
NUMBERED = ("length", "between", "multiple", "remainder", "tail", "body", "rank")
_OTHERS = ("first", "last", "empty", "rank0", "mixed", "attribute", "symptom", "rule", "after", *MODELS)
_ARGUMENT_COUNTS = {
    **dict.fromkeys((*RELATIONS, "exactly", "option", "compared-in", "remainder", "between"), 2),
    **dict.fromkeys(("first", "last", "empty", "rank0", "inexact"), 0),
    **dict.fromkeys(RANGES, 3),
}


@dataclass(frozen=True, order=True)
class Condition:
    """Stored as text, such as `nan(y)`, `tail(16)` or `equal(min, max)`."""

    kind: str
    arguments: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(self.arguments)})" if self.arguments else self.kind

    @property
    def number(self) -> int:
        return int(self.arguments[0])

    @property
    def family(self) -> str:
        if self.kind in CONVERSIONS:
            return "converted"
        if self.kind == "interval":
            return "exactly"  # which of the two a fault is put in depends on the dtype that it was found in
        return value_classes.BY_NAME[self.kind].family if self.kind in value_classes.BY_NAME else self.kind

    @property
    def operands(self) -> tuple[str, ...]:
        return self.arguments[: 2 if self.kind in RELATIONS else 1] if self.kind in _OF_ONE_OPERAND else ()


def condition(kind: str, *arguments: object) -> Condition:
    return Condition(kind, tuple(map(str, arguments)))


def parse_condition(text: str, names: tuple[str, ...]) -> Condition:
    """Raises ValueError for text that is not a need of an op with these operands."""
    match = re.fullmatch(r"([\w-]+)(?:\((.*)\))?", text.strip())
    if match and match[1] in (*_OF_ONE_OPERAND, *NUMBERED, *_OTHERS):
        parsed = condition(match[1], *(match[2].replace(",", " ").split() if match[2] else ()))
        wanted = _ARGUMENT_COUNTS.get(parsed.kind, 1)
        is_counted = parsed.kind not in NUMBERED or (
            parsed.arguments and all(map(str.isdigit, parsed.arguments)) and parsed.number
        )
        reals = parsed.arguments[1:] if parsed.kind in ("exactly", *RANGES) else ()
        is_real = all(re.fullmatch(r"-?(inf|[\d.]+(e[-+]?\d+)?)", each) for each in reals)
        if len(parsed.arguments) == wanted and set(parsed.operands) <= set(names) and is_counted and is_real:
            return parsed
    raise ValueError(f"'{text}' is not a need of this op")


def admits_length(wanted: Condition, length: int) -> bool:
    if wanted.kind == "between":
        return wanted.number <= length <= int(wanted.arguments[1])
    return length % wanted.number == (int(wanted.arguments[1]) if wanted.kind == "remainder" else 0)


def position_mask(wanted: Condition, length: int) -> Array:
    index = np.arange(length)
    if wanted.kind in ("first", "last"):
        return np.asarray(index == (0 if wanted.kind == "first" else length - 1))
    return np.asarray((index >= length - length % wanted.number) == (wanted.kind == "tail"))


def attribute_condition(name: str, value: object) -> Condition:
    """An axis counts by its sort, not by its number."""
    if isinstance(value, DType):
        return condition("attribute", f"{name}={value.name}")
    sort = "true" if value is True else "several" if isinstance(value, tuple) else "negative" if value < 0 else "given"  # type: ignore[operator]
    return condition("attribute", f"{name}={'empty' if value == () else sort}")


def exactly(name: str, value: Array) -> Condition:
    return condition(
        "exactly", name, format_values(exact.convert(value, FLOAT64) if exact.is_float(value) else value)[0]
    )
