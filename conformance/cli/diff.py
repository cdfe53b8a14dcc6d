"""conformance diff"""

from pathlib import Path
from typing import Annotated

import typer

from conformance.errors import ConformanceError


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD_DIR", help="The earlier run's folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW_DIR", help="The later run's folder.")],
    fail_on_change: Annotated[
        bool, typer.Option("--fail-on-change", help="Exit 1 on any change in behaviour, allowed or not.")
    ] = False,
) -> None:
    """Show what is new, fixed and changed between two runs. Exits 1 on a new fail."""
    from conformance.report.changes import print_comparison
    from conformance.result.compare import compare_results
    from conformance.result.store import load_result

    before, after = load_result(old), load_result(new)
    comparison = compare_results(before, after)
    print_comparison(comparison, before, after)
    for folder, result in ((old, before), (new, after)):
        if result.incomplete or result.errors:
            raise ConformanceError(f"{folder}: this run did not finish, so the comparison is partial")
    if not comparison.cells_compared:
        raise ConformanceError("nothing was compared: the runs have no op, backend and dtype in common")
    raise typer.Exit(int(comparison.has_change if fail_on_change else comparison.has_new_failure))
