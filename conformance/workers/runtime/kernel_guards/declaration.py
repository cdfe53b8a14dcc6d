"""A kernel's declaration, as a worker needs it. The engine writes these out as source."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import numpy as np

from .buffer import dtype_called
from .library import Library

RETURNED = "return"  # the result's name, where it is the function's value


class Scalar:
    """`source` is a constant, or an expression of operands and sizes. In a record, it has an offset and may repeat."""

    def __init__(self, dtype: str, source: Any, offset: int = 0, copies: int = 1) -> None:
        self.dtype, self.source, self.offset, self.copies = dtype, source, offset, copies
        self.code = compile(source if isinstance(source, str) else "0", "<declaration>", "eval")

    def value(self, values: dict[str, Any]) -> Any:
        if self.source in values or not isinstance(self.source, str):
            return np.asarray(values.get(self.source, self.source), dtype_called(self.dtype))
        with np.errstate(all="ignore"):
            return np.asarray(eval(self.code, {}, values), dtype_called(self.dtype))

    def argument(self, values: dict[str, Any]) -> int:
        return int.from_bytes(self.value(values).tobytes(), "little", signed=self.dtype.startswith("int"))


class Pointer:
    """`spacing` has `stride` and `step`, if the kernel is told them. `initial` is what an output must start as."""

    def __init__(
        self, dtype: str, name: str, order: Sequence[int] = (), spacing: Sequence[str] = (), initial: Any = None
    ) -> None:
        self.dtype, self.name, self.order, self.spacing, self.initial = dtype, name, order, spacing, initial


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
        """The names in the sources of the fields that differ."""
        spans = [(each, each.offset + dtype_called(each.dtype).itemsize * each.copies) for each in self.fields]
        changed = [each for each, end in spans if before[each.offset : end] != after[each.offset : end]]
        return {name for each in changed for name in each.code.co_names}


class Kernel:
    """One declaration, which each of `symbols` has.

    `results` maps each output's name to the pointer whose buffer holds it: its own, or an operand's if it is in place.
    `numbers` are the operands that are single numbers, each with its dtype. `widened` is a dtype for each result.
    """

    def __init__(
        self,
        symbols: Sequence[str],
        parameters: Sequence[Any],
        returns: str | None,
        operands: Sequence[str],
        numbers: dict[str, Sequence[str]],
        results: dict[str, str],
        widened: Sequence[str],
        counted: str,
        declared_at: str = "",
    ) -> None:
        self.symbols, self.parameters, self.returns, self.declared_at = symbols, parameters, returns, declared_at
        self.operands, self.numbers, self.results = operands, numbers, results
        self.widened = [dtype_called(each) for each in widened]
        self.itemsize = dtype_called(counted).itemsize
        self.types = {each.name: dtype_called(each.dtype) for each in parameters if isinstance(each, Pointer)}
        self.tensors = [name for name in operands if name in self.types]

    def function(self, library: Library, member: int) -> Callable[..., Any]:
        if (self, member) not in library.prepared:
            types = [each.dtype if isinstance(each, Scalar) else library.pointer for each in self.parameters]
            library.prepared[self, member] = library.function(self.symbols[member], types, self.returns)
        return library.prepared[self, member]  # type: ignore[no-any-return]

    def has_dtypes(self, operands: Sequence[Any]) -> bool:
        named = dict(zip(self.operands, operands))
        return all(getattr(named[name], "dtype", None) == self.types[name] for name in self.tensors)

    def check(self, operands: Sequence[Any], attributes: dict[str, Any]) -> None:
        """Refuses a call that the declaration cannot express."""
        symbol = self.symbols[0]
        for name, value in zip(self.operands, operands):
            if (value is None) != (name not in self.tensors and name not in self.numbers):
                raise TypeError(f"{symbol} {'needs' if value is None else 'does not take'} {name}")
            dtypes = self.numbers.get(name)
            if dtypes and (np.ndim(value) or (hasattr(value, "dtype") and value.dtype.name not in dtypes)):
                raise TypeError(f"{symbol} takes {name} as a single {dtypes[0]}")
        if any(isinstance(value, np.dtype) and value != self.widened[0] for value in attributes.values()):
            raise TypeError(f"{symbol} gives only {self.widened[0]}")
