"""One call for a user's own test: its operands, ready to pass, and the reference's verdict on a result."""

from functools import cached_property
from typing import Any

import numpy as np

from conformance.judge.compare import judge
from conformance.judge.text import actual_text, allowed_text
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.literal import format_operand
from conformance.model.memory import views_of
from conformance.reference.expectation import Reference
from conformance.spec.calls import format_call
from conformance.workers.outcome import Outcome, Run


class Example:
    """A call that its dialect defines. Make it with `function(*example.operands, **example.attributes)`."""

    def __init__(self, reference: Reference, case: Case) -> None:
        self.op = case.op
        self._reference, self._case = reference, case

    @cached_property
    def operands(self) -> tuple[Any, ...]:
        """Writable NumPy arrays, Python scalars, and None for an omitted operand."""
        pairs = zip(self._case.operands, views_of(self._case.operands), strict=True)
        return tuple(view if each.is_tensor else view.item() if each.form == "scalar" else None for each, view in pairs)

    @property
    def attributes(self) -> dict[str, Any]:
        """Such as `axis`, spelt as NumPy takes them."""
        return {name: each.numpy if isinstance(each, DType) else each for name, each in self._case.attributes.items()}

    @property
    def expected(self) -> Array | tuple[Array, ...]:
        """One allowed result. There may be others, such as the other zero, so judge with `verify`."""
        results = tuple(np.array(self._reference.expect(each).values[0, ...]) for each in self._case.each_output())
        return results if len(results) > 1 else results[0]

    def verify(self, result: Any) -> None:
        """Raises AssertionError if the result's dtype, shape or values are not allowed, or an operand was changed."""
        __tracebackhide__ = True  # for pytest
        outputs = self._case.each_output()
        results = result if len(outputs) > 1 else [result]
        if not isinstance(results, tuple | list) or len(results) != len(outputs):
            raise AssertionError(f"{self!r}\n  allowed   {len(outputs)} results\n  got       {result!r}")
        for case, values in zip(outputs, results, strict=True):
            if problem := self._wrong_result(case, np.asarray(values)) or self._changed_operand():
                allowed = allowed_text(self._reference.expect(case))
                raise AssertionError(f"{self!r}\n  allowed   {allowed}\n  got       {problem}")

    def __repr__(self) -> str:
        """Exact, and in the words that `conformance try` takes."""
        operands, attributes = format_call(self._reference.spec, self._case)
        return f"{self.op}({', '.join([*operands.values(), *(f'{k}={v}' for k, v in attributes.items())])})"

    def _wrong_result(self, case: Case, values: Array) -> str:
        if values.dtype not in [each.numpy for each in BY_NAME.values()]:
            return repr(values)
        outcome = Outcome([Run(0, 1, "returned", values[None])])
        for failure in judge(self._reference, case, outcome).failures:
            broken = f"\n  rule      {failure.rule}: {self._reference.citation(failure.rule)}" if failure.rule else ""
            return actual_text(failure) + broken
        return ""

    def _changed_operand(self) -> str:
        for name, given, passed in zip(self._reference.spec.names, self._case.operands, self.operands, strict=True):
            if given.is_tensor and passed.tobytes() != given.data.tobytes():
                return f"operand {name} was changed to {format_operand(Operand('tensor', passed[None]))}"
        return ""
