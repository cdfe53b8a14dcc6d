"""The adapter for kernels that a manifest declares (docs/compiled-kernels.md). Runs on Python 3.7."""

from __future__ import annotations

import os
from typing import Any, Callable, Sequence

import numpy as np
from kernel_guards import Library, open_library
from kernel_guards.buffer import POISONS, Buffer, dtype_called, guarded_call, results_differ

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

    def changed_names(self, before: Any, after: Any) -> set[Any]:
        """The sources of the fields that differ."""
        spans = [(each, each.offset + dtype_called(each.dtype).itemsize * each.copies) for each in self.fields]
        return {each.source for each, end in spans if before[each.offset : end] != after[each.offset : end]}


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
        """A buffer for each pointer and record.

        A tensor with an offset lies that far from the start or the end of its zone. The output follows the first
        operand only at the start, so that the two are aligned alike in one run and differently in the other.
        """
        buffers: dict[Any, Buffer] = {}
        first = values[self.tensors[0]]
        for each in self.parameters:
            if isinstance(each, Record):
                buffers[each] = Buffer(library, len(buffers), each.name, each.size, at_end, each.alignment, over_read)
            elif isinstance(each, Pointer) and (each.name != "out" or self.result == "out"):
                like, itemsize = values.get(each.name, first), self.types[each.name].itemsize
                unit = max(alignment, itemsize)
                shift = like.ctypes.data % VECTOR_BYTES // like.itemsize * itemsize // unit * unit
                size, slack = first.size * itemsize, 0 if each.name == "out" else over_read + shift
                buffers[each.name] = Buffer(library, len(buffers), each.name, size, at_end, unit, slack, shift)
        return buffers

    def argument(self, parameter: Any, values: dict[str, Any], buffers: dict[Any, Any]) -> Any:
        if isinstance(parameter, Scalar):
            return parameter.argument(values)
        if isinstance(parameter, Record):
            return buffers[parameter].address
        return buffers[self.result if parameter.name == "out" else parameter.name].address

    def run(self, library: Library, values: dict[str, Any], buffers: dict[Any, Any], poison: int) -> tuple[Any, ...]:
        """The status, the result, and the names of the operands that the kernel changed."""
        shape, tensors = values[self.tensors[0]].shape, {}
        for key, buffer in buffers.items():
            buffer.poison(poison)
            if isinstance(key, Record):
                buffer.bytes[:] = key.packed(values)
            else:
                tensors[key] = np.ndarray(shape, self.types[key], buffer.bytes)
        for name in self.tensors:
            tensors[name][...] = values[name]
        inputs = {key: buffer.bytes.tobytes() for key, buffer in buffers.items() if key != self.result}
        arguments = [self.argument(each, values, buffers) for each in self.parameters]
        status = guarded_call(self.function(library), arguments, list(buffers.values()))
        changed: set[Any] = set()
        for key, before in inputs.items():
            after = buffers[key].bytes
            if not before.startswith(after):  # `==` would copy it, or compare a byte at a time
                changed |= key.changed_names(before, after) & set(self.numbers) if isinstance(key, Record) else {key}
        return status, tensors[self.result].copy(), changed


class Guarded:
    """Each call is made twice, on either poison: with its buffers just after guard pages, then just before them.

    It ends as the first run did. Only the engine can tell whether a second run that ended otherwise is allowed too.
    """

    def __init__(
        self,
        kernels: Sequence[Kernel],
        forms: Any,
        library: str,
        over_read: int = 0,
        alignment: int = 1,
        success: int = 0,
        declared_at: str = "",
    ) -> None:
        self.kernels, self.library, self.success = kernels, library, success
        self.over_read, self.alignment = over_read, alignment
        self.calls = 0
        self.seconds: dict[int, Any] = {}

    def second_endings(self) -> dict[int, Any]:
        """Of the calls since it was last asked, by their number: each result or refusal that was unlike the first."""
        seconds, self.seconds, self.calls = self.seconds, {}, 0
        return seconds

    def __call__(self, *operands: Any, **attributes: Any) -> Any:
        self.calls += 1
        kernel = next((each for each in self.kernels if each.has_dtypes(operands)), None)
        if kernel is None:
            raise TypeError("no kernel is declared for these dtypes")
        if any(isinstance(value, np.dtype) and value != kernel.types[kernel.result] for value in attributes.values()):
            raise TypeError(f"{kernel.symbol} gives only {kernel.types[kernel.result]}")
        first, second = self.both_endings(kernel, kernel.values(operands))
        is_refused = isinstance(first, Exception)
        if is_refused != isinstance(second, Exception) or (not is_refused and results_differ(first, second)):
            self.seconds[self.calls - 1] = second
        if is_refused:
            raise first
        return first

    def both_endings(self, kernel: Kernel, values: dict[str, Any]) -> list[Any]:
        opened, endings, changed = open_library(self.library), [], set()
        for at_end, poison in zip((False, True), POISONS):
            buffers = kernel.lay_out(opened, values, at_end, self.over_read, self.alignment)
            status, ending, names = kernel.run(opened, values, buffers, poison)
            if kernel.returns and status != self.success:
                ending = RuntimeError(f"{kernel.symbol} returned the status {status}")
                vars(ending)["origin"] = "status"
            endings.append(ending)
            changed |= names
        for name in changed:  # the kernel had copies, and the worker watches the originals
            if isinstance(values[name], np.ndarray):
                bits = values[name].view(f"u{values[name].itemsize}")
                bits[...] = ~bits
        return endings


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
