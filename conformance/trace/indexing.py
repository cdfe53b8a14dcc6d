"""Read and write a tensor at a key of NumPy's. Indices and masks may come from the operands."""

import math
from typing import Any

import numpy as np

from conformance.model.dtypes import BOOL, INT64, Array
from conformance.spec.program import Picked, Placed
from conformance.trace.steps import function, where
from conformance.trace.tensor import Tensor, Untraceable, concrete, lifted, of_node


def item(x: Tensor, key: Any) -> Tensor:
    parts = _parts(key)
    if not any(isinstance(each, Tensor) for each in parts):
        return x.moved(lambda ids: ids[parts])
    if mask := _mask_in(x, parts):
        selection = Tensor(x.dtype, x.node)
        selection.mask = mask.node
        return selection
    places = _places(x, parts)
    return of_node(Picked(places.shape, x.dtype, (x.node, places.node)))


def set_item(x: Tensor, key: Any, given: Any) -> None:
    parts = _parts(key)
    if not any(isinstance(each, Tensor) for each in parts):
        x.ids[parts] = lifted(given, x.dtype).ids
        return
    if mask := _mask_in(x, parts):
        new = lifted(given)
        if new.shape and new.mask is None:
            raise Untraceable("how many elements a mask selects depends on the values")
        spread = mask.moved(lambda ids: ids.reshape(mask.shape + (1,) * (x.ndim - mask.ndim)))
        x.ids[...] = where(spread, new.unmasked, x, x.dtype).ids
        return
    places = _places(x, parts)
    new = lifted(given, x.dtype).moved(lambda ids: np.broadcast_to(ids, places.shape))
    x.ids[...] = of_node(Placed(x.shape, x.dtype, (x.node, places.node, new.node))).ids


def along_axis(indices: Any, axis: int, shape: tuple[int, ...]) -> tuple[Any, ...]:
    """The key for `take_along_axis`, with the other axes of those lengths."""
    key: list[Any] = list(np.indices(shape, sparse=True))
    key[axis] = indices
    return tuple(key)


def _parts(key: Any) -> tuple[Any, ...]:
    """Only what depends on the operands stays a tensor."""
    parts = key if isinstance(key, tuple) else (key,)
    return tuple(each if isinstance(each, Tensor) and each.known is None else concrete(each) for each in parts)


def _mask_in(x: Tensor, parts: tuple[Any, ...]) -> Tensor | None:
    masks = [each for each in parts if isinstance(each, Tensor) and each.dtype is BOOL]
    if masks and (len(parts) > 1 or masks[0].shape != x.shape[: masks[0].ndim]):
        raise Untraceable("how many elements a mask selects depends on the values")
    return next(iter(masks), None)


def _places(x: Tensor, parts: tuple[Any, ...]) -> Tensor:
    """The flat place of each element that a key names, or -1."""
    at_zero = [np.zeros(each.shape, np.intp) if isinstance(each, Tensor) else each for each in parts]
    places, is_valid = lifted(np.arange(math.prod(x.shape)).reshape(x.shape)[tuple(at_zero)]), lifted(True)
    spans = list(map(_axes_taken, at_zero))
    spans = [x.ndim - sum(spans) if each is Ellipsis else span for each, span in zip(parts, spans, strict=True)]
    for at, given in ((at, each) for at, each in enumerate(parts) if isinstance(each, Tensor)):
        axis = sum(spans[:at])
        index, length = _as_in_result(given.astype(INT64), x, at_zero, at, axis), x.shape[axis]
        index = function("where", function("<", index, 0), function("+", index, length), index)
        is_valid = function("and", is_valid, function("and", function(">=", index, 0), function("<", index, length)))
        places = function("+", places, function("*", index, math.prod(x.shape[axis + 1 :])))
        x.trace.indexed.append((given.node, length))
    return function("where", is_valid, places, -1)


def _axes_taken(part: Any) -> int:
    if part is None or part is Ellipsis:
        return 0
    return int(np.ndim(part)) if np.asarray(part).dtype == bool else 1


def _as_in_result(index: Tensor, x: Tensor, key: list[Any], at: int, axis: int) -> Tensor:
    """NumPy says where an index's axes go, when its own elements are what is indexed."""

    def placed(ids: Array) -> Any:
        line = ids.reshape([-1 if each == axis else 1 for each in range(x.ndim)])
        whole = np.broadcast_to(line, (*x.shape[:axis], ids.size, *x.shape[axis + 1 :]))
        return whole[(*key[:at], np.arange(ids.size).reshape(ids.shape), *key[at + 1 :])]

    return index.moved(placed)
