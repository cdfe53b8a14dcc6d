"""Check a spec against its own examples, and that its expressions make sense for each of its dtypes."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.model import exact
from conformance.model.dtypes import BY_NAME, Array
from conformance.model.literal import format_tensor, parse_operand
from conformance.reference.accuracy import LimitedScope
from conformance.reference.allowed import with_dimensions
from conformance.reference.elements import ExpressionError
from conformance.reference.evaluate import Scope, Value
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, Expectation, Reference
from conformance.reference.frame import Frame
from conformance.reference.plan import Plan, unmixed_plan
from conformance.spec.calls import parse_written
from conformance.spec.catalog import SpecFile
from conformance.spec.checks import EXAMPLE_KEYS
from conformance.spec.dialect import Dialect, load_dialect
from conformance.spec.expression import Apply, Expression, Word
from conformance.spec.op import Spec, Special
from conformance.yamlfile import with_keys

_WORDS = {ANYTHING: "open", MUST_REFUSE: "refused"}
_SIZE = 3
_QUOTES_HINT = 'Inside { }, put quotes around a tensor, as in "int32 [1, 2]"'


def check_spec(read: SpecFile) -> None:
    spec = read.spec
    for index in range(len(spec.outputs)):
        _check_expressions(read, index)
        for at, rule in enumerate(spec.outputs[index].special):
            try:
                _check_probe(spec, index, rule)
            except (ValueError, ConformanceError) as error:
                raise read.file.error(str(error), spec.place_in_file(index, ("special", at, "probe"))) from None
    for index, example in enumerate(spec.examples):
        try:
            _check_example(spec, example)
        except (ValueError, ConformanceError) as error:
            raise read.file.error(str(error), ("examples", index, *getattr(error, "place", ()))) from None


class _Thorough(Scope):
    """Skips nothing that some call could reach, so that a senseless term shows whatever the operands are."""

    def _can_skip(self, mask: Array) -> bool:
        return False

    def _is_omitted(self, name: str) -> Array:
        return super()._is_omitted(name).reshape(1)

    def _apply(self, expression: Apply) -> Value:
        values = super()._apply(expression)
        return values.reshape(1) if any(isinstance(each, Word) for each in expression.arguments) else values


class _ThoroughlyApproximate(_Thorough, LimitedScope):
    pass


def _check_expressions(read: SpecFile, index: int) -> None:
    """Every expression of one result, and every option that some dialect might pick."""
    spec = read.spec.outputs[index]
    formulas = [(place, formula) for place, formula in spec.formulas() if place[0] != "let"]
    frame = Frame.uniform(spec, _SIZE)
    for plan in _plans(spec):
        compute = plan.compute
        elements = with_dimensions(spec, [np.array([0, 1, 1], each.dtype.numpy) for each in plan.types])
        operands = [np.broadcast_to(each, (_SIZE,) * each.ndim) for each in elements if each is not None]
        exact_scope = _Thorough(plan, operands, frame)
        scope = _ThoroughlyApproximate(plan, operands, frame) if plan.is_approximate else exact_scope
        for place, formula in formulas:
            if place[0] == "special" and not spec.special[int(place[1])].applies(compute.name, plan.result.name):
                continue
            try:
                with np.errstate(all="ignore"):
                    if place[-1] == "when":
                        exact_scope.applies(formula)
                    else:
                        _check_value(scope, formula)
            except ExpressionError as error:
                raise read.file.error(f"on {compute}: {error}", read.spec.place_in_file(index, place)) from None


def _plans(spec: Spec) -> Iterator[Plan]:
    """For each dtype of the computation, whatever a dialect says. Of those that an attribute may name, a few do."""
    usual = spec.attributes[spec.target].dtypes[:1] if spec.target else ()
    targets = dict.fromkeys(
        [*(usual or ("int32", "float32")), *(each.results[0] for each in spec.special if each.results)]
    )
    for cell in spec.dtypes:
        for target in targets if spec.target else [cell]:
            yield unmixed_plan(spec, Dialect("", []), BY_NAME[cell], BY_NAME[target])


def _check_value(scope: Scope, formula: Expression) -> None:
    values, result = scope.evaluate(formula), scope.plan.result
    scope.allowed(formula if scope.plan.accuracy else values)
    if result.kind == "integer" and not values.ndim and exact.is_float(values) and not float(values).is_integer():
        raise ExpressionError(f"{values} is no {result}; limit the rule to `dtypes: floating`")


def _check_probe(spec: Spec, result: int, rule: Special) -> None:
    if rule.probe:
        case = parse_written(spec, rule.probe).each_output()[result]
        if rule.rule not in Reference(spec, Dialect("", [])).expect(case).rules():
            raise ValueError("the rule does not apply to this call")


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
    case = parse_written(spec, example)
    reference = Reference(spec, dialect)
    shapes = [*(operand.shape for operand in case.operands), reference.geometry(case).shape or ()]
    if max(map(math.prod, shapes)) > limits.EXAMPLE_ELEMENTS:
        raise ValueError(f"past the limit of {limits.EXAMPLE_ELEMENTS:,} elements in an example")
    if spec.results and isinstance(stated, dict) and stated.keys() == spec.results.keys():
        for name, one in zip(spec.results, case.each_output(), strict=True):
            _check_result(reference.expect(one), stated[name])
    elif spec.results and str(stated).lower() not in _WORDS.values():
        raise ValueError(f"give each result by its name: {', '.join(spec.results)}")
    else:
        _check_result(reference.expect(case), stated)


def _check_result(expectation: Expectation, stated: Any) -> None:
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
