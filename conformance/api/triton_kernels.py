"""Pickle a Triton kernel as its function and its decorators. The worker may then interpret it, or compile it."""

import importlib
import linecache
from typing import Any

# Each decorator's arguments, by the attributes that keep them.
_DECORATORS = {
    "Autotuner": ("autotune", {"configs": "configs", "key": "keys", "reset_to_zero": "reset_to_zero"}),
    "Heuristics": ("heuristics", {"values": "values"}),
}


def reduced(kernel: Any) -> tuple[Any, ...]:
    if type(kernel).__name__ not in _DECORATORS:
        file = kernel.fn.__code__.co_filename
        return _jitted, (kernel.fn, file, linecache.getlines(file))
    name, kept = _DECORATORS[type(kernel).__name__]
    return _decorated, (name, {key: getattr(kernel, each) for key, each in kept.items()}, kernel.fn)


def _jitted(function: Any, file: str, lines: list[str]) -> Any:
    """Triton reads the function's source, and that of a notebook's cell is in no file."""
    linecache.cache[file] = (len("".join(lines)), None, lines, file)
    return importlib.import_module("triton").jit(function)


def _decorated(name: str, arguments: dict[str, Any], kernel: Any) -> Any:
    return getattr(importlib.import_module("triton"), name)(**arguments)(kernel)
