"""How a script calls a backend that is a Python adapter, or a program. adapter.py.j2 writes it out."""

import ast
import keyword
from collections.abc import Callable
from pathlib import Path

from conformance.execute.backend import Backend
from conformance.execute.protocol import FILLER
from conformance.judge.cause import Witness
from conformance.model.case import Case
from conformance.reproduce.quote import names_in, packages_imported, quoted
from conformance.reproduce.source import Call, attribute_source, operand_source

_COMMAND_CLIENT = Path(__file__).parent / "command_client.py"


class AdapterCalls:
    template, refusal, may_flush, filler = "adapter.py.j2", "Exception", False, hex(FILLER)

    def __init__(self, backend: Backend, witness: Witness, earlier: list[Case], variable: Callable[[str], str]) -> None:
        self._backend, manifest, failure = backend, backend.manifest, witness.failure
        self._names = [variable(name) for name in failure.expectation.plan.spec.names]
        self.functions: dict[str, str] = {}  # the name of each expression that is too long to call where it stands
        self.failing = self._call(failure.case)
        self.earlier, self.later = list(map(self._call, earlier)), list(map(self._call, witness.later))
        cases = [*earlier, failure.case, *witness.later]
        self.is_strided = any(given.layout.kinds for case in cases for given in case.operands)

        file = _COMMAND_CLIENT if manifest.command else backend.adapter
        assert file
        self.is_quoted = bool(manifest.command or manifest.standalone)
        roots = {name for case in cases for name in names_in(ast.parse(self._expression(case)))}
        self.imports, self.definitions = quoted(file, roots) if self.is_quoted else ([], [])
        required = [name for name in manifest.requires if name.isidentifier()]
        self.packages = sorted({*required, *packages_imported(file)}) if not self.is_quoted else []

        # With steps or an offset, what changes may lie between the elements.
        tensors = {
            name: f"{name}.base" if given.layout.kinds else name
            for name, given in zip(self._names, failure.case.operands, strict=True)
            if given.is_tensor and failure.symptom == "input-changed"
        }
        changed = variable(failure.text)
        self.watched = {changed: tensors[changed]} if changed in tensors else tensors

    def _call(self, case: Case) -> Call:
        function = self._expression(case)
        if not isinstance(ast.parse(function, mode="eval").body, ast.Name | ast.Attribute | ast.Subscript):
            number = f"_{len(self.functions) + 1}" if self.functions else ""
            function = self.functions.setdefault(function, f"call_{case.op}{number}")
        # The operands of another op are written in its call, and need no names.
        names = [*self._names, *[""] * len(case.operands)]
        operands = list(zip(names, map(operand_source, case.operands), strict=False))
        return Call(function, operands, _keywords({name: attribute_source(v) for name, v in case.attributes.items()}))

    def _expression(self, case: Case) -> str:
        """The one that the worker evaluates."""
        backend, manifest = self._backend, self._backend.manifest
        expression, forms = str(backend.expression(case.op)).strip(), tuple(each.form for each in case.operands)
        if manifest.command:
            greeting = {"protocol": 1, "ops": {case.op: expression}, "listed": True, "options": manifest.options}
            return f"through_worker({list(manifest.command)!r}, {str(backend.folder)!r}, {greeting!r}, {forms!r})"
        if manifest.wrap:
            options = _keywords({name: repr(value) for name, value in manifest.options.items()})
            expression = f"{manifest.wrap}({', '.join([expression, repr(forms), *options])})"
        if manifest.standalone:
            return expression
        return f"backend[{expression!r}]" if expression.isidentifier() else f"eval({expression!r}, backend)"


def _keywords(values: dict[str, str]) -> list[str]:
    return [
        f"{name}={value}" if name.isidentifier() and not keyword.iskeyword(name) else f"**{{{name!r}: {value}}}"
        for name, value in values.items()
    ]
