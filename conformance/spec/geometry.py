"""A signature applied to one call: its dimensions' sizes, its result's shape, and how the axes of each correspond."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from conformance.model.case import Case, broadcast_shape
from conformance.model.dtypes import Array
from conformance.model.layout import Shape
from conformance.spec.signature import BROADCAST, Pattern, Signature
from conformance.spec.sizes import size_of

# A leading axis by its number, or a dimension by its name and the number of one of the axes that it is made of.
_Extent = tuple[str, int]


def fitted_sizes(signature: Signature, sizes: Mapping[str, int], attributes: Mapping[str, Any]) -> dict[str, int]:
    """With each dimension that is not free made what it must be."""
    fitted = dict(sizes)
    for name, size in signature.sizes:
        fitted[name] = max(size_of(size, {**attributes, **fitted}), 0)
    return fitted


class Geometry:
    """`shape` is None if the call has no result, and `question` then names the engine's rule that says what to do.

    The call's *extents* are the lengths that can change by themselves: its leading axes and its dimensions. A matrix
    product has the extents (..., m, k, n), and an elementwise call has its result's shape.
    """

    def __init__(self, signature: Signature, shapes: Sequence[Shape | None], attributes: Mapping[str, Any]) -> None:
        """An operand that is no tensor has the shape None."""
        self.signature, self.shapes, self.attributes = signature, shapes, attributes
        self.question = ""
        self.shape: Shape | None = None
        self.leading: Shape | None = None  # the operands' leading axes, broadcast
        self.sizes: dict[str, int] = {}
        self.core: Shape = ()  # the sizes of the result's dimensions
        self.along = self._axes_named() if signature.is_along_axis else ()
        self._parts = [self._split(*pair) for pair in zip(signature.operands, shapes, strict=True)]
        if self._bind():
            self._shape_result()

    @cached_property
    def extents(self) -> Shape | None:
        """None if the operands' shapes do not go together."""
        if self.leading is None:
            return None
        lengths = {("", at): size for at, size in enumerate(self.leading)}
        for shape, keys in zip(self.shapes, self._keys, strict=True):
            lengths |= {key: size for key, size in zip(keys, shape or (), strict=True) if key[0]}
        return tuple(lengths[key] for key in self._order)

    @cached_property
    def length(self) -> int:
        """The number of places in the extents or, if there are none, in the largest operand."""
        return math.prod(self.extents or max(shape or () for shape in self.shapes))

    @cached_property
    def names(self) -> list[str]:
        """For each extent, its dimension; or nothing, for a leading axis."""
        return [name for name, _ in self._order]

    @cached_property
    def operand_extents(self) -> list[list[int]]:
        """For each axis of each operand, the number of its extent."""
        return [list(map(self._order.index, keys)) for keys in self._keys]

    def in_extents(self, place: Sequence[int]) -> list[int | None]:
        """For each extent, the index that a place in the result has in it. None where the result has no such axis."""
        found = dict(zip(self._result_keys, place, strict=True))
        return [found.get(key) for key in self._order]

    def full_shape(self, position: int) -> Shape | None:
        """An operand's shape if none of its leading axes were broadcast."""
        pattern, extents = self.signature.operands[position], self.extents
        if extents is None or pattern.leading != BROADCAST:
            return None if extents is None else self.shapes[position] or ()
        leading = self.leading or ()
        missing = len(leading) - len(self._parts[position][0])
        return (*leading[:missing], *(extents[at] for at in self.operand_extents[position]))

    def across_extents(self, position: int, data: Array) -> Array:
        """An operand's data with an axis for the call and one for each extent, so that it broadcasts to them."""
        own = self.operand_extents[position]
        ordered = data.transpose(0, *(1 + own.index(at) for at in sorted(own)))
        return np.expand_dims(ordered, tuple(1 + at for at in range(len(self._order)) if at not in own))

    def arranged(self, position: int, data: Array) -> Array:
        """An operand's data with an axis for the call, one for each of the result's leading ones, and then its own."""
        (leading, dimensions), pattern = self._parts[position], self.signature.operands[position]
        assert self.leading is not None
        if self.signature.per_axis and pattern.leading:
            return next((view.applied(self.attributes[name], data) for name, view in self.signature.views), data)
        lengths = [data.shape[1 + axis] for axis in leading]
        lengths = self._with_kept_axes([1] * (len(self.leading) - len(lengths)) + lengths, 1)
        if not pattern.dimensions:
            return data.reshape(len(data), *lengths)
        moved = data.transpose(0, *(1 + axis for axes in (leading, *dimensions.values()) for axis in axes))
        rows = moved.reshape(len(data), *lengths, *(self.sizes[n] if dimensions else 1 for n in pattern.dimensions))
        if self.along and rows.size > 256 and rows.shape[-1] ** 2 < rows.size:
            # NumPy is slow along a short innermost axis, so that one is made the outermost in memory.
            rows = np.moveaxis(np.ascontiguousarray(np.moveaxis(rows, -1, 0)), 0, -1)
        return rows

    def as_results(self, values: Array, count: int) -> Array:
        """From leading axes and then the result's dimensions, to an entry for every element of every result."""
        assert self.shape is not None and self.leading is not None
        whole = (count, *self.shape)
        if self.core:
            values = np.broadcast_to(values, (count, *self.leading, *self.core))
            return (np.moveaxis(values, -1, 1 + self._core_at) if self.along else values).reshape(whole)
        return values if values.shape == whole else np.broadcast_to(values, whole)

    def from_results(self, values: Array) -> Array:
        """The reverse."""
        if not self.core:
            return values
        if self.along:
            return np.moveaxis(values, 1 + self._core_at, -1)
        return values.reshape(len(values), *self.leading or (), *self.core)

    def numbers(self, axis: int | None = None) -> dict[str, Any]:
        """What names stand for in a size. Given an axis, that is its own length, and its entry of each attribute."""
        if axis is None:
            return {**self.attributes, **self.sizes}
        own = {name: self.attributes[name][axis] for name in self.signature.with_entries}
        return {**self.attributes, **own, self.signature.per_axis: self._seen_shape[axis]}

    @cached_property
    def _seen_shape(self) -> Shape:
        views = self.signature.views
        return next((view.seen(self.attributes[name], self._own_shape) for name, view in views), self._own_shape)

    @property
    def _own_shape(self) -> Shape:
        """That of the first operand whose axes the attributes speak of."""
        pairs = zip(self.signature.operands, self.shapes, strict=True)
        has_axes = (shape for each, shape in pairs if each.leading and (each.dimensions or self.signature.per_axis))
        return next(has_axes, ()) or ()

    def _axes_named(self) -> Shape:
        rank, given = len(self._own_shape), self.attributes.get(self.signature.axis)
        axes = range(rank) if given is None else given if isinstance(given, tuple) else (given,)
        named = {axis % rank for axis in axes if -rank <= axis < rank}
        if len(named) != len(axes):
            is_of_rank0 = not rank and given in (0, -1, (0,), (-1,))
            is_repeated = all(-rank <= axis < rank for axis in axes)
            self.question = "rank0-axis" if is_of_rank0 else "repeated-axis" if is_repeated else "invalid-axis"
            return ()
        return tuple(sorted(named))

    def _split(self, pattern: Pattern, shape: Shape | None) -> tuple[list[int], dict[str, Shape]]:
        """An operand's leading axes, and the axes of each of its dimensions: none, for one that it leaves out."""
        signature, rank = self.signature, len(shape or ())
        if shape is None:
            return [], {}
        if signature.per_axis and pattern.leading:
            return [], {signature.per_axis: tuple(range(rank))}
        if signature.is_along_axis and pattern.leading and pattern.dimensions:
            if rank != len(self._own_shape):
                self.question = self.question or "invalid-size"
            return [axis for axis in range(rank) if axis not in self.along], {pattern.dimensions[0]: self.along}
        present = [
            each for each in pattern.dimensions if rank >= len(pattern.dimensions) or each not in pattern.optional
        ]
        spare = rank - len(present)
        if spare < 0 or (spare and not pattern.leading):
            self.question = "invalid-size"
        return list(range(spare)), {n: (spare + present.index(n),) if n in present else () for n in pattern.dimensions}

    def _bind(self) -> bool:
        if self.question == "invalid-size":
            return False
        leadings, fits = [], True
        for pattern, shape, (axes, dimensions) in zip(self.signature.operands, self.shapes, self._parts, strict=True):
            leadings += [tuple(shape[axis] for axis in axes)] if pattern.leading and shape is not None else []
            for name, own in dimensions.items():
                size = math.prod((shape or ())[axis] for axis in own)
                fits &= self.sizes.setdefault(name, size) == size
        if fits and (self.signature.result.leading == BROADCAST or len(set(leadings)) < 2):
            self.leading = broadcast_shape(leadings or [()])
        self.sizes = {**dict.fromkeys(self.signature.dimensions, 1), **self.sizes}
        if self.leading is None:
            self.question = self.question or "incompatible-shapes"
        return not self.question

    def _shape_result(self) -> None:
        signature, attributes = self.signature, self.attributes
        self.question = "".join(view.fault(attributes[name], self._own_shape) for name, view in signature.views)
        if self.question:
            return
        rank = len(self._seen_shape)
        is_fitted = fitted_sizes(signature, self.sizes, attributes) == self.sizes
        is_fitted &= all((attributes[one] is None) != (attributes[other] is None) for one, other in signature.either)
        if not is_fitted or any(len(attributes[name]) != rank for name in signature.of_each_axis):
            self.question = "invalid-size"
            return
        if signature.per_axis:
            self.core = tuple(int(size_of(signature.result.leading, self.numbers(axis))) for axis in range(rank))
        else:
            self.core = tuple(int(size_of(each, self.numbers())) for each in signature.result.dimensions)
        if min(self.core, default=0) < 0:
            self.question = "invalid-size"
            return
        self.shape = tuple(self._in_result_order(list(self.leading or ()), list(self.core), 1))
        if self.attributes.get(signature.axis) == ():
            self.question = "no-axes"
        elif self.full_shape(signature.leader) != (self.shapes[signature.leader] or ()):
            self.question = "larger-operand"

    def _in_result_order(self, leading: list[Any], core: list[Any], kept: Any) -> list[Any]:
        left_out = {name for _, dimensions in self._parts for name, axes in dimensions.items() if not axes}
        if not self.signature.is_along_axis and not self.signature.per_axis:
            core = [each for each, name in zip(core, self.signature.result_axes, strict=True) if name not in left_out]
        at = self._core_at if self.along else len(leading)
        return self._with_kept_axes([*leading[:at], *core, *leading[at:]], kept)

    @property
    def _core_at(self) -> int:
        return self.along[0] + len(self.leading or ()) + len(self.along) - len(self._own_shape)

    def _with_kept_axes(self, entries: list[Any], kept: Any) -> list[Any]:
        for at in self.along if self.attributes.get(self.signature.keepdims) else ():
            entries.insert(at - self.along[0] + self._core_at, kept)
        return entries

    @cached_property
    def _keys(self) -> list[list[_Extent]]:
        found = []
        for axes, dimensions in self._parts:
            keys = {axis: ("", at) for at, axis in enumerate(axes, len(self.leading or ()) - len(axes))}
            keys |= {axis: (name, at) for name, own in dimensions.items() for at, axis in enumerate(own)}
            found.append([keys[axis] for axis in sorted(keys)])
        return found

    @cached_property
    def _order(self) -> list[_Extent]:
        """As in the operand that has an axis attribute's axes, so that the two count alike."""
        leading = [("", at) for at in range(len(self.leading or ()))]
        first = next((keys for keys in self._keys if self.along and any(name for name, _ in keys)), [])
        rest = [key for keys in self._keys for key in keys]
        return list(dict.fromkeys([*(key for key in leading if key not in first), *first, *rest]))

    @cached_property
    def _result_keys(self) -> list[_Extent | None]:
        leading = [("", at) for at in range(len(self.leading or ()))]
        core = [None] * len(self.core) if self.signature.per_axis else [(n, 0) for n in self.signature.result_axes]
        return self._in_result_order(leading, list(core), None)


