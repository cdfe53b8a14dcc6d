"""A dialect: one API family's answers to the questions on which families disagree."""

import os
from collections.abc import Iterator
from functools import cache, reduce
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from conformance import bundled
from conformance.errors import ConformanceError, suggestion
from conformance.names import dtype_name
from conformance.spec.accuracy import Accuracy
from conformance.spec.fields import Cited, op_names, per_dtype
from conformance.yamlfile import (
    AnyCase,
    AnyCaseKeys,
    DTypeNames,
    Strict,
    Words,
    YamlFile,
    keys_read_by,
)

OPEN, REFUSE = "open", "refuse"
SECTIONS = ("promotion", "scalars", "computes", "returns")  # the answers that are about dtypes


def _dtype_or(*words: str) -> AfterValidator:
    return AfterValidator(lambda word: word.lower() if word.lower() in words else dtype_name(word, words))


Options = Annotated[tuple[str, ...], Field(min_length=1), Words]
Outcome = Annotated[str, _dtype_or(OPEN, REFUSE)]
ScalarOutcome = Annotated[str, _dtype_or(OPEN, REFUSE, "tensor")]
ScalarKind = Literal["bool", "int", "float"]


class Pick(Cited):
    pick: Options
    """An option that the spec's rule names, or `open`, or `refuse`. With several, any of them is allowed."""

    dtypes: Annotated[dict[str, Options], AfterValidator(per_dtype)] = {}
    """Other picks for some dtypes or groups of dtypes."""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {"pick": data} if isinstance(data, str | list) else data

    def for_dtype(self, name: str) -> tuple[str, ...]:
        return self.dtypes.get(name, self.pick)


class PromotionException(Strict):
    dtypes: Annotated[DTypeNames, Field(min_length=2)]
    result: Outcome


class Promotion(Cited):
    """Tensors of several dtypes become the first dtype that they all widen to."""

    widens: Annotated[dict[str, DTypeNames], keys_read_by(dtype_name)] = {}
    exceptions: tuple[PromotionException, ...] = ()
    otherwise: Annotated[Literal["open", "refuse"], AnyCase] = "open"
    rank0: Annotated[Literal["tensor", "weak"], AnyCase] = "tensor"
    """`weak`: a 0-d tensor counts against a larger one only if it is of a higher kind."""
    host: Annotated[Literal["tensor", "open"], AnyCase] = "tensor"
    """`open`: nothing is promised for a host array of another dtype than the tensors."""


class Scalars(Cited):
    """Per tensor dtype and kind of Python scalar: `tensor` keeps the tensor's dtype. What is not listed is open."""

    table: Annotated[dict[str, Annotated[dict[ScalarKind, ScalarOutcome], AnyCaseKeys]], AfterValidator(per_dtype)]


class DTypeMap(Cited):
    table: Annotated[dict[str, Outcome], AfterValidator(per_dtype)]


class Returns(Cited):
    table: Annotated[dict[str, Outcome], AfterValidator(per_dtype)] = {}
    also: Annotated[dict[str, Annotated[str, AfterValidator(dtype_name)]], AfterValidator(per_dtype)] = {}
    """Per dtype of the result, a narrower one that will do as well."""
    floats_for_errors: bool = False
    """Where a rule refuses a call whose result would be of integers, any result of floats will do too."""


class Answers(Strict):
    promotion: Promotion | None = None
    scalars: Scalars | None = None
    computes: DTypeMap | None = None
    """The dtype in which operands of a promoted dtype are computed, where it is another."""
    returns: Returns | None = None
    """The result's dtype, per dtype that the spec gives, where it is another."""
    rules: Annotated[dict[str, Pick], AnyCaseKeys] = {}
    """Picks for the rules of specs, and for the engine's own: see `ENGINE_RULES`."""
    accuracy: Accuracy | None = None
    """In place of the specs' own. Outside `ops`, it is for the ops whose specs state one, or that its table lists."""

    def with_pick(self, rule: str, *options: str) -> Answers:
        return self.overlaid(Answers(rules={rule: Pick(pick=options)}))

    def overlaid(self, other: Answers) -> Answers:
        return Answers.model_construct(
            promotion=other.promotion or self.promotion,
            scalars=other.scalars or self.scalars,
            computes=other.computes or self.computes,
            returns=other.returns or self.returns,
            rules={**self.rules, **other.rules},
        )


# The questions that concern every op, and their options. The first is the default.
ENGINE_RULES = {
    "out-of-range-scalar": (OPEN, REFUSE, "wrap", "saturate", "exact"),
    "fractional-scalar": (OPEN, REFUSE, "truncate"),
    "inexact-scalar": ("rounded", "widened", "unrounded"),
    "scalar-rounding": ("either", "nearest"),
    "rounding": ("correct", "faithful"),
    "mixed-integers": ("promote", "exact"),
    "subnormals": ("keep", "may-flush"),
    "larger-operand": ("broadcast", OPEN, REFUSE),
    "incompatible-shapes": (REFUSE, OPEN),
    "invalid-axis": (REFUSE, OPEN),
    "repeated-axis": (OPEN, REFUSE),
    "rank0-axis": (OPEN, REFUSE),
    "no-axes": ("reduce-none", OPEN, REFUSE),
    "invalid-size": (OPEN, REFUSE),
    "omitted-operand": ("default", OPEN, REFUSE),
    "working-precision": ("float32-sums", "float32", "own", "tf32", "bfloat16"),
    "algorithm": ("direct", "transformed"),
}


