"""A cause, as the finding that the result stores."""

from conformance.backend.backend import Backend
from conformance.diagnose.cause import Cause, Trigger
from conformance.diagnose.conditions.errors import OffBy
from conformance.diagnose.conditions.models import FLUSHING, INEXACT
from conformance.diagnose.sentence import conditions_of, summary_of
from conformance.generate.domain import Domain
from conformance.generate.sources import SWEEP, is_sweep
from conformance.names import DTYPES
from conformance.reference.plan import engine_picks
from conformance.result.model import Finding
from conformance.spec.catalog import Catalog
from conformance.spec.dialect import ENGINE_RULES, SECTIONS
from conformance.triage.evidence import evidence_of

# What is asked of every backend, whatever its dialect.
_GENERAL_RULES = {
    "refused": ("claims", "A call that the backend claims and its dialect defines must return a result."),
    "invalid": ("claims", "A call must return a tensor, or raise an error."),
    "shape": ("shape", "The result has the shape that the spec gives."),
    "crash": ("no-crash", "No input may crash a backend."),
    "hang": ("no-hang", "No input may hang a backend."),
    "input-changed": ("no-side-effects", "A call leaves its operands as they were."),
    "result-changed": ("no-side-effects", "A result stays as it was when later calls are made."),
    "controls-changed": ("no-side-effects", "A call leaves the floating-point controls as they were."),
    "out-of-bounds": ("no-side-effects", "A kernel stays within the buffers that it is given."),
    "misdeclared": ("shape", "A lazy result has the dtype and the shape that it declares."),
    "unwritten": ("no-side-effects", "A kernel writes every element of its output."),
}


def finding_of(cause: Cause, backend: Backend, domain: Domain, catalog: Catalog) -> Finding:
    # Jinja is not loaded by a clean run's units.
    from conformance.reproduce.script import reproducer

    failure, entry = cause.witness.failure, cause.known.entry if cause.known else None
    rule, citation = _GENERAL_RULES.get(failure.symptom) or (
        failure.rule,
        domain.reference.citation(failure.rule, failure.expectation.plan),
    )
    summary = (entry.summary if entry and not cause.is_named_anew else "") or summary_of(cause, domain.claimed)
    conditions = "" if (phrase := conditions_of(cause)) in summary else phrase  # an entry's summary may have them
    evidence = evidence_of(catalog, cause.witness)
    heading = [
        f"{domain.spec.op} on {backend.name}, {summary}.",
        *[f"It shows {conditions}."] * bool(conditions),
        f"Allowed: {evidence.allowed}",
        f"Got:     {evidence.actual}",
    ]
    return Finding(
        id=cause.id,
        verdict="fail",
        kind=cause.kind,
        op=domain.spec.op,
        backends=[backend.label],
        dtypes=[name for name in DTYPES if name in {dtype.name for dtype in cause.dtypes}],
        summary=summary,
        conditions=conditions,
        known=not cause.is_red,
        upstream=cause.is_upstream,
        replayed=cause.is_replayed,
        worst=cause.log.worst,
        reason=entry.reason if entry else "",
        change=cause.change,
        basis="sibling" if (entry and entry.basis) or _breaks_no_promise(cause, domain) else "promise",
        rule=rule,
        citation=citation,
        symptom=failure.symptom,
        triggers=[
            [*([f"symptom({each.symptom})"] if each.symptom != failure.symptom else []), *map(str, each.conditions)]
            for each in cause.triggers
        ],
        evidence=evidence,
        reproducer=reproducer(backend, cause.witness, heading),
        failing_calls=max(cause.failing_calls, 1),
        skipped_calls=cause.skipped_calls,
        rate=cause.rate,
        source=SWEEP if is_sweep(cause.source) else cause.source,
        seconds=round(cause.seconds, 3),
    )


def _breaks_no_promise(cause: Cause, domain: Domain) -> bool:
    """Whether each of its triggers goes against a pick that is only observed."""
    failure, spec, reference = cause.witness.failure, domain.spec, domain.reference
    if failure.symptom not in ("value", "dtype", "accepted") or cause.kind == "state":
        return False
    questions = {each.rule for each in spec.rules if each.is_question} | {*ENGINE_RULES, *SECTIONS, "accuracy"}

    def question_of(trigger: Trigger) -> str:
        if INEXACT in trigger.conditions and not failure.expectation.plan.is_approximate:
            return "rounding"
        if trigger.of(OffBy):
            return "accuracy"
        is_of_subnormals = FLUSHING in trigger.conditions or trigger.of_kind("subnormal")
        return "subnormals" if is_of_subnormals and "may-flush" not in flushing else failure.rule

    flushing = engine_picks(reference.answers, "subnormals", failure.expectation.plan.compute)
    return all(
        each in questions and reference.dialect.is_observed(spec.op, each) for each in map(question_of, cause.triggers)
    )
