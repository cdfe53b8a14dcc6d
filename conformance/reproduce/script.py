"""A finding's reproducer: a short script that needs only the backend and NumPy."""

import ast
import keyword
import os
import textwrap
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from conformance.backend.backend import Backend
from conformance.backend.environment import is_public
from conformance.backend.manifest import Variant
from conformance.backend.requirements import npm_project
from conformance.diagnose.cause import Witness
from conformance.errors import ConformanceError
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import dtype_of
from conformance.model.literal import format_bits, format_values, shortest_pattern
from conformance.project import project_root
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN
from conformance.reproduce import source
from conformance.reproduce.adapter_calls import AdapterCalls
from conformance.reproduce.facts import template_call
from conformance.reproduce.kernel_calls import KernelCalls, reaches_a_kernel
from conformance.reproduce.places import place_of, project_marker, project_search
from conformance.reproduce.quote import names_in
from conformance.result.model import Reproducer

_HERE = Path(__file__).parent
_HANG_SECONDS = 10
_MOST_CALLS = 200
# Imported where the script uses them.
_STANDARD_MODULES = ("base64", "contextlib", "ctypes", "faulthandler", "mmap", "os", "runpy", "sys", "zlib")
_STANDARD_IMPORTS = {
    **{name: f"import {name}" for name in _STANDARD_MODULES},
    "import_module": "from importlib import import_module",
    "Path": "from pathlib import Path",
}
_PACKAGES = ("ml_dtypes", "wasmtime")


class PublicEnvironment(dict[str, str]):
    """A template that asks for another of the manifest's variables by name gets `$NAME`."""

    def __init__(self, environment: dict[str, str]) -> None:
        super().__init__({name: value for name, value in environment.items() if is_public(name)})
        self.hidden = [name for name in environment if name not in self]

    def __missing__(self, name: str) -> str:
        if name not in self.hidden:
            raise KeyError(name)
        return f"${name}"


def reproducer(backend: Backend, witness: Witness, heading: list[str]) -> Reproducer | None:
    """A manifest may name a template of its own, for a backend that is not Python. It gets the same facts.

    There is none for a call that a manifest claims and none of its declarations takes: no kernel is at fault.
    """
    failure = witness.failure
    expectation, duty = failure.expectation, failure.expectation.duties()[0]
    hidden_variables = PublicEnvironment(backend.manifest.environment).hidden
    variants = {name: _without_secrets(each) for name, each in backend.manifest.variants.items()}
    backend = replace(backend, manifest=_without_secrets(backend.manifest, variants=variants))
    backend = replace(backend, file=None, written=None)  # they have the secrets too
    earlier = [each.call(index) for each in witness.earlier for index in range(each.count)][-_MOST_CALLS:]
    intervals = [] if duty in (ANYTHING, MUST_REFUSE) else expectation.every_result()
    is_exact = all(each.is_single for each in intervals)
    facts: dict[str, Any] = {
        "backend": backend,
        "hidden_variables": hidden_variables,
        "project_marker": project_marker(),
        "npm_project": npm_project(backend),
        "heading": list(map(_printable, heading)),
        "symptom": failure.symptom,
        "exception": failure.detail.exception,
        "case": template_call(backend, failure.case),
        "earlier": [template_call(backend, each) for each in earlier],
        "later": [template_call(backend, each) for each in witness.later],
        "repeats": witness.repeats,
        "may_refuse": duty != RETURN,
        "must_refuse": duty == MUST_REFUSE,
        "allowed": [each.value for each in intervals],
        "bounds": [] if is_exact else [(each.low, each.high, each.allows_nan) for each in intervals],
        "hang_seconds": max(_HANG_SECONDS, round(backend.manifest.hang_seconds)),
    }
    if own := backend.manifest.reproducer:
        return Reproducer(suffix=Path(own).with_suffix("").suffix, source=_rendered(backend.folder / own, facts))
    if backend.manifest.library and not reaches_a_kernel(failure):
        return None
    return Reproducer(suffix=".py", source=_python(backend, witness, earlier, facts))


def _rendered(path: Path, facts: dict[str, Any]) -> str:
    try:
        return template(path).render(facts)
    except jinja2.TemplateError as error:
        raise ConformanceError(f"{path}: {error}. docs/backends.md lists what a template gets") from None


def _without_secrets[Part: Variant](part: Part, **changes: Any) -> Part:
    return part.model_copy(update={"environment": PublicEnvironment(part.environment), **changes})


def _status_offset(backend: Backend, witness: Witness) -> int:
    """0 unless the fault ends the script's own process with a status, which could be taken for one of ours."""
    status = witness.failure.detail.exit_status
    if status is None or backend.manifest.command:
        return 0
    return 110 if status in (100, 102) else 100


def _python(backend: Backend, witness: Witness, earlier: list[Case], facts: dict[str, Any]) -> str:
    """A first draft shows which names the script takes for itself, and so which modules it must import."""
    has_nan = any(exact.is_nan(each).any() for each in facts["allowed"])
    working_folder = os.path.relpath(Path.cwd(), project_root())
    facts = {
        **facts,
        "has_nan": has_nan,
        "other_result": witness.failure.expectation.plan.other_result,
        "takes_floats": witness.failure.expectation.takes_floats_for_errors,
        "results": witness.failure.case.steps[0].results,
        "status_offset": _status_offset(backend, witness),
    }

    def renderer(variable: Callable[[str], str]) -> Callable[..., str]:
        kind = KernelCalls if backend.manifest.library else AdapterCalls
        calls = kind(backend, witness, earlier, variable)
        more = {"calls": calls, "working_folder": working_folder}
        return partial(template(_HERE / "python.py.j2").render, {**facts, **more})

    draft = ast.parse(renderer("_{}".format)(standard_imports=[], packages=[]))
    used = names_in(draft)
    # Operands are named in `reproduce`, if there is one, and cannot hide anything from the functions above it.
    bodies = [node for node in draft.body if isinstance(node, ast.FunctionDef) and node.name == "reproduce"]
    taken = {*keyword.kwlist, *(names_in(bodies[-1]) if bodies and not backend.manifest.library else used)}
    return renderer(lambda name: f"{name}_" if name in taken else name)(
        standard_imports=[line for name, line in _STANDARD_IMPORTS.items() if name in used],
        packages=[name for name in _PACKAGES if name in used],
    )


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _comment(text: str) -> str:
    return textwrap.fill(
        _printable(text),
        width=120,
        initial_indent="# ",
        subsequent_indent="#   ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def _block(text: str) -> str:
    """Statements, indented. The later lines of a string are part of its value, and stay as they are."""
    strings = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant | ast.JoinedStr)]
    inside = {number for node in strings for number in range(node.lineno, node.end_lineno or 0)}
    lines = text.rstrip("\n").split("\n")
    return "\n".join(f"    {line}" if line and number not in inside else line for number, line in enumerate(lines))


@cache
def template(path: Path) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(repr=repr, comment=_comment, block=_block, array=source.array_source)
    environment.filters.update(place=place_of, project_search=project_search)
    environment.filters.update(dtype=lambda values: source.dtype_source(dtype_of(values)))
    # For templates in other languages.
    environment.filters.update(
        pattern=shortest_pattern, words=format_values, bits=format_bits, has_payload=exact.has_payload
    )
    return environment.from_string(path.read_text(encoding="utf-8"))
