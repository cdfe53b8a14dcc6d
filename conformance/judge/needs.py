"""Needs: the features that a fault cannot do without. Each can be looked for in a case, and taken out of it."""

import re
from dataclasses import dataclass

import numpy as np

from conformance.judge import classes, edits
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.model.layout import KINDS, placement
from conformance.model.literal import format_values
from conformance.reference.expectation import Reference

FORMS = ("omitted", "scalar", "constant", "host")
LAYOUTS = ("strided", *KINDS)
RELATIONS = ("equal", "close")
POSITIONS = ("tail", "body", "first", "last")
LENGTHS = ("length", "between", "multiple", "remainder", *POSITIONS)
VALUES = (*classes.BY_NAME, "exactly", *RELATIONS)
CONVERSIONS = ("computed-in", "compared-in", "stored-in", "scalars-in")
MODELS = (*CONVERSIONS, "bits-as", "option", "within", "inexact")
RULES = ("rule", "within", "option")
_OF_ONE_OPERAND = (*classes.BY_NAME, "exactly", *FORMS, *LAYOUTS, "broadcast", "single", "tensor", *RELATIONS)
_NUMBERED = ("length", "between", "multiple", "remainder", "tail", "body", "rank")
_OTHERS = ("first", "last", "empty", "rank0", "mixed", "attribute", "symptom", "rule", *MODELS)
_ARGUMENT_COUNTS = {
    **dict.fromkeys((*RELATIONS, "exactly", "option", "compared-in", "remainder", "between"), 2),
    **dict.fromkeys(("first", "last", "empty", "rank0", "inexact"), 0),
}
_MOST_RECHUNKED = 2048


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
        return classes.BY_NAME[self.kind].family if self.kind in classes.BY_NAME else self.kind

    @property
    def operands(self) -> tuple[str, ...]:
        return self.arguments[: 2 if self.kind in RELATIONS else 1] if self.kind in _OF_ONE_OPERAND else ()


def need(kind: str, *arguments: object) -> Need:
    return Need(kind, tuple(map(str, arguments)))


def parse_need(text: str, names: tuple[str, ...]) -> Need:
    """Raises ValueError for text that is not a need of an op with these operands."""
    match = re.fullmatch(r"([\w-]+)(?:\((.*)\))?", text.strip())
    if match and match[1] in (*_OF_ONE_OPERAND, *_NUMBERED, *_OTHERS):
        parsed = need(match[1], *(match[2].replace(",", " ").split() if match[2] else ()))
        wanted = _ARGUMENT_COUNTS.get(parsed.kind, 1)
        is_counted = parsed.kind not in _NUMBERED or (
            parsed.arguments and all(map(str.isdigit, parsed.arguments)) and parsed.number
        )
        if len(parsed.arguments) == wanted and set(parsed.operands) <= set(names) and is_counted:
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


def is_present(wanted: Need, reference: Reference, case: Case, wrong: Array | None = None) -> Array | bool:
    """For the whole case, or call by call. `wrong` marks the wrong elements of each call, where that is known."""
    kind = wanted.kind
    positions = [reference.spec.names.index(name) for name in wanted.operands]
    given = case.operands[positions[0] if positions else 0]
    if kind in VALUES:
        marked = _marked(wanted, reference, case, positions)
        return False if marked is None else np.asarray(marked.reshape(case.count, -1).any(axis=1))
    if kind in (*FORMS, "tensor"):
        return given.form == kind
    if kind == "rule":
        return _meets_rule(wanted.arguments[0], reference, case)
    if kind == "single":
        return given.form != "omitted" and not given.shape
    if kind == "offset":
        return bool(placement(given.layout, given.shape)[1])  # a negative stride moves the first element too
    if kind in LAYOUTS:
        return bool(set(given.layout.kinds) - {"offset"}) if kind == "strided" else kind in given.layout.kinds
    if kind in LENGTHS:
        return _has_length(wanted, case, None if reference.spec.reduces else wrong)
    if kind == "mixed":
        dtypes = {case.operands[at].dtype.name for at in reference.spec.promoted if case.operands[at].is_tensor}
        return len(dtypes) > 1 and wanted.arguments[0] in dtypes
    if kind == "attribute":
        return _has_attribute(wanted, case)
    rank = max(len(each.shape) for each in case.operands)
    if kind == "broadcast":
        return given.form != "omitted" and given.shape != edits.whole_shape(case)
    if kind == "rank":
        return rank >= wanted.number
    if kind == "empty":
        return any(not each.size for each in case.operands)
    return rank == 0 if kind == "rank0" else True


