"""conformance replay"""

from pathlib import Path
from typing import Annotated

import typer

from conformance.cli import options


def replay(
    finding_id: Annotated[str, typer.Argument(metavar="ID", help="A finding's id, or the start of it.")],
    folder: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="The run. The default is reports/latest.")
    ] = None,
    backend: options.Backends = None,
) -> None:
    """Show a finding in full, and make its minimal case again.

    Exits with 1 while it fails, and with 0 once it passes.
    """
    from conformance.report.screen import Screen
    from conformance.report.terminal import show_finding, show_section
    from conformance.result.store import load_result, match_id
    from conformance.runner.replay import replay_finding
    from conformance.runner.settings import load_settings

    result = load_result(folder or load_settings().out)
    by_id = {finding.id: finding for finding in result.findings}
    finding = by_id[match_id(finding_id, list(by_id))]
    outcomes = replay_finding(result, finding, backend or [])
    screen = Screen()
    show_finding(screen, finding, None)
    lines = [f"{label}: {'still fails: ' + gave if gave else 'passes'}" for label, gave in outcomes.items()]
    show_section(screen, "Now", lines)
    screen.show()
    raise typer.Exit(int(any(outcomes.values())))
