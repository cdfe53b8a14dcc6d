"""Diagnose a function that is outside its limit on a range of finite inputs.

Such a fault has no class of values to shrink to. So the kernel is surveyed, and the fault is told by its sort of error.
"""

import math
from collections.abc import Iterator

import numpy as np

from conformance.diagnose.conditions.errors import (
    ArgumentError,
    AsFloat32,
    AsOtherOp,
    NearZero,
    OffBy,
    OutOfRange,
    WrongValues,
    look_alikes,
)
from conformance.diagnose.conditions.models import Model
from conformance.diagnose.explain import Explanation, by_attributes, by_conversion, by_flushing
from conformance.diagnose.instead import Instead, Way
from conformance.generate import hard_values
from conformance.generate.fill import Filler
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.dtypes import FLOAT32, FLOAT64, Array, dtype_of
from conformance.shrink import edits
from conformance.spec.expression import PERIODIC
from conformance.spec.op import VALUE_RULE

_OUT_OF_RANGE = {"overflows": Way.OVERFLOW, "underflows": Way.UNDERFLOW, "gives-nan": Way.NAN}
_MARGIN = 4  # the run may meet errors so many times as large as the survey did
_LEAST_SHARE, _LEAST_ELEMENTS = 0.9, 4
_MOST_ROUNDED = 24


def inaccuracy(experiments: Experiments, failure: Failure) -> tuple[Failure, Explanation] | None:
    """A plainer call that fails in the same way, and that way. `failure` is one call whose structure is shrunk."""
    if failure.symptom != "value" or not failure.expectation.plan.is_approximate_function:
        return None
    wrong = WrongValues(failure)
    if not wrong.is_finite[0] or any(each is None for each in wrong.given):
        return None
    own = [each[:1] for each in wrong.given if each is not None]
    if (alone := _with_values(experiments, failure, own)) is None:
        return None  # it needs other values beside it
    if any(exact.is_subnormal(each).any() for each in own) and not _with_values(experiments, alone, _made_normal(own)):
        return None
    many = _with_values(experiments, alone, _survey(experiments, own)) or alone
    if experiments.spec.attributes and any(by_attributes(experiments, many)):
        return None  # it is no inaccuracy, but the right result for other attributes
    found = by_flushing(many, alone)
    if found is None and _is_varied(WrongValues(many)):
        found = by_conversion(experiments, many, alone)
    found = found or next(_by_sort_of_error(experiments, many, alone), None)
    if found is None or found.model is None:
        return None
    return _plainest(experiments, found.model, many) or alone, found


def _with_values(experiments: Experiments, like: Failure, columns: list[Array]) -> Failure | None:
    """A call for each tuple, which fills its tensors."""
    trial = experiments.affordable(edits.filled(like.case, [each[:, None] for each in columns]))
    return experiments.failures([trial], "value")[0]


def _made_normal(own: list[Array]) -> list[Array]:
    """Tuples with some of the least normal values in place of a subnormal."""
    factors = np.linspace(1.1, 4, 16)
    return [
        np.copysign(factors * dtype_of(each).smallest_normal, exact.convert(each, FLOAT64))
        if exact.is_subnormal(each).any()
        else each.repeat(len(factors))
        for each in own
    ]


