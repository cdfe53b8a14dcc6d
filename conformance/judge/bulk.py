"""Judge many small cases in one pass of the reference, whose cost for a small case is nearly all overhead."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from conformance.execute.outcome import Outcome
from conformance.judge.compare import Judgement, judge
from conformance.model.case import Case, Operand
from conformance.model.dtypes import Array
from conformance.reference.expectation import RETURN, Reference

_MOST_ELEMENTS = 2000  # of a case that is worth merging


def judge_all(reference: Reference, made: Sequence[tuple[Case, Outcome]]) -> list[Judgement]:
    """The merged pass can only clear a case. Any other is judged by itself."""
    groups: dict[int, list[tuple[Case, Array]]] = defaultdict(list)
    for case, outcome in made if not reference.spec.reduces else ():
        values = outcome.runs[0].values
        if values is not None and len(outcome.runs) == 1 and not outcome.effects and 0 < values.size <= _MOST_ELEMENTS:
            plan = reference.plan(case)
            shape, verdict, *_ = reference.outline(plan, case)
            if not verdict and values.shape[1:] == shape and values.dtype == plan.result.numpy:
                groups[id(plan)].append((case, values))
    cleared = {
        id(case): Judgement(len(values), values.size)
        for group in groups.values()
        if len(group) > 1
        for (case, values), is_clear in zip(group, _are_clear(reference, group), strict=True)
        if is_clear
    }
    return [cleared.get(id(case)) or judge(case, reference.expect(case), outcome) for case, outcome in made]


def _are_clear(reference: Reference, group: list[tuple[Case, Array]]) -> list[bool]:
    """Each element of each result becomes a call of its own."""
    actual = np.concatenate([values.reshape(-1) for _, values in group])
    starts = np.cumsum([0, *(values.size for _, values in group)]).tolist()
    first = group[0][0]
    operands = []
    for position, given in enumerate(first.operands):
        column = np.zeros(len(actual), given.data.dtype)
        for (case, values), start in zip(group, starts, strict=False) if given.form != "omitted" else ():
            column[start : start + values.size].reshape(values.shape)[...] = case.aligned(position)
        operands.append(Operand(given.form, column[:, None] if given.shape else column))
    expectation = reference.expect(first.with_operands(operands))
    if not expectation.has_values:
        return [False] * len(group)
    doubtful = expectation.duties() != RETURN
    if (wrong := expectation.wrong(actual.reshape(len(actual), *expectation.shape))) is not None:
        doubtful |= wrong.reshape(-1)
    return list((~np.logical_or.reduceat(doubtful, starts[:-1])).tolist())
