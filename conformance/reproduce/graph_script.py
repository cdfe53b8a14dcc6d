"""The reproducer of a graph's fault: the graph as a function of the framework's own ops, and one call of it."""

import ast
import re
from pathlib import Path

import numpy as np

from conformance.backend.backend import Backend
from conformance.graphs.judging import Fault
from conformance.graphs.values import case_of
from conformance.reproduce.adapter_calls import TENSORS
from conformance.reproduce.compiler import compiled_call, compiler_of, defines
from conformance.reproduce.places import place_in, project_search
from conformance.reproduce.quote import names_in, quoted
from conformance.reproduce.script import PublicEnvironment, template
from conformance.reproduce.source import operand_source
from conformance.result.model import Reproducer
from conformance.workers.protocol import step_message
from conformance.workers.runtime.graph_source import STEP_HOOK, graph_source, value_names


def graph_reproducer(backend: Backend, fault: Fault, heading: str) -> Reproducer | None:
    """Only an adapter with a compiler has one."""
    manifest, case = backend.manifest, case_of(fault.graph)
    if backend.adapter is None or not compiler_of(backend):
        return None
    forms = tuple(each.form for each in case.operands)
    message = {"operands": [{"form": each} for each in forms], "steps": list(map(step_message, case.steps))}
    expressions = {each.op: str(backend.expression(each.op)) for each in case.steps}
    graph = graph_source({**message, "outputs": case.outputs}, expressions, defines(backend, STEP_HOOK))
    compiled, operands = compiled_call(backend, "graph", forms), list(map(operand_source, case.operands))
    dtypes = [fault.output.dtype, *(each.dtype for each in case.operands)]
    if (manifest.tensors, manifest.device) == ("torch", "cpu") and all(e.numpy.isbuiltin == 1 for e in dtypes):
        operands = [
            each if form == "scalar" else f"{manifest.tensors}.from_numpy({each})"
            for each, form in zip(operands, forms, strict=True)
        ]
    elif manifest.tensors not in ("", "numpy"):
        compiled = f"with_{manifest.tensors}(lambda *operands: {compiled}, {manifest.device!r})(*operands)"
    used = names_in(ast.parse(f"{graph}\n{compiled}"))
    sources = [handing] if (handing := quoted(TENSORS, used))[1] else []
    sources += [quoted(backend.adapter, used - {"graph"})] if manifest.standalone else []
    place = None if manifest.standalone else place_in(backend, manifest.adapter)
    index = tuple(map(int, np.argwhere(fault.wrong)[0])) if fault.wrong.any() else None
    source = template(Path(__file__).parent / "graph.py.j2").render(
        heading=heading,
        environment=PublicEnvironment(manifest.environment),
        imports=list(dict.fromkeys(["import numpy as np", *(line for imports, _ in sources for line in imports)])),
        definitions=[each for _, definitions in sources for each in definitions],
        place=place,
        search=project_search(place.path) if place and place.within == "project" else "",
        graph=graph,
        compiled=compiled,
        operands=list(zip(value_names(forms, 0), operands, strict=True)),
        output=f"[{fault.graph.index(fault.output)}]" * (len(fault.graph) > 1),
        fault=fault,
        index=index,
        allowed=None if index is None else fault.allowed.mapped(lambda values: np.asarray(values[index])),
    )
    modules = [
        name
        for name in ("base64", "ml_dtypes", "torch", "zlib")
        if re.search(rf"(?<![\w.]){name}\.\w", source) and f"import {name}\n" not in source
    ]
    return Reproducer(
        suffix=".py", source=source.replace("import sys\n", "".join(f"import {e}\n" for e in ["sys", *modules]), 1)
    )
