"""The shape of a result, and operands arranged so that expressions broadcast to it."""

import math

import numpy as np

from conformance.model.case import Case, broadcast_shape
from conformance.model.dtypes import Array
from conformance.model.layout import Shape
from conformance.spec.op import Spec


def reduced_axes(spec: Spec, case: Case) -> tuple[int, ...] | None:
    """The axes that a reduction removes, or None if one is repeated or out of range."""
    rank = len(case.operands[0].shape)
    given = _given_axes(spec, case)
    axes = range(rank) if given is None else given if isinstance(given, tuple) else (given,)
    normalised = {axis % rank for axis in axes if -rank <= axis < rank}
    return tuple(sorted(normalised)) if len(normalised) == len(axes) else None


def result_shape(spec: Spec, case: Case) -> Shape | None:
    """None if the shapes do not go together."""
    if not spec.reduces:
        return broadcast_shape([operand.shape for operand in case.operands])
    axes = reduced_axes(spec, case)
    if axes is None:
        return None
    keeps = case.attributes.get(spec.attribute_of_type("flag") or "")
    return tuple(
        1 if axis in axes else size for axis, size in enumerate(case.operands[0].shape) if keeps or axis not in axes
    )


def question_raised(spec: Spec, case: Case, shape: Shape | None) -> str:
    """The engine's rule, if any, that says whether a call with these shapes and axes has a result."""
    own = case.operands[spec.promoted[0]].shape
    if not spec.reduces:
        return "incompatible-shapes" if shape is None else "larger-operand" if shape != own else ""
    given = _given_axes(spec, case)
    if shape is None:
        return "rank0-axis" if not own and given in (0, -1, (0,), (-1,)) else "invalid-axis"
    return "no-axes" if given == () else ""


def _given_axes(spec: Spec, case: Case) -> int | tuple[int, ...] | None:
    return case.attributes.get(spec.attribute_of_type("axis", "axes") or "")


def arranged(spec: Spec, case: Case, shape: Shape) -> list[Array | None]:
    """Each operand with an axis for the call and one per axis of the result. A reduction's has one more, to reduce."""
    if not spec.reduces:
        return [None if each.form == "omitted" else case.aligned(at) for at, each in enumerate(case.operands)]
    data = case.operands[0].data
    axes = [axis + 1 for axis in reduced_axes(spec, case) or ()]
    moved = np.moveaxis(data, axes, range(data.ndim - len(axes), data.ndim))
    rows = moved.reshape(len(data), *shape, math.prod(data.shape[axis] for axis in axes))
    if rows.size > 256 and rows.shape[-1] ** 2 < rows.size:
        # NumPy is slow along a short innermost axis, so that one is made the outermost in memory.
        rows = np.moveaxis(np.ascontiguousarray(np.moveaxis(rows, -1, 0)), 0, -1)
    return [rows]
