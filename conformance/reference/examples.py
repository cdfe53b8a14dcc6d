"""Check a spec against its own examples, and that its expressions make sense for each of its dtypes."""

from typing import Any

import numpy as np

from conformance.errors import ConformanceError
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME
from conformance.model.literal import format_tensor, parse_operand
from conformance.reference.elements import ExpressionError
from conformance.reference.evaluate import Scope
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, Reference
from conformance.spec.calls import parse_call
from conformance.spec.catalog import SpecFile
from conformance.spec.dialect import load_dialect
from conformance.spec.op import Spec

_WORDS = {ANYTHING: "open", MUST_REFUSE: "refused"}


def check_spec(read: SpecFile) -> None:
    spec = read.spec
    _check_expressions(read)
    for index, example in enumerate(spec.examples):
        try:
            _check_example(spec, dict(example))
        except (ValueError, ConformanceError) as error:
            raise read.file.error(str(error), ("examples", index)) from None


def _check_expressions(read: SpecFile) -> None:
    spec = read.spec
    reference = Reference(spec, load_dialect("array-api"))
    for name in spec.dtypes:
        own = [BY_NAME[name if name in operand.dtypes else operand.dtypes[0]] for operand in spec.operands.values()]
        operands = tuple(Operand("tensor", np.array([[0, 1, 1]], dtype.numpy)) for dtype in own)
        target = spec.attribute_of_type("dtype")
        plan = reference.plan(Case(spec.op, operands, {target: BY_NAME[name]} if target else {}))
        if plan.verdict:
            continue
        scope = Scope(
            spec,
            [
                operand.data.astype(plan.compute.numpy) if at in spec.promoted else operand.data
                for at, operand in enumerate(operands)
            ],
            plan.compute,
            plan.result,
        )
        for place, formula in [(("value",), spec.value), *((("special",), rule.when) for rule in plan.rules)]:
            try:
                with np.errstate(all="ignore"):
                    values = scope.evaluate(formula)
            except ExpressionError as error:
                raise read.file.error(f"on {name}: {error}", place) from None
            if spec.reduces and place == ("value",) and values.size != 1:
                raise read.file.error(
                    "a reduction's value must reduce its operand, with least(), first() or the like", place
                )


def _check_example(spec: Spec, example: dict[str, Any]) -> None:
    stated = example.pop("result", None)
    if not stated:
        raise ValueError("an example needs a `result`")
    dialect = load_dialect(str(example.pop("dialect", "array-api")))
    attributes = {name: example.pop(name) for name in spec.attributes if name in example}
    expectation = Reference(spec, dialect).expect(parse_call(spec, example, attributes))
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
