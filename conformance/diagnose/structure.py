"""Say which features of its structure a shrunk call's fault needs."""

import itertools

import numpy as np

from conformance.diagnose.conditions import Condition, condition
from conformance.diagnose.conditions.calls import WithAttribute
from conformance.diagnose.conditions.shapes import AtEnd, InBlocks, Multiple, Remainder
from conformance.generate.edges import carrier
from conformance.judge.compare import OF_A_RESULT, Failure
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case, Operand
from conformance.model.dtypes import Array, DType
from conformance.model.layout import layout_of_kind
from conformance.reference.expectation import ANYTHING
from conformance.shrink import edits
from conformance.shrink.values import plain_fills
from conformance.spec.geometry import fitted_sizes

WIDTHS = (2, 4, 8, 16, 32, 64, 128, 256)
_FIRST_LENGTHS = (2, 64, 67, 256)
_ALL_LENGTHS = (*range(1, 20), 24, 31, 32, 33, 47, 48, 63, 64, 65, 67, 96, 127, 128, 129, 255, 256, 257, 511)
_TILE_LENGTHS = (*range(1, 10), 12, 15, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 96, 128, 129, 256)
_FEW_LENGTHS = (1, 2, 3, 4, 7, 8, 15, 16, 31, 32, 33, 64, 67)


def structure_conditions(experiments: Experiments, failure: Failure, needs_values: bool) -> list[Condition]:
    """What shrinking could not take out, leaving aside what the backend's claims force on every call."""
    case, names, domain = failure.case, experiments.spec.names, experiments.domain
    geometry = failure.expectation.geometry
    shape = geometry.extents
    found: list[Condition] = []
    for position, given in enumerate(case.operands):
        choices = domain.forms[position]
        if given.form != "tensor" and (given.form == "omitted" or choices & {"tensor", "rank0"}):
            found.append(condition(given.form, names[position]))
        if given.layout.kinds:
            found += [condition(kind, names[position]) for kind in _layout_kinds(experiments, failure, position)]
        if (
            given.is_tensor
            and shape is not None
            and given.shape != geometry.full_shape(position)
            and "tensor" in choices
        ):
            found.append(condition("broadcast" if given.shape else "single", names[position]))
    pairs = itertools.combinations(zip(names, case.operands, strict=True), 2)
    found += [condition("shared", a, b) for (a, one), (b, other) in pairs if one.buffer == other.buffer != 0]
    found += _tensor_conditions(experiments, failure)
    if experiments.spec.results and failure.symptom in OF_A_RESULT:
        found.append(condition("result", list(experiments.spec.results)[case.result]))
    cell = experiments.reference.cell(case)
    others = {case.operands[at].dtype.name for at in experiments.spec.promoted if case.operands[at].is_tensor} - {
        cell.name
    }
    found += [condition("mixed", name) for name in sorted(others)]
    found += [
        condition("dtype", names[at], case.operands[at].dtype, dtypes[0])
        for at, dtypes in domain.independent.items()
        if case.operands[at].is_tensor and case.operands[at].dtype is not dtypes[0]
    ]
    plainest = domain.attributes({}, cell, experiments.reference.leader(case).shape)
    found += [
        WithAttribute.of(experiments.spec, name, value)
        for name, value in case.attributes.items()
        if value is not None and (value != plainest[name] or isinstance(value, DType))
    ]
    if shape is None:
        return found
    if any(not each.size for each in case.operands):
        return [condition("empty"), *found]
    if 0 in (geometry.shape or ()) and failure.symptom not in ("shape", "accepted"):
        # Attributes have many ways to leave no element.
        return [condition("empty-result"), *(each for each in found if not isinstance(each, WithAttribute))]
    if not geometry.signature.takes_any_shape and geometry.signature.dimensions:
        return found + _dimension_conditions(experiments, failure)
    if not shape:
        return [*found, condition("rank0")]
    if len(shape) == 2 and max(shape) <= 4 and any(each.kind == "transposed" for each in found):
        return found
    if len(shape) > max(domain.claims.min_rank, 1):
        return [
            *found,
            condition("rank", len(shape)),
            *([condition("length", experiments.reference.geometry(case).length)] if max(shape) > 4 else []),
        ]
    if len(shape) == 1 and not any(
        each.kind in ("broadcast", "strided", "stepped", "reversed", "repeated") for each in found
    ):
        return found + _length_conditions(experiments, failure, needs_values)
    return found + ([condition("length", shape[-1])] if shape[-1] > max(4, _least_claimed(experiments)) else [])


