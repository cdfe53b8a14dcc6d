"""Call a WASM function through wasmtime's C API. Its Python call boxes every value, which outlasts most kernels.

This rests on private names of the package, so pyproject.toml bounds its version, and tests/test_private_interfaces.py
checks them.
"""

from __future__ import annotations

import ctypes
import struct
from typing import Any, Callable, Sequence

import numpy as np


def unchecked_call(
    store: Any, function: Any, parameters: Sequence[str], returns: str | None, on_trap: Callable[[str], None]
) -> Callable[..., Any]:
    """The types are the names of dtypes, and the caller has checked them."""
    import wasmtime
    from wasmtime import _ffi

    layout = "".join("q8x" if name.startswith("int") else "Q8x" for name in parameters)
    count, pack = len(parameters) + 1, struct.Struct(f"<{layout}").pack_into
    values, trap = (_ffi.wasmtime_val_raw_t * count)(), ctypes.POINTER(_ffi.wasm_trap_t)()
    raw = (store._context(), ctypes.pointer(function._func), values, count, ctypes.pointer(trap))
    status = np.ctypeslib.as_ctypes_type(np.dtype(returns or "int32")).from_buffer(values)

    def call(*arguments: int) -> Any:
        pack(values, 0, *arguments)
        error = _ffi.wasmtime_func_call_unchecked(*raw)
        if error or trap:
            on_trap(str(wasmtime.WasmtimeError._from_ptr(error) if error else wasmtime.Trap._from_ptr(trap)))
        return status.value if returns else None

    return call
