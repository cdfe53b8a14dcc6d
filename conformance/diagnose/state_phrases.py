"""How an earlier call differs from the one that it spoils, and what the result keeps of it."""

import itertools

import numpy as np

from conformance.diagnose.instead import Instead, Way
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64
from conformance.shrink.value_classes import are_close


def difference_of(experiments: Experiments, before: Case, case: Case) -> tuple[str, str]:
    """In a word, which a baseline stores, and in a phrase."""
    if before.op != case.op:
        return "op", f"of {before.op}"
    pairs = list(zip(experiments.spec.names, before.operands, case.operands, strict=True))
    if any(old.is_tensor and new.is_tensor and old.dtype is not new.dtype for _, old, new in pairs):
        return "dtype", f"in {experiments.reference.cell(before)}"
    if before.attributes != case.attributes:
        return "attributes", "with other attributes"
    if any((old.shape, old.form) != (new.shape, new.form) for _, old, new in pairs):
        return "shapes", "with other shapes or forms"
    if any(old.layout != new.layout for _, old, new in pairs):
        return "strides", "with the same shapes and other strides"
    changed = [(name, old, new) for name, old, new in pairs if old.data.tobytes() != new.data.tobytes()]
    names = " and ".join(name for name, _, _ in changed)
    if changed and not any(np.any(exact.widened(old.data) != exact.widened(new.data)) for _, old, new in changed):
        return "zero", f"with the other zero in {names}"
    if not changed:
        return "same", "with the same operands"
    if all(are_close(*(exact.convert(each.data, FLOAT64) for each in (old, new))).all() for _, old, new in changed):
        return "close", f"with nearly equal {names}"
    nans = {(bool(exact.is_nan(old.data).any()), bool(exact.is_nan(new.data).any())) for _, old, new in changed}
    if (False, True) in nans:
        return "nan", f"with the same shapes, and a number where this one has NaN in {names}"
    if (True, False) in nans:
        return "nan", f"with the same shapes and NaN in {names}"
    return "values", f"with the same shapes and other values of {names}"


def stale_operands(experiments: Experiments, before: Case, failure: Failure) -> Instead | None:
    """Which operands of the earlier call the result was computed from, if any."""
    case = failure.case
    if failure.actual is None or before.op != case.op:
        return None
    positions = [
        at
        for at, (old, new) in enumerate(zip(before.operands, case.operands, strict=True))
        if old.data.tobytes() != new.data.tobytes()
    ]
    for size in range(1, len(positions) + 1):
        for stale in itertools.combinations(positions, size):
            mixed = case.with_operands(
                [(before if at in stale else case).operands[at] for at in range(len(case.operands))]
            )
            expectation = experiments.reference.expect(mixed)
            fits = (
                expectation.has_values
                and expectation.values.shape == failure.actual.shape
                and expectation.dtype.numpy == failure.actual.dtype
            )
            if fits and expectation.usual.holds(failure.actual).all():
                names = " and ".join(experiments.spec.names[at] for at in stale)
                return Instead(Way.EARLIER, names)
    return None