def _dimension_conditions(experiments: Experiments, failure: Failure) -> list[Condition]:
    """For a call that has named dimensions, each of which is as short as it can be."""
    geometry, found = failure.expectation.geometry, []
    rank = max(len(each.shape) for each in failure.case.operands)
    if "" in geometry.names and rank > experiments.domain.claims.min_rank:
        found.append(condition("rank", rank))
    for extent, (name, size) in enumerate(zip(geometry.names, geometry.extents or (), strict=True)):
        if name and name not in geometry.signature.free:
            continue
        least = fitted_sizes(geometry.signature, geometry.sizes | {name: 1}, geometry.attributes)[name]
        found += [condition("size", name, size)] if name and size > least else []
        found += _ragged(experiments, failure, extent)
    return found


def _ragged(experiments: Experiments, failure: Failure, extent: int) -> list[Condition]:
    """Whether a dimension fails at just the lengths that leave a tile of some width partly filled."""
    geometry, budget = failure.expectation.geometry, experiments.budget
    name, size = geometry.names[extent], (geometry.extents or ())[extent]
    if not name or not budget.varies_shapes or budget.is_dear(failure.symptom) or experiments.isolates:
        return []
    # A longer sum of the same values may overflow, and then proves nothing. One of ones has more room.
    ones = edits.filled(failure.case, [np.ones((1, 1))] * len(failure.case.operands))
    failing = [failure.case, *([ones] if experiments.first([ones], failure) else [])]
    stretched = [
        (length, edits.along_extent(experiments.reference, case, extent, np.arange(length) % size))
        for length in _TILE_LENGTHS
        for case in failing
        if length >= size
    ]
    defined = [
        (length, case)
        for length, case in stretched
        if experiments.domain.admits(case) and experiments.reference.expect(case).duties()[0] != ANYTHING
    ]
    found = experiments.failures([case for _, case in defined], failure.symptom)
    trials = {length for length, _ in defined}
    passing = trials - {length for (length, _), each in zip(defined, found, strict=True) if each}
    for width in WIDTHS:
        whole = sorted(length for length in trials if not length % width)
        # An error may sink below the bound as a sum grows, so a longer one than two of them must fail.
        if not size % width or len(whole) < 2 or max(trials - passing, default=0) < whole[1]:
            continue
        # One lost term in many may be within the bound.
        if passing >= set(whole) and 5 * (len(passing) - len(whole)) < len(trials) - len(whole):
            return [condition("ragged", name, width)]
    return []


def _tensor_conditions(experiments: Experiments, failure: Failure) -> list[Condition]:
    """Operands that must stay tensors beside a Python scalar: it is then the mix of forms that fails."""
    case, found = failure.case, []
    if any(each.form == "scalar" for each in case.operands) and failure.symptom == "refused":
        for position in experiments.spec.promoted[1:]:
            given = case.operands[position]
            if given.is_tensor and given.size:
                scalar = Operand("scalar", exact.convert(given.data.reshape(-1)[:1], carrier(given.dtype)))
                trial = case.with_operand(position, scalar)
                if experiments.domain.admits(trial) and experiments.first([trial], failure) is None:
                    found.append(condition("tensor", experiments.spec.names[position]))
    return found


def _layout_kinds(experiments: Experiments, failure: Failure, position: int) -> list[str]:
    """`strided` stands for a fault that shows with a step, and with some other layout too."""
    case, given = failure.case, failure.case.operands[position]
    kinds = list(given.layout.kinds)
    if kinds == ["offset"] or experiments.budget.is_dear(failure.symptom):
        return kinds
    rank = len(given.shape)

    def fails_with(kind: str) -> bool:
        relaid = (edits.with_layout(case, position, layout_of_kind(kind, rank, axis)) for axis in range(rank))
        longer = (edits.of_length(each, 5) if rank == 1 else each for each in relaid)
        return (
            experiments.first((fills for each in longer for fills in (each, *plain_fills(experiments, each))), failure)
            is not None
        )

    return ["strided"] if kinds == ["stepped"] and (fails_with("reversed") or fails_with("repeated")) else kinds


