"""Faults that strike values here and there: a wrong entry of a table, or one way of rounding in some binades."""

import math

import numpy as np

from conformance.diagnose.conditions import Condition, condition
from conformance.diagnose.conditions.values import Exactly, InClass, InRange
from conformance.generate import edges
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array
from conformance.shrink import edits
from conformance.shrink.value_classes import value_dtype
from conformance.shrink.values import EVERYWHERE, only_value

_SAMPLE = 1 << 16
_NEAR_STEP = 16  # one value in so many is near that of the minimal case
_LEAST_FAILING = 4
_MOST_BINADES = 24  # of a range that is worth naming


def scattered(experiments: Experiments, minimal: Failure, conditions: list[Condition]) -> list[Condition]:
    """The conditions, with one that says too much or too little put as `some`. Only a sample of values can tell."""
    for each in conditions if minimal.symptom == "value" and experiments.spec.signature.is_elementwise else ():
        is_point = isinstance(each, Exactly | InRange)
        if not is_point and not (isinstance(each, InClass) and each.family in ("large", "fraction", "negative")):
            continue
        assert isinstance(each, Exactly | InRange | InClass)
        values, fails = _sampled(experiments, minimal, each.position(experiments.reference))
        meets = np.asarray(each.marked(experiments.reference, minimal.case, values))
        is_far = np.arange(len(values)) % _NEAR_STEP > 0
        is_sparse = 20 * np.count_nonzero(fails & meets & is_far) < np.count_nonzero(meets & is_far)
        if (
            np.count_nonzero(fails & ~meets) >= _LEAST_FAILING
            and (is_point or is_sparse)
            and 2 * fails.sum() < len(fails)
        ):
            others = [other for other in conditions if other.operands != each.operands]
            return [condition("some", each.operands[0], *_binades(values[fails])), *others]
    return conditions


def _sampled(experiments: Experiments, minimal: Failure, position: int) -> tuple[Array, Array]:
    """Finite values of one operand, of every size and near its own, and which of them fail."""
    case, rng = minimal.case, np.random.default_rng(0)
    given, dtype = case.operands[position], value_dtype(experiments.reference, case, position)
    is_vector = given.shape == (1,) and all(each.shape in ((1,), ()) for each in case.operands)
    is_vector = is_vector and experiments.domain.admits(edits.of_length(case, _SAMPLE))
    count = _SAMPLE if is_vector else min(experiments.budget.model_calls, experiments.most_calls(case))
    if (own := only_value(given)) is None:
        return given.data.reshape(-1)[:0], np.zeros(0, bool)
    values = edges.spread(dtype, count, rng)
    values[::_NEAR_STEP] = edges.nearby(exact.convert(own, dtype).repeat(len(values[::_NEAR_STEP])), rng)
    is_usual = np.isfinite(exact.convert(values, FLOAT64)) & ~exact.is_subnormal(values)
    values = np.where(is_usual, exact.convert(values, given.dtype), own)
    trial: Case = edits.substituted(case, {position: EVERYWHERE}, values[: 1 if is_vector else None])
    if is_vector:
        trial = edits.of_length(trial, count).with_operand(position, given.holding(values[None]))
    fails = np.zeros(count, bool)
    if (found := experiments.failures([trial], "value")[0]) and found.wrong is not None:
        fails[found.wrong[0] if is_vector else found.calls] = True
    return values, fails


def _binades(values: Array) -> tuple[float, float]:
    """The powers of two between which their magnitudes lie."""
    magnitudes = np.abs(exact.convert(values, FLOAT64))
    low, high = math.frexp(magnitudes.min())[1] - 1, math.frexp(magnitudes.max())[1]
    is_narrow = magnitudes.min() > 0 and high - low <= _MOST_BINADES and high < 1024
    return (2.0**low, 2.0**high) if is_narrow else (0.0, math.inf)