class DialectFile(Answers):
    dialect: str = ""
    summary: str = ""
    extends: str = ""
    """A bundled dialect's name, or a path relative to this file."""
    inherited: Annotated[Literal["documented", "observed"], AnyCase] = "documented"
    """How the family stands to the picks that this file leaves to the dialect that it extends, or to the specs."""
    ops: dict[str, Answers] = {}
    """Answers that hold for one op, or for several named with commas between them."""


class Dialect:
    """A dialect with those that it extends, the most general first."""

    def __init__(
        self,
        name: str,
        layers: list[tuple[DialectFile, YamlFile, tuple[str, ...]]],
        narrows: dict[str, str] | None = None,
    ) -> None:
        self.name = name
        self.narrows = narrows or {}  # dtypes that a backend lacks, each with the one that it has instead
        self.layers = layers  # each with its file, and its place in that file
        self._accuracies: dict[tuple[str, str, bool], Accuracy | None] = {}

    def accuracy(self, op: str, dtype: str, has_own: bool = True) -> Accuracy | None:
        """The last that is stated for an op in a dtype. `has_own`: its spec states one too."""
        if (key := (op, dtype, has_own)) not in self._accuracies:
            stated = [
                scope.accuracy.for_op(op, dtype)
                for layer, scope in self._scopes(op)
                if scope.accuracy and (has_own or scope is not layer or scope.accuracy.published)
            ]
            self._accuracies[key] = next(filter(None, reversed(stated)), None)
        return self._accuracies[key]

    def _scopes(self, op: str) -> Iterator[tuple[DialectFile, Answers]]:
        """The most general first."""
        for layer, _, _ in self.layers:
            yield layer, layer
            yield from ((layer, answers) for ops, answers in layer.ops.items() if op in op_names(ops))

    def answers(self, op: str) -> Answers:
        """A dialect's general answer overrides what a dialect that it extends says of one op."""
        return reduce(Answers.overlaid, (scope for _, scope in self._scopes(op)), Answers())

    def is_observed(self, op: str, question: str) -> bool:
        """Whether the answer to a rule, to one of the `SECTIONS` or on accuracy is no promise of the family's."""
        for layer, _, _ in reversed(self.layers):
            for scope in [*(each for ops, each in reversed(layer.ops.items()) if op in op_names(ops)), layer]:
                if answer := scope.rules.get(question) or (
                    question in (*SECTIONS, "accuracy") and getattr(scope, question)
                ):
                    return bool(answer.observed)
            if layer.inherited == "observed":
                return True
        return False


def bundled_dialects() -> list[str]:
    return sorted(path.stem for path in bundled.DIALECTS.glob("*.yaml"))


@cache
def load_dialect(name: str) -> Dialect:
    """A bundled dialect."""
    if name not in bundled_dialects():
        raise ConformanceError(f"unknown dialect '{name}'. {suggestion(name, bundled_dialects())}")
    file = YamlFile(bundled.DIALECTS / f"{name}.yaml")
    return resolve_dialect(file.load(DialectFile), file)


def resolve_dialect(top: DialectFile, file: YamlFile, place: tuple[str, ...] = ()) -> Dialect:
    """Follow `extends` from a dialect that stands at some place in a file, such as a manifest."""
    layers = [(top, file, place)]
    while parent := layers[0][0].extends:
        _, child_file, child_place = layers[0]
        path = _find(parent, child_file.path.parent)
        if path is None:
            hint = suggestion(parent, bundled_dialects())
            raise child_file.error(f"unknown dialect '{parent}'. {hint}", (*child_place, "extends"))
        if any(path.samefile(seen.path) for _, seen, _ in layers):
            raise child_file.error(f"'{parent}' ends up extending itself", (*child_place, "extends"))
        parent_file = YamlFile(path)
        if not parent_file.data:
            raise parent_file.error("the file is empty")  # it would leave open all that it used to promise
        layers.insert(0, (parent_file.load(DialectFile), parent_file, ()))
    named = next((layer.dialect for layer, _, _ in reversed(layers) if layer.dialect), "custom")
    customised = not top.dialect and bool(top.model_fields_set - {"extends"})
    return Dialect(f"{named} (extended)" if customised else named, layers)


def _find(name: str, folder: Path) -> Path | None:
    if name.lower() in bundled_dialects():
        return bundled.DIALECTS / f"{name.lower()}.yaml"
    return folder / name if os.path.isfile(folder / name) else None
