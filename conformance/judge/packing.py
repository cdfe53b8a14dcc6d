"""Make independent cases side by side as one graph, for a backend on which each compilation is dear."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import batched

import numpy as np

from conformance.model.case import Case, Operand
from conformance.model.dtypes import bits_of
from conformance.reference.expectation import RETURN, Reference
from conformance.workers.outcome import Outcome, Run, WorkerLost
from conformance.workers.worker import RestartingWorker

_MOST_STEPS, _MOST_ELEMENTS = 32, 1 << 20
_Part = tuple[int, Case]  # a case's number, and all or one of its calls


def packed_outcomes(worker: RestartingWorker, reference: Reference, cases: Sequence[Case]) -> dict[int, Outcome]:
    """By the cases' numbers. Those that must not be packed, or that spoil a pack, are left to be made alone."""
    groups, sizes = defaultdict[int, list[_Part]](list), dict[int, int]()
    for number, case in enumerate(cases):
        if case.op == reference.spec.op and _is_packable(reference, case):
            parts = [case] if _has_one_signature(case) else list(map(case.call, range(case.count)))
            sizes[number] = len(parts)
            groups[parts[0].count.bit_length() // 3] += [(number, each) for each in parts]
    made = defaultdict[int, list[Outcome]](list)
    for pack in (each for group in groups.values() for each in batched(group, _MOST_STEPS, strict=False)):
        for number, outcome in _made(worker, pack):
            made[number].append(outcome)
    return {number: _joined(each) for number, each in made.items() if len(each) == sizes[number]}


def _is_packable(reference: Reference, case: Case) -> bool:
    is_plain = len(case.outputs) == case.steps[0].results
    return is_plain and case.weight < _MOST_ELEMENTS // 8 and bool(np.all(reference.expect(case).duties() == RETURN))


def _has_one_signature(case: Case) -> bool:
    baked = [bits_of(each.data) for each in case.operands if each.form in ("scalar", "constant")]
    return all((each == each[:1]).all() for each in baked)


def _made(worker: RestartingWorker, parts: Sequence[_Part]) -> list[tuple[int, Outcome]]:
    """A pack that does not simply return is halved."""
    if len(parts) < 2:
        return []
    try:
        (whole,) = worker.current.run([_side_by_side([case for _, case in parts])])
    except WorkerLost:
        return []
    outputs = [whole, *whole.others]
    if any(each.effects or len(each.runs) > 1 or each.runs[0].values is None for each in outputs):
        return _made(worker, parts[: len(parts) // 2]) + _made(worker, parts[len(parts) // 2 :])
    results, found = iter(each.runs[0].values for each in outputs), []
    for number, case in parts:
        own = [Outcome([Run(0, case.count, "returned", np.asarray(next(results))[: case.count])]) for _ in case.outputs]
        found.append((number, replace(own[0], others=own[1:])))
    return found


def _side_by_side(cases: Sequence[Case]) -> Case:
    """A case with fewer calls than another repeats its own."""
    count, operands, steps = max(each.count for each in cases), list[Operand](), []
    for case in cases:
        steps.append(replace(case.steps[0], operands=tuple(len(operands) + at for at in case.steps[0].operands)))
        taken = max((each.buffer for each in operands), default=0)
        own = case.calls(np.arange(count) % case.count).operands
        operands += [replace(each, buffer=each.buffer and taken + each.buffer) for each in own]
    results = sum(each.results for each in steps)
    return Case(tuple(operands), tuple(steps), tuple(range(len(operands), len(operands) + results)))


def _joined(outcomes: list[Outcome]) -> Outcome:
    """Of a case, from those of its single calls."""
    if len(outcomes) == 1:
        return outcomes[0]
    runs = [replace(each.runs[0], first=call) for call, each in enumerate(outcomes)]
    return Outcome(runs, others=[_joined(list(each)) for each in zip(*(e.others for e in outcomes), strict=True)])
