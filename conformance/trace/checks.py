"""What is found out of a traced function by trying it: whether its trace is true, and whether it is elementwise."""

import numpy as np

from conformance import limits
from conformance.backend.manifest import Claims, Cost
from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe, Slot
from conformance.model import exact
from conformance.model.layout import Shape
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect
from conformance.spec.program import Converted, Function, Given, Node, OpStep
from conformance.trace.function_spec import FunctionProgram, FunctionSpec

_CALLS = 4
_LONG = 4099


def why_untrue(spec: FunctionSpec) -> str:
    """A function can read its operands in ways that no trace sees, so its own results must pass."""
    program, reference = spec.program, Reference(spec, load_dialect("array-api"))
    sample, cell = program.sample, program.sample.dtypes[program.signature.leader]
    domain = Domain(reference, Claims(dtypes=tuple(map(str, sample.dtypes))), Budget(Cost()), [cell.name])
    recipe = Recipe(tuple(map(Slot, sample.shapes)), sample.attributes)
    case = Filler(domain, [0]).random(recipe, cell, _CALLS, plain=True)
    for call in map(case.call, range(_CALLS)):
        try:
            results = program.function.results([each.data[0, ...] for each in call.operands], call.attributes)
        except Exception:
            continue
        for one, result in zip(call.each_output(), results, strict=True):
            try:
                expectation = reference.expect(one)
            except ConformanceError as error:
                return f"a step has no bounds: {str(error).rpartition(': ')[2]}"
            is_alike = (
                result.shape == expectation.shape and result.dtype == program.sampled.outputs[one.result].dtype.numpy
            )
            if not is_alike or expectation.wrong(exact.convert(result[None], expectation.dtype)) is not None:
                return "its steps do not give what it gives"
    return ""


def elementwise_ranks(program: FunctionProgram) -> range:
    """Those that its operands may have, or none if it is not elementwise."""
    signature, tensors = program.signature, program.function.parameters.tensors.values()
    if len(set(signature.operands)) > 1 or signature.sizes or len(signature.operands) > limits.OPERANDS:
        return range(0)
    least = max(len(signature.operands[0].dimensions), 1)
    ranks = range(least, limits.TENSOR_RANK if all(each.has_leading for each in tensors) else least + 1)
    shapes = [(1,) * least, (2,) * (least - 1) + (_LONG,), (2, 3, 5, *[1] * ranks[-1])[: min(ranks[-1], least + 2)]]
    outlines = [_outline(program, each) for each in shapes]
    return ranks if outlines[0] and all(each == outlines[0] for each in outlines) else range(0)


def _outline(program: FunctionProgram, shape: Shape) -> list[object] | None:
    """Its steps without their shapes, if all are elementwise."""
    sample = program.sample
    graph = program.graph([shape] * len(sample.shapes), sample.dtypes, sample.attributes)
    if graph is None or any(each.shape != shape or each.known is not None for each in graph.outputs):
        return None
    places = {node: at for at, node in enumerate(each for each in graph.nodes if each.known is None)}

    def named(node: Node) -> object:
        if node.known is None:
            return places[node]
        values = np.unique(exact.widened(np.asarray(node.known)))
        return values.tobytes() if len(values) == 1 else object()

    outline: list[object] = []
    for node in places:
        is_op = isinstance(node, OpStep) and node.spec.signature.is_elementwise
        if node.shape != shape or not (is_op or isinstance(node, Given | Function | Converted)):
            return None
        what = node.spec.op if isinstance(node, OpStep) else getattr(node, "name", "")
        outline.append((what, node.dtype, *map(named, node.inputs)))
    return outline
