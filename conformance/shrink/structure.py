"""Take a failing call's structure apart, one feature at a time, for as long as it goes on failing."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case, Operand
from conformance.model.layout import CONTIGUOUS, Layout, layout_of_kind, placement
from conformance.reference.shapes import reduced_axes
from conformance.shrink import edits

Step = Callable[[Experiments, Failure], Iterator[Case | None]]
_LONGEST_SCANNED = 72
_MOST_ROUNDS = 40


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
        for axis in range(-len(edits.whole_shape(failure.case) or ()), 0):
            failure = _shortest(experiments, failure, axis)
        if failure is before:
            break
    return failure


def focus(experiments: Experiments, failure: Failure) -> tuple[int, ...]:
    """The index, in the operands' common shape, of an element that went wrong, or else of the first."""
    if experiments.spec.reduces:
        case = failure.case
        axes = reduced_axes(experiments.spec, case) or ()
        index = list(failure.place[1:])
        rank = len(case.operands[0].shape)
        if failure.wrong is None or len(index) == rank:
            return tuple(index) or (0,) * rank
        return tuple(0 if axis in axes else index.pop(0) for axis in range(rank))
    return failure.place[1:] if failure.wrong is not None else (0,) * len(edits.whole_shape(failure.case) or ())


def _one_element(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    """Most faults need one element and no more, so try that before anything else."""
    case, shape = failure.case, edits.whole_shape(failure.case)
    if experiments.spec.reduces or shape is None or not math.prod(shape):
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
                if stepped.operands[position].layout.kinds and not experiments.is_dear(failure.symptom)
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
            whole = edits.broadcast_out(plain if whole is case else whole, position)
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
    if len(odd + odd_scalars) > 1:
        yield from (edits.in_dtype(reference, case, cell, only=position) for position in odd + odd_scalars)


def _emptiness(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case = failure.case
    if any(not each.size for each in case.operands):
        for size in (1, 2):
            blanks = [np.empty((1, *(n or size for n in each.shape)), each.data.dtype) for each in case.operands]
            yield experiments.twin(
                case.with_operands(list(map(Operand, [each.form for each in case.operands], blanks))), 4
            )


def _broadcasts(_: Experiments, failure: Failure) -> Iterator[Case | None]:
    case, shape = failure.case, edits.whole_shape(failure.case)
    smaller = [position for position, each in enumerate(case.operands) if each.is_tensor and each.shape != shape]
    if shape is None:
        return
    if len(smaller) > 1:
        whole = case
        for position in smaller:
            whole = edits.broadcast_out(whole, position)
        yield whole
    yield from (edits.broadcast_out(case, position) for position in smaller)


def _attributes(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case = failure.case
    rank, plainest = len(case.operands[0].shape), experiments.domain.attributes({}, experiments.reference.cell(case))
    for name, kind in experiments.spec.attributes.items():
        value = case.attributes[name]
        plainer: list[object] = []
        if kind == "flag":
            plainer = [False] if value else []
        elif isinstance(value, tuple):
            plainer = [
                None,
                *value,
                *([tuple(axis % rank for axis in value)] if rank and min(value, default=0) < 0 else []),
            ]
        elif isinstance(value, int):
            plainer = [None, *([value + rank] if -rank <= value < 0 and value != plainest[name] else [])]
        if kind in ("axis", "axes") and value is not None and plainest[name] not in (None, value):
            plainer.insert(0, plainest[name])
        yield from (replace(case, attributes={**case.attributes, name: each}) for each in plainer)


def _rank(experiments: Experiments, failure: Failure) -> Iterator[Case | None]:
    case, shape = failure.case, edits.whole_shape(failure.case)
    if shape is None:
        return
    if not shape:
        yield edits.each_operand(case, lambda _, each: each.holding(each.data[:, None]) if each.is_tensor else each)
        tensors = [(at, each) for at, each in enumerate(case.operands) if each.is_tensor]
        yield from (case.with_operand(at, each.holding(each.data[:, None])) for at, each in tensors if len(tensors) > 1)
    if len(shape) < 2:
        return
    name = experiments.spec.attribute_of_type("axis", "axes")
    given = case.attributes[name] if name else None
    if given is None and all(each.shape in (shape, ()) for each in case.operands):
        yield edits.flattened(case)
    index = focus(experiments, failure)
    for axis in range(-len(shape), 0):
        if shape[axis]:
            fewer = edits.along_axis(case, axis, index[axis])
            yield fewer if given is None else _renumbered(fewer, str(name), len(shape) + axis)


def _renumbered(case: Case, name: str, dropped: int) -> Case | None:
    """An axis attribute after an axis has gone."""
    rank, given = len(case.operands[0].shape) + 1, case.attributes[name]
    axes = [
        axis - (axis > dropped) if axis >= 0 else axis + (axis + rank < dropped)
        for axis in (given if isinstance(given, tuple) else (given,))
        if axis not in (dropped, dropped - rank)
    ]
    if not isinstance(given, tuple) and not axes:
        return None
    return replace(case, attributes={**case.attributes, name: tuple(axes) if isinstance(given, tuple) else axes[0]})


def _shortest(experiments: Experiments, failure: Failure, axis: int) -> Failure:
    """The least length of one axis: first on a ladder of vector widths, then between its rungs."""

    def length() -> int:
        return (edits.whole_shape(failure.case) or ())[axis]

    def windows(size: int) -> Iterator[Case]:
        """The wrong element in every place, last, and first. Where it is not known, windows all along the axis."""
        at, total = focus(experiments, failure)[axis], length()
        if failure.wrong is None or experiments.spec.reduces:
            starts = dict.fromkeys(
                [0, total - size, *range(0, total - size, max(size, total // 8 if size > 2 else total // 70, 1))]
            )
            choices = [np.arange(start, start + size) for start in starts]
        else:
            choices = [np.full(size, at), np.arange(at - size + 1, at + 1) % total, np.arange(at, at + size) % total]
        variants = [
            edits.along_axis(failure.case, axis, kept)
            for kept in choices[
                : 1 if size == 1 and failure.wrong is not None and not experiments.spec.reduces else None
            ]
        ]
        yield _stacked(variants)

    def first(sizes: Iterable[int]) -> Failure | None:
        return experiments.first((case for size in sizes for case in windows(size)), failure, is_new)

    # A shorter vector may fail for the sake of a known fault, such as one in a loop's tail.
    is_new = len(edits.whole_shape(failure.case) or ()) == 1 and not experiments.in_known_places(failure)[0]
    ladder = [size for power in range(23) for size in (1 << power, (1 << power) + 1) if size < length()]
    failure = first(dict.fromkeys(ladder)) or failure
    passes = max((size for size in ladder if size < length()), default=0)
    while length() - passes > 1 and length() > _LONGEST_SCANNED:
        middle = (passes + length()) // 2
        shorter = first([middle])
        failure, passes = shorter or failure, passes if shorter else middle
    if not experiments.domain.cost.compiles and not experiments.is_dear(failure.symptom):
        others = [size for size in range(1, min(length(), _LONGEST_SCANNED)) if size not in ladder]
        failure = first(others) or failure
    return failure


def _stacked(cases: list[Case]) -> Case:
    return edits.each_operand(
        cases[0], lambda at, each: each.holding(np.concatenate([case.operands[at].data for case in cases]))
    )
