"""A spec: all that the engine knows of an op."""

import keyword
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from conformance import limits
from conformance.errors import suggestion
from conformance.names import dtype_name
from conformance.spec import expression
from conformance.spec.dialect import OPEN, REFUSE
from conformance.spec.expression import Apply, Expression
from conformance.yamlfile import AnyCase, AnyCaseKeys, DTypeNames, OneOrMore, Place, PlacedError, Strict, Words


def _parse(text: Any) -> Expression:
    if not isinstance(text, str):
        raise ValueError(f"expected an expression. {expression.QUOTES_HINT}")
    return expression.parse_expression(text)


Formula = Annotated[Any, PlainValidator(_parse), WithJsonSchema({"type": ["string", "number", "boolean"]})]
Formulas = Annotated[tuple[Formula, ...], OneOrMore, Field(min_length=1, max_length=limits.ALTERNATIVES)]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$", max_length=64)]
AttributeType = Literal["axis", "axes", "flag", "dtype"]

VALUE_RULE = "value"
EXAMPLE_KEYS = ("result", "dialect")
_ONLY_OPTION = "default"


class OperandSpec(Strict):
    dtypes: Annotated[DTypeNames, Field(min_length=1)]
    forms: Annotated[tuple[Literal["tensor", "scalar", "omitted"], ...], Words] = ("tensor",)
    default: Formula = None
    """The value of an omitted operand."""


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
    def _check(self) -> "Special":
        if self._ways > 1 or not (self._ways or self.default):
            raise PlacedError("give one of `value`, `any_of` and `options`, or `default: open` or `default: refuse`")
        for name in self.options.keys() & {OPEN, REFUSE}:
            raise PlacedError(f"the name '{name}' is taken: a dialect may pick it for any rule", "options", name)
        if self.default_pick not in (picks := [*self.choices, OPEN, REFUSE]):
            raise PlacedError(f"unknown option '{self.default}'. {suggestion(self.default, picks)}", "default")
        return self


class Spec(Strict):
    format: int = Field(1, ge=1, le=1)
    op: Identifier
    aliases: Annotated[tuple[str, ...], Words] = ()
    """Other names that the command line accepts."""
    summary: str = ""
    operands: dict[Identifier, OperandSpec] = Field(min_length=1, max_length=limits.OPERANDS)
    attributes: dict[Identifier, Annotated[AttributeType, AnyCase]] = {}
    shape: Formula
    """`broadcast(x, y)`, an operand's name, or `reduce(x, axis, keepdims)`."""
    dtype: Formula
    """`promote(x, y)`, an operand's name, a dtype, or an attribute that holds one."""
    compute: Formula = None
    """`promote(...)` of the operands that are converted to one dtype. The default is `dtype`'s, or else all."""
    let: dict[Identifier, Formula] = Field({}, max_length=limits.SPEC_ENTRIES)
    """Names for expressions. Each may use those before it."""
    value: Formula
    special: tuple[Special, ...] = Field((), max_length=limits.SPEC_ENTRIES)
    examples: tuple[dict[str, Any], ...] = Field((), max_length=limits.EXAMPLES)
    """Operands and attributes by name, and `result`: a tensor, a list of allowed ones, `refused` or `open`."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.operands)

    @cached_property
    def reduces(self) -> bool:
        return isinstance(self.shape, Apply) and self.shape.function == "reduce"

    @cached_property
    def promoted(self) -> tuple[int, ...]:
        """The positions of the operands that are converted to one dtype. The others keep their own."""
        named = self._arguments(self.compute, "promote") or self._arguments(self.dtype, "promote") or self.names
        return tuple(position for position, name in enumerate(self.names) if name in named)

    @property
    def dtypes(self) -> tuple[str, ...]:
        """Those that have a cell."""
        return self.operands[self.names[self.promoted[0]]].dtypes

    def attribute_of_type(self, *types: str) -> str | None:
        return next((name for name, kind in self.attributes.items() if kind in types), None)

    def formulas(self) -> Iterator[tuple[Place, Expression]]:
        """Every expression that gives values, with its place in the file."""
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

    @staticmethod
    def _arguments(formula: Any, function: str) -> tuple[Expression, ...]:
        return formula.arguments if isinstance(formula, Apply) and formula.function == function else ()

    @model_validator(mode="after")
    def _check(self) -> "Spec":
        self._check_dtype()
        self._check_operands()
        self._check_shape()
        functions = {**expression.FUNCTIONS, **(expression.REDUCTIONS if self.reduces else {})}
        sizes: dict[str, expression.Size] = {}
        terms = 0
        for place, formula in self.formulas():
            try:
                known = () if place[0] == "operands" else (*self.names, *sizes)
                expression.check_expression(formula, known, functions, self.names)
                size = expression.checked_size(formula, sizes)
            except ValueError as error:
                raise PlacedError(str(error), *place) from None
            if (terms := terms + size.terms) > limits.SPEC_TERMS:
                raise PlacedError(f"the spec is past the limit of {limits.SPEC_TERMS:,} terms in all", *place)
            if place[0] == "let":
                sizes[str(place[1])] = size
        return self

    def _check_operands(self) -> None:
        taken = set(keyword.kwlist)
        for key, names in (("operands", self.names), ("attributes", self.attributes), ("let", self.let)):
            for name in names:
                if name in taken or name.lower() in (*expression.CONSTANTS, *(EXAMPLE_KEYS if key != "let" else ())):
                    raise PlacedError(f"the name '{name}' is taken", key, name)
                taken.add(name)
        for name, operand in self.operands.items():
            if ("omitted" in operand.forms) != (operand.default is not None):
                raise PlacedError("the form `omitted` and a `default` go together", "operands", name)
        if "tensor" not in self.operands[self.names[self.promoted[0]]].forms:
            raise PlacedError("this operand must have the form `tensor`", "operands", self.names[self.promoted[0]])

    def _check_shape(self) -> None:
        if self.reduces:
            wanted = (*self.names, self.attribute_of_type("axis", "axes"), self.attribute_of_type("flag"))
            if len(self.names) != 1 or self.shape.arguments != tuple(name for name in wanted if name):
                raise PlacedError("expected reduce(OPERAND, AXIS, KEEPDIMS), with attributes of those types", "shape")
        elif set(self._arguments(self.shape, "broadcast") or [self.shape]) != set(self.names):
            raise PlacedError(f"expected broadcast({', '.join(self.names)}) or reduce(...)", "shape")
        for name, kind in self.attributes.items():
            if name not in (self._arguments(self.shape, "reduce") if kind != "dtype" else [self.dtype]):
                raise PlacedError("neither `shape` nor `dtype` uses this attribute", "attributes", name)

    def _check_dtype(self) -> None:
        for key in ("dtype", "compute"):
            formula = getattr(self, key)
            if isinstance(formula, str) and key == "dtype":
                if formula not in self.names and self.attributes.get(formula) != "dtype":
                    try:
                        dtype_name(formula)
                    except ValueError as error:
                        raise PlacedError(str(error), key) from None
            elif formula is not None:
                arguments = self._arguments(formula, "promote")
                if not arguments or set(arguments) - set(self.names):
                    raise PlacedError(f"expected promote(...) of operands: {', '.join(self.names)}", key)
