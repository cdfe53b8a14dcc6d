"""Fold the parts of a run (units, sweep parts, shards) into one list, whatever order they come in."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.names import GRAPH
from conformance.result.accuracy import joined
from conformance.result.answers import joined_answers
from conformance.result.dtype_lists import dtype_key
from conformance.result.model import Cell, Finding, ModelNode, Sweep
from conformance.result.precision import laxest

_WORST_FIRST = ("fail", "pass", "skipped", "gap")


def combine_cells(cells: Iterable[Cell]) -> list[Cell]:
    """One cell per op, backend and dtype, sorted in that order."""
    parts = defaultdict(list)
    for cell in cells:
        parts[cell.op, cell.backend, dtype_key(cell.dtype)].append(cell)
    return [_one_cell(parts[key]) for key in sorted(parts)]


def combine_findings(findings: Iterable[Finding]) -> list[Finding]:
    """One finding per id: new fails, then known ones, then `differs`."""
    parts = defaultdict(list)
    for finding in findings:
        parts[finding.id].append(finding)
    return sorted(
        map(_one_finding, parts.values()),
        key=lambda each: (_standing(each), each.op, each.backends, each.kind, each.rule, each.id),
    )


def combine_nodes(nodes: Iterable[ModelNode]) -> list[ModelNode]:
    """In the order in which they are first told of. A node is covered only if all its steps are."""
    parts = defaultdict(list)
    for node in nodes:
        parts[node.backend, node.name, node.type].append(node)
    return [
        ModelNode(
            name=name,
            type=kind,
            backend=backend,
            calls=sum(each.calls for each in own),
            findings=sorted({identity for each in own for identity in each.findings}),
            not_covered=max(each.not_covered for each in own),
            is_shortened=any(each.is_shortened for each in own),
        )
        for (backend, name, kind), own in parts.items()
    ]


def _standing(finding: Finding) -> tuple[bool, ...]:
    return finding.verdict != "fail", finding.compared, finding.known, finding.known and finding.upstream


def _one_cell(parts: list[Cell]) -> Cell:
    if len(parts) == 1:
        return parts[0]
    worst = min(parts, key=lambda part: (_WORST_FIRST.index(part.verdict), not part.note, part.note))
    sweeps = [part.sweep for part in parts if part.sweep]
    return worst.model_copy(
        update={
            "calls": sum(part.calls for part in parts),
            "elements": sum(part.elements for part in parts),
            "undecided": sum(part.undecided for part in parts),
            "failing_calls": sum(part.failing_calls for part in parts),
            "open_calls": sum(part.open_calls for part in parts),
            "signatures": (sum if worst.op == GRAPH else max)([part.signatures for part in parts]),
            "distinct_values": max(part.distinct_values for part in parts),
            "accuracy": joined([part.accuracy for part in parts if part.accuracy]),
            "precision": laxest(part.precision for part in parts),
            "sweep": _one_sweep(sweeps) if sweeps else None,
        }
    )


def _one_sweep(parts: list[Sweep]) -> Sweep:
    return parts[0].model_copy(
        update={name: sum(getattr(part, name) for part in parts) for name in ("tested", "undefined", "wrong")}
    )


def _one_finding(parts: list[Finding]) -> Finding:
    if len(parts) == 1:
        return parts[0]
    parts = sorted(parts, key=_clearest_first)
    triggers = [tuple(trigger) for part in parts for trigger in part.triggers]
    return parts[0].model_copy(
        update={
            "backends": sorted({backend for part in parts for backend in part.backends}),
            "nodes": sorted({name for part in parts for name in part.nodes}),
            "kernels": list(dict.fromkeys([*parts[0].kernels[:1], *sorted(k for each in parts for k in each.kernels)])),
            "dtypes": sorted({dtype for part in parts for dtype in part.dtypes}, key=dtype_key),
            "triggers": [list(trigger) for trigger in dict.fromkeys(triggers)],
            "worst": max((part.worst for part in parts if part.worst), key=lambda each: each.size, default=None),
            "answers": joined_answers(*(part.answers for part in parts)),
            "passes": next(
                (part.passes for part in parts if part.passes and part.kernels[:1] == parts[0].kernels[:1]), []
            ),
            "failing_calls": sum(part.failing_calls for part in parts),
            "skipped_calls": sum(part.skipped_calls for part in parts),
            "seconds": min(part.seconds for part in parts),
        }
    )


def _clearest_first(part: Finding) -> tuple[object, ...]:
    """A part that is not known comes first, so the whole is known only if every part is. Timings play no part."""
    evidence = part.evidence
    call = "".join(evidence.call.operands.values()) if evidence else ""
    doubts = (not evidence.confirmed, not evidence.steady, len(evidence.earlier)) if evidence else (True, True, 1 << 30)
    is_borrowed = bool(part.kernels) and not part.replayed  # an entry keeps the case of one kernel
    return part.known, not part.change, is_borrowed, doubts, len(call), call, part.backends, part.summary, part.source