def _least_claimed(experiments: Experiments) -> int:
    claims = experiments.domain.claims
    return max(claims.min_length, 1) + -max(claims.min_length, 1) % claims.length_multiple


def _length_conditions(experiments: Experiments, failure: Failure, needs_values: bool) -> list[Condition]:
    """At which lengths, and at which places in a vector, the fault shows."""
    shortest = failure.expectation.geometry.length
    found = [condition("length", shortest)] if shortest > _least_claimed(experiments) else []
    if shortest > max(_ALL_LENGTHS) or experiments.budget.is_dear(failure.symptom) or experiments.isolates:
        return found
    if not experiments.spec.signature.is_elementwise:
        return found + _ragged(experiments, failure, 0)
    wrong = _wrong_places(
        experiments, failure, _FIRST_LENGTHS if experiments.budget.varies_shapes else _FIRST_LENGTHS[1::2], needs_values
    )
    if not found and all(mask.all() for mask in wrong.values()):
        return []
    divisors = [each for each in range(3, shortest + 1) if not shortest % each]
    lengths = tuple(sorted({*_ALL_LENGTHS, *(shortest + step for step in (*WIDTHS, *divisors, 2 * shortest))}))
    wrong = _wrong_places(
        experiments, failure, lengths if experiments.budget.varies_shapes else _FEW_LENGTHS, needs_values
    )
    failing = [length for length, mask in wrong.items() if mask.any()]
    if not failing:
        return found
    if max(failing) < 64 < max(wrong) and len(failing) == sum(shortest <= length <= max(failing) for length in wrong):
        return [condition("between", shortest, max(failing))]
    if all(mask.all() for length, mask in wrong.items() if length >= shortest):
        return found
    fails = {length: bool(mask.any()) for length, mask in wrong.items() if length >= shortest}
    for width in (each for each in WIDTHS if each <= 2 * shortest or failure.wrong is None):
        if failure.wrong is None and all(fails[length] == bool(length % width) for length in fails):
            return [*found, condition("tail", width)]
        pattern = (
            Remainder("remainder", (str(width), str(shortest % width)))
            if shortest % width
            else Multiple("multiple", (str(width),))
        )
        if len(failing) > 1 and all(fails[length] == pattern.admits(length) for length in fails):
            is_implied = shortest <= width
            return [pattern] if is_implied else [*found, pattern]
    for width in divisors if len(failing) > 2 else ():
        if all(fails[length] == (not length % width) for length in fails):
            return [*found * (width < shortest), Multiple("multiple", (str(width),))]
    if failure.wrong is None:
        return found
    patterns = [
        AtEnd("last"),
        AtEnd("first"),
        *(InBlocks(kind, (str(n),)) for n in WIDTHS for kind in ("tail", "body")),
    ]
    sizes = {
        each: sum(int(each.places(length).sum()) for length in wrong if length >= shortest)
        for each in patterns
        if not any((mask & ~each.places(length)).any() for length, mask in wrong.items())
    }
    best = min(sizes, key=sizes.__getitem__, default=None)
    # A pattern is named only if it leaves some places out and the fault fills most of the rest.
    filled, every_place = sum(int(mask.sum()) for mask in wrong.values()), sum(fails.keys())
    if best is None or sizes[best] == every_place or 3 * filled < 2 * sizes[best]:
        return found
    return [best] if best.kind == "body" and best.number == shortest else [*found, best]


def _wrong_places(
    experiments: Experiments, failure: Failure, lengths: tuple[int, ...], needs_values: bool
) -> dict[int, Array]:
    """Per length, the places that were wrong for some values. With no wrong values to go by, all places or none."""
    trials: list[tuple[int, Case]] = []
    for length in lengths:
        stretched = edits.of_length(failure.case, length)
        if experiments.domain.admits(stretched):
            variants = (
                [stretched]
                if needs_values or failure.wrong is None
                else [stretched, experiments.affordable(experiments.twin(stretched, 12))]
            )
            trials += [(length, each) for each in variants]
    wrong = {length: np.zeros(length, bool) for length, _ in trials}
    for (length, _), found in zip(
        trials, experiments.failures([case for _, case in trials], failure.symptom), strict=True
    ):
        if found is not None:
            wrong[length] |= True if found.wrong is None else found.wrong.any(axis=0)
    return wrong
