"""The Python functions that are a run's references, and what they mean for its backends."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from conformance.backend.backend import Backend
from conformance.backend.tensors import with_tensors
from conformance.errors import ConformanceError
from conformance.runner.settings import Settings

if TYPE_CHECKING:
    from conformance.trace.function_spec import FunctionSpec


@dataclass(frozen=True)
class References:
    specs: dict[str, FunctionSpec] = field(default_factory=dict)
    unusable: dict[str, str] = field(default_factory=dict)  # why. Such a function may be just a helper of the others


def references_of(settings: Settings) -> References:
    if not settings.like:
        return References()
    from conformance.trace.files import read_references  # most runs need no tracer

    found = References(*read_references(settings.like))
    for name, why in found.unusable.items():
        if name in settings.ops or not found.specs:
            raise ConformanceError(why)
    return found


def with_references(backend: Backend, references: References) -> Backend:
    """Raises ConformanceError if it has a function whose reference is of no use."""
    for name in references.unusable if backend.adapter and not backend.is_bundled else ():
        definition = re.compile(rf"^(def {name}\b|{name}\s*=|from .* import .*\b{name}\b)".encode(), re.MULTILINE)
        if name in backend.manifest.ops or (backend.adapter and definition.search(backend.adapter.read_bytes())):
            raise ConformanceError(references.unusable[name])
    functions = {op: spec.program.function for op, spec in references.specs.items()}
    adapting = {op: each.parameters.adapting for op, each in functions.items() if each.parameters.adapting}
    backend = with_tensors(backend, usual_framework(references))
    return replace(backend, adapting=adapting) if backend.adapter and not backend.manifest.library else backend


def usual_framework(references: References) -> str:
    """A function of operators alone runs on NumPy's arrays too."""
    frameworks = {spec.program.function.framework for spec in references.specs.values()}
    return "torch" if "torch" in frameworks else "".join(frameworks)


def left_out(references: References, op: str) -> str:
    return references.specs[op].program.function.left_out if op in references.specs else ""


def untraced(references: References, ops: Collection[str], left_out: Mapping[str, str]) -> dict[str, str]:
    found = {op: f"some calls are left out. The trace stopped for {why}" for op, why in left_out.items()}
    for op, program in ((op, spec.program) for op, spec in references.specs.items() if op in ops):
        if stopped := program.function.stopped:
            found[op] = f"it is a black box, compared {program.strictness}. The trace stopped at {stopped}"
    return found | {name: f"it is not tested. {why}" for name, why in references.unusable.items()}
