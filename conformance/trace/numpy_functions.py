"""What NumPy's functions come to in steps. Their array arguments are tensors, or plain data."""

import string
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from conformance.model.dtypes import FLOAT64, DType
from conformance.trace import indexing, steps
from conformance.trace.einsum import einsum
from conformance.trace.tensor import Tensor, Untraceable, concrete, dtype_for, joined, lifted

_JOINING = ("concatenate", "concat", "stack", "hstack", "vstack", "dstack", "column_stack")
_MOVING = (
    *("reshape", "ravel", "transpose", "matrix_transpose", "swapaxes", "moveaxis", "rollaxis", "expand_dims"),
    *("squeeze", "broadcast_to", "atleast_1d", "atleast_2d", "atleast_3d", "flip", "fliplr", "flipud", "rot90", "roll"),
    *("tile", "repeat", "copy", "delete", "tril", "triu", "diag", "diagonal", "sliding_window_view"),
    *("split", "array_split", "hsplit", "vsplit", "dsplit", "unstack"),
)
_REDUCING = {
    "add": "sum",
    "multiply": "prod",
    "maximum": "max",
    "minimum": "min",
    "logical_or": "any",
    "logical_and": "all",
}


def ufunc_step(ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Tensor:
    name = ufunc.__name__
    if method == "reduce" and name in _REDUCING:
        return FUNCTIONS[_REDUCING[name]](*operands, **{"axis": 0, **options})  # type: ignore[no-any-return]
    if method == "outer":
        first, second = map(lifted, operands)
        method, operands = "__call__", (first.moved(lambda ids: ids[(..., *[None] * second.ndim)]), second)
    if method != "__call__" or options.keys() - {"dtype"}:
        raise Untraceable(f"numpy.{name} is traced only in a plain call")
    kinds = [type(each) if type(each) in (int, float) else lifted(each).dtype.numpy for each in operands]
    signature = (*[None] * ufunc.nin, options.get("dtype") and np.dtype(options["dtype"]))
    *dtypes, result = map(dtype_for, ufunc.resolve_dtypes((*kinds, None), signature=signature, casting="unsafe"))
    if ufunc.signature:
        tensors = list(map(lifted, operands, dtypes, strict=True))
        return steps.op(name, *tensors) if name == "matmul" else einsum(_SUBSCRIPTS[name], tensors, result.size == 2)
    found = steps.elementwise(name, list(operands), dtypes)
    return found if found.dtype is result else found.astype(result)


_SUBSCRIPTS = {"vecdot": "...k,...k->...", "matvec": "...ik,...k->...i", "vecmat": "...k,...kj->...j"}


def is_moving(name: str) -> bool:
    return name in (*_JOINING, *_MOVING, "pad")


def function_step(function: Callable[..., Any], first: Any, *rest: Any, **options: Any) -> Any:
    name = function.__name__
    if name in FUNCTIONS:
        return FUNCTIONS[name](first, *rest, **options)
    rest, options = concrete(rest), {key: concrete(each) for key, each in options.items()}
    if name in _JOINING:
        return joined(lambda parts: function(parts, *rest, **options), first)
    if name not in _MOVING:
        raise Untraceable(f"no bundled op does what numpy.{name} does")
    x = lifted(first)
    found = function(x.ids, *rest, **options)
    if isinstance(found, list | tuple):
        return [Tensor(x.dtype, ids) for ids in found]
    return x.moved(lambda _: found)


def _common(*operands: Any) -> DType:
    given = (each if type(each) in (int, float) else lifted(each).dtype.numpy for each in operands if each is not None)
    return dtype_for(np.result_type(*given))


def _in_own_dtype(name: str, x: Tensor, dtype: Any) -> Tensor:
    return x.astype(dtype_for(dtype) if dtype else _works_in(name, x.dtype))


@cache
def _works_in(name: str, dtype: DType) -> DType:
    return dtype_for(getattr(np, name)(np.ones(1, dtype.numpy)).dtype)


def _accumulated(
    name: str, op: str, a: Tensor, axis: Any = None, dtype: Any = None, out: None = None, keepdims: bool = False
) -> Tensor:
    """Only the mean of float16 is sure to be added in float32."""
    x = _in_own_dtype(name, a, dtype)
    return steps.reduced(op, x, axis, keepdims, has_narrow_sums=(name, x.dtype.name) != ("mean", "float16"))


def _variance(
    a: Tensor, axis: Any = None, dtype: Any = None, out: None = None, ddof: int = 0, keepdims: bool = False
) -> Tensor:
    return steps.reduced(
        "variance", _in_own_dtype("var", a, dtype), axis, keepdims, has_narrow_sums=True, correction=ddof
    )


def _extreme(op: str, a: Tensor, axis: Any = None, out: None = None, keepdims: bool = False) -> Tensor:
    return steps.reduced(op, a, axis, keepdims)


def _along(op: str, a: Tensor, axis: int | None = -1, **options: Any) -> Tensor:
    return steps.op(op, a.moved(np.ravel) if axis is None else a, axis=axis or 0, **options)


def _cumsum(a: Tensor, axis: int | None = None, dtype: Any = None) -> Tensor:
    return _along("cumulative_sum", _in_own_dtype("cumsum", a, dtype), axis, has_narrow_sums=True)


def _einsum(subscripts: str, *operands: Any, optimize: Any = False, dtype: Any = None) -> Tensor:
    common = dtype_for(dtype) if dtype else _common(*operands)
    return einsum(subscripts, [lifted(each, common) for each in operands], has_narrow_sums=True)


def _tensordot(a: Any, b: Any, axes: Any = 2) -> Tensor:
    ranks = [lifted(each).ndim for each in (a, b)]
    pairs = (
        zip(range(-axes, 0), range(axes), strict=True)
        if isinstance(axes, int)
        else zip(*map(np.ravel, axes), strict=True)
    )
    first, second = list(string.ascii_lowercase[: ranks[0]]), list(string.ascii_uppercase[: ranks[1]])
    for one, other in pairs:
        second[other] = first[one]
    kept = [each for each in first + second if (each in first) != (each in second)]
    return _einsum(f"{''.join(first)},{''.join(second)}->{''.join(kept)}", a, b)


def _dot(a: Any, b: Any) -> Tensor:
    rank = min(lifted(a).ndim and lifted(b).ndim, 2)
    return _tensordot(a, b, (-1, -rank) if rank else 0)


def _pad(array: Tensor, pad_width: Any, mode: Any = "constant", constant_values: Any = 0) -> Tensor:
    if mode not in ("constant", "edge", "reflect", "symmetric", "wrap"):
        raise Untraceable(f"no bundled op pads in the mode {mode}")
    filling = {"constant_values": lifted(constant_values, array.dtype).ids} if mode == "constant" else {}
    return array.moved(lambda ids: np.pad(ids, concrete(pad_width), mode, **filling))


def full_like(a: Any, fill_value: Any, dtype: Any = None, shape: Any = None) -> Tensor:
    filling = lifted(fill_value, dtype_for(dtype) if dtype else a.dtype)
    return filling.moved(partial(np.broadcast_to, shape=a.shape if shape is None else shape)).moved(np.array)


def _take(a: Any, indices: Any, axis: int | None = None) -> Tensor:
    x = lifted(a).moved(np.ravel) if axis is None else lifted(a)
    return indexing.item(x, (*[slice(None)] * ((axis or 0) % x.ndim), indices))


def _norm(x: Tensor, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Tensor:
    if ord is not None and (np.ndim(axis) if axis is not None else x.ndim > 1):
        raise Untraceable("no bundled op is such a norm of a matrix")
    return steps.norm(x if x.dtype.is_float else x.astype(FLOAT64), ord, axis, keepdims, has_narrow_sums=True)


def _clip(a: Any, a_min: Any = None, a_max: Any = None, min: Any = None, max: Any = None) -> Tensor:
    ends = min if a_min is None else a_min, max if a_max is None else a_max
    return steps.clipped(a, *ends, _common(a, *ends))


def _diff(a: Tensor, axis: int = -1) -> Tensor:
    later, earlier = (a.moved(partial(np.delete, obj=at, axis=axis)) for at in (0, -1))
    return steps.function("-", later, earlier)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: partial(_accumulated, name, f"reduce_{name}") for name in ("sum", "mean", "prod")},
    **{prefix + name: partial(_extreme, f"reduce_{name}") for name in ("max", "min") for prefix in ("", "a")},
    **{name: partial(_extreme, name) for name in ("argmax", "argmin", "any", "all")},
    **{f"{name}_like": partial(full_like, fill_value=name == "ones") for name in ("zeros", "ones", "empty")},
    "full_like": full_like,
    "var": _variance,
    "std": lambda *given, **options: steps.function("sqrt", _variance(*given, **options)),
    "cumsum": _cumsum,
    "cumulative_sum": _cumsum,
    "sort": lambda a, axis=-1, kind=None, stable=None: _along("sort", a, axis),
    "argsort": lambda a, axis=-1, kind=None, stable=None: _along("argsort", a, axis),
    "norm": _norm,
    "diff": _diff,
    "where": lambda condition, x, y: steps.where(condition, x, y, _common(x, y)),
    "clip": _clip,
    **dict.fromkeys(("round", "around"), lambda a: steps.elementwise("rint", [a], [a.dtype])),
    "astype": lambda x, dtype, copy=True: x.astype(dtype_for(dtype)).moved(np.array),
    "einsum": _einsum,
    "tensordot": _tensordot,
    "dot": _dot,
    "inner": lambda a, b: _tensordot(a, b, (-1, -1)),
    "outer": lambda a, b: _tensordot(lifted(a).moved(np.ravel), lifted(b).moved(np.ravel), 0),
    "pad": _pad,
    "take": _take,
    "take_along_axis": lambda arr, indices, axis=-1: indexing.item(arr, indexing.along_axis(indices, axis, arr.shape)),
    "put_along_axis": lambda arr, indices, values, axis: indexing.set_item(
        arr, indexing.along_axis(indices, axis, arr.shape), values
    ),
    "shape": lambda a: a.shape,
    "ndim": lambda a: a.ndim,
    "result_type": lambda *given: np.result_type(*(e.dtype.numpy if isinstance(e, Tensor) else e for e in given)),
}
