"""The reproducer of a graph's fault: the graph as a function of the framework's own ops, and one call of it."""

import ast
from pathlib import Path

from conformance.backend.backend import Backend
from conformance.graphs.judging import Fault
from conformance.graphs.values import case_of
from conformance.reproduce.adapter_calls import TENSORS, keyword_sources
from conformance.reproduce.places import place_in, project_search
from conformance.reproduce.quote import names_in, quoted
from conformance.reproduce.script import PublicEnvironment, template
from conformance.reproduce.source import operand_source
from conformance.result.model import Reproducer
from conformance.workers.protocol import step_message
from conformance.workers.runtime.graph_source import STEP_HOOK, graph_source, value_names


def graph_reproducer(backend: Backend, compiler: str, fault: Fault, heading: str) -> Reproducer | None:
    """`compiler` names the adapter's function that compiles a graph. A backend without one has no such script."""
    manifest, case = backend.manifest, case_of(fault.graph)
    if not compiler or backend.adapter is None:
        return None
    forms = tuple(each.form for each in case.operands)
    message = {"operands": [{"form": each} for each in forms], "steps": list(map(step_message, case.steps))}
    expressions = {each.op: str(backend.expression(each.op)) for each in case.steps}
    has_hook = bool(quoted(backend.adapter, [STEP_HOOK])[1])
    graph = graph_source({**message, "outputs": case.outputs}, expressions, has_hook)
    options = keyword_sources({name: repr(value) for name, value in manifest.options.items()})
    compiled = f"{compiler}({', '.join(['graph', repr(forms), 'optimise=True', *options])})"
    if manifest.tensors not in ("", "numpy"):
        compiled = f"with_{manifest.tensors}({compiled}, {manifest.device!r})"
    used = names_in(ast.parse(f"{graph}\n{compiled}"))
    sources = [quoted(TENSORS, used), *([quoted(backend.adapter, used - {"graph"})] if manifest.standalone else [])]
    place = None if manifest.standalone else place_in(backend, manifest.adapter)
    source = template(Path(__file__).parent / "graph.py.j2").render(
        heading=heading,
        environment=PublicEnvironment(manifest.environment),
        imports=list(dict.fromkeys(["import numpy as np", *(line for imports, _ in sources for line in imports)])),
        definitions=[each for _, definitions in sources for each in definitions],
        place=place,
        search=project_search(place.path) if place and place.within == "project" else "",
        graph=graph,
        compiled=compiled,
        operands=list(zip(value_names(forms, 0), map(operand_source, case.operands), strict=True)),
        output=f"[{fault.graph.index(fault.output)}]" * (len(fault.graph) > 1),
        fault=fault,
    )
    modules = [
        name for name in ("base64", "ml_dtypes", "zlib") if f"{name}." in source and f"import {name}" not in source
    ]
    return Reproducer(
        suffix=".py", source=source.replace("import sys\n", "".join(f"import {e}\n" for e in ["sys", *modules]), 1)
    )
