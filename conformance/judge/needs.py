"""Needs: the features that a fault cannot do without."""

import re
from dataclasses import dataclass

import numpy as np

from conformance.judge import classes
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.model.layout import KINDS
from conformance.model.literal import format_values
from conformance.reference.expectation import Reference

FORMS = ("omitted", "scalar", "constant", "host")
LAYOUTS = ("strided", *KINDS)
RELATIONS = ("equal", "close")
# Values between two that pass. An `interval` ends at the very first such; a `range` only bounds what is skipped.
RANGES = ("interval", "range")
POSITIONS = ("tail", "body", "first", "last")
LENGTHS = ("length", "between", "multiple", "remainder", *POSITIONS)
VALUES = (*classes.BY_NAME, "exactly", *RANGES, *RELATIONS)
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
class Need:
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
        return classes.BY_NAME[self.kind].family if self.kind in classes.BY_NAME else self.kind

    @property
    def operands(self) -> tuple[str, ...]:
        return self.arguments[: 2 if self.kind in RELATIONS else 1] if self.kind in _OF_ONE_OPERAND else ()


def need(kind: str, *arguments: object) -> Need:
    return Need(kind, tuple(map(str, arguments)))


def parse_need(text: str, names: tuple[str, ...]) -> Need:
    """Raises ValueError for text that is not a need of an op with these operands."""
    match = re.fullmatch(r"([\w-]+)(?:\((.*)\))?", text.strip())
    if match and match[1] in (*_OF_ONE_OPERAND, *NUMBERED, *_OTHERS):
        parsed = need(match[1], *(match[2].replace(",", " ").split() if match[2] else ()))
        wanted = _ARGUMENT_COUNTS.get(parsed.kind, 1)
        is_counted = parsed.kind not in NUMBERED or (
            parsed.arguments and all(map(str.isdigit, parsed.arguments)) and parsed.number
        )
        reals = parsed.arguments[1:] if parsed.kind in ("exactly", *RANGES) else ()
        is_real = all(re.fullmatch(r"-?(inf|[\d.]+(e[-+]?\d+)?)", each) for each in reals)
        if len(parsed.arguments) == wanted and set(parsed.operands) <= set(names) and is_counted and is_real:
            return parsed
    raise ValueError(f"'{text}' is not a need of this op")


def value_dtype(reference: Reference, case: Case, position: int) -> DType:
    """The dtype whose limits tell what is special in an operand."""
    given = case.operands[position]
    return (
        reference.cell(case)
        if given.form == "scalar" and given.dtype.kind == reference.cell(case).kind
        else given.dtype
    )


def admits_length(wanted: Need, length: int) -> bool:
    if wanted.kind == "between":
        return wanted.number <= length <= int(wanted.arguments[1])
    return length % wanted.number == (int(wanted.arguments[1]) if wanted.kind == "remainder" else 0)


def position_mask(wanted: Need, length: int) -> Array:
    index = np.arange(length)
    if wanted.kind in ("first", "last"):
        return np.asarray(index == (0 if wanted.kind == "first" else length - 1))
    return np.asarray((index >= length - length % wanted.number) == (wanted.kind == "tail"))


def attribute_need(name: str, value: object) -> Need:
    """An axis counts by its sort, not by its number."""
    if isinstance(value, DType):
        return need("attribute", f"{name}={value.name}")
    sort = "true" if value is True else "several" if isinstance(value, tuple) else "negative" if value < 0 else "given"  # type: ignore[operator]
    return need("attribute", f"{name}={'empty' if value == () else sort}")


def are_close(first: Array, second: Array) -> Array:
    with np.errstate(all="ignore"):
        is_near = np.isfinite(first) & (np.abs(first - second) <= np.maximum(np.abs(first), 0.1) / 64)
        return np.asarray(is_near | (first == second))


def exactly(name: str, value: Array) -> Need:
    return need("exactly", name, format_values(exact.convert(value, FLOAT64) if exact.is_float(value) else value)[0])
