"""The steps that compute. Elementwise ones go by NumPy's names, and the others are bundled ops."""

from collections.abc import Callable
from functools import cache, partial, reduce
from typing import Any

import numpy as np

from conformance.model.dtypes import BOOL, DType
from conformance.spec.catalog import Catalog
from conformance.spec.expression import FUNCTIONS
from conformance.spec.geometry import geometry_for
from conformance.spec.program import Function, OpStep
from conformance.trace.tensor import Tensor, Untraceable, concrete, lifted, of_node

_bundled = cache(Catalog)

_SPELLINGS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "negative": "negative",
    "less": "<",
    "less_equal": "<=",
    "greater": ">",
    "greater_equal": ">=",
    "equal": "==",
    "not_equal": "!=",
    "logical_and": "and",
    "logical_or": "or",
    "logical_not": "not",
    "bitwise_and": "&",
    "bitwise_or": "|",
    "bitwise_xor": "^",
    "invert": "~",
    "maximum": "max",
    "minimum": "min",
    "absolute": "abs",
    "fabs": "abs",
    "rint": "round_even",
    **{f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
}
_ON_TRUTHS = {"+": "or", "max": "or", "|": "or", "*": "and", "min": "and", "&": "and", "^": "!=", "~": "not"}
_OPS = {"expit": "sigmoid", "left_shift": "bitwise_left_shift", "right_shift": "bitwise_right_shift"}
_TESTS = {"<", "<=", ">", ">=", "==", "!=", "and", "or", "not", "isnan", "isinf", "isfinite", "signbit"}


def function(name: str, *operands: Any) -> Tensor:
    """Of the language of specs. A number takes the dtype of the last tensor."""
    dtype = next(each.dtype for each in reversed(operands) if isinstance(each, Tensor))
    tensors = [each if isinstance(each, Tensor) else lifted(each, dtype) for each in operands]
    nodes = {each: each.node for each in dict.fromkeys(tensors)}
    shape = np.broadcast_shapes(*(each.shape for each in tensors))
    name = _ON_TRUTHS.get(name, name) if dtype is BOOL else name
    return of_node(
        Function(shape, BOOL if name in _TESTS else dtype, tuple(map(nodes.__getitem__, tensors)), name=name)
    )


def op(name: str, *tensors: Tensor, result: int = 0, has_narrow_sums: bool = False, **given: Any) -> Tensor:
    spec = _bundled().spec(name).outputs[result]
    attributes = spec.plain_attributes(tensors[0].shape, given)
    geometry = geometry_for(spec.signature, tuple(each.shape for each in tensors), tuple(attributes.items()))
    if geometry.shape is None:
        raise ValueError(f"{name} does not take the shapes {' and '.join(str(each.shape) for each in tensors)}")
    if tensors[0].dtype.name not in spec.dtypes:
        raise Untraceable(f"{name} does not take {tensors[0].dtype}")
    dtype, inputs = spec.result_dtype or tensors[0].dtype, tuple(each.node for each in tensors)
    is_narrow = has_narrow_sums and dtype.is_float and dtype.size == 2
    more = {"attributes": attributes, "terms": spec.terms(geometry), "has_narrow_sums": is_narrow}
    return of_node(OpStep(geometry.shape, dtype, inputs, spec=spec, **more))  # type: ignore[arg-type]


def elementwise(name: str, operands: list[Any], dtypes: list[DType]) -> Tensor:
    """With each operand converted to its dtype."""
    masks = {each.mask for each in operands if isinstance(each, Tensor) and each.shape}
    if len(masks) > 1:
        raise Untraceable("how many elements a mask selects depends on the values")
    bare = [each.unmasked if isinstance(each, Tensor) else each for each in operands]
    tensors = list(map(lifted, bare, dtypes, strict=True))
    if name in _COMPOSED:
        found = _COMPOSED[name](*tensors)
    elif (spelt := _SPELLINGS.get(name, name)) in (*FUNCTIONS, *_SPELLINGS.values()):
        found = function(spelt, *tensors)
    elif (spelt := _OPS.get(name, name)) in _bundled().ops:
        found = op(spelt, *tensors)
    else:
        raise Untraceable(f"no bundled op does what {name} does")
    found = Tensor(found.dtype, found.node)
    found.mask = next(iter(masks), None)
    return found


def where(condition: Any, first: Any, second: Any, dtype: DType) -> Tensor:
    return elementwise("where", [condition, first, second], [BOOL, dtype, dtype])


def clipped(x: Any, low: Any, high: Any, dtype: DType) -> Tensor:
    for name, end in (("maximum", low), ("minimum", high)):
        x = x if end is None else elementwise(name, [x, end], [dtype, dtype])
    return lifted(x, dtype)


def reduced(name: str, x: Tensor, axis: Any, keepdims: bool = False, **more: Any) -> Tensor:
    if name in ("any", "all"):
        return reduced("reduce_max" if name == "any" else "reduce_min", x.astype(BOOL), axis, keepdims)
    axis = concrete(axis)
    if not x.shape or (axis is None and name.startswith("arg")):
        shape = (1,) * x.ndim * keepdims
        return reduced(name, x.moved(np.ravel), 0, **more).moved(lambda ids: ids.reshape(shape))
    axis = axis if axis is None else tuple(map(int, axis)) if np.ndim(axis) else int(axis)
    return x if axis == () else op(name, x, axis=axis, keepdims=bool(keepdims), **more)


def norm(x: Tensor, order: Any, axis: Any, keepdims: bool, **more: Any) -> Tensor:
    if order in (None, 2):
        return function("sqrt", reduced("reduce_sum", function("*", x, x), axis, keepdims, **more))
    if order not in (1, np.inf):
        raise Untraceable(f"no bundled op is a norm of order {order}")
    return reduced("reduce_sum" if order == 1 else "reduce_max", function("abs", x), axis, keepdims, **more)


def _power(base: Tensor, exponent: Tensor) -> Tensor:
    """Frameworks take short cuts for these exponents, and so give what those do at zeros and infinities."""
    number: Any = None if exponent.shape or exponent.known is None else exponent.known.item()
    if number in (1, 2) or (not base.dtype.is_float and number in range(3, 64)):
        return reduce(partial(function, "*"), [base] * int(number))
    if not base.dtype.is_float:
        raise Untraceable("no bundled op raises integers to such a power")
    if number in (0.5, -0.5):
        return function("sqrt", base) if number > 0 else op("rsqrt", base)
    return function("pow", base, exponent)


def _copysign(size: Tensor, sign: Tensor) -> Tensor:
    size = function("abs", size)
    return function("where", function("signbit", sign), function("negative", size), size)


def _skipping_nan(name: str, first: Tensor, second: Tensor) -> Tensor:
    either = function("where", function("isnan", second), first, function(name, first, second))
    return function("where", function("isnan", first), second, either)


_COMPOSED: dict[str, Callable[..., Tensor]] = {
    "power": _power,
    "float_power": _power,
    "copysign": _copysign,
    "positive": lambda x: x,
    "conjugate": lambda x: x,
    "square": lambda x: function("*", x, x),
    "reciprocal": lambda x: function("/", 1, x),
    "log10": lambda x: function("/", function("log", x), np.log(10)),
    "logical_xor": lambda x, y: function("!=", x.astype(BOOL), y.astype(BOOL)),
    "fmax": partial(_skipping_nan, "max"),
    "fmin": partial(_skipping_nan, "min"),
}
