"""A WASM module, run by wasmtime."""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import functools
import gc
import glob
import os
import re
import sys
from typing import Any, Callable, Sequence

from .buffer import Fault
from .library import FENCE, OPENED, ZONE_BYTES, ZONES, Library
from .unchecked_call import unchecked_call

WASM_MEMORY_LIMIT = 1280 << 20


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
        return unchecked_call(self.store, exported, parameters, returns, self.on_trap)

    def on_trap(self, message: str) -> None:
        del OPENED[self.path]  # a trap leaves the module's stack pointer where it was
        if "out of bounds memory access" not in message:
            print(message, file=sys.stderr, flush=True)
            os.abort()  # as a failed assertion or a division by zero ends native code
        address = re.search(r"wasm address (0x[0-9a-f]+)", message)
        raise Fault(int(address.group(1), 16) if address else None)


def close_libraries() -> None:
    """wasmtime's objects complain if they outlive its module."""
    OPENED.clear()
    compiled_module.cache_clear()
    gc.collect()
