"""Where a spec's axes lie in the arrays of an evaluation: after the call's and the leading ones, in a fixed order."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.model.dtypes import Array
from conformance.model.layout import Shape
from conformance.spec.geometry import Geometry
from conformance.spec.op import Spec


@dataclass(frozen=True, slots=True)
class Frame:
    """A value that does not vary along an axis has a length of one there."""

    axes: tuple[str, ...]  # the result's first
    core: Shape  # the sizes of the result's
    numbers: Mapping[str, Any]  # dimensions and attributes
    per_axis: Sequence[Mapping[str, Any]] = ()  # the same for each axis in turn, where a dimension stands for them all
    lost: tuple[str, Array] | None = None  # to model a fault: a dimension, and which of its terms each sum leaves out

    @classmethod
    def of(cls, spec: Spec, geometry: Geometry) -> Frame:
        if not spec.signature.per_axis:
            return cls(tuple(spec.scoping.axes), geometry.core, geometry.numbers())
        axes = range(len(geometry.core))
        return cls(tuple(map(str, axes)), geometry.core, geometry.attributes, list(map(geometry.numbers, axes)))

    @classmethod
    def uniform(cls, spec: Spec, size: int = 1) -> Frame:
        """With one size for every dimension, and the plainest attributes."""
        signature, attributes = spec.signature, spec.plain_attributes((size,))
        if not signature.per_axis:
            sizes = dict.fromkeys(signature.dimensions, size)
            return cls(tuple(spec.scoping.axes), (size,) * len(signature.indices), attributes | sizes)
        own = {name: attributes[name][0] for name in signature.with_entries}
        return cls(("0",), (size,), attributes, [attributes | own | {signature.per_axis: size}])

    def position(self, axis: str) -> int:
        """Counted from the end."""
        return self.axes.index(axis) - len(self.axes)

    def indices(self, axis: str, size: int) -> Array:
        return np.arange(size).reshape([size if each == axis else 1 for each in self.axes])

    def placed(self, values: Array, axes: Sequence[str]) -> Array:
        """From an array whose last axes are these."""
        if tuple(axes) == self.axes:
            return values
        lead = values.ndim - len(axes)
        moved = values.transpose(*range(lead), *(lead + axes.index(each) for each in self.axes if each in axes))
        return np.expand_dims(moved, tuple(self.position(each) for each in self.axes if each not in axes))

    def lifted_out(self, values: Array, sizes: Mapping[str, int]) -> Array:
        """With some axes, at their full sizes, moved to new last ones."""
        values = self.stretched(values, sizes)
        values = values.reshape(*values.shape, *(1,) * len(sizes))
        for at, axis in enumerate(sizes):
            values = values.swapaxes(self.position(axis) - len(sizes), at - len(sizes))
        return values

    def put_back(self, values: Array, axes: Sequence[str]) -> Array:
        """The reverse."""
        if not values.ndim:
            return values
        values = _of_rank(values, len(self.axes) + len(axes))
        for at, axis in enumerate(axes):
            values = values.swapaxes(self.position(axis) - len(axes), at - len(axes))
        return values.reshape(values.shape[: values.ndim - len(axes)])

    def stretched(self, values: Array, sizes: Mapping[str, int]) -> Array:
        values = _of_rank(values, len(self.axes))
        shape = list(values.shape)
        for axis, size in sizes.items():
            shape[self.position(axis)] = size
        return values if values.shape == tuple(shape) else np.broadcast_to(values, shape)

    def gathered(self, values: Array, indices: Sequence[Array]) -> Array:
        """Elements of an array's last axes, one for each index. An index out of range is taken for the nearest."""
        lead, sizes = values.shape[: values.ndim - len(indices)], values.shape[values.ndim - len(indices) :]
        flat: Array = np.zeros((1,) * len(self.axes), np.intp)
        for index, size in zip(indices, sizes, strict=True):
            index = _unrepeated(index, len(self.axes))
            within = np.where(index < 0, 0, index.astype(np.int64) if index.itemsize < 8 else index)
            flat = flat * size + np.where(within >= size, max(size - 1, 0), within).astype(np.intp)
        rows = values.reshape(*lead, math.prod(sizes))
        if not all(sizes):
            rows, flat = np.zeros((*lead, 1), values.dtype), np.zeros_like(flat)
        if flat.ndim == len(self.axes):
            return np.asarray(rows.take(flat, axis=-1))
        own = flat.shape[flat.ndim - len(self.axes) :]
        flat = flat.reshape(*flat.shape[: flat.ndim - len(own)], math.prod(own))
        taken = np.take_along_axis(_of_rank(rows, flat.ndim), _of_rank(flat, rows.ndim), -1)
        return taken.reshape(*taken.shape[:-1], *own)

    def reached(self, mask: Array, dimensions: int = 0) -> Array:
        """From a mask of the leading axes and then of some dimensions, to one of the result's elements."""
        if not mask.ndim or not (dimensions or self.core):
            return mask
        return np.asarray(mask.any(axis=tuple(range(-dimensions, 0))))[(..., *[None] * len(self.core))]

    def as_result(self, values: Array) -> Array:
        """Without the axes that are not the result's. Raises ValueError if it varies along one of them."""
        if not values.ndim or len(self.axes) == len(self.core):
            return values
        values = _of_rank(values, len(self.axes) + 1)
        return values.squeeze(tuple(range(len(self.core) - len(self.axes), 0)))


def _of_rank(values: Array, least: int) -> Array:
    return values if values.ndim >= least else values.reshape((1,) * (least - values.ndim) + values.shape)


def _unrepeated(index: Array, axes: int) -> Array:
    """With a length of one along each of its last axes where it does not vary, so that far less is gathered."""
    for axis in range(-min(axes, index.ndim), 0):
        if index.shape[axis] > 1 and ((first := index.take([0], axis)) == index).all():
            index = first
    return index