def _survey(experiments: Experiments, own: list[Array]) -> list[Array]:
    """The failing tuple, then tuples near it, tuples that differ from it in one operand, and any others."""
    filler, count = Filler(experiments.domain, [6]), experiments.budget.model_calls
    columns, turn = [], np.arange(count)
    for position, value in enumerate(own):
        column, near = hard_values.mixed(filler, dtype_of(value), count), value.repeat(count)
        if exact.is_float(value):
            near[1:] = hard_values.around(near[1:], filler.rng)
            # Where a cancellation sets in
            small = np.exp2(
                -filler.rng.uniform(0, max(dtype_of(value).precision, FLOAT32.precision), len(column[2::6]))
            )
            column[2::6] = exact.convert(small * filler.rng.choice([-1, 1], len(small)), dtype_of(value))
            column = np.where(np.isfinite(exact.widened(column)), column, near)
        is_kept = (turn % 3 == 1) & (turn // 3 % len(own) != position)
        columns.append(np.where(turn % 3 == 0, near, np.where(is_kept, value, column)))
    return columns


def _by_sort_of_error(experiments: Experiments, many: Failure, alone: Failure) -> Iterator[Explanation]:
    """The most telling first."""
    spec, wrong = experiments.spec, WrongValues(many)
    for op in look_alikes(spec) if _is_varied(wrong) else ():
        if (other := AsOtherOp("as-op", (op,))).fits(many, alone):
            yield Explanation(Instead(Way.OTHER_OP, op), other)
    is_number = np.isfinite(wrong.ulps)
    is_gross = is_number & (wrong.ulps > 2 ** (wrong.dtype.precision / 2))
    # A loss near zero sets in by degrees, with errors like a rounding's near 1; or it turns a small operand into zero.
    is_gradual = (wrong.actual != 0) & (wrong.error > 2.0 ** (-12 - max(wrong.dtype.precision, FLOAT32.precision)))
    is_small = (wrong.largest_operand < 1) & (wrong.largest_operand > 4 * wrong.dtype.smallest_normal)
    is_gradual |= (wrong.actual == 0) & is_small & (len(wrong.given) == 1)
    # Where a few ulps of the argument span a good part of a turn, any answer is that of a nearby one.
    is_resolved = exact.ulp(wrong.largest_operand, wrong.dtype) < 1 / 64
    is_periodic = bool(spec.functions_in(spec.value) & PERIODIC)
    for model, way, is_telling in (
        (
            ArgumentError("range-reduction"),
            Way.RANGE_REDUCTION,
            is_gross & is_resolved & is_periodic,
        ),
        (NearZero("near-zero"), Way.NEAR_ZERO, is_gross & is_gradual),
        (AsFloat32("float32-accuracy"), Way.FLOAT32_INSIDE, _has_single_precision(wrong)),
    ):
        if np.count_nonzero(is_telling) >= _LEAST_ELEMENTS and not model.unexplained(alone).any():
            fits = ~model.unexplained(many)[wrong.mask]
            is_most = np.count_nonzero(fits & is_number) >= _LEAST_SHARE * np.count_nonzero(is_number)
            if is_most and np.count_nonzero(fits & is_telling) >= _LEAST_ELEMENTS:
                yield Explanation(Instead(way), model)
    for kind, way in _OUT_OF_RANGE.items():
        if not (out_of_range := OutOfRange(kind)).unexplained(alone).any():
            yield Explanation(Instead(way), out_of_range)
    if alone.rule != VALUE_RULE:
        return  # a rule's value is exact, so being close to it explains nothing
    most = 1 << wrong.dtype.precision - 3
    worst = np.max(wrong.ulps, where=wrong.ulps <= most, initial=1)
    off = OffBy("off-by", (str(min(1 << math.ceil(math.log2(_MARGIN * worst)), most)),))
    if not off.unexplained(alone).any():
        yield Explanation(Instead(Way.INACCURATE), off)


def _is_varied(wrong: WrongValues) -> bool:
    """Zeros and infinities alone fit many a model by chance."""
    return len(np.unique(wrong.actual[np.isfinite(wrong.actual)])) >= _LEAST_ELEMENTS


def _has_single_precision(wrong: WrongValues) -> Array:
    """The elements that are wrong as by a rounding to float32, if they lie all over the ordinary values.

    Cancellation gives such errors too, but only here and there.
    """
    size = wrong.largest_operand
    marked = (wrong.ulps > 1 << 22) & (wrong.ulps < 1 << 36) & (size > 1 / 8) & (size < 32)
    return np.asarray(marked & (len(np.unique(np.floor(4 * np.log2(size[marked])))) >= 6))


def _plainest(experiments: Experiments, model: Model, many: Failure) -> Failure | None:
    """Of few digits, and far outside the limit, so that it fails on other machines too."""
    if (fitting := _explained(model, many)) is None:
        return None
    wrong = WrongValues(fitting)
    ulps = np.nan_to_num(wrong.ulps, nan=np.inf)
    enough = min(np.max(ulps) / 2, 2.0 ** (wrong.dtype.precision - 3))
    columns = [exact.convert(each[ulps >= enough], FLOAT64) for each in wrong.given if each is not None]
    tuples = np.unique(np.stack(columns, axis=1), axis=0)
    tuples = tuples[np.argsort(np.abs(np.frexp(tuples)[1]).sum(axis=1), kind="stable")[:_MOST_ROUNDED]]
    rounded = np.array([[float(f"{each:.{digits}g}") for each in row] for digits in (1, 2, 4, 17) for row in tuples])
    found = _explained(model, _with_values(experiments, many, list(rounded.T)))
    if found is not None:
        again = WrongValues(found)
        is_far = np.zeros_like(again.mask)
        is_far[again.mask] = ~(again.ulps < enough)
        found = found.with_wrong(is_far)
    return found and experiments.single(found)


def _explained(model: Model, failure: Failure | None) -> Failure | None:
    if failure is None or failure.wrong is None:
        return None
    return failure.with_wrong(failure.wrong & ~model.unexplained(failure))
