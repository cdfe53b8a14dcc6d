"""Find the strictest working precision that each cell keeps to, which may be stricter than its dialect asks."""

from collections import Counter

import numpy as np

from conformance.judge.compare import Judgement
from conformance.model.case import Case
from conformance.model.dtypes import DType
from conformance.reference.expectation import Expectation, Reference
from conformance.reference.working_precision import options_for, precision_of, with_option

# A second reference costs as much as the first, so beyond the first cases of a cell a sample will do.
_FIRST_CASES, _SAMPLE_STEP = 40, 5


class StrictestPrecision:
    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._options: dict[DType, list[str]] = {}  # those that no call has broken yet
        self._cases: Counter[DType] = Counter()

    def add(self, case: Case, judgement: Judgement) -> None:
        """A case that fails is left to its finding."""
        if not (self._reference.spec.accumulates and judgement.elements) or judgement.failures:
            return
        case = case.each_output()[0]
        plan, run = self._reference.plan(case), judgement.outcome.runs[0]
        if plan.compute is not self._reference.cell(case) or run.values is None or plan.result is not plan.compute:
            return
        options = self._options.setdefault(plan.compute, list(options_for(plan.compute)))
        self._cases[plan.compute] += 1
        if self._cases[plan.compute] > _FIRST_CASES and self._cases[plan.compute] % _SAMPLE_STEP:
            return
        while len(options) > 1 and precision_of(stricter := with_option(plan, options[0])) != precision_of(plan):
            with np.errstate(all="ignore"):
                expectation = Expectation(stricter, case, self._reference.outline(plan, case))
                if expectation.wrong(run.values, run.first) is None:
                    return
            options.pop(0)

    def of(self, cell: DType) -> str:
        return next(iter(self._options.get(cell, ())), "")
