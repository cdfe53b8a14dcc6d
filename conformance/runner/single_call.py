"""One call on one backend, or on each: what it gives, and whether its dialect allows that."""

import hashlib
from contextlib import closing
from dataclasses import dataclass, replace

from conformance.backend.compiled import narrowed
from conformance.backend.kernel import is_family
from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.judge.calls import CallLost, judged_calls
from conformance.judge.meter import error_text
from conformance.judge.text import actual_text, allowed_text, tensor_text
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import bits_of
from conformance.names import DTYPES
from conformance.result.kernel_names import kernels_phrase
from conformance.runner.plan import Plan
from conformance.runner.pool import Pool, Task
from conformance.runner.running import BackendCache, RunningBackend
from conformance.runner.unit_result import Progress
from conformance.workers.outcome import Run

# The one call may also be the one that loads and compiles.
_LEAST_PATIENCE_SECONDS = 10
_AND = " and "  # between the results of an op that has several
_MOST_AT_ONCE = 4  # each may be a framework of a gigabyte


@dataclass(frozen=True)
class CallResult:
    gave: str  # or why the call was not made
    allowed: str = ""
    answer: str = ""  # the same for backends that agree, and empty if the call was not made
    rule: str = ""  # the one that was broken, and what it says
    unclaimed: str = ""  # why it is not claimed
    is_claimed: bool = False
    is_wrong: bool = False
    is_refusal: bool = False
    is_error: bool = False  # the backend could not start, or broke the protocol
    inaccuracy: str = ""


def make_call(running: RunningBackend, case: Case, even_unclaimed: bool = False) -> CallResult:
    if running.description.skip or not running.has(case.op):
        return CallResult(running.description.skip or "no such op")
    if not running.backend.stands_for and is_family(running.backend.kernels.get(case.op, ())):
        return _ask_families(running, case)
    running.warm_up(case.op, DTYPES)
    domain = running.domain(case.op, DTYPES)
    part, reference = domain.unclaimed_part(case), domain.reference
    is_claimed = not part
    unclaimed = (
        "; ".join(filter(None, [f"it is beyond the backend's claim `{part}`", domain.claims.source])) if part else ""
    )
    if not (is_claimed or even_unclaimed):
        return CallResult("not claimed")
    outputs = case.each_output()
    allowed = _AND.join(allowed_text(reference.expect(each)) for each in outputs)
    patience = max(_LEAST_PATIENCE_SECONDS, running.backend.manifest.hang_seconds)
    try:
        (judgement,) = judged_calls(running.main, reference, [case], patience)
    except CallLost as loss:
        assert loss.failure is not None
        ending, gave = loss.failure.symptom, actual_text(loss.failure)
        return CallResult(f"a {ending}: {gave}", allowed, ending, "", unclaimed, is_claimed, is_claimed)
    failures, run = judgement.failures, judgement.outcome.runs[0]
    runs = [each.runs[0] for each in (judgement.outcome, *judgement.outcome.others) if run.values is not None] or [run]
    texts = {
        one.outputs: each.text if each.values is None else tensor_text(each.values[0, ...])
        for one, each in zip(outputs, runs, strict=False)
    }
    # That of a wrong value says where in a long tensor it is.
    texts |= {each.case.outputs: actual_text(each) for each in failures if each.symptom == "value"}
    changes = [actual_text(each) for each in failures if each.symptom in ("input-changed", "controls-changed")]
    gave = "; ".join([_AND.join(texts.values()), *changes])
    rule = next(
        (
            f"{each.rule}: {reference.citation(each.rule, each.expectation.plan)}"
            for each in failures
            if is_claimed and each.rule
        ),
        "",
    )
    return CallResult(
        gave,
        allowed,
        " ".join(map(_answer, runs)),
        rule,
        unclaimed,
        is_claimed,
        is_claimed and bool(failures),
        run.ending == "refused",
        inaccuracy="" if run.values is None else error_text(reference, reference.expect(outputs[0]), run.values),
    )


def _ask_families(running: RunningBackend, case: Case) -> CallResult:
    """Each answer with the kernels that give it. The rest is that of a wrong one, if there is one."""
    families, answers = [], dict[str, tuple[CallResult, list[str]]]()
    for kernel in running.backend.kernels[case.op]:
        families.append(family := running.family(kernel))
        for symbol in family.kernels:
            with running.changed_to(narrowed(running.backend, kernel, [symbol])) as one:
                if not (called := make_call(one, case)).is_claimed:
                    break
            answers.setdefault(called.answer, (called, []))[1].append(symbol)
    if not answers:
        return CallResult("not claimed")
    worst = max((each for each, _ in answers.values()), key=lambda each: each.is_wrong)
    gave = "; ".join(f"{each.gave} in {kernels_phrase(names, families)}" for each, names in answers.values())
    return replace(worst, gave=gave, answer=" ".join(sorted(answers)))


def ask_every_backend(plan: Plan, case: Case) -> dict[str, CallResult]:
    """In the plan's order. A backend makes the call even if it does not claim it."""
    call_results = {label: CallResult(plan.skipped.get(label, "not run on this op")) for label in plan.backends}
    asked = [each for each in plan.backends.values() if each.label not in plan.skipped and each.expression(case.op)]
    asked.sort(key=lambda backend: Budget(backend.cost).start_order)
    tasks = [Task(each.label, _ask, (each.label, case)) for each in asked]
    with closing(Pool(plan, min(plan.settings.jobs or _MOST_AT_ONCE, len(tasks)))) as pool:
        for task, outcome in pool.run(tasks, lambda *_: None):
            is_error = isinstance(outcome, ConformanceError)
            call_results[task.backend] = CallResult(str(outcome), is_error=True) if is_error else outcome
    return call_results


def _ask(plan: Plan, backends: BackendCache, asked: tuple[str, Case], _: Progress) -> CallResult:
    label, case = asked
    return make_call(backends.running(plan.backends[label]), case, even_unclaimed=True)


def _answer(run: Run) -> str:
    """Errors agree whatever their words, and NaNs whatever their bits."""
    if run.values is None:
        return run.ending if run.ending == "refused" else f"{run.ending} {run.text}"
    bits = bits_of(run.values).copy()
    if exact.is_float(run.values):
        bits[exact.is_nan(run.values)] = ~bits.dtype.type(0)
    return f"{run.values.dtype} {run.values.shape} {hashlib.sha256(bits.tobytes()).hexdigest()}"