def without(wanted: Need, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
    """The case with a need taken out and as little else changed as can be, if there is a way."""
    kind = wanted.kind
    positions = [reference.spec.names.index(name) for name in wanted.operands]
    if kind in VALUES:
        return _without_values(wanted, reference, case, positions)
    if kind in FORMS:
        return edits.as_tensor(reference, case, positions[0])
    if kind in LAYOUTS:
        layout = case.operands[positions[0]].layout
        return edits.with_layout(case, positions[0], *([] if kind in ("strided", "offset") else [layout.without(kind)]))
    if kind == "mixed":
        plan = reference.plan(case)
        return edits.in_dtype(reference, case, reference.cell(case) if plan.verdict else plan.compute)
    if kind in ("broadcast", "single"):
        for position, given in enumerate(case.operands):
            if given.form != "omitted":
                case = edits.broadcast_out(
                    edits.as_tensor(reference, case, position) if given.form == "scalar" else case, position
                )
        return case
    if kind == "rank0":
        return edits.each_operand(case, lambda _, each: each.holding(each.data[:, None]) if each.is_tensor else each)
    if kind in _NUMBERED and not reference.spec.reduces:
        passing = wanted.number if kind in ("tail", "remainder") else 64 if kind == "between" else 1
        return _rechunked(case, passing, None if failure is None else failure.wrong)
    return None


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


def _meets_rule(rule: str, reference: Reference, case: Case) -> Array:
    """Where the dialect does not say which dtype a call is computed in, it may be that of any operand."""
    readings = [case]
    if reference.plan(case).verdict:
        dtypes = {case.operands[position].dtype for position in reference.spec.promoted}
        readings += [edits.in_dtype(reference, case, dtype) for dtype in dtypes]
    met = np.zeros(case.count, bool)
    for each in readings:
        met |= reference.expect(each).rules().get(rule, False)
    return met


def _has_attribute(wanted: Need, case: Case) -> bool:
    name, _, sort = wanted.arguments[0].partition("=")
    value = case.attributes.get(name)
    if value is None or value is False:
        return False
    if sort == "negative" and isinstance(value, tuple):
        return any(axis < 0 for axis in value)
    return sort == "given" or attribute_need(name, value) == wanted


def _has_length(wanted: Need, case: Case, wrong: Array | None) -> Array | bool:
    """A kernel's loop runs over all the elements, or over the last axis."""
    length, shape = edits.length_of(case), edits.whole_shape(case)
    if wanted.kind == "length":
        return length >= wanted.number
    loops = {length, shape[-1] if shape else 1} - {0}
    if wanted.kind in ("between", "multiple", "remainder"):
        return any(admits_length(wanted, each) for each in loops)
    if wrong is None or not length:
        return any(position_mask(wanted, each).any() for each in loops)
    inside = [~(wrong.reshape(len(wrong), -1, each) & ~position_mask(wanted, each)).any(axis=(1, 2)) for each in loops]
    return np.asarray(np.any(inside, axis=0))


def _marked(wanted: Need, reference: Reference, case: Case, positions: list[int]) -> Array | None:
    """The elements that meet a need of values: of its operand or, for a relation, of the result."""
    if any(case.operands[position].form == "omitted" for position in positions):
        return None
    data = case.operands[positions[0]].data
    if wanted.kind in classes.BY_NAME:
        return classes.members(classes.BY_NAME[wanted.kind], data, value_dtype(reference, case, positions[0]))
    if wanted.kind == "exactly":
        text = wanted.arguments[1]
        if not exact.is_float(data) and text.lstrip("-").isdigit():
            return np.asarray(data == int(text)) if data.dtype != bool else None
        return np.asarray(exact.convert(data, FLOAT64) == float(text))
    if edits.whole_shape(case) is None:
        return None
    first, second = (exact.convert(case.aligned(position), FLOAT64) for position in positions)
    return np.asarray(first == second) if wanted.kind == "equal" else are_close(first, second)


def are_close(first: Array, second: Array) -> Array:
    with np.errstate(all="ignore"):
        is_near = np.isfinite(first) & (np.abs(first - second) <= np.maximum(np.abs(first), 0.1) / 64)
        return np.asarray(is_near | (first == second))


def exactly(name: str, value: Array) -> Need:
    return need("exactly", name, format_values(exact.convert(value, FLOAT64) if exact.is_float(value) else value)[0])


def _without_values(wanted: Need, reference: Reference, case: Case, positions: list[int]) -> Case | None:
    marked = _marked(wanted, reference, case, positions)
    if marked is None or case.operands[positions[-1]].dtype.kind == "bool":
        return None
    operands = list(case.operands)
    for position in positions:
        given = operands[position]
        mask = marked
        if len(positions) > 1:
            aligned = case.aligned(position)
            axes = tuple(axis for axis in range(1, marked.ndim) if aligned.shape[axis] == 1)
            mask = np.reshape(marked.any(axis=axes, keepdims=True), given.data.shape)
        # Rising with the position, which keeps bounds in order, and unlike any constant that a kernel looks for.
        plain = exact.convert(np.array([7 + 4 * position]), given.dtype)
        operands[position] = given.holding(np.where(mask, plain, given.data))
    return case.with_operands(operands)


def _rechunked(case: Case, length: int, wrong: Array | None) -> Case | None:
    """The wrong elements, in vectors of a length at which the fault does not show."""
    shape = edits.whole_shape(case)
    if not shape or not edits.length_of(case):
        return None
    flat = (
        np.flatnonzero(wrong)
        if wrong is not None
        else np.arange(0, case.count * edits.length_of(case), edits.length_of(case))
    )
    flat = flat[:: -(-len(flat) * length // _MOST_RECHUNKED)]
    places = np.unravel_index(np.repeat(flat[:, None], length, axis=1), (case.count, *shape))
    return edits.gathered(case, places, (length,))
