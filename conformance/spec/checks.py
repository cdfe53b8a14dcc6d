"""What must hold of a spec as a whole: its names, its dtypes, its sizes and its expressions."""

import keyword
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from conformance import limits
from conformance.errors import suggestion
from conformance.names import FLOATS, dtype_name
from conformance.spec import expression
from conformance.spec.accuracy import Accuracy
from conformance.spec.expression import Apply
from conformance.spec.scoping import FindOp
from conformance.yamlfile import Place, PlacedError

if TYPE_CHECKING:
    from conformance.spec.op import Spec

EXAMPLE_KEYS = ("result", "dialect")


def check_output(spec: Spec, find_op: FindOp) -> None:
    """Of a spec with one result. Raises PlacedError."""
    for key in ("shape", "dtype", "value"):
        if getattr(spec, key) is None:
            raise PlacedError("this key is required", key)
    _check_dtype(spec)
    _check_operands(spec)
    _check_names(spec)
    spec.scoping.find_op = find_op
    spec.scoping.used |= expression.names_in(spec.dtype) | {name for name, _ in spec.signature.views}
    spec.scoping.has_result &= expression.RESULT not in spec.let
    _check_sizes(spec)
    _check_typical(spec)
    _check_formulas(spec)
    try:
        if spec.accuracy:
            check_accuracy(spec, spec.accuracy)
    except PlacedError as error:
        raise PlacedError(str(error), "accuracy", *error.place) from None


def check_accuracy(spec: Spec, accuracy: Accuracy) -> None:
    """Raises PlacedError."""
    if spec.results or not spec.signature.is_elementwise:
        raise PlacedError("an accuracy is for an elementwise op with one result. The bounds of others are derived")
    if not set(spec.dtypes) & set(FLOATS):
        raise PlacedError("an accuracy is for an op on floats")
    for function in sorted(spec.functions_in(spec.value) & expression.FUNCTIONS.keys() - expression.OF_REALS):
        raise PlacedError(f"the op uses {function}(), so it has no true value to be near to")
    accuracy.check_names(spec.names, [*spec.let, *spec.attributes])


@contextmanager
def _at(place: Place) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PlacedError(str(error), *place) from None


def _check_dtype(spec: Spec) -> None:
    for key in ("dtype", "compute"):
        formula = getattr(spec, key)
        if isinstance(formula, str) and key == "dtype":
            with _at((key,)):
                _ = formula in (*spec.names, spec.target) or dtype_name(formula)
        elif formula is not None:
            is_promotion = isinstance(formula, Apply) and formula.function == "promote" and formula.arguments
            if not is_promotion or set(formula.arguments) - set(spec.names):
                raise PlacedError(f"expected promote(...) of operands: {', '.join(spec.names)}", key)


def _check_operands(spec: Spec) -> None:
    for name, operand in spec.operands.items():
        if ("omitted" in operand.forms) != (operand.default is not None):
            raise PlacedError("the form `omitted` and a `default` go together", "operands", name)
        if operand.sorted and len(operand.shape.dimensions if operand.shape else ()) != 1:
            raise PlacedError('a sorted operand has one dimension, as in "[n]"', "operands", name, "sorted")
    for name in sorted({*spec.presumed} - {*spec.dtypes}):
        raise PlacedError(f"the op does not take {name}", "presumed")
    leader = spec.names[spec.promoted[0]]
    if "tensor" not in spec.operands[leader].forms:
        raise PlacedError("this operand must have the form `tensor`", "operands", leader)


def _check_names(spec: Spec) -> None:
    taken, signature = set(keyword.kwlist), spec.signature
    dimensions = [*signature.dimensions, *filter(None, [signature.per_axis])]
    for key, names in (
        ("operands", spec.names),
        ("attributes", spec.attributes),
        ("shape", dimensions),
        ("index", signature.indices),
        ("let", spec.let),
        ("special", dict.fromkeys(each.name for each in spec.conventions)),
    ):
        for name in names:
            is_example_key = key in ("operands", "attributes") and name.lower() in EXAMPLE_KEYS
            if name in taken or name.lower() in expression.CONSTANTS or is_example_key:
                raise PlacedError(f"the name '{name}' is taken", key, *[name] * (key != "special"))
            taken.add(name)


def _check_sizes(spec: Spec) -> None:
    result, scoping = spec.signature.result, spec.scoping
    of_result = [result.leading] if spec.signature.per_axis else result.dimensions
    sizes: list[tuple[Place, expression.Expression]] = [(("shape",), each) for each in of_result]
    for name, size in spec.sizes.items():
        if name not in spec.signature.dimensions or spec.signature.takes_any_shape:
            raise PlacedError("expected a dimension of an op that names all of its own", "sizes", name)
        sizes.append((("sizes", name), size))
    ends = [(("operands", name, "range"), end) for name, each in spec.operands.items() for end in each.range or ()]
    for place, size in (*sizes, *ends):
        with _at(place):
            scoping.check_size(size, takes_reals=place[-1] == "range")
            scoping.axes_of(size)
            scoping.used |= expression.names_in(size)
            if spec.signature.per_axis and place[-1] == "range":
                raise ValueError('a range cannot stand beside an operand of shape "[*n]"')
    for rule in spec.rules[: len(spec.rules) - len(spec.special)]:
        scoping.axes_of(rule.when)


def _check_typical(spec: Spec) -> None:
    known = [*spec.signature.dimensions, *spec.attributes]
    if spec.typical and (spec.signature.takes_any_shape or not spec.signature.dimensions):
        raise PlacedError("this op takes any shape, so it gets those of real models already", "typical")
    for at, typical in enumerate(spec.typical):
        for name, value in typical.items():
            with _at(("typical", at, name)):
                if name not in known:
                    raise ValueError(f"this is no dimension, and no attribute. {suggestion(name, known)}")
                if name in spec.attributes:
                    spec.attributes[name].read(value)
                elif not str(value).isdecimal() or int(value) > limits.TENSOR_ELEMENTS:
                    raise ValueError(f"a size is a whole number, up to {limits.TENSOR_ELEMENTS:,}")


def _check_formulas(spec: Spec) -> None:
    sizes: dict[str, expression.Size] = {}
    scoping = spec.scoping
    for place, formula in spec.formulas():
        with _at(place):
            names = expression.names_in(formula)
            for name in names & scoping.named.keys() if place[0] == "operands" else ():
                raise ValueError(f"unknown name '{name}'. A default is made of numbers and constants")
            axes = scoping.axes_of(formula)
            size = expression.checked_size(formula, sizes)
        scoping.terms += expression.checked_size(formula, {}).terms  # what has a name is evaluated once
        if scoping.terms > limits.SPEC_TERMS:
            raise PlacedError(f"the spec is past the limit of {limits.SPEC_TERMS:,} terms in all", *place)
        if place[0] == "let":
            sizes[str(place[1])], scoping.named[str(place[1])] = size, axes
        scoping.used |= names
    for place, formula in spec.formulas() if spec.reads_result else ():
        is_needed_first = place == ("value",) or place[-1] == "when"
        if is_needed_first and expression.RESULT in spec.names_read(formula):
            raise PlacedError("only what a rule allows may depend on `result`", *place)
