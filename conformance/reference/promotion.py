"""The dtype in which a call is computed, according to a dialect."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from conformance.model.case import Form
from conformance.model.dtypes import DType
from conformance.names import FLOAT8, FLOATS
from conformance.spec.dialect import OPEN, REFUSE, Answers, Promotion, ScalarKind

# Where several dtypes would do, the first of these is the result.
_ORDER = (
    *("bool", "uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64"),
    *(*FLOAT8, *FLOATS),
)
_KIND_RANK = {"bool": 0, "integer": 1, "floating": 2}
SCALAR_KINDS: dict[str, ScalarKind] = {"bool": "bool", "integer": "int", "floating": "float"}


@dataclass(frozen=True, slots=True)
class OperandType:
    form: Form
    dtype: DType
    is_rank0: bool


def promote(operands: Sequence[OperandType], answers: Answers) -> tuple[str, str]:
    """A dtype's name, `open` or `refuse`; and the question that decided it."""
    promotion = answers.promotion or Promotion()
    tensors = [each for each in operands if each.form not in ("scalar", "omitted")]
    if promotion.host == OPEN and any(each.form == "host" for each in tensors):
        if len({each.dtype for each in tensors}) > 1:
            return OPEN, "promotion"
    elif promotion.rank0 == "weak":
        strongest = max((_KIND_RANK[each.dtype.kind] for each in tensors if not each.is_rank0), default=-1)
        weak = [each for each in tensors if each.is_rank0 and _KIND_RANK[each.dtype.kind] > strongest]
        tensors = weak or [each for each in tensors if not each.is_rank0]
    outcome, question = _join({each.dtype.name for each in tensors}, promotion), "promotion"
    scalars = sorted((each.dtype.kind for each in operands if each.form == "scalar"), key=_KIND_RANK.__getitem__)
    for kind in scalars:
        if outcome not in (OPEN, REFUSE):
            answer = (answers.scalars.table if answers.scalars else {}).get(outcome, {}).get(SCALAR_KINDS[kind], OPEN)
            outcome, question = outcome if answer == "tensor" else answer, "scalars"
    if answers.computes and outcome in answers.computes.table:
        return answers.computes.table[outcome], "computes"
    return outcome, question


def _join(names: Collection[str], promotion: Promotion) -> str:
    if len(names) == 1:
        return next(iter(names))
    exceptions = [each for each in promotion.exceptions if set(each.dtypes) <= set(names)]
    for exception in exceptions:
        if len(exception.dtypes) == len(names):
            return exception.result
    if exceptions or not names:
        # With a third dtype, the answer would depend on the order in which they are joined.
        return REFUSE if exceptions and all(each.result == REFUSE for each in exceptions) else OPEN
    common = set.intersection(*(_reachable(name, promotion) for name in names))
    return next((name for name in _ORDER if name in common), promotion.otherwise)


def _reachable(name: str, promotion: Promotion) -> set[str]:
    reached, waiting = set(), [name]
    while waiting:
        if (current := waiting.pop()) not in reached:
            reached.add(current)
            waiting.extend(promotion.widens.get(current, ()))
    return reached
