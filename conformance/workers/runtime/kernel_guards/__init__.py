"""Call a compiled kernel so that a stray read or write shows. It runs on Python 3.7, by either of its names."""

from .library import OPENED, Library
from .native import NativeLibrary
from .wasm import WasmLibrary


def open_library(path: str) -> Library:
    if path not in OPENED:
        OPENED[path] = WasmLibrary(path) if path.lower().endswith(".wasm") else NativeLibrary(path)
    return OPENED[path]
