"""The adapter for kernels that a manifest declares (docs/compiled-kernels.md). Runs on Python 3.7."""

from __future__ import annotations

import os
from typing import Any, Callable, Sequence

import numpy as np
from guarded_buffer import POISONS, Buffer, check_written, dtype_called, out_of_bounds
from guarded_library import Fault, Library, open_library

VECTOR_BYTES = 64


class Scalar:
    """`source` is a constant, an operand's name, `n` or `bytes`. In a record, it has an offset and may repeat."""

    def __init__(self, dtype: str, source: Any, offset: int = 0, copies: int = 1) -> None:
        self.dtype, self.source, self.offset, self.copies = dtype, source, offset, copies

    def value(self, values: dict[str, Any]) -> Any:
        return np.asarray(
            values[self.source] if isinstance(self.source, str) else self.source, dtype_called(self.dtype)
        )

    def argument(self, values: dict[str, Any]) -> int:
        return int.from_bytes(self.value(values).tobytes(), "little", signed=self.dtype.startswith("int"))


class Pointer:
    def __init__(self, dtype: str, name: str) -> None:
        self.dtype, self.name = dtype, name


class Record:
    def __init__(self, name: str, fields: Sequence[Scalar], size: int, alignment: int) -> None:
        self.name, self.fields, self.size, self.alignment = name, fields, size, alignment

    def packed(self, values: dict[str, Any]) -> bytearray:
        packed = bytearray(self.size)
        for field in self.fields:
            data = field.value(values).tobytes() * field.copies
            packed[field.offset : field.offset + len(data)] = data
        return packed


class Kernel:
    """`result` names the pointer whose buffer holds the result: `out`, or an operand if it works in place."""

    def __init__(
        self,
        symbol: str,
        parameters: Sequence[Any],
        returns: str | None,
        dtype: str,
        operands: Sequence[str],
        result: str,
        declared_at: str = "",
    ) -> None:
        self.symbol, self.parameters, self.returns, self.declared_at = symbol, parameters, returns, declared_at
        self.dtype, self.operands, self.result = dtype, operands, result
        self.types = {each.name: dtype_called(each.dtype) for each in parameters if isinstance(each, Pointer)}
        self.tensors = [name for name in operands if name in self.types]
        scalars = [field for each in parameters for field in getattr(each, "fields", [each])]
        self.numbers = [name for name in operands if any(getattr(each, "source", None) == name for each in scalars)]

    def function(self, library: Library) -> Callable[..., Any]:
        if self not in library.prepared:
            types = [each.dtype if isinstance(each, Scalar) else library.pointer for each in self.parameters]
            library.prepared[self] = library.function(self.symbol, types, self.returns)
        return library.prepared[self]  # type: ignore[no-any-return]

    def has_dtypes(self, operands: Sequence[Any]) -> bool:
        named = dict(zip(self.operands, operands))
        return all(getattr(named[name], "dtype", None) == self.types[name] for name in self.tensors)

    def values(self, operands: Sequence[Any]) -> dict[str, Any]:
        """What each name stands for. Refuses a call that the declaration cannot express."""
        values = dict(zip(self.operands, operands))
        dtype, first = dtype_called(self.dtype), values[self.tensors[0]]
        for name, value in values.items():
            if (value is None) != (name not in self.tensors and name not in self.numbers):
                raise TypeError(f"{self.symbol} {'needs' if value is None else 'does not take'} {name}")
            if name in self.tensors and value.shape != first.shape:
                raise ValueError(f"{self.symbol} takes tensors of one shape")
            if name in self.numbers and (np.ndim(value) or getattr(value, "dtype", dtype) != dtype):
                raise TypeError(f"{self.symbol} takes {name} as a single {self.dtype}")
        return {"n": first.size, "bytes": first.size * dtype.itemsize, **values}

    def lay_out(self, library: Library, values: dict[str, Any], at_end: bool, over_read: int, alignment: int) -> Any:
        """A buffer for each pointer and record. At the start of a zone, a tensor keeps its distance from alignment."""
        buffers: dict[Any, Buffer] = {}
        first = values[self.tensors[0]]
        for each in self.parameters:
            if isinstance(each, Record):
                buffers[each] = Buffer(library, len(buffers), each.name, each.size, at_end, each.alignment, over_read)
            elif isinstance(each, Pointer) and (each.name != "out" or self.result == "out"):
                like, itemsize = values.get(each.name, first), self.types[each.name].itemsize
                unit, slack = max(alignment, itemsize), 0 if each.name == "out" else over_read
                shift = like.ctypes.data % VECTOR_BYTES // like.itemsize * itemsize // unit * unit
                size = first.size * itemsize
                buffers[each.name] = Buffer(library, len(buffers), each.name, size, at_end, unit, slack, shift)
        return buffers

    def argument(self, parameter: Any, values: dict[str, Any], buffers: dict[Any, Any]) -> Any:
        if isinstance(parameter, Scalar):
            return parameter.argument(values)
        if isinstance(parameter, Record):
            return buffers[parameter].address
        return buffers[self.result if parameter.name == "out" else parameter.name].address

    def run(self, library: Library, values: dict[str, Any], buffers: dict[Any, Any], poison: int) -> tuple[Any, Any]:
        """The status, and each tensor as the kernel left it."""
        shape, tensors = values[self.tensors[0]].shape, {}
        for key, buffer in buffers.items():
            buffer.poison(poison)
            if isinstance(key, Record):
                buffer.bytes[:] = key.packed(values)
            else:
                tensors[key] = np.ndarray(shape, self.types[key], buffer.bytes)
        for name in self.tensors:
            tensors[name][...] = values[name]
        try:
            status = self.function(library)(*[self.argument(each, values, buffers) for each in self.parameters])
        except Fault as fault:
            raise out_of_bounds(fault, list(buffers.values())) from None
        for buffer in buffers.values():
            buffer.check_canaries()
        return status, {name: tensor.copy() for name, tensor in tensors.items()}


