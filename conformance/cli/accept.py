"""conformance accept"""

from pathlib import Path
from typing import Annotated

import typer


def accept(
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID", help="Fails to record, or fixed entries to drop. The start of an id will do."),
    ] = None,
    reason: Annotated[
        str, typer.Option(metavar="TEXT", help="Why, such as a link to the bug.", show_default=False)
    ] = "",
    source: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="The run's folder. The default is reports/latest.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The default is reports/known-findings.yaml.")
    ] = None,
    fixed: Annotated[bool, typer.Option("--fixed", help="Drop the entries that the run reports as fixed.")] = False,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Record what is tested, and let go of what is lost.")
    ] = False,
    upstream: Annotated[
        bool, typer.Option("--upstream", help="Write to the `known_faults` file of each backend, not to the baseline.")
    ] = False,
) -> None:
    """Record a run's fails in the baseline.

    Only new fails then turn the gate red. With no ID, --fixed or --coverage, it accepts all that is red: every new
    or changed fail, and every lost cell.
    """
    from conformance.baseline.accept import accept_findings, accept_upstream
    from conformance.baseline.model import DEFAULT_PATH
    from conformance.errors import ConformanceError
    from conformance.report.changes import print_accepted
    from conformance.result.store import load_result
    from conformance.runner.settings import load_settings

    if upstream and (coverage or baseline):
        raise ConformanceError(
            "--upstream leaves the baseline alone, so it goes with neither --coverage nor --baseline"
        )
    settings = load_settings(out=source, baseline=baseline)
    result = load_result(settings.out)
    if not upstream:
        path = settings.baseline or DEFAULT_PATH
        print_accepted(accept_findings(result, path, ids or (), reason, fixed, coverage), path, result.run.baseline)
        return

    from conformance.runner.known_files import upstream_files

    for path, labels in upstream_files(result).items():
        print_accepted(accept_upstream(result, path, labels, ids or (), reason, fixed), path)
