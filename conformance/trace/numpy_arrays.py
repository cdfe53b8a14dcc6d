"""Trace NumPy code, through the protocols by which NumPy hands its functions to other kinds of array."""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from conformance.model.dtypes import Array
from conformance.trace import indexing
from conformance.trace.numpy_functions import FUNCTIONS, function_step, is_moving, ufunc_step
from conformance.trace.tensor import Tensor, check_size, concrete, constant, current, dtype_for, lifted, with_known

_MOVING_METHODS = ("reshape", "transpose", "swapaxes", "squeeze", "ravel", "flatten", "repeat", "copy", "diagonal")
# NumPy hands none of these over, so they are replaced while a function is traced.
_MAKING = ("zeros", "ones", "empty", "full", "arange", "eye", "identity", "tri")
_CONVERTING = ("array", "asarray", "asanyarray", "ascontiguousarray")


class TracedArray(NDArrayOperatorsMixin):
    def __init__(self, tensor: Tensor) -> None:
        self._tensor = tensor

    @property
    def tensor(self) -> Tensor:
        """A function may have kept a table of its own from an earlier trace."""
        if current.get() not in (self._tensor.trace, None):
            self._tensor = Tensor(self._tensor.dtype, self._tensor.node)
        return self._tensor

    shape = property(lambda self: self.tensor.node.shape if self.tensor.mask else self.tensor.shape)
    ndim = property(lambda self: len(self.shape))
    size = property(lambda self: math.prod(self.shape))
    dtype = property(lambda self: self.tensor.dtype.numpy)
    T = property(lambda self: np.transpose(self))
    mT = property(lambda self: np.swapaxes(self, -1, -2))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *given: Any, out: Any = None, **options: Any) -> Any:
        found = _computed(getattr(ufunc, method), partial(ufunc_step, ufunc, method), given, options)
        if out is None:
            return found
        out[0][...] = found
        return out[0]

    def __array_function__(self, function: Callable[..., Any], _: Any, given: Any, options: Any) -> Any:
        if is_moving(function.__name__) and current.get():
            return _wrapped(function_step(function, *_unwrapped(given), **_unwrapped(options)))
        return _computed(function, partial(function_step, function), given, options)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(concrete(self.tensor), dtype)

    def __getattr__(self, name: str) -> Any:
        if name in _MOVING_METHODS:
            return lambda *given, **options: TracedArray(
                self.tensor.moved(lambda ids: getattr(ids, name)(*concrete(_unwrapped(given)), **options))
            )
        if name in FUNCTIONS and name != "sort" and hasattr(np.ndarray, name):
            return partial(getattr(np, name), self)
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(np.ndarray, name) and getattr(concrete(self.tensor), name)

    def fill(self, value: Any) -> None:
        self[...] = value

    def __getitem__(self, key: Any) -> Any:
        return TracedArray(indexing.item(self.tensor, _unwrapped(key))) if current.get() else self.__array__()[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        indexing.set_item(self.tensor, _unwrapped(key), _unwrapped(value))

    def __len__(self) -> int:
        return len(np.broadcast_to(0, self.shape))

    def __iter__(self) -> Iterator[TracedArray]:
        return map(self.__getitem__, range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.__array__())

    def __int__(self) -> int:
        return int(self.__array__())

    def __float__(self) -> float:
        return float(self.__array__())

    def __index__(self) -> int:
        return self.__array__().__index__()


def _throughout(change: Callable[[Any], Any], given: Any) -> Any:
    if isinstance(given, dict):
        return {key: _throughout(change, each) for key, each in given.items()}
    if isinstance(given, list | tuple):
        return (list if isinstance(given, list) else tuple)(_throughout(change, each) for each in given)
    return change(given)


_unwrapped = partial(_throughout, lambda each: each.tensor if isinstance(each, TracedArray) else each)
_wrapped = partial(_throughout, lambda each: TracedArray(each) if isinstance(each, Tensor) else each)


def _computed(real: Callable[..., Any], step: Callable[..., Any], given: Any, options: Any) -> Any:
    given, options, tensors = _unwrapped(given), _unwrapped(options), list[Any]()
    _throughout(tensors.append, (given, options))
    if any(isinstance(each, Tensor) and each.known is None for each in tensors):
        return _wrapped(step(*given, **options))
    if isinstance(ufunc := getattr(real, "__self__", None), np.ufunc) and not ufunc.signature:
        shapes = [np.shape(concrete(each)) for each in given]
        check_size(np.broadcast_shapes(*shapes) if real.__name__ == "__call__" else sum(shapes, ()))
    values = real(*concrete(given), **_throughout(concrete, options))
    if not current.get() or not isinstance(values, np.ndarray | np.generic):
        return values
    return TracedArray(with_known(np.asarray(values), lambda: step(*given, **options)))


def _replacement(name: str, real: Callable[..., Any]) -> Callable[..., Any]:
    def replacement(*given: Any, **options: Any) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        if not current.get() or not given or caller in ("numpy", "conformance"):
            return real(*given, **options)
        first, dtype = _unwrapped(given[0]), options.get("dtype", given[1] if given[1:] else None)
        if name in _CONVERTING:
            x = lifted(first, dtype_for(dtype) if dtype else None)
            return TracedArray(x.moved(np.array) if name == "array" else x)
        first = concrete(first)
        check_size([first] * 2 if name in _MAKING[-3:] else () if name == "arange" else np.ravel(first).tolist())
        return TracedArray(constant((np.zeros if name == "empty" else real)(first, *given[1:], **options)))

    return replacement


@contextmanager
def _replaced() -> Iterator[None]:
    real = {name: getattr(np, name) for name in (*_MAKING, *_CONVERTING)}
    vars(np).update({name: _replacement(name, each) for name, each in real.items()})
    try:
        yield
    finally:
        vars(np).update(real)


def traced(function: Callable[..., Any], operands: Sequence[Tensor], samples: Sequence[Array]) -> list[Tensor]:
    with _replaced():
        found = _unwrapped(function(*map(TracedArray, operands)))
    return list(map(lifted, found if isinstance(found, list | tuple) else [found]))


def called(function: Callable[..., Any], operands: Sequence[Array]) -> Any:
    return function(*map(np.array, operands))
