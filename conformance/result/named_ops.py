"""An op that a run was asked for by name, and that no backend tested, is an error."""

from collections.abc import Iterable

from conformance.result.model import Result


def untested_op_errors(result: Result, ops: Iterable[str]) -> list[str]:
    """`ops` are those whose units are all done. Where the run is red or skipped for an op, it says so already."""
    if not result.run.named_ops or result.errors or result.incomplete:
        return []
    cells = result.cells_under_test
    told = {each.op for each in result.untested} | {cell.op for cell in cells if cell.verdict != "gap"}
    errors = []
    for op in (each for each in ops if each not in told):
        notes = {cell.backend: cell.note for cell in reversed(cells) if cell.op == op}
        causes = []
        for info in (each for each in result.backends if not each.compared):
            near = [f", but has {each}" for each in info.unmatched if f" {op}?" in each]
            causes.append(
                f"{info.label}: {notes.get(info.label, 'it is not run on it in the chosen dtypes')}{''.join(near)}"
            )
        errors.append(f"the op '{op}' was asked for, and no backend tests it\n" + "\n".join(causes))
    return errors
