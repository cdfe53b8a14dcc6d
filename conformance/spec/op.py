"""A spec: all that the engine knows of an op."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, WithJsonSchema, model_validator

from conformance import limits
from conformance.errors import suggestion
from conformance.model.case import Case, Operand, single_call
from conformance.model.dtypes import BY_NAME, DType
from conformance.model.layout import Shape
from conformance.names import dtype_name
from conformance.spec import expression
from conformance.spec.accuracy import Accuracy
from conformance.spec.attribute import Attribute
from conformance.spec.checks import check_output
from conformance.spec.dialect import OPEN, REFUSE
from conformance.spec.expression import Apply, Expression
from conformance.spec.fields import Formula, parse_formula
from conformance.spec.geometry import Geometry
from conformance.spec.program import Program
from conformance.spec.scoping import Scoping
from conformance.spec.signature import Pattern, Signature, make_signature, parse_pattern
from conformance.spec.sizes import size_of
from conformance.yamlfile import AnyCase, AnyCaseKeys, DTypeNames, OneOrMore, Place, PlacedError, Strict, Words


def _as_names(given: Any) -> Any:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def _parse_pattern(text: Any) -> Pattern:
    # Without quotes, YAML reads it as a list.
    return parse_pattern(f"[{', '.join(map(str, text))}]" if isinstance(text, list) else str(text))


def _parse_shape(text: Any) -> Expression | Pattern:
    return _parse_pattern(text) if isinstance(text, list) or str(text).lstrip().startswith("[") else parse_formula(text)


Formulas = Annotated[tuple[Formula, ...], OneOrMore, Field(min_length=1, max_length=limits.ALTERNATIVES)]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$", max_length=64)]
_SHAPE_SCHEMA = WithJsonSchema({"type": ["string", "array"]})

OperandShape = Annotated[Any, PlainValidator(_parse_pattern), _SHAPE_SCHEMA]
ResultShape = Annotated[Any, PlainValidator(_parse_shape), _SHAPE_SCHEMA]

FORMAT = 2
VALUE_RULE = "value"
_ONLY_OPTION = "default"
_PASSED_ON = {
    "where": slice(1, None),
    expression.ELEMENT: slice(1),
    expression.FOR: slice(2, None),
    **dict.fromkeys(("least", "greatest", "min", "max"), slice(None)),
}


class OperandSpec(Strict):
    dtypes: Annotated[DTypeNames, Field(min_length=1)]
    forms: Annotated[tuple[Literal["tensor", "scalar", "omitted"], ...], Words] = ("tensor",)
    default: Formula = None
    """The value of an omitted operand."""
    shape: OperandShape = None
    """Its dimensions, as in "[..., m, k]". The default is "[...]": any shape that broadcasts with the others'."""
    range: Annotated[tuple[Formula, ...], Field(min_length=2, max_length=2)] | None = None
    """Its least and its greatest valid value, as in [0, n - 1]. Others are tested if a rule `invalid-NAME` is given."""
    sorted: bool = False
    """It ascends along its last axis, with any NaN at the end. No other call is made."""


class Special(Strict):
    """A rule for the elements that meet a condition. The first rule that applies to an element gives its value."""

    rule: Annotated[str, AnyCase]
    says: str = ""
    """The rule in words, for findings to cite."""
    when: Formula
    dtypes: DTypeNames = ()
    """The dtypes that it applies to. The default is all."""
    results: DTypeNames = ()
    """The dtypes of the result that it applies to, for an op that has a dtype attribute. The default is all."""
    value: Formula = None
    any_of: Formulas | None = None
    options: Annotated[dict[str, Formulas], AnyCaseKeys] = {}
    """What a dialect may pick from. Each is one allowed value, or a list of them."""
    ways: Annotated[tuple[str, ...], Words] = Field((), max_length=limits.ALTERNATIVES)
    """In place of options: words, which expressions compare the rule's name with, as in nan_rank == "last"."""
    default: Annotated[str, AnyCase] = ""
    """The pick of a dialect that says nothing: an option, `open` or `refuse`. The default is the first option."""
    probe: dict[str, Any] = {}
    """Operands and attributes of a call that tells its options apart. Backends' answers to it are set side by side."""

    @cached_property
    def choices(self) -> dict[str, tuple[Expression, ...]]:
        if self.ways:
            return dict.fromkeys(self.ways, ())
        return self.options or ({_ONLY_OPTION: self.any_of or (self.value,)} if self._keys_given else {})

    @property
    def named_options(self) -> tuple[str, ...]:
        return self.ways or tuple(self.options)

    @property
    def name(self) -> str:
        """In expressions."""
        return self.rule.replace("-", "_")

    @property
    def is_question(self) -> bool:
        """Whether a dialect has a say. A rule that just gives a value holds in every dialect, whatever its name."""
        return bool(self.named_options or self.default)

    def applies(self, compute: str, result: str) -> bool:
        return compute in (self.dtypes or [compute]) and result in (self.results or [result])

    @property
    def default_pick(self) -> str:
        return self.default or next(iter(self.choices))

    @property
    def _keys_given(self) -> int:
        return (self.value is not None) + bool(self.any_of) + bool(self.options) + bool(self.ways)

    @model_validator(mode="after")
    def _check(self) -> Special:
        if self._keys_given > 1 or not (self._keys_given or self.default):
            raise PlacedError("give one of `value`, `any_of`, `options` and `ways`, or `default: open` or `refuse`")
        for name in {*self.named_options} & {OPEN, REFUSE}:
            place = ("ways",) if self.ways else ("options", name)
            raise PlacedError(f"the name '{name}' is taken: a dialect may pick it for any rule", *place)
        if self.default_pick not in (picks := [*self.choices, OPEN, REFUSE]):
            raise PlacedError(f"unknown option '{self.default}'. {suggestion(self.default, picks)}", "default")
        return self


