"""How a script calls a backend that is a Python adapter, or a program. The adapter*.py.j2 templates write it out."""

import ast
import builtins
import os
import re
from collections.abc import Callable
from pathlib import Path

from conformance.backend.backend import Backend
from conformance.backend.manifest import Manifest
from conformance.diagnose.cause import Witness
from conformance.judge.compare import Failure
from conformance.model import strided
from conformance.model.case import Case
from conformance.model.memory import buffer_bytes, same_view
from conformance.reproduce.compiler import compiled_call, compiler_of, defines
from conformance.reproduce.places import Place, place_in, place_of
from conformance.reproduce.quote import names_in, packages_imported, quoted
from conformance.reproduce.source import Call, attribute_source, keyword_sources, operand_source
from conformance.workers.protocol import VERSIONS
from conformance.workers.runtime.graph_source import STEP_HOOK

_COMMAND_CLIENT = Path(__file__).parent / "command_client.py"
TENSORS = Path(__file__).parents[1] / "workers" / "runtime" / "framework_tensors.py"
_DESCRIBE = "describe_backend"


class AdapterCalls:
    set_up, helpers = "adapter_set_up.py.j2", "adapter.py.j2"
    refusal, may_flush, is_twice = "Exception", False, False

    def __init__(self, backend: Backend, witness: Witness, earlier: list[Case], variable: Callable[[str], str]) -> None:
        self._backend, manifest, failure = backend, backend.manifest, witness.failure
        self._names = [variable(name) for name in failure.expectation.plan.spec.names]
        self._handing = _handing(manifest, failure)
        self.functions: dict[str, str] = {}  # the name that the set-up gives to each expression
        self.buffers = {
            f"buffer_{each.buffer}": f"new_buffer({buffer_bytes(failure.case.operands, each)})"
            for each in failure.case.operands
            if each.buffer
        }
        self.failing = self._sharing(failure.case, self._call(failure.case, is_named=failure.detail.origin != "lookup"))
        self.earlier, self.later = list(map(self._call, earlier)), list(map(self._call, witness.later))
        cases = [*earlier, failure.case, *witness.later]
        is_strided = self.buffers or any(given.layout.kinds for case in cases for given in case.operands)
        self.placing = quoted(Path(strided.__file__), ["new_buffer", "laid_out"])[1] if is_strided else []
        self.loads_late, self.own_error = not manifest.command, _error_like_a_lack(failure)

        ops = {case.op: str(backend.expression(case.op)).strip() for case in cases}
        self.greeting = {
            "protocol": VERSIONS[0],
            "protocols": VERSIONS,
            "ops": ops,
            "listed": True,
            "options": manifest.options,
        }
        self.description = self._description(ops)
        self.place, self.held = _whereabouts(backend)

        file = _COMMAND_CLIENT if manifest.command else backend.adapter
        assert file
        is_quoted = bool(manifest.command or manifest.standalone)
        sources = [*map(self._expression, cases), "start_worker" if manifest.command else self.description]
        roots = {name for source in sources for name in names_in(ast.parse(source))}
        self.imports, self.definitions = quoted(file, roots) if is_quoted else ([], [])
        self.imports += ["from typing import Any"] if self.placing and not manifest.command else []
        imports, definitions = quoted(TENSORS, names_in(ast.parse(self._handing))) if self._handing else ([], [])
        self.imports, self.definitions = list(dict.fromkeys(self.imports + imports)), self.definitions + definitions
        required = [name for name in manifest.requires if name.isidentifier()]
        self.packages = sorted({*required, *packages_imported(file)}) if not is_quoted else []

        # With steps or an offset, what changes may lie between the elements.
        tensors = {
            name: f"{name}.base" if given.layout.kinds else name
            for name, given in zip(self._names, failure.case.operands, strict=True)
            if given.is_tensor and failure.symptom == "input-changed"
        }
        changed = variable(failure.text)
        self.watched = {changed: tensors[changed]} if changed in tensors else tensors

    def _call(self, case: Case, is_named: bool = True) -> Call:
        """A function that the set-up names cannot be missing unnoticed, and be taken for a refusal."""
        function = self._expression(case)
        if is_named:
            number = f"_{len(self.functions) + 1}" if self.functions else ""
            function = self.functions.setdefault(function, f"call_{case.op}{number}")
        elif not isinstance(ast.parse(function, mode="eval").body, ast.Name | ast.Attribute | ast.Subscript | ast.Call):
            function = f"({function})"
        # The operands of another op are written in its call, and need no names.
        names = [*self._names, *[""] * len(case.operands)]
        operands = list(zip(names, map(operand_source, case.operands), strict=False))
        return Call(
            function, operands, keyword_sources({name: attribute_source(v) for name, v in case.attributes.items()})
        )

    def _sharing(self, case: Case, call: Call) -> Call:
        """With the operands that share a buffer laid out in it. One view that is given twice is one object."""
        operands = list(call.operands)
        for position, given in enumerate(case.operands):
            same = [
                name
                for name, each in zip(self._names[:position], case.operands, strict=False)
                if same_view(each, given)
            ]
            if given.buffer:
                operands[position] = (
                    self._names[position],
                    same[0] if same else operand_source(given, f"buffer_{given.buffer}"),
                )
        return Call(call.function, operands, call.keywords)

    def _expression(self, case: Case) -> str:
        """The one that the worker evaluates."""
        backend, manifest = self._backend, self._backend.manifest
        expression, forms = str(backend.expression(case.op)).strip(), tuple(each.form for each in case.operands)
        if manifest.command:
            return f"through_worker(worker, {case.op!r}, {forms!r}, {case.steps[0].results})"
        if manifest.wrap:
            expression = f"{manifest.wrap}({', '.join([expression, repr(forms), *self._options])})"
        is_compiled = not manifest.wrap and compiler_of(backend)
        expression = self._in_adapter(
            f"{STEP_HOOK}({expression})" if is_compiled and defines(backend, STEP_HOOK) else expression
        )
        if is_compiled:
            call = compiled_call(backend, f"lambda *given: ({expression})(*given, **named)", forms, self._in_adapter)
            expression = f"(lambda *operands, **named: {call})"
        return self._handing.replace("{}", expression, 1) if self._handing else expression

    def _in_adapter(self, expression: str) -> str:
        if self._backend.manifest.standalone:
            return expression
        return f"backend[{expression!r}]" if expression.isidentifier() else f"eval({expression!r}, backend)"

    @property
    def _options(self) -> list[str]:
        return keyword_sources({name: repr(value) for name, value in self._backend.manifest.options.items()})

    def _description(self, ops: dict[str, str]) -> str:
        """The call in which the adapter may say that it cannot start, if there is one."""
        backend, arguments = self._backend, ", ".join([repr(ops), *self._options])
        if not backend.adapter or _DESCRIBE.encode() not in backend.adapter.read_bytes():
            return ""
        if not backend.manifest.standalone:
            return f"backend[{_DESCRIBE!r}]({arguments}) if {_DESCRIBE!r} in backend else {{}}"
        # Quoting it makes a script long. A bundled adapter fails as it is imported or wrapped anyway.
        source = "" if backend.is_bundled else "".join(quoted(backend.adapter, [_DESCRIBE])[1])
        return f"{_DESCRIBE}({arguments})" if re.search(r"\b(error|skip)\b", source) else ""


