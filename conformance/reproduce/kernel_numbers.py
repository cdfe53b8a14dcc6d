"""The numbers that a script passes to a kernel, by value or in a struct, as source."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from conformance.backend.declaration import Record, Scalar
from conformance.model import exact
from conformance.model.dtypes import BY_NAME, Array
from conformance.reproduce.source import array_source, dtype_source


@dataclass(frozen=True)
class Numbers:
    values: dict[str, Array]  # the operands, as the script has them
    variable: Callable[[str], str]
    lengths: dict[str, str]  # the source of each other name, such as `n`
    is_native: bool

    def argument(self, scalar: Scalar) -> str:
        """A float goes by its bits wherever a Python float could change them."""
        dtype, array = scalar.dtype, self._array(scalar)
        is_operand = scalar.source in self.values
        if "float" not in dtype:
            number = f"int({array})" if is_operand else self._integer(scalar)
            return f"ctypes.c_{dtype}({number})" if self.is_native else number
        if dtype.endswith("16"):
            # It travels in the low half of a floating-point register, or in WASM as an integer.
            padded = f"ctypes.c_float.from_buffer_copy({array}.tobytes() + bytes(2))"
            return padded if self.is_native else f"int({array}.view(np.uint16))"
        by_bits = f"ctypes.c_{'float' if dtype == 'float32' else 'double'}.from_buffer_copy({array})"
        if self.is_native:
            return by_bits
        if dtype == "float32" and is_operand and exact.has_payload(self.values[str(scalar.source)]).any():
            return f"wasmtime.Val(wasmtime._ffi.WASMTIME_F32, {by_bits})"
        return f"float({array})"

    def packed(self, record: Record) -> str:
        parts = []
        for field, start, end in zip(record.fields, record.offsets, record.offsets[1:], strict=False):
            parts.append(self.bytes_of(field))
            if padding := end - start - field.size:
                parts.append(f"bytes({padding})")
        return f"np.frombuffer({' + '.join(parts)}, np.uint8)"

    def bytes_of(self, field: Scalar) -> str:
        return f"{self._array(field)}.tobytes()" + (f" * {field.copies}" if field.copies > 1 else "")

    def _integer(self, scalar: Scalar) -> str:
        formula = self._formula(scalar.source) if isinstance(scalar.source, str) else repr(scalar.source)
        return f"int({formula})" if "/" in formula or scalar.names & set(self.values) else formula

    def _formula(self, source: str) -> str:
        names = {**self.lengths, **{name: self.variable(name) for name in self.values}}
        return re.sub(r"(?<![\w.'])[A-Za-z_]\w*", lambda name: names[name[0]], source)

    def _array(self, scalar: Scalar) -> str:
        """A 0-d array of its type."""
        dtype, source = BY_NAME[scalar.dtype], scalar.source
        if not isinstance(source, str):
            return array_source(np.asarray(source, dtype.numpy), may_flush=self.is_native)
        if source not in self.values:
            return f"np.array({self._formula(source)}, {dtype_source(dtype)})"
        is_ready = self.values[source].dtype == dtype.numpy
        return self.variable(source) + ("" if is_ready else f".astype({dtype_source(dtype)})")
