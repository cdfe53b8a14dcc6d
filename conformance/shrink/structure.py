"""Take a failing call's structure apart, one feature at a time, for as long as it goes on failing."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from conformance.generate.attributes import drawn_attributes
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case, Operand
from conformance.model.layout import CONTIGUOUS, Layout, layout_of_kind, placement
from conformance.shrink import edits
from conformance.spec.attribute import Attribute, entries_of

Step = Callable[[Experiments, Failure], Iterator[Case | None]]
_LONGEST_SCANNED = 72
_MOST_ROUNDS = 40
_OTHER_DRAWS = 12
_MOST_STACKED = 1 << 20


def shrink_structure(experiments: Experiments, failure: Failure) -> Failure:
    """`failure` is of a single call, as is the result."""
    steps: list[Step] = [_layouts, _forms, _dtypes, _emptiness, _broadcasts, _attributes, _rank]
    failure = experiments.first(_one_element(experiments, failure), failure) or failure
    for _ in range(3):
        before = failure
        for step in steps:
            for _ in range(_MOST_ROUNDS):
                simpler = experiments.first(step(experiments, failure), failure)
                if simpler is None:
                    break
                failure = simpler
        for extent in range(len(failure.expectation.geometry.extents or ())):
            failure = _shortest(experiments, failure, extent)
        if failure is before:
            break
    return failure


def _focus(failure: Failure) -> list[int | None]:
    """For each extent, the index of an element that went wrong. None where that is not known."""
    geometry = failure.expectation.geometry
    return [None] * len(geometry.names) if failure.wrong is None else geometry.in_extents(failure.place[1:])


def _one_element(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    """Most faults need one element and no more, so try that before anything else."""
    case, shape = failure.case, failure.expectation.geometry.extents
    if not experiments.spec.signature.is_elementwise or shape is None or not math.prod(shape):
        return
    if failure.wrong is not None:
        places = tuple(np.array([[index]]) for index in failure.place)
    else:
        flat = np.arange(min(math.prod(shape), 5000))[:, None]
        places = np.unravel_index(flat, (1, *shape))
    yield edits.gathered(case, places, (1,), keep_rank0=False)
    if any(each.is_tensor and not each.shape for each in case.operands) and shape:
        yield edits.gathered(case, places, (1,))


def _layouts(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case = failure.case
    if any(each.buffer for each in case.operands):
        yield edits.unshared(case)
    strided = [position for position, each in enumerate(case.operands) if each.layout is not CONTIGUOUS]
    if len(strided) > 1:
        yield edits.each_operand(case, lambda _, each: each.holding(each.data, CONTIGUOUS))
    for position in strided:
        yield edits.with_layout(case, position)
    for position in strided:
        layout = case.operands[position].layout
        if len(layout.kinds) > 1:
            yield from (edits.with_layout(case, position, layout.without(kind)) for kind in layout.kinds)
        elif layout.kinds not in (("stepped",), ("offset",)):
            # A fault that any stride shows is then put in the same terms, whichever was met first.
            stepped = edits.with_layout(case, position, layout_of_kind("stepped", len(case.operands[position].shape)))
            yield (
                stepped
                if stepped.operands[position].layout.kinds and not experiments.budget.is_dear(failure.symptom)
                else None
            )
            if first := placement(layout, case.operands[position].shape)[1]:
                yield edits.with_layout(case, position, Layout(offset=first))
        if layout.offset > 1:
            yield edits.with_layout(case, position, replace(layout, offset=1))


def _forms(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case = failure.case
    unusual = [position for position, each in enumerate(case.operands) if each.form != "tensor"]
    for positions in [unusual, *([each] for each in unusual)] if len(unusual) > 1 else [unusual] if unusual else []:
        plain = whole = case
        for position in positions:
            plain = edits.as_tensor(experiments.reference, plain, position)
        for position in positions:
            whole = edits.broadcast_out(experiments.reference, plain if whole is case else whole, position)
        yield whole
        if any(new.shape != old.shape for new, old in zip(whole.operands, plain.operands, strict=True)):
            yield plain


def _dtypes(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case, reference = failure.case, experiments.reference
    cell, plan = reference.cell(case), failure.expectation.plan
    promoted = [(position, case.operands[position]) for position in experiments.spec.promoted]
    odd = [at for at, each in promoted if each.is_tensor and each.dtype is not cell]
    odd_scalars = [at for at, each in promoted if each.form == "scalar" and each.dtype.kind != cell.kind]
    if odd or odd_scalars:
        dtypes = [
            cell,
            *(case.operands[at].dtype for at in odd + odd_scalars),
            *([] if plan.verdict else [plan.compute]),
        ]
        yield from (edits.in_dtype(reference, case, dtype) for dtype in dict.fromkeys(dtypes))
    for position, (plainest, *others) in experiments.domain.independent.items():
        if case.operands[position].is_tensor and case.operands[position].dtype in others:
            yield edits.in_own_dtype(case, position, plainest)
    if len(odd + odd_scalars) > 1:
        yield from (edits.in_dtype(reference, case, cell, only=position) for position in odd + odd_scalars)


def _emptiness(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case = failure.case
    if any(not each.size for each in case.operands):
        for size in (1, 2):
            blanks = [np.empty((1, *(n or size for n in each.shape)), each.data.dtype) for each in case.operands]
            yield experiments.twin(
                case.with_operands(list(map(Operand, [each.form for each in case.operands], blanks, strict=True))), 4
            )


def _broadcasts(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case, geometry = failure.case, failure.expectation.geometry
    smaller = [at for at, each in enumerate(case.operands) if each.is_tensor and each.shape != geometry.full_shape(at)]
    if geometry.extents is None:
        return
    if len(smaller) > 1:
        whole = case
        for position in smaller:
            whole = edits.broadcast_out(experiments.reference, whole, position)
        yield whole
    yield from (edits.broadcast_out(experiments.reference, case, position) for position in smaller)


def _attributes(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case, leader = failure.case, experiments.reference.leader(failure.case)
    rank = len(leader.shape)
    plainest, sizes = experiments.domain.attributes({}, leader.dtype, leader.shape), failure.expectation.geometry.sizes
    for name, attribute in experiments.spec.attributes.items():
        value, plainer = case.attributes[name], [plainest[name]]
        if attribute.type == "dtype" or value in (plainest[name], None):
            continue
        if other := attribute.instead_of:
            for turn in range(_OTHER_DRAWS):
                drawn = drawn_attributes(experiments.domain, leader.shape, sizes, turn)[other]
                yield None if drawn is None else case.with_attributes({name: None, other: drawn})
        if attribute.view:
            plainer += attribute.view.plainer(value, leader.shape)
        elif attribute.is_number:
            plainer += _plainer_numbers(attribute, value, sizes)
        elif isinstance(value, tuple):
            plainer += [*value, *([tuple(axis % rank for axis in value)] if rank and min(value, default=0) < 0 else [])]
        elif attribute.type in ("axis", "axes") and -rank <= value < 0:
            plainer.append(value + rank)
        yield from (edits.with_attribute(experiments.reference, case, name, each) for each in plainer)


def _plainer_numbers(attribute: Attribute, value: object, sizes: Mapping[str, int]) -> Iterator[object]:
    """With one entry nearer to the plainest."""
    entries, plain, (low, high, *_) = entries_of(value), attribute.plainest, attribute.tested(sizes)
    for at, entry in enumerate(entries):
        step = 1 if entry > plain else -1
        nearer = [plain, round(entry)]
        if attribute.type == "integer":
            nearer = [plain, plain + step, min(max(entry, low), high), (entry + plain) // 2, entry - step]
        for each in dict.fromkeys(nearer):
            if low <= each <= high and abs(each - plain) < abs(entry - plain):
                yield attribute.assembled([*entries[:at], type(entry)(each), *entries[at + 1 :]])


def _rank(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case, geometry = failure.case, failure.expectation.geometry
    shape, signature = geometry.extents, geometry.signature
    if shape is None:
        return
    if not shape:
        yield edits.as_vectors(experiments.reference, case)
        tensors = [(at, each) for at, each in enumerate(case.operands) if each.is_tensor]
        yield from (case.with_operand(at, each.holding(each.data[:, None])) for at, each in tensors if len(tensors) > 1)
    if len(shape) < 2:
        return
    has_any_rank = signature.takes_any_shape or signature.per_axis
    is_flat = signature.is_elementwise or (signature.merges_axes and case.attributes.get(signature.axis) is None)
    if is_flat and all(each.shape in (shape, ()) for each in case.operands):
        yield edits.flattened(case)
    for extent, index in enumerate(_focus(failure)):
        if shape[extent] and (has_any_rank or not geometry.names[extent]):
            yield edits.without_extent(experiments.reference, case, extent, index or 0)


def _shortest(experiments: Experiments, failure: Failure, extent: int) -> Failure:
    """The least length of one extent: first on a ladder of vector widths, then between its rungs."""

    def length() -> int:
        return (failure.expectation.geometry.extents or ())[extent]

    def windows(size: int) -> Iterator[Case]:
        """The wrong element in every place, last, and first. Where others may matter too, windows all along."""
        at, total, choices = _focus(failure)[extent], length(), []
        if at is None or failure.expectation.geometry.names[extent]:
            step = max(size, total // 8 if size > 2 else total // 70, 1)
            choices += [
                np.arange(start, start + size)
                for start in dict.fromkeys([0, total - size, *range(0, total - size, step)])
            ]
        if at is not None:
            around = [np.full(size, at), np.arange(at - size + 1, at + 1) % total, np.arange(at, at + size) % total]
            choices += around[: 1 if size == 1 else None]
        cases = (edits.along_extent(experiments.reference, failure.case, extent, kept) for kept in choices)
        # An experiment makes only so many calls of a large case.
        yield from (
            cases if failure.case.weight // total * size * len(choices) > _MOST_STACKED else [_stacked(list(cases))]
        )

    def first(sizes: Iterable[int]) -> Failure | None:
        return experiments.first((case for size in sizes for case in windows(size)), failure, is_new)

    # A shorter vector may fail for the sake of a known fault, such as one in a loop's tail.
    is_new = len(failure.expectation.geometry.extents or ()) == 1 and not experiments.in_known_places(failure)[0]
    ladder = [size for power in range(23) for size in (1 << power, (1 << power) + 1) if size < length()]
    failure = first(dict.fromkeys(ladder)) or failure
    passes = max((size for size in ladder if size < length()), default=0)
    while length() - passes > 1 and length() > _LONGEST_SCANNED:
        middle = (passes + length()) // 2
        shorter = first([middle])
        failure, passes = shorter or failure, passes if shorter else middle
    if experiments.budget.varies_shapes and not experiments.budget.is_dear(failure.symptom):
        others = [size for size in range(1, min(length(), _LONGEST_SCANNED)) if size not in ladder]
        failure = first(others) or failure
    return failure


def _stacked(cases: list[Case]) -> Case:
    return edits.each_operand(
        cases[0], lambda at, each: each.holding(np.concatenate([case.operands[at].data for case in cases]))
    )