def _handing(manifest: Manifest, failure: Failure) -> str:
    """The call that makes a function, which stands at its `{}`, take NumPy's arrays as the worker's does."""
    if manifest.tensors and failure.symptom == "unwritten":
        return f"on_tensors({{}}, {manifest.tensors!r}, {manifest.device!r})"
    return "" if manifest.tensors in ("", "numpy") else f"with_{manifest.tensors}({{}}, {manifest.device!r})"


def _whereabouts(backend: Backend) -> tuple[Place | None, str]:
    """What the script loads, if anything; and a path by which it knows the project, if it needs one."""
    manifest = backend.manifest
    if manifest.standalone and not manifest.command:
        # Such an adapter is given a name, which may be that of a module in the working folder.
        name = str(manifest.options.get(manifest.argument, "")).partition(".")[0]
        files = [place_of(Path.cwd() / each) for each in (name, f"{name}.py") if name and os.path.exists(each)]
        return None, next((each.path for each in files if each.within == "project"), "")
    place = held = place_in(backend, manifest.adapter)
    if manifest.command:  # its place is a folder, which may be any folder's `.`
        names = [*manifest.command, *sorted(each.name for each in backend.folder.glob("*.y*ml"))]
        own = (each for each in names if not os.path.isabs(each) and os.path.isfile(backend.folder / each))
        held = place_in(backend, next(own, ""))
    return place, held.path if place.within == "project" else ""


def _error_like_a_lack(failure: Failure) -> str:
    """The type of the refusal that is the fault, if a script might take it for a missing module or file."""
    name = failure.detail.exception if failure.symptom == "refused" else ""
    kind = getattr(builtins, name, None)
    return "" if isinstance(kind, type) and not issubclass(kind, ImportError | OSError) else name
