"""conformance selftest"""

from pathlib import Path
from typing import Annotated

import typer

from conformance.cli import options


def selftest(
    seed: Annotated[list[int] | None, typer.Option(metavar="N", help="The default is 0. May be repeated.")] = None,
    profile: options.Profile = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help="Only backends with this in their names; * is anything. May be repeated."),
    ] = None,
    jobs: options.Jobs = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each seed's reports and reproducers in DIR/seed-N.")
    ] = None,
) -> None:
    """Plant faults in backends, and check that each is caught and explained.

    Exits with 0 if every fault gives just the fails expected of it and no correct backend gives any, and else with 1.
    """
    import tempfile
    import time

    from conformance.selftest.catalogue import CATALOGUE
    from conformance.selftest.display import show_totals, show_trial
    from conformance.selftest.runner import chosen_subjects, run_trials, settings_of

    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="conformance-selftest-") as scratch:
        runs = [settings_of(each, profile, jobs, out, Path(scratch)) for each in dict.fromkeys(seed or [0])]
        subjects = chosen_subjects(CATALOGUE, only or [], out or Path(scratch), jobs)
        trials = run_trials(subjects, runs, out is not None, show_trial)
    show_totals(trials, len(runs), time.monotonic() - started)
    raise typer.Exit(int(any(trial.problems for trial in trials)))
