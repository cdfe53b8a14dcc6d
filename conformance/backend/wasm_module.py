"""What a WASM module exports, and what a script must know to load it as kernel_guards/wasm.py does."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

PAGE_BYTES = 1 << 16


@dataclass(frozen=True)
class WasmModule:
    has_imports: bool
    imported_memory: tuple[str, ...]  # its module and name
    exported_memory: str
    spare_pages: int | None  # that its memory can grow by, if there is a limit
    initialiser: str
    functions: tuple[str, ...]


def read_module(path: str) -> WasmModule:
    return _described(Path(path).read_bytes())


@lru_cache(maxsize=1)
def _described(binary: bytes) -> WasmModule:
    import wasmtime

    config = wasmtime.Config()
    config.parallel_compilation, config.cranelift_opt_level = False, "none"  # none of it is run
    module = wasmtime.Module(wasmtime.Engine(config), binary)
    ports: list[wasmtime.ImportType | wasmtime.ExportType] = [*module.imports, *module.exports]
    memory, limits = next((each, each.type.limits) for each in ports if isinstance(each.type, wasmtime.MemoryType))
    exported = {each.name for each in module.exports}
    return WasmModule(
        has_imports=bool(module.imports),
        imported_memory=(memory.module, memory.name or "") if isinstance(memory, wasmtime.ImportType) else (),
        exported_memory=memory.name or "",
        spare_pages=None if limits.max is None else limits.max - limits.min,
        initialiser=next((name for name in ("_initialize", "__wasm_call_ctors") if name in exported), ""),
        functions=tuple(each.name for each in module.exports if isinstance(each.type, wasmtime.FuncType)),
    )
