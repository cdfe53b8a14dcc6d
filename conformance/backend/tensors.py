"""What follows from the kind of tensor that a Python kernel takes."""

import ast
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from conformance.backend.backend import Backend
from conformance.backend.manifest import Claims, Cost, Manifest
from conformance.errors import ConformanceError, suggestion

FRAMEWORKS = ("numpy", "torch", "jax")
_ANNOTATIONS = {
    "numpy": r"\b(np|numpy)\.ndarray|NDArray",
    "torch": r"(?<!tf\.)\bTensor\b",
    "jax": r"\bArray\b|\bjnp\.",
}
_DEFAULTS = {
    "torch": Manifest.model_construct(
        preload=("torch", "triton"),
        cost=Cost(slow_start=True, slow_calls=True),
        claims=Claims(layouts=("transposed", "stepped", "repeated", "offset")),  # no stride can be negative
    ),
    "jax": Manifest.model_construct(
        preload=("jax",), cost=Cost(slow_start=True, slow_calls=True, compiles=("shape",)), claims=Claims(layouts=())
    ),
}
_ON_THE_CPU = {"torch": {"TRITON_INTERPRET": "1", "OMP_WAIT_POLICY": "PASSIVE"}, "jax": {}}
_COMPILING_SECONDS = 10


def with_tensors(backend: Backend, usual: str = "") -> Backend:
    """`usual` is the framework of its references, if it has any."""
    manifest = backend.manifest
    if backend.adapter is None or manifest.library or (backend.is_bundled and not manifest.tensors):
        return backend
    said = {} if manifest.tensors or manifest.wrap else _said_in(backend.adapter, usual)
    framework, device = manifest.tensors or said.get("TENSORS", "numpy"), manifest.device or said.get("DEVICE", "cpu")
    changes: dict[str, object] = {"tensors": framework, "device": device}
    if (defaults := _DEFAULTS.get(framework)) and not backend.is_bundled:
        is_on_cpu = device == "cpu"
        environment = {"JAX_ENABLE_X64": "1"} if framework == "jax" else {}
        changes |= {
            # A fork would have to start the device again, so one worker is kept.
            "preload": manifest.preload or defaults.preload * is_on_cpu,
            "cost": manifest.cost or defaults.cost,
            "claims": (defaults.claims or Claims()).overlaid(manifest.claims or Claims()),
            "environment": environment | (_ON_THE_CPU[framework] if is_on_cpu else {}) | manifest.environment,
            "hang_seconds": max(manifest.hang_seconds, _COMPILING_SECONDS),
            "memory_mb": manifest.memory_mb * (1 if is_on_cpu or "memory_mb" in manifest.model_fields_set else 4),
        }
    return replace(backend, manifest=manifest.model_copy(update=changes))


def likely_framework(annotations: Collection[str], modules: Collection[str], usual: str) -> str:
    """From the annotations of a kernel's first parameter, and the modules that it uses.

    Without a reference to go by, one that uses a framework may be making its own tensors of NumPy's.
    """
    for name, mark in _ANNOTATIONS.items():
        if (name == "numpy" or name in modules) and any(re.search(mark, each) for each in annotations):
            return name
    used = [name for name in FRAMEWORKS if name in modules or (name == "torch" and "triton" in modules)]
    return (used[0] if len(used) == 1 else usual) if usual else "numpy"


def modules_used(function: Callable[..., Any]) -> set[str]:
    """The packages that it names, or else the one that it is from."""
    code, names = getattr(function, "__code__", None), getattr(function, "__globals__", {})
    used = [names[each] for each in (code.co_names if code else ()) if each in names]
    homes = [each.__name__ if isinstance(each, ModuleType) else getattr(each, "__module__", "") for each in used]
    homes += [each.__module__ for each in type(function).__mro__]  # as of a model
    return {str(each).partition(".")[0] for each in (*homes, getattr(function, "__module__", ""))}


def _said_in(path: Path, usual: str) -> dict[str, str]:
    """By the constants TENSORS and DEVICE, or else by what it imports and how its parameters are annotated."""
    tree = ast.Module([], [])
    with suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError):  # its worker says what is wrong
        tree = ast.parse(path.read_bytes())
    imports = [ast.unparse(node) for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    imported = {
        word for line in imports for word in re.findall(r"(?<![.\w])\w+", line) if word != "numpy" or "jax" not in line
    }
    public = [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name[0] != "_"]
    firsts = [ast.unparse(each.annotation) for node in public for each in node.args.args[:1] if each.annotation]
    said = {"TENSORS": likely_framework(firsts, imported, usual)}
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("TENSORS" | "DEVICE" as name)], ast.Constant(str(value))):
                said[name] = value.lower()
                if name == "TENSORS" and said[name] not in FRAMEWORKS:
                    hint = suggestion(value, FRAMEWORKS)
                    raise ConformanceError(f"{path}:{node.lineno}: TENSORS cannot be '{value}'. {hint}")
    return said
