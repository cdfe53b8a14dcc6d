"""Load a shared library or a WASM module, with memory for its buffers. Runs on Python 3.7.

That memory is divided into zones, one for each buffer, between fences: pages that fault on any access.
"""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import functools
import gc
import glob
import mmap
import os
import re
import signal
import struct
import sys
from typing import Any, Callable, Sequence

import numpy as np

ZONES, ZONE_BYTES = 6, 160 << 20
FENCE = 1 << 16  # a whole number of pages everywhere, and one page of WASM memory
WASM_MEMORY_LIMIT = 1280 << 20
LIBC = ctypes.CDLL(None, use_errno=True)
OPENED: dict[str, Library] = {}


class Fault(Exception):
    """An access to a fence, or outside a WASM module's memory. Its argument is the address, if that is known."""


class Library:
    """Addresses are the library's own: the host's, or offsets into a module's linear memory."""

    shares_memory: bool  # whether it can read the host's arrays where they lie
    pointer: str  # the dtype of an address

    def __init__(self, host: int, address: int, size: int) -> None:
        self.host, self.address, self.zone_bytes = host, address, size // ZONES // FENCE * FENCE
        self.memory = memoryview((ctypes.c_char * size).from_address(host)).cast("B")
        self.capacity = self.zone_bytes - 3 * FENCE
        self.prepared: dict[Any, Any] = {}  # for callers: what lives as long as this memory
        self.flags: dict[str, str] = {}
        self.versions: dict[str, str] = {}
        self.raise_fences()

    def zone(self, index: int) -> tuple[int, int]:
        """The offsets of its start and end. A fence lies on either side, and a wall between two zones' fences."""
        return index * self.zone_bytes + FENCE, (index + 1) * self.zone_bytes - 2 * FENCE

    def reach(self, index: int) -> range:
        """The addresses of a zone and its fences."""
        first, last = self.zone(index)
        return range(self.address + first - FENCE, self.address + last + FENCE)

    def raise_fences(self) -> None:
        for first, last in map(self.zone, range(ZONES)):
            self.protect(first - FENCE, FENCE, 0)
            self.protect(last, 2 * FENCE, 0)

    def protect(self, offset: int, size: int, access: int) -> None:
        if LIBC.mprotect(ctypes.c_void_p(self.host + offset), ctypes.c_size_t(size), access):
            raise OSError(ctypes.get_errno(), "cannot set up guard pages")

    def has(self, symbol: str) -> bool:
        raise NotImplementedError

    def function(self, symbol: str, parameters: Sequence[str], returns: str | None) -> Callable[..., Any]:
        """Types are the names of dtypes. A float is passed as its bits, so that nothing rounds or flushes it."""
        raise NotImplementedError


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
        if sys.platform == "linux":
            self.handler = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(self.on_fault)
            self.earlier_action = ctypes.create_string_buffer(256)
            with_details = 4  # SA_SIGINFO
            action = struct.pack("P128xiP", ctypes.cast(self.handler, ctypes.c_void_p).value, with_details, 0)
            LIBC.sigaction(signal.SIGSEGV, action, self.earlier_action)

    def on_fault(self, number: int, details: int, context: int) -> None:
        """Note an access to a fence, and lower it so that the kernel can finish. Any other fault is a crash."""
        offset = ctypes.c_uint64.from_address(details + 16).value - self.host
        if 0 <= offset < len(self.memory) and offset % self.zone_bytes < self.zone_bytes - FENCE:
            self.faults.append(self.address + offset)
            self.protect(offset - offset % FENCE, FENCE, mmap.PROT_READ | mmap.PROT_WRITE)
        else:
            LIBC.sigaction(number, self.earlier_action, None)
            os.kill(os.getpid(), number)

    def has(self, symbol: str) -> bool:
        return hasattr(self.library, symbol)

    def function(self, symbol: str, parameters: Sequence[str], returns: str | None) -> Callable[..., Any]:
        def c_type(name: str) -> Any:
            # A 16-bit float travels in the low half of a floating-point register.
            return np.ctypeslib.as_ctypes_type(np.dtype("float32" if name.endswith("float16") else name))

        types = [c_type(name) for name in parameters]
        floats = [index for index, name in enumerate(parameters) if "float" in name]
        native = ctypes.CFUNCTYPE(c_type(returns) if returns else None, *types)((symbol, self.library))

        def call(*given: Any) -> Any:
            arguments = list(given)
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


@functools.lru_cache(maxsize=None)
def compiled_module(path: str) -> tuple[Any, Any]:
    import wasmtime

    atexit.register(close_libraries)
    config = wasmtime.Config()
    with contextlib.suppress(wasmtime.WasmtimeError):  # there is no folder for a cache
        config.cache = True
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module.from_file(engine, path)


