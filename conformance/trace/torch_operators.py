"""The operators of PyTorch that are steps of ours."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch

from conformance.model.dtypes import BOOL, BY_NAME, DType
from conformance.trace import indexing, steps
from conformance.trace.tensor import Tensor, Untraceable, lifted

_TESTS = {"eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal", "gt": "greater", "ge": "greater_equal"}
_ALIKE = (
    *("abs", "sqrt", "rsqrt", "reciprocal", "floor", "ceil", "trunc", "sign", "maximum", "minimum", "fmax", "fmin"),
    *("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "logaddexp", "erf", "erfc", "hypot", "copysign"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
    *("sigmoid", "silu", "hardswish", "remainder", "fmod", "floor_divide", "bitwise_and", "bitwise_or", "bitwise_xor"),
    *("bitwise_left_shift", "bitwise_right_shift"),
)
_ELEMENTWISE = {"mul": "multiply", "neg": "negative", "pow": "power", "bitwise_not": "invert"} | {e: e for e in _ALIKE}


def dtype_of(dtype: torch.dtype) -> DType:
    if (name := str(dtype).removeprefix("torch.")) not in BY_NAME:
        raise Untraceable(f"no bundled op takes {name}")
    return BY_NAME[name]


def step_of(operator: Any, name: str, traced: Any, real: Any, results: list[torch.Tensor]) -> list[Tensor] | None:
    """None if it is to be decomposed. `traced` and `real` are its positional arguments and its keywords."""
    (given, options), dtype = traced, dtype_of(results[0].dtype)
    if name in _ELEMENTWISE:
        return [steps.elementwise(_ELEMENTWISE[name], list(given), [dtype] * len(given))]
    if name in _TESTS:
        return [steps.elementwise(_TESTS[name], list(given), [dtype_of(torch.result_type(*real[0]))] * 2)]
    if name in ("isnan", "isinf", "signbit") or name.startswith("logical_"):
        return [steps.elementwise(name, list(given), [BOOL if "_" in name else each.dtype for each in given])]
    if name not in _OPERATORS:
        return None
    names = (each.name for each in operator._schema.arguments)
    named = dict(zip(names, given, strict=False)) | options
    first = named.pop(operator._schema.arguments[0].name)
    for unused in ("dtype", "half_to_float", "sparse_grad"):
        named.pop(unused, None)
    found = _OPERATORS[name](first, dtype, **named)
    return [found] if isinstance(found, Tensor) else found


def _sum_of(name: str, x: Any, dtype: DType, other: Any, alpha: Any = 1) -> Tensor:
    other = other if alpha == 1 else steps.elementwise("multiply", [other, alpha], [dtype] * 2)
    return steps.elementwise(name, [x, other], [dtype] * 2)


def _quotient(x: Any, dtype: DType, other: Any, rounding_mode: str | None = None) -> Tensor | None:
    names = {None: "divide", "floor": "floor_divide"}
    return steps.elementwise(names[rounding_mode], [x, other], [dtype] * 2) if rounding_mode in names else None


def _reduced(op: str, x: Tensor, dtype: DType, dim: Any = None, keepdim: bool = False, **more: Any) -> Tensor:
    x = x if op.startswith("arg") else x.astype(dtype)
    return steps.reduced(op, x, None if dim == [] else dim, keepdim, **more)


def _extreme(name: str, x: Tensor, dtype: DType, other: Any = None, **axes: Any) -> Tensor | list[Tensor]:
    if other is not None:
        return steps.elementwise(f"{name}imum", [x, other], [dtype] * 2)
    values = _reduced(f"reduce_{name}", x, dtype, **axes)
    return [values, _reduced(f"arg{name}", x, dtype, **axes)] if axes else values


def _variance(x: Tensor, dtype: DType, correction: Any = None, **axes: Any) -> Tensor:
    return _reduced("variance", x, dtype, correction=1 if correction is None else correction, **axes)


def _along(op: str, x: Tensor, dtype: DType, dim: int) -> Tensor:
    return steps.op(op, x.astype(dtype), axis=dim)


def _product(x: Tensor, dtype: DType, **other: Tensor) -> Tensor:
    return steps.op("matmul", x, *other.values())


def _convolution(x: Tensor, dtype: DType, weight: Tensor, bias: Tensor | None, **form: Any) -> Tensor | None:
    """One along a single axis is that of an image of one row."""
    if form["transposed"] or x.ndim > 4:
        return None
    is_row = x.ndim == 3
    ones = {"stride": 1, "padding": 0, "dilation": 1}
    pairs: dict[str, Any] = {
        key: (one, *form[key]) if is_row else tuple(form[key] * 2)[:2] for key, one in ones.items()
    }
    images = [each.moved(lambda ids: ids[:, :, None]) if is_row else each for each in (x, weight)]
    found = steps.op("conv2d", *images, groups=form["groups"], **pairs)
    found = found if bias is None else steps.function("+", found, bias.moved(lambda ids: ids[:, None, None]))
    return found.moved(lambda ids: ids[:, :, 0]) if is_row else found


def _average_pool(x: Tensor, dtype: DType, kernel_size: Any, stride: Any = (), **more: Any) -> Tensor | None:
    form = {"window": kernel_size, "stride": stride or kernel_size, "padding": more.get("padding", [0])}
    is_plain = not (more.get("ceil_mode") or more.get("divisor_override"))
    pairs: dict[str, Any] = {key: tuple(each * 2)[:2] for key, each in form.items()}
    return steps.op("avg_pool2d", x, **pairs) if is_plain and x.ndim == 4 else None


def _key(indices: list[Tensor | None]) -> tuple[Any, ...]:
    return tuple(slice(None) if each is None else each for each in indices)


def _index(x: Tensor, dtype: DType, indices: list[Tensor | None]) -> Tensor:
    return indexing.item(x, _key(indices))


def _written(x: Tensor, key: tuple[Any, ...], values: Any) -> Tensor:
    indexing.set_item(copy := x.moved(np.array), key, values)
    return copy


def _index_put(x: Tensor, dtype: DType, indices: Any, values: Tensor, accumulate: bool = False) -> Tensor | None:
    return None if accumulate else _written(x, _key(indices), values)


def _scatter(x: Tensor, dtype: DType, dim: int, index: Tensor, reduce: str = "", **source: Any) -> Tensor | None:
    values = lifted(*source.values())
    values = values.moved(lambda ids: ids[tuple(map(slice, index.shape))]) if values.shape else values
    return None if reduce else _written(x, indexing.along_axis(index, dim, index.shape), values)


def _top(x: Tensor, dtype: DType, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> Any:
    return [steps.op("top_k", x, result=at, k=k, axis=dim) for at in (0, 1)] if largest and sorted else None


def _sort(x: Tensor, dtype: DType, dim: int = -1, descending: bool = False, stable: bool = False) -> list[Tensor]:
    return [steps.op(name, x, axis=dim, descending=descending) for name in ("sort", "argsort")]


_OPERATORS: dict[str, Callable[..., Any]] = {
    "add": partial(_sum_of, "add"),
    "sub": partial(_sum_of, "subtract"),
    "div": _quotient,
    "round": lambda x, dtype, decimals=0: None if decimals else steps.elementwise("rint", [x], [dtype]),
    "relu": lambda x, dtype: steps.clipped(x, 0, None, dtype),
    "gelu": lambda x, dtype, approximate="none": steps.op("gelu_tanh" if approximate == "tanh" else "gelu", x),
    "where": lambda condition, dtype, **sides: steps.where(condition, sides["self"], sides["other"], dtype),
    **dict.fromkeys(
        ("clamp", "clamp_min", "clamp_max"), lambda x, dtype, min=None, max=None: steps.clipped(x, min, max, dtype)
    ),
    "_to_copy": lambda x, dtype, **_: x,
    **{name: partial(_reduced, f"reduce_{name}") for name in ("sum", "mean")},
    "prod": partial(_reduced, "reduce_prod", has_narrow_sums=True),
    **{f"a{name}": partial(_reduced, f"reduce_{name}") for name in ("max", "min")},
    **{name: partial(_reduced, name) for name in ("argmax", "argmin", "any", "all", "logsumexp")},
    **{name: partial(_extreme, name) for name in ("max", "min")},
    "var": _variance,
    "var_mean": lambda x, dtype, correction=None, **axes: [
        _variance(x, dtype, correction, **axes),
        _reduced("reduce_mean", x, dtype, **axes),
    ],
    "linalg_vector_norm": lambda x, dtype, ord=2, dim=None, keepdim=False: steps.norm(x, ord, dim, keepdim),
    "cumsum": partial(_along, "cumulative_sum"),
    "_softmax": partial(_along, "softmax"),
    "_log_softmax": partial(_along, "log_softmax"),
    **dict.fromkeys(("mm", "bmm", "mv", "dot"), _product),
    "convolution": _convolution,
    "avg_pool2d": _average_pool,
    **dict.fromkeys(("index", "_unsafe_index"), _index),
    "index_select": lambda x, dtype, dim, index: _index(x, dtype, [*[None] * (dim % x.ndim), index]),
    "gather": lambda x, dtype, dim, index: indexing.item(x, indexing.along_axis(index, dim, index.shape)),
    "index_put": _index_put,
    "scatter": _scatter,
    "topk": _top,
    "sort": _sort,
}