class ResultSpec(Strict):
    """What gives one result. An op that has several states under each what differs from the rest."""

    shape: ResultShape = None
    """Dimensions as in "[..., m, n]"; or `broadcast(x, y)`, an operand's name, or `reduce(x, axis, keepdims)`."""
    index: Annotated[tuple[Identifier, ...], BeforeValidator(_as_names)] = ()
    """The names of an element's place in the result's dimensions. The default is i and j."""
    dtype: Formula = None
    """`promote(x, y)`, an operand's name, a dtype, or an attribute that holds one."""
    value: Formula = None
    special: tuple[Special, ...] = Field((), max_length=limits.SPEC_ENTRIES)


class Spec(ResultSpec):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    op: Identifier
    aliases: Annotated[tuple[str, ...], Words] = ()
    """Other names that the command line accepts."""
    summary: str = ""
    operands: dict[Identifier, OperandSpec] = Field(min_length=1, max_length=limits.OPERANDS)
    presumed: DTypeNames = ()
    """Dtypes beyond the usual that a backend is taken to claim, if it names none."""
    attributes: dict[Identifier, Attribute] = Field({}, max_length=limits.SPEC_ENTRIES)
    sizes: dict[Identifier, Formula] = Field({}, max_length=limits.SPEC_ENTRIES)
    """What some dimensions must be, as in {channels: groups * c}. No other call is made."""
    typical: tuple[dict[Identifier, Any], ...] = Field((), max_length=limits.SPEC_ENTRIES)
    """Calls as real models make them: each has the sizes of some dimensions, and perhaps attributes."""
    compute: Formula = None
    """`promote(...)` of the operands that are converted to one dtype. The default is `dtype`'s, or else all."""
    let: dict[Identifier, Formula] = Field({}, max_length=limits.NAMED_EXPRESSIONS)
    """Names for expressions. Each may use those before it."""
    accuracy: Accuracy | None = None
    """How far a float result may be from the true `value`. Without it, bounds are passed through each step."""
    results: dict[Identifier, ResultSpec] = Field({}, min_length=2, max_length=limits.OPERANDS)
    """For an op that returns a tuple: each of its parts, in order."""
    examples: tuple[dict[str, Any], ...] = Field((), max_length=limits.EXAMPLES)
    """Operands and attributes by name, and `result`: a tensor, a list of allowed ones, `refused` or `open`."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.operands)

    @property
    def program(self) -> Program | None:
        """In place of `value`, where a Python function defines the op."""
        return None

    @cached_property
    def summed(self) -> list[str]:
        """The dimensions that some reduction runs along."""
        sizes = [size for each in self.outputs[0].scoping.reductions.values() for size in each.loops.values()]
        return [name for name in self.signature.dimensions if any(name in expression.names_in(each) for each in sizes)]

    @cached_property
    def outputs(self) -> tuple[Spec, ...]:
        """For each result, a spec that has just that one."""
        shared = {key: getattr(self, key) for key in Spec.model_fields if key != "results"}
        promotes = (each.dtype for each in (self, *self.results.values()) if _arguments(each.dtype, "promote"))
        shared["compute"] = self.compute or next(promotes, None)
        outputs = []
        for each in self.results.values():
            own = {key: getattr(each, key) for key in each.model_fields_set}
            fields: dict[str, Any] = shared | own | {"special": (*each.special, *self.special)}
            outputs.append(Spec.model_construct(**fields))
        return tuple(outputs) or (self,)

    @cached_property
    def signature(self) -> Signature:
        """With its first result."""
        if self.results:
            return self.outputs[0].signature
        patterns = {name: each.shape for name, each in self.operands.items()}
        signature = make_signature(patterns, self.attributes, self._written_shape, self.index, self.promoted[0])
        return replace(signature, sizes=tuple(self.sizes.items()))

    @property
    def _written_shape(self) -> Expression | Pattern:
        """With the names under `let` written out."""
        if not isinstance(self.shape, Pattern):
            return self.shape  # type: ignore[no-any-return]
        try:
            sizes = list(self.shape.dimensions)
            for name, formula in reversed(self.let.items()):
                sizes = [expression.written_out(each, {name: formula}) for each in sizes]
        except ValueError as error:
            raise PlacedError(str(error), "shape") from None
        return replace(self.shape, dimensions=tuple(sizes))

    @cached_property
    def scoping(self) -> Scoping:
        """Filled as the spec is checked."""
        return Scoping(self.signature, self.names, self.attributes, {each.name: each.ways for each in self.conventions})

    @cached_property
    def conventions(self) -> list[Special]:
        """The rules that have `ways`."""
        return [each for each in self.special if each.ways]

    @cached_property
    def independent(self) -> tuple[int, ...]:
        """The positions of the operands whose dtype has nothing to do with the cell's, as that of indices has not."""
        others = [(at, each) for at, each in enumerate(self.operands.values()) if at not in self.promoted]
        return tuple(
            at
            for at, each in others
            if {*each.dtypes}.isdisjoint(self.dtypes) or (each.range and each.dtypes != self.dtypes)
        )

    @cached_property
    def promoted(self) -> tuple[int, ...]:
        """The positions of the operands that are converted to one dtype. The others keep their own."""
        first = self.outputs[0]
        named = _arguments(first.compute, "promote") or _arguments(first.dtype, "promote") or self.names
        return tuple(position for position, name in enumerate(self.names) if name in named)

    @property
    def dtypes(self) -> tuple[str, ...]:
        """Those that have a cell."""
        return self.operands[self.names[self.promoted[0]]].dtypes

    @property
    def result_dtype(self) -> DType | None:
        """Where it is always the same."""
        is_fixed = isinstance(self.dtype, str) and self.dtype not in (*self.names, self.target)
        return BY_NAME[dtype_name(self.dtype)] if is_fixed else None

    @cached_property
    def target(self) -> str:
        """The attribute that holds a dtype, if there is one."""
        return next((name for name, each in self.attributes.items() if each.type == "dtype"), "")

    @cached_property
    def is_approximate(self) -> bool:
        """Whether its results on floats are intervals."""
        return bool(self.accuracy) or any(
            each.scoping.functions & expression.APPROXIMATE
            or any(call.spec.is_approximate for call in each.scoping.calls.values())
            for each in self.outputs
        )

    @cached_property
    def accumulates(self) -> bool:
        """Whether an element of its result has many terms."""
        return self.is_approximate and not self.signature.is_elementwise

    @cached_property
    def rules(self) -> tuple[Special, ...]:
        """The special cases of every result, after those that operands imply."""
        if self.results:
            return tuple(rule for each in self.outputs for rule in each.rules)
        implied = [rule for name, each in self.operands.items() for rule in _implied_rules(name, each)]
        return (*(each for each in implied if each.rule not in {own.rule for own in self.special}), *self.special)

    @cached_property
    def selected(self) -> set[str]:
        """The operands whose elements the value may pass on as they are."""

        def within(formula: Expression) -> set[str]:
            if not isinstance(formula, Apply):
                return within(self.let[formula]) if formula in self.let else {str(formula)}
            passed = formula.arguments[_PASSED_ON.get(formula.function, slice(0))]
            return set().union(*map(within, formula.arguments if formula in self.scoping.calls else passed))

        return within(self.outputs[0].value) & set(self.names)

    @cached_property
    def moves(self) -> bool:
        """Whether it gives elements of its operands at other places."""
        return bool(self.signature.result_axes or self.signature.per_axis) and bool(self.selected)

    @cached_property
    def reads_result(self) -> bool:
        """Whether some rule judges what the backend gave as a whole."""
        return self.scoping.has_result and expression.RESULT in self.scoping.used

    def own_dtype(self, position: int, cell: DType) -> DType:
        """The dtype of an operand in a cell's unmixed calls."""
        allowed = self.operands[self.names[position]].dtypes
        return plainest_dtype(allowed) if position in self.independent or cell.name not in allowed else cell

    def call(self, operands: Sequence[Operand], attributes: Mapping[str, Any]) -> Case:
        return single_call(self.op, operands, attributes, len(self.outputs))

    def plain_attributes(self, shape: Shape, given: Mapping[str, Any] = {}) -> dict[str, Any]:
        """For a leading operand of that shape, with any that are given. A dtype is None."""
        signature = self.signature
        plain = {
            name: each.assembled([each.plainest] * each.entry_count(len(shape)))
            for name, each in self.attributes.items()
        }
        plain |= {name: view.plainest(shape) for name, view in signature.views}
        plain |= {usual if given.get(other) is not None else other: None for usual, other in signature.either}
        return plain | ({signature.axis: -1} if signature.axis and not signature.merges_axes else {}) | dict(given)

    def terms(self, geometry: Geometry) -> int:
        """The most values that one expression has in a call. A matrix product has m * k * n."""
        numbers = geometry.numbers()
        widest = [math.prod(max(size_of(size, numbers), 1) for size in each) for each in self.scoping.widest]
        return math.prod(geometry.leading or ()) * max(*widest, math.prod(geometry.core))

    def names_read(self, formula: Expression) -> set[str]:
        """With each name under `let` written out."""
        names = expression.names_in(formula) & self.scoping.named.keys()
        return set().union(*(self._read_by.get(name, {name}) for name in names))

    @cached_property
    def _read_by(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for name, formula in self.let.items():
            inner = expression.names_in(formula) & self.scoping.named.keys()
            found[name] = set().union(*(found.get(each, {each}) for each in inner))
        return found

    def functions_in(self, formula: Expression) -> set[str]:
        """With each name under `let` written out."""
        if isinstance(formula, Apply):
            return {formula.function}.union(*map(self.functions_in, formula.arguments))
        return self.functions_in(self.let[formula]) if isinstance(formula, str) and formula in self.let else set()

    def reads_only_values(self, formula: Expression) -> bool:
        """Whether an expression has nothing of a call's sizes, attributes or indices."""
        if isinstance(formula, Apply) and formula in self.scoping.reductions:
            return self.reads_only_values(formula.arguments[0])  # the dimensions that it runs along are not read
        if isinstance(formula, Apply):
            return all(map(self.reads_only_values, formula.arguments))
        if formula in self.let:
            return self.reads_only_values(self.let[formula])
        return self.names_read(formula) <= set(self.names)

    def formulas(self) -> Iterator[tuple[Place, Expression]]:
        """Every expression that gives values of a spec with one result, with its place."""
        for name, operand in self.operands.items():
            if operand.default is not None:
                yield ("operands", name, "default"), operand.default
        yield from ((("let", name), formula) for name, formula in self.let.items())
        yield ("value",), self.value
        for index, special in enumerate(self.special):
            yield ("special", index, "when"), special.when
            for option, formulas in special.choices.items():
                key: Place = ("options", option) if special.options else ("any_of" if special.any_of else "value",)
                yield from ((("special", index, *key), formula) for formula in formulas)

    def place_in_file(self, result: int, place: Place) -> Place:
        """Of a place in one of `outputs`."""
        if not self.results or not place:
            return place
        name, own = list(self.results.items())[result]
        if place[0] == "special" and int(place[1]) >= len(own.special):
            return ("special", int(place[1]) - len(own.special), *place[2:])
        is_own = place[0] in own.model_fields_set or getattr(self, str(place[0])) is None
        return ("results", name, *place) if is_own else place

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Spec:
        """The context finds the specs of other ops."""
        for index, each in enumerate(self.outputs):
            try:
                check_output(each, info.context or (lambda _: None))
            except PlacedError as error:
                raise PlacedError(str(error), *self.place_in_file(index, error.place)) from None
        used = {name for each in self.outputs for name in each.scoping.used}
        for name in self.attributes.keys() - used:
            raise PlacedError("no shape, dtype or expression uses this attribute", "attributes", name)
        return self


def _arguments(formula: Any, function: str) -> tuple[Expression, ...]:
    return formula.arguments if isinstance(formula, Apply) and formula.function == function else ()


def plainest_dtype(names: Sequence[str]) -> DType:
    return BY_NAME[next((each for each in ("int64", "float32", "int32") if each in names), names[0])]


def _implied_rules(name: str, operand: OperandSpec) -> Iterator[Special]:
    dimensions = list(operand.shape.dimensions) if operand.shape else []

    def rule(title: str, cause: str, when: Expression) -> Special:
        for dimension in dimensions:
            when = Apply("any", (when, dimension))
        says = f"{cause}, so the dialect says whether the call is refused."
        return Special.model_construct(rule=f"{title}-{name.lower()}", says=says, when=when, default=OPEN)

    if operand.range:
        low, high = operand.range
        is_inside = Apply("and", (Apply("<=", (low, name)), Apply("<=", (name, high))))
        yield rule("invalid", f"A value of {name} is outside its range", Apply("not", (is_inside,)))
    if operand.sorted and len(dimensions) == 1:
        following = f"{name}[index({dimensions[0]}) + 1]"
        when = parse_formula(f"not ({name} <= {following} or isnan({following}))")
        yield rule("unsorted", f"The values of {name} do not ascend", when)
