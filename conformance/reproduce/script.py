"""A finding's reproducer: a short script that needs only the backend and NumPy."""

import ast
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from conformance.execute.backend import Backend
from conformance.execute.protocol import FILLER
from conformance.execute.requirements import npm_project
from conformance.judge.cause import Witness
from conformance.model.case import Case
from conformance.model.exact import has_payload
from conformance.model.literal import format_bits, format_values, shortest_pattern
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN
from conformance.reproduce import source
from conformance.reproduce.quote import names_in, quoted
from conformance.result.model import Reproducer

_HERE = Path(__file__).parent
_COMMAND_CLIENT = _HERE / "command_client.py"
_HANG_SECONDS = 10
_MOST_CALLS = 200


def reproducer(backend: Backend, witness: Witness, heading: list[str]) -> Reproducer:
    """A manifest may name a template of its own, for a backend that is not Python. It gets the same facts."""
    failure = witness.failure
    expectation, duty = failure.expectation, failure.expectation.duties()[0]
    facts: dict[str, Any] = {
        "backend": backend,
        "npm_project": npm_project(backend),
        "heading": ["".join(each if each.isprintable() else " " for each in line) for line in heading],
        "symptom": failure.symptom,
        "case": failure.case,
        "earlier": [each.call(index) for each in witness.earlier for index in range(each.count)][-_MOST_CALLS:],
        "later": witness.later,
        "repeats": witness.repeats,
        "may_refuse": duty != RETURN,
        "must_refuse": duty == MUST_REFUSE,
        "allowed": [] if duty in (ANYTHING, MUST_REFUSE) else expectation.every_result(),
        "hang_seconds": max(_HANG_SECONDS, round(backend.manifest.hang_seconds)),
    }
    if own := backend.manifest.reproducer:
        return Reproducer(suffix=Path(own).with_suffix("").suffix, source=_template(backend.folder / own).render(facts))
    cases = [*facts["earlier"], failure.case, *witness.later]
    functions = {_function(backend, case): _name(case, index) for index, case in reversed(list(enumerate(cases)))}
    imports, definitions = _preamble(backend, list(functions))
    render = partial(
        _template(_HERE / "python.py.j2").render,
        facts,
        functions=functions,
        call=lambda case: functions[_function(backend, case)],
        imports=imports,
        definitions=definitions,
        filler=hex(FILLER),
        is_strided=any(operand.layout.kinds for case in cases for operand in case.operands),
    )
    used = names_in(ast.parse(render(modules=[])))
    modules = [name for name in source.MODULES if name in used and f"import {name}" not in imports]
    return Reproducer(suffix=".py", source=render(modules=modules))


def _name(case: Case, index: int) -> str:
    return f"call_{case.op}" + (f"_{index}" if index else "")


def _function(backend: Backend, case: Case) -> str:
    """The expression that the worker evaluates."""
    manifest, expression = backend.manifest, backend.expression(case.op)
    forms = tuple(each.form for each in case.operands)
    if manifest.command:
        greeting = {"protocol": 1, "ops": {case.op: expression}, "listed": True, "options": manifest.options}
        return f"through_worker({list(manifest.command)!r}, {str(backend.folder)!r}, {greeting!r}, {forms!r})"
    if manifest.wrap:
        options = f", **{manifest.options!r}" if manifest.options else ""
        expression = f"{manifest.wrap}({expression}, {forms!r}{options})"
    if manifest.standalone:
        return str(expression)
    return f"backend[{expression!r}]" if str(expression).isidentifier() else f"eval({expression!r}, backend)"


def _preamble(backend: Backend, expressions: list[str]) -> tuple[list[str], list[str]]:
    path = _COMMAND_CLIENT if backend.manifest.command else backend.adapter if backend.manifest.standalone else None
    if path is None:
        return [], []
    imports, definitions = quoted(path, set().union(*(names_in(ast.parse(each)) for each in expressions)))
    return [line for line in imports if line not in ("import numpy as np", "import sys", "import os")], definitions


@cache
def _template(path: Path) -> jinja2.Template:
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    environment.filters.update(
        repr=repr, operand=source.operand_source, array=source.array_source, attribute=source.attribute_source
    )
    # For templates in other languages.
    environment.filters.update(pattern=shortest_pattern, words=format_values, bits=format_bits, has_payload=has_payload)
    return environment.from_string(path.read_text(encoding="utf-8"))
