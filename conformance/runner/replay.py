"""Make a stored finding's minimal case again."""

from collections.abc import Sequence
from contextlib import closing

from conformance.backend.backend import Backend
from conformance.backend.compiled import narrowed
from conformance.baseline.entries import entry_of
from conformance.errors import ConformanceError
from conformance.graphs import text
from conformance.judge.experiments import Experiments
from conformance.judge.text import actual_text
from conformance.names import DTYPES
from conformance.result.model import Finding, Result
from conformance.runner.graph_unit import graph_judge, replayed
from conformance.runner.plan import Plan
from conformance.runner.running import RunningBackend
from conformance.runner.settings import load_settings
from conformance.spec.calls import parse_stored
from conformance.triage import known


def replay_finding(result: Result, finding: Finding, selectors: Sequence[str]) -> dict[str, str]:
    """Per backend: the wrong answer that it gives now, or nothing if the case passes."""
    if finding.evidence is None:
        raise ConformanceError(f"{finding.id} is a difference, with no failing call. `conformance try` makes any call")
    own = [backend.selector for backend in result.backends if backend.label in finding.backends]
    run = result.run
    plan = Plan(
        load_settings(backends=list(selectors) or own, specs=run.specs, like=run.like, ops=finding.ops or [finding.op])
    )
    entry = entry_of(finding, result, "replayed")
    try:
        known.check_entry(plan.catalog, entry)
    except ValueError as error:
        raise ConformanceError(f"finding {finding.id}: {error}") from None
    outcomes = {}
    for label, backend in plan.backends.items():
        with closing(RunningBackend(_with_kernel(backend, finding), plan.catalog)) as running:
            if finding.ops:
                judge = graph_judge(plan, running)
                is_claimed, fault = replayed(plan, judge, entry) if judge else (False, None)
                if not is_claimed:
                    raise ConformanceError(
                        f"backend '{label}' does not claim this graph, so it cannot be replayed there"
                    )
                outcomes[label] = text.actual_text(fault) or fault.symptom if fault else ""
                continue
            running.warm_up(finding.op, finding.dtypes)
            domain = running.domain(finding.op, DTYPES)
            if not running.has(finding.op) or not domain.admits(parse_stored(plan.catalog, finding.op, entry.call)):
                raise ConformanceError(f"backend '{label}' does not claim this call, so it cannot be replayed there")
            witness = known.replay(Experiments(domain, running.main), plan.catalog, entry)
            outcomes[label] = "" if witness is None else actual_text(witness.failure) or witness.failure.symptom
    return outcomes


def _with_kernel(backend: Backend, finding: Finding) -> Backend:
    """Of a family, the one that the finding's case is of."""
    for kernel in backend.kernels.get(finding.op, ()):
        if finding.kernels and finding.kernels[0] in kernel.symbols:
            return narrowed(backend, kernel, finding.kernels[:1])
    return backend
