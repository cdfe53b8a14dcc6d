"""Carry a function to a worker: by its name where it can be imported, and otherwise as a pickle."""

import io
import pkgutil
import site
import sys
import textwrap
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from types import FunctionType
from typing import Any

import cloudpickle

from conformance.api import triton_kernels
from conformance.errors import ConformanceError
from conformance.project import project_root
from conformance.reproduce.places import place_of, project_search

# A reproducer quotes this, so it is all in one definition.
_ADAPTER = """\
def load():
    import {module}
    import sys
    from pathlib import Path

{search}
    sys.path[:0] = [str(project / each) for each in {path!r}]
    return {expression}


function = load()
"""
EXPRESSION = "function"


def adapter_of(function: Callable[..., Any], caller: str, folder: Path) -> tuple[str, bool]:
    """The adapter's source, and whether it imports the function, so that a reproducer would follow a fix."""
    if name := _importable_name(function, caller):
        module, expression = "pkgutil", f"pkgutil.resolve_name({name!r})"
    else:
        stored = folder / "function.pickle"
        stored.write_bytes(_pickled(function, caller))
        module, expression = "pickle", f"pickle.loads(__loader__.get_data({str(stored)!r}))"
    file = getattr(sys.modules.get(function.__module__), "__file__", None) if name else None
    search = textwrap.indent(project_search(_in_project(file or ".", otherwise=".")), "    ")
    path = [_in_project(each, otherwise=each) for each in _own_import_path()]
    return _ADAPTER.format(module=module, search=search, path=path, expression=expression), bool(name)


def _in_project(path: str, otherwise: str) -> str:
    place = place_of(Path(path).absolute())
    return place.path if place.within == "project" and not _is_installed(path) else otherwise


def _own_import_path() -> list[str]:
    path = dict.fromkeys(str(Path(each).absolute()) for each in sys.path)
    return [each for each in path if not _is_installed(each)]


def _is_installed(path: str) -> bool:
    """Whether any Python finds it by itself. The project may hold its Python, or lie under that Python's prefix."""
    roots = [project_root(), *map(Path, (sys.prefix, sys.base_prefix, site.getusersitepackages()))]
    holding = [root for root in roots if Path(path).absolute().is_relative_to(root)]
    return max(holding, key=lambda root: len(root.parts), default=roots[0]) != roots[0]


def _importable_name(function: Callable[..., Any], caller: str) -> str | None:
    module = getattr(function, "__module__", None)
    # What a decorator such as a compiler returns may be bound to another name than its own.
    bound = [name for name, each in getattr(sys.modules.get(module or ""), "__dict__", {}).items() if each is function]
    for name in (f"{module}:{each}" for each in (getattr(function, "__qualname__", ""), *bound)):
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
            if type(value).__module__.startswith("triton.") and hasattr(value, "fn"):
                return triton_kernels.reduced(value)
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
