"""conformance selftest"""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from conformance.cli import options

if TYPE_CHECKING:
    from conformance.runner.settings import Settings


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
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Test the gate: accept each fault, add another of its op, and expect red.")
    ] = False,
    then: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="With --pairs: add only these faults. May be repeated.")
    ] = None,
) -> None:
    """Plant faults in backends, and check that each is caught and explained.

    Exits with 0 if every fault gives just the fails expected of it and no correct backend gives any, and else with 1.
    With --pairs, 0 means that every pair is red, and that every accepted fault is green by itself.
    """
    import tempfile

    from conformance.errors import ConformanceError
    from conformance.selftest.runner import settings_of

    if then and not pairs:
        raise ConformanceError("--then goes with --pairs")
    seeds = dict.fromkeys(seed or [0])
    if pairs and len(seeds) == 1:
        seeds[next(iter(seeds)) ^ 1] = None  # one to accept under, and one that must know the fault
    with tempfile.TemporaryDirectory(prefix="conformance-selftest-") as scratch:
        runs = [settings_of(each, profile, jobs, out, Path(scratch)) for each in seeds]
        is_flawed = _pairs(runs, only or [], then or []) if pairs else _trials(runs, only or [], out, Path(scratch))
    raise typer.Exit(int(is_flawed))


def _trials(runs: list[Settings], only: list[str], out: Path | None, scratch: Path) -> bool:
    from conformance.selftest.catalogue import CATALOGUE
    from conformance.selftest.display import show_totals, show_trial
    from conformance.selftest.runner import chosen_subjects, run_trials

    started = time.monotonic()
    subjects = chosen_subjects(CATALOGUE, only, out or scratch, runs[0].jobs)
    trials = run_trials(subjects, runs, out is not None, show_trial)
    show_totals(trials, len(runs), time.monotonic() - started)
    return any(trial.problems for trial in trials)


def _pairs(runs: list[Settings], only: list[str], then: list[str]) -> bool:
    from conformance.selftest.catalogue import CATALOGUE, read_catalogue
    from conformance.selftest.display import show_round, show_round_totals
    from conformance.selftest.pairs import rounds_of, run_rounds
    from conformance.selftest.runner import matching

    started, catalogue = time.monotonic(), read_catalogue(CATALOGUE)
    rounds = rounds_of(catalogue, *(matching(list(catalogue.faults), each) for each in (only, then)))
    rounds = list(run_rounds(rounds, CATALOGUE.parent / catalogue.pairs.manifest, runs, show_round))
    show_round_totals(rounds, time.monotonic() - started)
    return any(each.green or each.alarms for each in rounds)
