"""A cause: one fault of one op on one backend, with the triggers that are known to set it off."""

import hashlib
from dataclasses import dataclass, field
from typing import TypeVar

from conformance.baseline.model import Entry
from conformance.diagnose.conditions import Condition, condition
from conformance.diagnose.conditions.calls import InResult, UnderRule, WithAttribute
from conformance.diagnose.conditions.models import Conversion, Model, OtherOption, Predictive, WithinRule
from conformance.diagnose.conditions.operands import AsTensor, InForm, InLayout, MixedWith
from conformance.diagnose.conditions.shapes import AtLeast, OfLength
from conformance.diagnose.conditions.values import OfValues
from conformance.diagnose.instead import Instead
from conformance.diagnose.wrong_answers import AnswerLog
from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import DType
from conformance.result.model import Kind
from conformance.spec.signature import REDUCED

_LONG_VECTOR = 1000
_HIGH_RANK = 4
_Sort = TypeVar("_Sort", bound=Condition, covariant=True)
OF_RULES: tuple[type[Condition], ...] = (UnderRule, WithinRule, OtherOption)


@dataclass(frozen=True)
class Trigger:
    symptom: str
    conditions: tuple[Condition, ...]  # the one to take out first comes first

    def of(self, *classes: type[_Sort]) -> list[_Sort]:
        return [each for each in self.conditions if isinstance(each, classes)]

    def of_kind(self, *kinds: str) -> list[Condition]:
        return [each for each in self.conditions if each.kind in kinds]


@dataclass
class Witness:
    """A minimal case, and what must happen around it."""

    failure: Failure
    earlier: list[Case] = field(default_factory=list)
    later: list[Case] = field(default_factory=list)
    repeats: int = 1
    is_steady: bool = True
    is_confirmed: bool = True
    roomier: Failure | None = None  # for a map of the wrong elements


@dataclass(frozen=True)
class Known:
    """An entry of the baseline, or of the faults that come with a backend, in the engine's terms."""

    entry: Entry
    triggers: tuple[Trigger, ...]
    dtypes: frozenset[DType]
    is_upstream: bool


@dataclass
class Doubt:
    """A failure that was filed under a known fault, and that its entry does not predict."""

    source: str
    text: str
    witness: Witness
    trigger: Trigger | None = None  # where it was shrunk


@dataclass
class Cause:
    id: str
    kind: Kind
    triggers: list[Trigger]
    dtypes: set[DType]
    witness: Witness
    # Per trigger: what the backend does, where that was shown.
    insteads: list[Instead | None] = field(default_factory=list)
    circumstance: str = ""  # for a fault of state: when it shows, in words
    rate: float | None = None
    threshold: str = ""  # for a fault of large magnitudes: where it begins, in words
    log: AnswerLog = field(default_factory=AnswerLog)
    known: Known | None = None
    is_replayed: bool = False  # its entry's case still fails as the entry says
    doubts: list[Doubt] = field(default_factory=list)
    change: str = ""
    source: str = ""
    seconds: float = 0.0
    failing_calls: int = 0
    skipped_calls: int = 0

    @property
    def is_upstream(self) -> bool:
        return self.known is not None and self.known.is_upstream and not self.change

    @property
    def is_named_anew(self) -> bool:
        """Whether its entry's sentence is out of date. Other answers within the same triggers leave it true."""
        if self.known is None or not self.change:
            return self.known is None
        return not self.is_replayed or tuple(self.triggers) != self.known.triggers or self.dtypes != self.known.dtypes

    @property
    def is_red(self) -> bool:
        return self.known is None or bool(self.change)


def finding_id(op: str, backend: str, kind: str, features: list[str]) -> str:
    return hashlib.sha256("\n".join([op, backend, kind, *features]).encode()).hexdigest()[:10]


