"""The references in a Python file, which is run to get them."""

import inspect
import sys
import traceback
from collections.abc import Iterable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from conformance.errors import ConformanceError
from conformance.trace.describe import spec_of
from conformance.trace.function import shown
from conformance.trace.function_spec import FunctionSpec


def read_references(paths: Iterable[Path]) -> tuple[dict[str, FunctionSpec], dict[str, str]]:
    """The specs by their names, and why each other function has none."""
    specs, unusable, homes = dict[str, FunctionSpec](), dict[str, str](), dict[str, Path]()
    for path in dict.fromkeys(paths):
        functions = _public_functions(path)
        if not functions:
            raise ConformanceError(f"{path}: it defines no public function")
        for name, function in functions.items():
            place = f"{shown(str(path))}:{inspect.unwrap(function).__code__.co_firstlineno}"
            if homes.setdefault(name, path) != path:
                raise ConformanceError(f"{place}: {homes[name]} defines {name} too")
            try:
                specs[name] = spec_of(function, name)
            except ValueError as error:
                unusable[name] = f"{place}: {name}: {error}"
    return specs, unusable


def _public_functions(path: Path) -> dict[str, Any]:
    if not path.is_file() or path.suffix.lower() != ".py":
        raise ConformanceError(f"{path}: {'expected a Python file' if path.exists() else 'no such file'}")
    # A name of its own, since the file may be named after a module that it imports.
    loader = SourceFileLoader(f"reference_{path.stem}", file := str(path.absolute()))
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = file
    sys.path.append(folder := str(path.absolute().parent))
    try:
        exec(loader.source_to_code(loader.get_data(file), file), vars(module))
    except (Exception, SystemExit) as error:
        lines = [each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == file]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise ConformanceError(f"{path}:{line}: {type(error).__name__}: {getattr(error, 'msg', error)}") from None
    finally:
        sys.path.remove(folder)
    return {
        name: each
        for name, each in vars(module).items()
        if name[0] != "_" and inspect.isfunction(inspect.unwrap(each)) and each.__module__ == loader.name
    }
