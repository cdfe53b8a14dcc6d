"""What a run says of a model, by the names of its nodes."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.report.text import finding_label
from conformance.report.words import clipped, counted, listed, printable
from conformance.result.model import ModelNode, Result


def not_covered(node: ModelNode) -> str:
    return node.not_covered or ("" if node.calls or node.findings else "this run did not get to it")


def model_lines(result: Result) -> list[str]:
    """How much of the model each backend was given."""
    lines = []
    for label in dict.fromkeys(each.backend for each in result.nodes):
        nodes = [each for each in result.nodes if each.backend == label]
        covered = [each for each in nodes if not not_covered(each)]
        line = f"{label}: {len(covered):,} of {counted(len(nodes), 'computing node')} tested"
        shortened = [each.name for each in covered if each.is_shortened]
        lines.append(
            line + (f"; with shorter axes, to stay within the limits: {listed(shortened, 2)}" if shortened else "")
        )
    sizes = [", ".join(f"{name}={size}" for name, size in each.items()) for each in result.run.sizes if each]
    return lines + [f"sizes: {'; '.join(sizes)}"] * bool(sizes)


def fault_lines(result: Result) -> list[str]:
    return [
        f"{_names(each.nodes)} on {listed(each.backends, 2)}: {finding_label(each).lower()} {each.id},"
        f" {each.op}: {clipped(printable(each.sentence), 160)}"
        for each in result.findings
        if each.nodes
    ]


def uncovered_lines(result: Result) -> list[str]:
    names: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for node in filter(not_covered, result.nodes):
        names[node.type, not_covered(node)][node.backend].append(node.name)
    return [
        f"{kind} on {listed(list(own), 3)}: {why}. {_names(name for each in own.values() for name in each)}"
        for (kind, why), own in names.items()
    ]


def _names(names: Iterable[str]) -> str:
    return listed(list(dict.fromkeys(names)), 2)