class WasmLibrary(Library):
    """The module gets no WASI and nothing else of the host: an import traps if it is called."""

    shares_memory, pointer = False, "uint32"

    def __init__(self, path: str) -> None:
        import wasmtime

        engine, module = compiled_module(path)
        self.path, self.store, linker = path, wasmtime.Store(engine), wasmtime.Linker(engine)
        self.store.set_limits(memory_size=WASM_MEMORY_LIMIT)
        memories = []
        for wanted in module.imports:
            if isinstance(wanted.type, wasmtime.MemoryType):
                memories.append(wasmtime.Memory(self.store, wanted.type))
                linker.define(self.store, wanted.module, wanted.name, memories[-1])
        linker.define_unknown_imports_as_traps(module)
        self.exports: dict[str, Any] = dict(linker.instantiate(self.store, module).exports(self.store))
        memories += [each for each in self.exports.values() if isinstance(each, wasmtime.Memory)]
        if not memories:
            raise ValueError("the module does not export its memory")
        for symbol in [name for name in ("_initialize", "__wasm_call_ctors") if self.has(name)][:1]:
            self.exports[symbol](self.store)
        start, end = self.claim_room(memories[0])
        super().__init__(ctypes.addressof(memories[0].data_ptr(self.store).contents) + start, start, end - start)
        # From the name of its folder of metadata: importlib.metadata takes longer to import than a worker to start.
        for found in glob.glob(glob.escape(os.path.dirname(wasmtime.__file__)) + "-*.dist-info"):
            self.versions["wasmtime"] = os.path.splitext(found)[0].rpartition("-")[2]

    def claim_room(self, memory: Any) -> tuple[int, int]:
        """New pages, which the module's allocator knows nothing of; or else the upper half of its heap."""
        size, most = memory.data_len(self.store), memory.type(self.store).limits.max
        room = min(WASM_MEMORY_LIMIT, WASM_MEMORY_LIMIT if most is None else most * FENCE) - size
        least = 4 * ZONES * FENCE
        if room >= least:
            memory.grow(self.store, min(room, ZONES * ZONE_BYTES) // FENCE)
            return size, memory.data_len(self.store)
        heap = size - self.exports["__heap_base"].value(self.store) if "__heap_base" in self.exports else 0
        if heap < 2 * least:
            raise ValueError("the module has no room for buffers. Let its memory grow, or export __heap_base")
        return size - heap // 2 // FENCE * FENCE, size

    def has(self, symbol: str) -> bool:
        return callable(self.exports.get(symbol))

    def function(self, symbol: str, parameters: Sequence[str], returns: str | None) -> Callable[..., Any]:
        import wasmtime
        from wasmtime import _ffi

        def shown(inputs: Sequence[Any], outputs: Sequence[Any]) -> str:
            kinds = {"int64": "i64", "uint64": "i64", "float32": "f32", "float64": "f64"}
            words = [
                [kinds.get(t, "i32") if isinstance(t, str) else str(t) for t in each] for each in (inputs, outputs)
            ]
            return " -> ".join(f"({', '.join(each)})" for each in words)

        exported = self.exports[symbol]
        actual = shown(exported.type(self.store).params, exported.type(self.store).results)
        declared = shown(parameters, [returns] if returns else [])
        if actual != declared:
            raise TypeError(f"{symbol} is declared as {declared}, but the module has {actual}")
        # wasmtime's own call checks and boxes every value each time, which takes longer than most kernels do.
        layout = "".join("q8x" if name.startswith("int") else "Q8x" for name in parameters)
        count, pack = len(parameters) + 1, struct.Struct(f"<{layout}").pack_into
        values, trap = (_ffi.wasmtime_val_raw_t * count)(), ctypes.POINTER(_ffi.wasm_trap_t)()
        raw = (self.store._context(), ctypes.pointer(exported._func), values, count, ctypes.pointer(trap))
        status = np.ctypeslib.as_ctypes_type(np.dtype(returns or "int32")).from_buffer(values)

        def call(*arguments: int) -> Any:
            pack(values, 0, *arguments)
            error = _ffi.wasmtime_func_call_unchecked(*raw)
            if error or trap:
                self.on_trap(str(wasmtime.WasmtimeError._from_ptr(error) if error else wasmtime.Trap._from_ptr(trap)))
            return status.value if returns else None

        return call

    def on_trap(self, message: str) -> None:
        del OPENED[self.path]  # a trap leaves the module's stack pointer where it was
        if "out of bounds memory access" not in message:
            print(message, file=sys.stderr, flush=True)
            os.abort()  # as a failed assertion or a division by zero ends native code
        address = re.search(r"wasm address (0x[0-9a-f]+)", message)
        raise Fault(int(address.group(1), 16) if address else None)


def open_library(path: str) -> Library:
    if path not in OPENED:
        OPENED[path] = WasmLibrary(path) if path.lower().endswith(".wasm") else NativeLibrary(path)
    return OPENED[path]


def close_libraries() -> None:
    """wasmtime's objects complain if they outlive its module."""
    OPENED.clear()
    compiled_module.cache_clear()
    gc.collect()
