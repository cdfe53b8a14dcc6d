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
from conformance.spec import expression
from conformance.spec.accuracy import Accuracy
from conformance.spec.attribute import Attribute
from conformance.spec.checks import check_output
from conformance.spec.dialect import OPEN, REFUSE
from conformance.spec.expression import Apply, Expression
from conformance.spec.fields import Formula, parse_formula
from conformance.spec.geometry import Geometry, size_of
from conformance.spec.scoping import Scoping
from conformance.spec.signature import Pattern, Signature, make_signature, parse_pattern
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
    """Its least and its greatest valid value, as in [0, n - 1]. Only those are tested."""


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
    default: Annotated[str, AnyCase] = ""
    """The pick of a dialect that says nothing: an option, `open` or `refuse`. The default is the first option."""

    @cached_property
    def choices(self) -> dict[str, tuple[Expression, ...]]:
        return self.options or ({_ONLY_OPTION: self.any_of or (self.value,)} if self._ways else {})

    @property
    def is_question(self) -> bool:
        """Whether a dialect has a say. A rule that just gives a value holds in every dialect, whatever its name."""
        return bool(self.options or self.default)

    def applies(self, compute: str, result: str) -> bool:
        return compute in (self.dtypes or [compute]) and result in (self.results or [result])

    @property
    def default_pick(self) -> str:
        return self.default or next(iter(self.choices))

    @property
    def _ways(self) -> int:
        return (self.value is not None) + bool(self.any_of) + bool(self.options)

    @model_validator(mode="after")
    def _check(self) -> Special:
        if self._ways > 1 or not (self._ways or self.default):
            raise PlacedError("give one of `value`, `any_of` and `options`, or `default: open` or `default: refuse`")
        for name in self.options.keys() & {OPEN, REFUSE}:
            raise PlacedError(f"the name '{name}' is taken: a dialect may pick it for any rule", "options", name)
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
    attributes: dict[Identifier, Attribute] = Field({}, max_length=limits.SPEC_ENTRIES)
    sizes: dict[Identifier, Formula] = Field({}, max_length=limits.SPEC_ENTRIES)
    """What some dimensions must be, as in {channels: groups * c}. No other call is made."""
    typical: tuple[dict[Identifier, Any], ...] = Field((), max_length=limits.SPEC_ENTRIES)
    """Calls as real models make them: each has the sizes of some dimensions, and perhaps attributes."""
    compute: Formula = None
    """`promote(...)` of the operands that are converted to one dtype. The default is `dtype`'s, or else all."""
    let: dict[Identifier, Formula] = Field({}, max_length=limits.SPEC_ENTRIES)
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
        signature = make_signature(patterns, self.attributes, self.shape, self.index, self.promoted[0])
        return replace(signature, sizes=tuple(self.sizes.items()))

    @cached_property
    def scoping(self) -> Scoping:
        """Filled as the spec is checked."""
        return Scoping(self.signature, self.names, self.attributes)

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
        """The special cases of every result, after one for each operand that has a range."""
        if self.results:
            return tuple(rule for each in self.outputs for rule in each.rules)
        ranged = [(name, each) for name, each in self.operands.items() if each.range]
        return (*(_range_rule(name, each) for name, each in ranged), *self.special)

    @cached_property
    def selected(self) -> set[str]:
        """The operands whose elements the value may pass on as they are."""

        def within(formula: Expression) -> set[str]:
            if not isinstance(formula, Apply):
                return within(self.let[formula]) if formula in self.let else {str(formula)}
            passed = formula.arguments[_PASSED_ON.get(formula.function, slice(0))]
            return set().union(*map(within, formula.arguments if formula in self.scoping.calls else passed))

        return within(self.value) & set(self.names)

    def own_dtype(self, position: int, cell: DType) -> DType:
        """The dtype of an operand in a cell's unmixed calls."""
        allowed = self.operands[self.names[position]].dtypes
        return cell if cell.name in allowed else BY_NAME[allowed[0]]

    def call(self, operands: Sequence[Operand], attributes: Mapping[str, Any]) -> Case:
        return single_call(self.op, operands, attributes, len(self.outputs))

    def plain_attributes(self, rank: int) -> dict[str, Any]:
        """For an operand of that rank. A dtype is None."""
        plain = {
            name: each.assembled([each.plainest] * each.entry_count(rank)) for name, each in self.attributes.items()
        }
        return plain | ({self.signature.axis: -1} if self.signature.axis and not self.signature.merges_axes else {})

    def terms(self, geometry: Geometry) -> int:
        """The most values that one expression has in a call. A matrix product has m * k * n."""
        numbers = geometry.numbers()
        widest = [math.prod(max(size_of(size, numbers), 1) for size in each) for each in self.scoping.widest]
        return math.prod(geometry.leading or ()) * max(*widest, math.prod(geometry.core))

    def names_read(self, formula: Expression) -> set[str]:
        """With each name under `let` written out."""
        names = expression.names_in(formula) & self.scoping.named.keys()
        return {each for name in names for each in (self.names_read(self.let[name]) if name in self.let else [name])}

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


def _range_rule(name: str, operand: OperandSpec) -> Special:
    low, high = operand.range or ()
    when = Apply("not", (Apply("and", (Apply("<=", (low, name)), Apply("<=", (name, high)))),))
    for dimension in operand.shape.dimensions if operand.shape else ():
        when = Apply("any", (when, dimension))
    says = f"A value of {name} is outside its range, so the dialect says whether the call is refused."
    return Special.model_construct(rule=f"invalid-{name.lower()}", says=says, when=when, default=OPEN)
