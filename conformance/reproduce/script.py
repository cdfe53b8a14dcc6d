"""A finding's reproducer: a short script that needs only the backend and NumPy."""

import ast
import keyword
import textwrap
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from conformance.execute.backend import Backend
from conformance.execute.requirements import npm_project
from conformance.judge.cause import Witness
from conformance.model import exact
from conformance.model.dtypes import dtype_of
from conformance.model.literal import format_bits, format_values, shortest_pattern
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN
from conformance.reproduce import source
from conformance.reproduce.adapter_calls import AdapterCalls
from conformance.reproduce.kernel_calls import KernelCalls, reaches_a_kernel
from conformance.reproduce.quote import names_in
from conformance.result.model import Reproducer

_HERE = Path(__file__).parent
_HANG_SECONDS = 10
_MOST_CALLS = 200
# Imported where the script uses them.
_STANDARD_MODULES = ("base64", "contextlib", "ctypes", "faulthandler", "mmap", "os", "runpy", "sys", "zlib")
_PACKAGES = ("ml_dtypes", "wasmtime")


def reproducer(backend: Backend, witness: Witness, heading: list[str]) -> Reproducer | None:
    """A manifest may name a template of its own, for a backend that is not Python. It gets the same facts.

    There is none for a call that a manifest claims and none of its declarations takes: no kernel is at fault.
    """
    failure = witness.failure
    expectation, duty = failure.expectation, failure.expectation.duties()[0]
    facts: dict[str, Any] = {
        "backend": backend,
        "npm_project": npm_project(backend),
        "heading": list(map(_printable, heading)),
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
    if backend.manifest.library and not reaches_a_kernel(failure):
        return None
    return Reproducer(suffix=".py", source=_python(backend, witness, facts))


def _python(backend: Backend, witness: Witness, facts: dict[str, Any]) -> str:
    """A first draft shows which names the script takes for itself, and so which modules it must import."""
    has_nan = any(exact.is_nan(each).any() for each in facts["allowed"])
    exits_cleanly = witness.failure.symptom == "crash" and witness.failure.text.startswith("exited with status 0")

    def renderer(variable: Callable[[str], str]) -> Callable[..., str]:
        kind = KernelCalls if backend.manifest.library else AdapterCalls
        calls = kind(backend, witness, facts["earlier"], variable)
        more = {"calls": calls, "has_nan": has_nan, "exits_cleanly": exits_cleanly}
        return partial(_template(_HERE / "python.py.j2").render, {**facts, **more})

    draft = ast.parse(renderer("_{}".format)(standard_modules=[], packages=[]))
    used = names_in(draft)
    # Operands are named in `reproduce`, if there is one, and cannot hide anything from the functions above it.
    bodies = [node for node in draft.body if isinstance(node, ast.FunctionDef) and node.name == "reproduce"]
    taken = {*keyword.kwlist, *(names_in(bodies[-1]) if bodies and not backend.manifest.library else used)}
    return renderer(lambda name: f"{name}_" if name in taken else name)(
        standard_modules=[name for name in _STANDARD_MODULES if name in used],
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


@cache
def _template(path: Path) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(repr=repr, comment=_comment, array=source.array_source)
    environment.filters.update(dtype=lambda values: source.dtype_source(dtype_of(values)))
    # For templates in other languages.
    environment.filters.update(
        pattern=shortest_pattern, words=format_values, bits=format_bits, has_payload=exact.has_payload
    )
    return environment.from_string(path.read_text(encoding="utf-8"))
