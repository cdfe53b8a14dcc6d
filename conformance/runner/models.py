"""The model of a run, if it has one."""

from dataclasses import replace

from conformance.backend.backend import Backend
from conformance.errors import ConformanceError
from conformance.generate.profiles import PROFILES
from conformance.model.dtypes import DType
from conformance.network.steps import Network, Step
from conformance.result.model import ModelNode
from conformance.runner.settings import Settings
from conformance.spec.catalog import Catalog


def network_of(settings: Settings, catalog: Catalog, ops: list[str]) -> Network | None:
    """With just the steps of the chosen ops and dtypes."""
    if settings.model is None:
        if settings.sizes:
            raise ConformanceError("--size needs a --model")
        return None
    if settings.graphs:
        raise ConformanceError("--model goes without --graphs: the model gives the graphs")
    try:
        from conformance.network.onnx_file import read_network
    except ModuleNotFoundError as error:
        raise ConformanceError(f"--model needs the package that reads it: pip install {error.name}") from None

    network = read_network(settings.model, catalog, settings.sizes, PROFILES[settings.profile].rounds, settings.seed)
    cells = settings.dtypes
    chosen = [e for e in network.steps if e.op in ops and (not cells or cell_of(e, catalog).name in cells)]
    network.nodes |= {each.node: "its op or dtype was not chosen" for each in set(network.steps) - set(chosen)}
    network.steps = chosen
    if not chosen:
        causes = [f"{node.name}: {why}" for node, why in network.nodes.items()] or ["it computes nothing"]
        raise ConformanceError(f"{settings.model}: nothing to test. {causes[0]}")
    return network


def cell_of(step: Step, catalog: Catalog) -> DType:
    return step.operands[catalog.spec(step.op).promoted[0]].dtype


def at_opset(backend: Backend, network: Network | None) -> Backend:
    if network is None or "opset" not in backend.manifest.options:
        return backend
    options = {**backend.manifest.options, "opset": network.opset}
    return replace(backend, manifest=backend.manifest.model_copy(update={"options": options}))


def nodes_of(network: Network | None, labels: list[str]) -> list[ModelNode]:
    """In the model's order, before any unit has told of them."""
    nodes = network.nodes.items() if network else ()
    return [
        ModelNode(name=node.name, type=node.type, backend=label, not_covered=why)
        for label in labels
        for node, why in nodes
    ]
