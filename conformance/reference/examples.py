"""Check a spec against its own examples, and that its expressions make sense for each of its dtypes."""

import math
from typing import Any

import numpy as np

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.model import exact
from conformance.model.case import broadcast_shape
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.literal import format_tensor, parse_operand
from conformance.reference.elements import ExpressionError
from conformance.reference.evaluate import ThoroughScope
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, Reference
from conformance.reference.plan import result_dtype
from conformance.reference.promotion import OperandType
from conformance.spec.calls import parse_call
from conformance.spec.catalog import SpecFile
from conformance.spec.dialect import load_dialect
from conformance.spec.op import EXAMPLE_KEYS, Spec
from conformance.yamlfile import Place, with_keys

_WORDS = {ANYTHING: "open", MUST_REFUSE: "refused"}
_QUOTES_HINT = 'Inside { }, put quotes around a tensor, as in "int32 [1, 2]"'


def check_spec(read: SpecFile) -> None:
    spec = read.spec
    _check_expressions(read)
    for index, example in enumerate(spec.examples):
        try:
            _check_example(spec, example)
        except (ValueError, ConformanceError) as error:
            raise read.file.error(str(error), ("examples", index, *getattr(error, "place", ()))) from None


def _check_expressions(read: SpecFile) -> None:
    """Every expression, and every option that some dialect might pick."""
    spec = read.spec
    formulas = [(place, formula) for place, formula in spec.formulas() if place[0] != "let"]
    for compute, result in _signatures(spec):
        own = [
            compute if at in spec.promoted else BY_NAME[each.dtypes[0]]
            for at, each in enumerate(spec.operands.values())
        ]
        scope = ThoroughScope(spec, [np.array([[0, 1, 1]], dtype.numpy) for dtype in own], compute, result)
        for place, formula in formulas:
            if place[0] == "special" and not spec.special[int(place[1])].applies(compute.name, result.name):
                continue
            try:
                with np.errstate(all="ignore"):
                    values = scope.evaluate(formula)
                    _check_outcome(spec, place, values, result)
            except ExpressionError as error:
                raise read.file.error(f"on {compute}: {error}", place) from None


def _signatures(spec: Spec) -> list[tuple[DType, DType]]:
    """Each dtype of the computation with that of its result. Of the dtypes that an attribute may name, a few do."""
    computes = [BY_NAME[name] for name in spec.dtypes]
    if not spec.attribute_of_type("dtype"):
        types = [tuple(OperandType("tensor", each, False) for _ in spec.names) for each in computes]
        return [(each, result_dtype(spec, own, each)) for each, own in zip(computes, types, strict=True)]
    results = dict.fromkeys(["int32", "float32", *(each.results[0] for each in spec.special if each.results)])
    return [(each, BY_NAME[name]) for each in computes for name in results]


def _check_outcome(spec: Spec, place: Place, values: Array, result: DType) -> None:
    if spec.reduces and values.size != 1:
        raise ExpressionError("in a reduction, this must reduce the operand, with any(), least() or the like")
    if place[-1] == "when":
        return
    if result.kind == "integer" and not values.ndim and exact.is_float(values) and not float(values).is_integer():
        raise ExpressionError(f"{values} is no {result}; limit the rule to `dtypes: floating`")


def _check_example(spec: Spec, written: dict[str, Any]) -> None:
    names = [*spec.names, *spec.attributes, *EXAMPLE_KEYS]
    by_lower_case = {name.lower(): name for name in names}

    def known(key: str) -> str:
        if key.lower() not in by_lower_case:
            raise ValueError(f"unknown key. {suggestion(key, names)} {_QUOTES_HINT}")
        return key if key in names else by_lower_case[key.lower()]

    example = with_keys(written, known)
    stated = example.pop("result", None)
    if not stated:
        raise ValueError("an example needs a `result`")
    dialect = load_dialect(str(example.pop("dialect", None) or "array-api").lower())
    attributes = {name: example.pop(name) for name in spec.attributes if name in example}
    case = parse_call(spec, example, attributes)
    shapes = [operand.shape for operand in case.operands]
    if max(map(math.prod, [*shapes, broadcast_shape(shapes) or ()])) > limits.EXAMPLE_ELEMENTS:
        raise ValueError(f"past the limit of {limits.EXAMPLE_ELEMENTS:,} elements in an example")
    expectation = Reference(spec, dialect).expect(case)
    word = _WORDS.get(int(expectation.duties()[0]))
    for text in map(str, stated if isinstance(stated, list) else [stated]):
        if word or text.lower() in _WORDS.values():
            agrees = text.lower() == word
        else:
            values = parse_operand(text).data
            fits = values.dtype == expectation.dtype.numpy and values.shape[1:] == expectation.shape
            agrees = fits and expectation.wrong(values) is None
        if not agrees:
            raise ValueError(
                f"the example says {text}, but the spec gives {word or format_tensor(expectation.values[0, ...])}"
            )
