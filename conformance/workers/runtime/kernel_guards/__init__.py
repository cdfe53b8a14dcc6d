"""Call a compiled kernel so that a stray read or write shows. It runs on Python 3.7, by either of its names."""

from typing import Sequence

from .emulated import EmulatedLibrary
from .library import OPENED, Library
from .native import NativeLibrary
from .wasm import WasmLibrary


def open_library(path: str, emulator: Sequence[str] = ()) -> Library:
    """`emulator` is the command that starts one, for a library of another CPU."""
    if path not in OPENED and emulator:
        OPENED[path] = EmulatedLibrary(path, emulator)
    elif path not in OPENED:
        OPENED[path] = WasmLibrary(path) if path.lower().endswith(".wasm") else NativeLibrary(path)
    return OPENED[path]
