"""Conditions on how an operand is given: its form, its place in memory, its dtype, and whether it is broadcast."""

from collections.abc import Collection, Sequence
from typing import Self

from conformance.diagnose.conditions.base import Condition, Phrase, listed, with_
from conformance.judge.compare import Failure
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.model.layout import CONTIGUOUS, placement
from conformance.reference.expectation import Reference
from conformance.shrink import edits
from conformance.spec.op import Spec

_MOST_PARTNERS = 3


class InForm(Condition):
    KINDS = {
        "omitted": with_("{0} omitted"),
        "scalar": with_("{0} a Python scalar"),
        "constant": with_("{0} a graph constant"),
        "host": with_("{0} a host array"),
    }
    OPERANDS = 1

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        return case.operands[self.position(reference)].form == self.kind

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
        return edits.as_tensor(reference, case, self.position(reference))


class AsTensor(InForm):
    """Beside a Python scalar: it is then the mix of forms that fails."""

    KINDS = {"tensor": with_("{0} a tensor")}

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> None:
        return None

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        return with_("the other a tensor") if len(set(alike)) > 1 else self.filled(*self.arguments)


class InLayout(Condition):
    KINDS = {
        "strided": with_("{0} not contiguous"),
        "transposed": with_("{0} transposed (Fortran order)"),
        "stepped": with_("a step between the elements of {0}"),
        "reversed": with_("a negative stride in {0}"),
        "repeated": with_("a zero stride in {0}"),
        "offset": with_("{0} at an offset that breaks vector alignment"),
    }
    OPERANDS = 1

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        given = case.operands[self.position(reference)]
        if self.kind == "offset":
            return bool(placement(given.layout, given.shape)[1])  # a negative stride moves the first element too
        return bool(set(given.layout.kinds) - {"offset"}) if self.kind == "strided" else self.kind in given.layout.kinds

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case:
        position = self.position(reference)
        layout = CONTIGUOUS if self.kind in ("strided", "offset") else case.operands[position].layout.without(self.kind)
        return edits.with_layout(case, position, layout)


class SharingMemory(Condition):
    KINDS, ARGUMENTS, OPERANDS = {"shared": with_("{0} and {1} in one buffer")}, 2, 2

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        first, second = (case.operands[reference.spec.names.index(name)].buffer for name in self.operands)
        return first == second != 0

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case:
        return edits.unshared(case)


class Broadcast(Condition):
    KINDS = {"broadcast": with_("{0} broadcast"), "single": with_("{0} a single value (0-d)")}
    OPERANDS = 1

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        given = case.operands[position := self.position(reference)]
        is_smaller = (
            not given.shape if self.kind == "single" else given.shape != reference.geometry(case).full_shape(position)
        )
        return given.form != "omitted" and is_smaller

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case:
        for position, given in enumerate(case.operands):
            case = edits.as_tensor(reference, case, position) if given.form == "scalar" else case
            case = edits.broadcast_out(reference, case, position)
        return case


class MixedWith(Condition):
    KINDS = {"mixed": with_("another operand of {0}")}

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        dtypes = {case.operands[at].dtype.name for at in reference.spec.promoted if case.operands[at].is_tensor}
        return len(dtypes) > 1 and self.arguments[0] in dtypes

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case:
        plan = reference.plan(case)
        return edits.in_dtype(reference, case, reference.cell(case) if plan.verdict else plan.compute)

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        return (
            self.filled("another dtype") if len(set(alike)) > _MOST_PARTNERS else super().phrase(alike, failure, dtypes)
        )


class OfOwnDType(Condition):
    """An independent operand, as indices are, has one dtype. The last argument is its plainest, which passes."""

    KINDS, ARGUMENTS, OPERANDS = {"dtype": with_("{0} of {1}")}, 3, 1

    def suits(self, spec: Spec) -> bool:
        return super().suits(spec) and set(self.arguments[1:]) <= BY_NAME.keys()

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        return case.operands[self.position(reference)].dtype.name == self.arguments[1]

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case:
        return edits.in_own_dtype(case, self.position(reference), BY_NAME[self.arguments[2]])

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        names = {each.arguments[1] for each in alike}
        return self.filled(self.operands[0], listed([each for each in BY_NAME if each in names], "or"))
