"""An op that a run was asked for by name, and that no backend tested, is an error. So is a whole kind or pattern."""

from collections.abc import Collection

from conformance.result.model import Result


def untested_op_errors(result: Result, undone: Collection[str] = ()) -> list[str]:
    """`undone` are the ops with units still to do. Where the run is red or skipped for an op, it says so already."""
    if not result.run.named_ops or result.errors or result.incomplete:
        return []
    told = {*undone, *(each.op for each in result.untested)}
    told |= {cell.op for cell in result.cells_under_test if cell.verdict != "gap"}
    asked = result.run.asked or {op: [op] for op in result.run.ops}
    return [
        _of_op(result, word) if ops == [word] else f"'{word}' was asked for, and no backend tests any of its ops"
        for word, ops in asked.items()
        if told.isdisjoint(ops)
    ]


def _of_op(result: Result, op: str) -> str:
    notes = {cell.backend: cell.note for cell in reversed(result.cells_under_test) if cell.op == op}
    causes = []
    for info in (each for each in result.backends if not each.compared):
        near = [f", but has {each}" for each in info.unmatched if f" {op}?" in each]
        causes.append(
            f"{info.label}: {notes.get(info.label, 'it is not run on it in the chosen dtypes')}{''.join(near)}"
        )
    return f"the op '{op}' was asked for, and no backend tests it\n" + "\n".join(causes)
