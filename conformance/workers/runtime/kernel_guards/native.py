"""A shared library, loaded into the worker."""

from __future__ import annotations

import ctypes
import functools
import mmap
import sys
from typing import Any, Callable, Sequence

import numpy as np

from .buffer import Fault
from .library import FENCE, LIBC, ZONE_BYTES, ZONES, Library
from .segmentation_faults import catch_segmentation_faults


@functools.lru_cache(maxsize=None)
def c_type(name: str) -> Any:
    """A 16-bit float travels in the low half of a floating-point register."""
    return np.ctypeslib.as_ctypes_type(np.dtype("float32" if name.endswith("float16") else name))


class NativeLibrary(Library):
    shares_memory, pointer = True, "uint64"

    def __init__(self, path: str) -> None:
        # A library linked with -ffast-math turns on flush-to-zero as it loads. Only its own calls run in that mode.
        self.host_mode, self.own_mode = ctypes.create_string_buffer(64), ctypes.create_string_buffer(64)
        smallest = sys.float_info.min
        LIBC.fegetenv(self.host_mode)
        self.library = ctypes.CDLL(path)
        self.flushes = smallest / 2 == 0
        LIBC.fegetenv(self.own_mode)
        LIBC.fesetenv(self.host_mode)
        self.mapping = mmap.mmap(-1, ZONES * ZONE_BYTES, mmap.MAP_PRIVATE)
        host = ctypes.addressof(ctypes.c_char.from_buffer(self.mapping))
        super().__init__(host, host, len(self.mapping))
        if self.flushes:
            self.flags["flush-to-zero"] = "turned on by loading the library"
        self.faults: list[int] = []
        self.handler = catch_segmentation_faults(self.lower_fence)

    def lower_fence(self, address: int) -> bool:
        """Note an access to a fence, and let the kernel finish. Any other fault is a crash."""
        offset, is_fence = address - self.host, self.is_fence(address)
        if is_fence:
            self.faults.append(self.address + offset)
            self.protect(offset - offset % FENCE, FENCE, mmap.PROT_READ | mmap.PROT_WRITE)
        return is_fence

    def has(self, symbol: str) -> bool:
        return hasattr(self.library, symbol)

    def function(self, symbol: str, parameters: Sequence[str], returns: str | None) -> Callable[..., Any]:
        types = [c_type(name) for name in parameters]
        floats = [index for index, name in enumerate(parameters) if "float" in name]
        native = ctypes.CFUNCTYPE(c_type(returns) if returns else None, *types)((symbol, self.library))

        def call(*given: Any) -> Any:
            arguments: Any = list(given) if floats else given
            for index in floats:
                arguments[index] = types[index].from_buffer_copy(given[index].to_bytes(8, "little"))
            if self.flushes:
                LIBC.fesetenv(self.own_mode)
            status = native(*arguments)
            if self.flushes:
                LIBC.fesetenv(self.host_mode)
            if self.faults:
                address, self.faults = self.faults[0], []
                self.raise_fences()
                raise Fault(address)
            return status

        return call
