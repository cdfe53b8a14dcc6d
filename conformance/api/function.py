"""Carry a function to a worker: by its name where it can be imported, and otherwise as a pickle."""

import io
import os
import pkgutil
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from types import FunctionType
from typing import Any

import cloudpickle

from conformance.errors import ConformanceError

# A reproducer quotes this, so it is all in one definition.
_ADAPTER = """\
def load():
    import {module}
    import sys

    sys.path[:0] = {path!r}
    return {expression}


function = load()
"""
EXPRESSION = "function"


def adapter_of(function: Callable[..., Any], caller: str, folder: Path) -> tuple[str, bool]:
    """The adapter's source, and whether it imports the function, so that a reproducer would follow a fix."""
    path = [os.path.abspath(each) for each in sys.path if not each.startswith((sys.prefix, sys.base_prefix))]
    path = list(dict.fromkeys(path))
    if name := _importable_name(function, caller):
        return _ADAPTER.format(module="pkgutil", path=path, expression=f"pkgutil.resolve_name({name!r})"), True
    stored = folder / "function.pickle"
    stored.write_bytes(_pickled(function, caller))
    expression = f"pickle.loads(__loader__.get_data({str(stored)!r}))"
    return _ADAPTER.format(module="pickle", path=path, expression=expression), False


def _importable_name(function: Callable[..., Any], caller: str) -> str | None:
    module = getattr(function, "__module__", None)
    name = f"{module}:{getattr(function, '__qualname__', '')}"
    with suppress(ValueError, AttributeError, ImportError):
        if module and _is_importable(module, caller) and pkgutil.resolve_name(name) is function:
            return name
    return None


def _is_importable(module: str, caller: str) -> bool:
    """Importing the caller would run its check again. Pytest may load a test module under a name that finds nothing."""
    if module in ("__main__", caller):
        return False
    top = module.partition(".")[0]
    return any(finder.find_spec(top, None) for finder in sys.meta_path)


def _pickled(function: Callable[..., Any], caller: str) -> bytes:
    settled = {None, *cloudpickle.list_registry_pickle_by_value()}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            module = value.__module__ if isinstance(value, FunctionType | type) else None
            if module and module not in settled and module in sys.modules:
                settled.add(module)
                if not _is_importable(module, caller):
                    cloudpickle.register_pickle_by_value(sys.modules[module])
                    registered.callback(cloudpickle.unregister_pickle_by_value, sys.modules[module])
            return super().reducer_override(value)

    with ExitStack() as registered, io.BytesIO() as file:
        try:
            Pickler(file).dump(function)
        except Exception as error:
            raise ConformanceError(
                f"the function cannot be sent to a worker process, since it uses something that cannot be pickled"
                f" ({type(error).__name__}: {error}). Define it in a module of its own, and import it from there"
            ) from None
        return file.getvalue()
