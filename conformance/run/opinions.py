"""One call on one backend: what it gives, and whether its dialect allows that."""

from dataclasses import dataclass

from conformance.execute.outcome import WorkerLost
from conformance.judge.compare import judge, lost_call
from conformance.judge.evidence import actual_text, allowed_text, tensor_text
from conformance.model.case import Case
from conformance.names import DTYPES
from conformance.run.bench import Station


@dataclass(frozen=True)
class Opinion:
    gave: str
    allowed: str = ""
    is_claimed: bool = True
    is_wrong: bool = False
    is_refusal: bool = False


def opinion_of(station: Station, case: Case, even_unclaimed: bool = False) -> Opinion:
    if station.description.skip or not station.has(case.op):
        return Opinion(station.description.skip or "no such op", is_claimed=False)
    domain = station.domain(case.op, DTYPES)
    is_claimed = domain.admits(case)
    if not (is_claimed or even_unclaimed):
        return Opinion("not claimed", is_claimed=False)
    expectation = domain.reference.expect(case)
    try:
        outcome = station.main.worker.run([case])[0]
    except WorkerLost as loss:
        return Opinion(
            actual_text(lost_call(domain.reference, case, loss)), allowed_text(expectation), is_claimed, is_claimed
        )
    run, failures = outcome.runs[0], judge(case, expectation, outcome).failures
    gave = run.text if run.values is None else tensor_text(run.values[0, ...])
    effects = "".join(f"; {actual_text(each)}" for each in failures if each.symptom == "input-changed")
    return Opinion(
        gave + effects, allowed_text(expectation), is_claimed, is_claimed and bool(failures), run.ending == "refused"
    )
