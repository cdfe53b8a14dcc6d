"""Match the functions of a Python file that lists no ops against the specs: by an alias, or not at all."""

import ast
import difflib
from dataclasses import replace

from conformance.backend.backend import Backend
from conformance.runner.selection import Selection
from conformance.spec.catalog import Catalog

_HOOKS = ("describe_backend", "compile_graph", "graph_step")


def with_function_names(backend: Backend, catalog: Catalog, selection: Selection) -> Backend:
    if backend.adapter is None or backend.manifest.ops:
        return backend
    try:
        tree = ast.parse(backend.adapter.read_bytes())
    except OSError, SyntaxError, ValueError, RecursionError, MemoryError:
        return backend  # its worker says what is wrong, or has a newer Python
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    defined = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    assigned = [
        each.id
        for node in tree.body
        if isinstance(node, ast.Assign)
        for each in node.targets
        if isinstance(each, ast.Name)
    ]
    imported = [
        each.asname or each.name for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) for each in node.names
    ]
    # What is imported and used is a helper, and what is imported and left alone is on offer.
    offered = [*defined, *assigned, *(each for each in imported if each not in {node.id for node in names})]
    bound = {*defined, *imported, *(node.id for node in names if isinstance(node.ctx, ast.Store))}
    aliases: dict[str, str] = {}
    unmatched = []
    for name in dict.fromkeys(offered):
        if name in catalog.ops and name not in (*selection.usual, *selection.ops):
            unmatched.append(f"{name} (--op {name} tests it against the bundled spec)")
        if (
            name in (*catalog.ops, *_HOOKS, backend.manifest.wrap, backend.manifest.compile, "*")
            or name.startswith("_")
            or name.isupper()
        ):
            continue
        op = catalog.named(name)
        if op and op not in bound and op not in aliases:
            aliases[op] = name
        elif name in defined or (name in assigned and not op and _near_miss(name, catalog, bound)):
            near = _near_miss(name, catalog, bound)
            tested = f" ({op} is tested through {aliases.get(op, op)})" if op else ""
            unmatched.append(name + (tested or (f" (did you mean {near}?)" if near else "")))
    return replace(backend, aliases=aliases, unmatched=tuple(unmatched))


def _near_miss(name: str, catalog: Catalog, bound: set[str]) -> str:
    return "".join(difflib.get_close_matches(name.lower(), [op for op in catalog.ops if op not in bound], 1, 0.75))
