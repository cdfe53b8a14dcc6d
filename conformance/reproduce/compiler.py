"""How a script has an adapter's compiler compile a graph, as the worker does."""

import ast
from collections.abc import Callable, Sequence

from conformance.backend.backend import Backend
from conformance.reproduce.quote import quoted
from conformance.reproduce.source import keyword_sources
from conformance.workers.runtime.graph_source import DEFAULT_COMPILER, EXAMPLES


def defines(backend: Backend, name: str) -> bool:
    return backend.adapter is not None and bool(quoted(backend.adapter, [name])[1])


def compiler_of(backend: Backend) -> str:
    return backend.manifest.compile or DEFAULT_COMPILER * defines(backend, DEFAULT_COMPILER)


def compiled_call(backend: Backend, graph: str, forms: Sequence[str], named: Callable[[str], str] = str) -> str:
    """On the script's `operands`. `named` gives the source of a name in the adapter."""
    assert backend.adapter is not None
    compiler = compiler_of(backend)
    options = {"optimise": "True", **{name: repr(value) for name, value in backend.manifest.options.items()}}
    nodes = ast.parse("\n".join(quoted(backend.adapter, [compiler])[1])).body
    defined = (each.args for each in nodes if isinstance(each, ast.FunctionDef) and each.name == compiler)
    if any(each.arg == EXAMPLES for given in defined for each in (*given.args, *given.kwonlyargs)):
        options[EXAMPLES] = "operands"
    return f"{named(compiler)}({', '.join([graph, repr(tuple(forms)), *keyword_sources(options)])})(*operands)"