def kind_of(trigger: Trigger, is_converted: bool) -> Kind:
    """`is_converted`: experiments showed that a refusal with no conditions comes from converting an operand."""
    symptom, structure = trigger.symptom, _structure_family(trigger)
    if symptom in ("crash", "hang"):
        return "crash" if symptom == "crash" else "hang"
    if symptom in ("input-changed", "result-changed", "controls-changed", "out-of-bounds", "unwritten"):
        return "side-effect"
    if symptom == "misdeclared":
        return "shape"
    # Arithmetic in another dtype than the operands' own is a fault of values, unless it is their mix that brings it on.
    converts = (
        trigger.of(MixedWith) or trigger.of_kind("scalars-in") or (trigger.of(Conversion) and structure == "scalar")
    )
    if symptom == "dtype" or (converts and symptom != "shape"):
        return "promotion"
    is_of_shapes = symptom != "value" and structure in ("broadcast", "high-rank", "empty", "rank0", "rank")
    if symptom == "shape" or (is_of_shapes and not trigger.of(OfValues, Model)):
        return "shape"
    if symptom == "accepted" and trigger.of(UnderRule)[0].arguments[0] in ("invalid-axis", "repeated-axis"):
        return "shape"
    if symptom == "accepted":
        return "promotion" if trigger.of(UnderRule)[0].arguments[0] in ("promotion", "scalars", "computes") else "error"
    if symptom == "refused":
        scalars = {each.operands for each in trigger.of_kind("scalar")}
        is_of_scalars = all(each.operands in scalars for each in trigger.of(OfValues, AsTensor))
        if is_converted or (structure == "scalar" and scalars and is_of_scalars):
            return "promotion"
        is_unconditional = not trigger.conditions or (structure == "target" and len(trigger.conditions) == 1)
        return "missing-kernel" if is_unconditional else "error"
    return "error" if symptom == "invalid" else "value"


def features_of(trigger: Trigger, kind: Kind, minimal: Failure) -> list[str]:
    """The coarse features that go into an id: no operand, number or dtype, so that one cause has one id."""
    structure = _structure_family(trigger)
    if kind == "side-effect" or trigger.symptom == "misdeclared":
        return [trigger.symptom]
    if kind == "promotion" and structure in ("scalar", "mixed", "omitted"):
        return [structure]
    rule = [each.arguments[0] for each in trigger.of(*OF_RULES) if each.arguments != ("incompatible-shapes",)]
    family = _value_family(trigger)
    if family == "infinity" and minimal.wrong is not None and exact.is_nan(minimal.actual[minimal.wrong]).all():  # type: ignore[index]
        family = "nan"  # arithmetic that turns an infinity into NaN lets a NaN through too
    if minimal.expectation.plan.spec.accumulates:
        # Which values first push a sum past its bound is a matter of chance.
        family = {"infinity": "nan", "magnitude": "", "exactly": ""}.get(family, family)
    spec = minimal.expectation.plan.spec
    for usual, other in spec.signature.either:
        structure = structure.replace(f"{other}=", f"{usual}=")
    has_twins = spec.conventions or any(each.dimensions for each in spec.attributes.values())
    if has_twins and family and ("=" in structure or structure in ("rank", "loop")):
        structure = ""  # the values show it in several minimal calls, and which one is reached is a matter of chance
    return [structure, family, *rule, *(each.arguments[0] for each in trigger.of(InResult))]


def _structure_family(trigger: Trigger) -> str:
    if trigger.of(Predictive) and trigger.of_kind("size"):
        return ""  # a library picks its kernel by the product of the sizes, which many shapes reach
    kinds = {each.kind: each for each in trigger.conditions}
    if condition("rule", "incompatible-shapes") in trigger.conditions:
        return "broadcast"
    for kind in ("empty", "empty-result", "shared", *InLayout.KINDS, *InForm.KINDS, "mixed", "dtype"):
        if kind in kinds:
            # Where calls are compiled, a Python scalar is a graph constant.
            return {"stepped": "strided", "constant": "scalar", "empty-result": "empty"}.get(kind, kind)
    if "rank" in kinds and kinds["rank"].number >= _HIGH_RANK:
        return "high-rank"
    if kinds.keys() & {"broadcast", "single"}:
        return "broadcast"
    if "rank0" in kinds:
        return "rank0"
    axes = sorted(each.arguments[0] for each in trigger.of(WithAttribute) if not each.is_of_dtype)
    if axes:
        return " ".join(axes)
    longest = max((each.number for each in trigger.of_kind("length", "size")), default=0)
    if longest > _LONG_VECTOR:
        return "long"
    if "rank" in kinds:
        return "rank"
    # Ids are stored, and those of reductions take no account of ragged lengths.
    is_ragged = any(each.arguments[0] != REDUCED for each in trigger.of_kind("ragged"))
    if is_ragged or longest > 3 or len(trigger.of(OfLength)) > len(trigger.of(AtLeast)):
        return "loop"
    return "target" if "attribute" in kinds else ""


def _value_family(trigger: Trigger) -> str:
    of_values = trigger.of(OfValues, Model)
    family = next((each.family for each in of_values if not isinstance(each, OF_RULES) and each.kind != "range"), "")
    # A fault of arithmetic shows at all sorts of magnitudes.
    return "magnitude" if family in ("negative", "fraction", "large", "limit") else family
