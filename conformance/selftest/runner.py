"""Run the subjects through the ordinary plan and pool, one seed after another."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from conformance.errors import ConformanceError, suggestion
from conformance.report.folder import check_writable, retire_reports, write_reports
from conformance.runner.assemble import assemble
from conformance.runner.plan import Plan, Unit
from conformance.runner.pool import Task
from conformance.runner.running import BackendCache
from conformance.runner.session import open_pool
from conformance.runner.settings import Settings
from conformance.runner.unit import run_unit
from conformance.runner.unit_result import Progress, UnitResult
from conformance.selftest.catalogue import Subject, planted_subject, read_catalogue
from conformance.selftest.mutants import mutant_subject, mutants_of
from conformance.selftest.peers import rejections
from conformance.selftest.verdict import Attempt, Trial
from conformance.yamlfile import first_problem


def settings_of(seed: int, profile: str | None, jobs: int | None, out: Path | None, scratch: Path) -> Settings:
    """Nothing of the project's counts: neither its settings, nor its baseline, nor its saved calls."""
    absent = scratch / "absent.yaml"
    given = {"seed": seed, "profile": profile or "default", "jobs": jobs, "baseline": absent, "regressions": absent}
    try:
        settings = Settings.model_validate({**given, "out": (out or scratch) / f"seed-{seed}"})
    except ValidationError as error:
        problem, place = first_problem(error)
        raise ConformanceError(f"--{place[0]}: {problem}") from None
    retire_reports(settings.out)
    check_writable(settings.out)
    return settings


def chosen_subjects(catalogue_path: Path, patterns: Sequence[str], scratch: Path, jobs: int | None) -> list[Subject]:
    """Those whose names hold any of the patterns; with no pattern, all."""
    catalogue, folder = read_catalogue(catalogue_path), catalogue_path.parent
    entries = {**catalogue.faults, **catalogue.correct}
    mutants = {mutant.name: mutant for mutant in mutants_of(catalogue.mutations, folder)}
    names = matching([*entries, *mutants], patterns)
    build = partial(mutant_subject, mutations=catalogue.mutations, folder=folder, scratch=scratch)
    with ThreadPoolExecutor(jobs or os.cpu_count()) as pool:
        built = list(pool.map(build, [mutant for name, mutant in mutants.items() if name in names]))
    return [*(planted_subject(name, entry, folder) for name, entry in entries.items() if name in names), *built]


def matching(names: list[str], patterns: Sequence[str]) -> set[str]:
    """With no pattern, all."""
    chosen = set() if patterns else set(names)
    for pattern in patterns:
        matches = {name for name in names if fnmatchcase(name, f"*{pattern}*")}
        if not matches:
            raise ConformanceError(f"--only: no planted backend matches '{pattern}'. {suggestion(pattern, names)}")
        chosen |= matches
    return chosen


def run_trials(
    subjects: list[Subject], runs: Sequence[Settings], keeps_reports: bool, on_trial: Callable[[Trial], None]
) -> list[Trial]:
    """`runs` differ in their seeds. `on_trial` is told of each trial once it has had them all."""
    trials = {Unit(subject.name, op): Trial(subject, op) for subject in subjects for op in subject.ops}
    backends = [subject.backend for subject in subjects if subject.backend]
    units = [unit for unit, trial in trials.items() if trial.subject.backend]
    if not units:
        raise ConformanceError(f"nothing to test: {subjects[0].skipped}")
    for trial in trials.values():
        if trial.subject.skipped:
            on_trial(trial)
    for settings in runs:
        plan = Plan(settings.model_copy(update={"ops": tuple({unit.op: None for unit in units})}), backends)
        started, parts = datetime.now(UTC), []
        with closing(open_pool(plan, units)) as pool:
            for task, attempt in pool.run([Task(each.backend, _attempt, each) for each in units], lambda *_: None):
                parts.append(attempt.part)
                trials[task.argument].attempts.append(attempt)
                if settings is runs[-1]:
                    on_trial(trials[task.argument])
        if keeps_reports:
            write_reports(assemble(plan, parts, started), settings.out)
    return list(trials.values())


def _attempt(plan: Plan, backends: BackendCache, unit: Unit, progress: Progress) -> Attempt:
    started = time.monotonic()
    try:
        part = run_unit(plan, backends, unit, progress)
        seconds = time.monotonic() - started
        peers = {} if part.skipped else rejections(backends.running(plan.backends[unit.backend]), unit.op)
    except ConformanceError as error:
        return Attempt(plan.settings.seed, UnitResult(unit, error=str(error)), time.monotonic() - started)
    return Attempt(plan.settings.seed, part, seconds, peers)