class _OfShaper(Geometry):
    """Only the operands have named dimensions. The result's axes are all its own, and tensors stay as they are."""

    def __init__(self, signature: Signature, shapes: Sequence[Shape | None], attributes: Mapping[str, Any]) -> None:
        super().__init__(signature, shapes, attributes)
        self.question = "invalid-size" if self.shape is None else ""

    def arranged(self, position: int, data: Array) -> Array:
        return data

    def as_results(self, values: Array, count: int) -> Array:
        return np.broadcast_to(values, (count, *self.core))

    def _shape_result(self) -> None:
        assert self.signature.shaper is not None
        if fitted_sizes(self.signature, self.sizes, self.attributes) == self.sizes:
            self.shape = self.signature.shaper([each or () for each in self.shapes], self.attributes)
            self.core = self.shape or ()

    @cached_property
    def _result_keys(self) -> list[_Extent | None]:
        """A guess, from the lengths."""
        leading = self.leading or ()
        keys: list[_Extent | None] = [("", at) for at in range(len(leading)) if self.core[: len(leading)] == leading]
        for size in self.core[len(keys) :]:
            names = [name for name, own in self.sizes.items() if own == size and (name, 0) not in keys]
            keys.append((names[0], 0) if len(names) == 1 else None)
        return keys


def geometry_of(signature: Signature, case: Case) -> Geometry:
    shapes = tuple([each.data.shape[1:] if each.is_tensor else None for each in case.operands])
    return geometry_for(signature, shapes, tuple(case.attributes.items()))


@lru_cache(maxsize=4096)
def geometry_for(signature: Signature, shapes: tuple[Shape | None, ...], attributes: tuple[Any, ...]) -> Geometry:
    return (_OfShaper if signature.shaper else Geometry)(signature, shapes, dict(attributes))
