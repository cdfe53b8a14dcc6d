"""The gate's selftest: accept one planted fault, add a second to the same op, and expect red."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from conformance.backend.backend import Backend
from conformance.backend.discover import find_backends
from conformance.baseline.accept import accept_findings
from conformance.errors import ConformanceError
from conformance.generate.profiles import PROFILES
from conformance.result.model import Result
from conformance.runner.assemble import assemble
from conformance.runner.plan import Plan, Unit
from conformance.runner.pool import Task
from conformance.runner.running import BackendCache
from conformance.runner.session import open_pool
from conformance.runner.settings import Settings
from conformance.runner.unit import run_unit
from conformance.runner.unit_result import Progress
from conformance.selftest.catalogue import Catalogue


@dataclass
class Round:
    """One accepted fault of one op, and each fault that is then added to it."""

    op: str
    first: str
    seconds: list[str]
    green: list[str] = field(default_factory=list)  # the second faults that it hid
    covered: list[str] = field(default_factory=list)  # those whose every wrong answer it gave already
    alarms: list[str] = field(default_factory=list)  # runs in which it was red by itself, though accepted
    took: float = 0.0

    @property
    def pairs(self) -> int:
        return len(self.seconds) - len(self.covered)


def rounds_of(catalogue: Catalogue, firsts: set[str], seconds: set[str]) -> list[Round]:
    """Compiled faults are left out, since two of them cannot be put into one kernel from outside."""
    faults = {name: each.ops for name, each in catalogue.faults.items() if not each.manifest}
    rounds = [
        Round(op, first, [each for each in faults if each in seconds - {first} and op in faults[each]])
        for first in faults
        if first in firsts
        for op in faults[first]
    ]
    for each in rounds:
        each.seconds = [name for name in each.seconds if name not in catalogue.pairs.hidden.get(each.first, ())]
    if not any(each.seconds for each in rounds):
        raise ConformanceError("nothing to test: no two of these faults are Python faults of one op")
    return [each for each in rounds if each.seconds]


def run_rounds(
    rounds: list[Round], manifest: Path, runs: Sequence[Settings], on_round: Callable[[Round], None]
) -> Iterator[Round]:
    """Each is accepted under the first of the runs. All of them must then know it."""
    backend = find_backends(str(manifest))[0]
    plan = Plan(runs[0], [backend])
    with closing(open_pool(plan, [Unit(each.first, each.op) for each in rounds])) as pool:
        tasks = [Task(backend.label, _play, (each, backend, runs)) for each in rounds]
        for _, done in pool.run(tasks, lambda *_: None):
            if isinstance(done, ConformanceError):
                raise done
            on_round(done)
            yield done


def _play(
    _: Plan, backends: BackendCache, given: tuple[Round, Backend, Sequence[Settings]], progress: Progress
) -> Round:
    played, base, runs = given
    started, baseline = time.monotonic(), runs[0].out / f"{played.first}-{played.op}.yaml"
    baseline.unlink(missing_ok=True)

    def run(second: str, settings: Settings, marks: str = "", **changes: object) -> Result:
        options = {"first": played.first, "second": second, "marks": marks}
        manifest = base.manifest.model_copy(update={"options": options})
        settings = settings.model_copy(update={"ops": (played.op,), "baseline": baseline, **changes})
        plan = Plan(settings, [replace(base, name=played.first, manifest=manifest)])
        plan.stops_when_red = bool(marks)
        return assemble(plan, [run_unit(plan, backends, Unit(played.first, played.op), progress)], datetime.now(UTC))

    sound = base.manifest.options["second"]
    measured = runs[0].profile if PROFILES[runs[0].profile].whole_grid else "default"
    accept_findings(run(sound, runs[0], profile=measured), baseline, reason="planted")
    for settings in [runs[0].model_copy(update={"profile": "quick"}), *runs[1:]]:
        for finding in run(sound, settings).new_failures:
            played.alarms.append(f"{settings.profile}, seed {settings.seed}: {finding.change or finding.sentence}")
    # Every profile starts with the cases of the quick one, so it is needed only for what that lets through.
    profiles = dict.fromkeys(["quick", runs[0].profile])
    for second in played.seconds:
        with tempfile.TemporaryDirectory() as marks:
            if not any(run(second, runs[0], marks, profile=each).exit_code == 1 for each in profiles):
                (played.covered if os.listdir(marks) == ["covered"] else played.green).append(second)
    played.took = time.monotonic() - started
    return played