def guarded(
    kernels: Sequence[Kernel],
    forms: Any,
    library: str,
    over_read: int = 0,
    alignment: int = 1,
    success: int = 0,
    declared_at: str = "",
) -> Callable[..., Any]:
    """Each call is made twice, on either poison: with its buffers just after guard pages, then just before them."""

    def call(*operands: Any, **attributes: Any) -> Any:
        kernel = next((each for each in kernels if each.has_dtypes(operands)), None)
        if kernel is None:
            raise TypeError("no kernel is declared for these dtypes")
        if any(isinstance(value, np.dtype) and value != kernel.types[kernel.result] for value in attributes.values()):
            raise TypeError(f"{kernel.symbol} gives only {kernel.types[kernel.result]}")
        opened, values, runs = open_library(library), kernel.values(operands), []
        for at_end, poison in zip((False, True), POISONS):
            buffers = kernel.lay_out(opened, values, at_end, over_read, alignment)
            status, tensors = kernel.run(opened, values, buffers, poison)
            if kernel.returns and status != success:
                raise RuntimeError(f"{kernel.symbol} returned the status {status}")
            runs.append(tensors)
        result = runs[0][kernel.result]
        check_written(result, runs[1][kernel.result])
        for name in kernel.tensors:
            if name != kernel.result and values[name].flags.writeable:
                values[name][...] = runs[0][name]  # so that a changed input shows
        return result

    return call


def describe_backend(ops: dict[str, str], library: str, declared_at: str, **_: Any) -> dict[str, Any]:
    if not os.path.isfile(library):
        return {"error": f"{declared_at}there is no file {library}. Build it first"}
    try:
        opened = open_library(library)
    except Exception as error:
        return {"error": f"{declared_at}cannot load it: {' '.join(str(error).split())}"}
    for kernel in [kernel for expression in ops.values() for kernel in eval(expression)]:
        if not opened.has(kernel.symbol):
            return {"error": f"{kernel.declared_at}{os.path.basename(library)} exports no function {kernel.symbol}"}
        try:
            kernel.function(opened)
        except TypeError as error:
            return {"error": f"{kernel.declared_at}{error}"}
    longest = min(1 << 22, opened.capacity // 8 - 1024)
    return {"flags": opened.flags, "versions": opened.versions, "claims": {"max_length": longest}}
