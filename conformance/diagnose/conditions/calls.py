"""Conditions on a call as a whole: its attributes, its results, the rules that it meets, and what came before."""

from collections.abc import Collection, Sequence
from typing import Any, Self

import numpy as np

from conformance.diagnose.conditions.base import Condition, Phrase, listed, with_
from conformance.judge.compare import Failure
from conformance.model.case import Case
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.reference.expectation import Reference
from conformance.shrink import edits
from conformance.spec.attribute import entries_of
from conformance.spec.op import Spec

RULE_PHRASE = Phrase("where the rule `{0}` applies")
_GIVEN, _NEGATIVE = "given", "negative"


class WithAttribute(Condition):
    """An axis or a number counts by its sort, as in `axis=negative`. A dtype or a choice counts by itself."""

    KINDS = {"attribute": with_("{0}")}

    @classmethod
    def of(cls, spec: Spec, name: str, value: Any) -> Self:
        attribute = spec.attributes[name]
        if attribute.is_number:
            sort = _NEGATIVE if min(entries_of(value), default=0) < min(attribute.plainest, 0) else _GIVEN
        elif attribute.view:
            sort = _NEGATIVE if min(value, default=0) < 0 else _GIVEN
        elif attribute.type in ("axis", "axes"):
            sort = ("several" if value else "empty") if isinstance(value, tuple) else _NEGATIVE if value < 0 else _GIVEN
        else:
            sort = str(value).lower()
        return cls("attribute", (f"{name}={sort}",))

    @property
    def name(self) -> str:
        return self.arguments[0].partition("=")[0]

    @property
    def sort(self) -> str:
        return self.arguments[0].partition("=")[2]

    @property
    def is_of_dtype(self) -> bool:
        return self.sort in BY_NAME

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        value, attribute = case.attributes.get(self.name), reference.spec.attributes.get(self.name)
        if value is None or attribute is None:
            return False
        plainest = reference.spec.plain_attributes(reference.leader(case).shape)[self.name]
        if (attribute.is_number or attribute.view) and value == plainest:
            return False
        if self.sort == _NEGATIVE and isinstance(value, tuple):
            return any(each < 0 for each in entries_of(value))
        return (self.sort == _GIVEN and not attribute.choices) or self == self.of(reference.spec, self.name, value)

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
        spec = reference.spec
        if self.name in (spec.signature.axis, spec.signature.keepdims, spec.target):
            return None
        plainest = spec.plain_attributes(reference.leader(case).shape)[self.name]
        return edits.with_attribute(reference, case, self.name, plainest)

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        attributes, words, named = failure.expectation.plan.spec.attributes, [], set()
        for each in sorted(set(alike), key=str):
            attribute = attributes.get(each.name)
            given = f"other than {attribute.plainest}" if attribute and attribute.is_number else _GIVEN
            given = _GIVEN if attribute and attribute.instead_of else given
            sort = given if each.sort == _GIVEN else each.sort
            words.append(sort if each.name in named else f"{each.name}{' ' if each.sort == _GIVEN else '='}{sort}")
            named.add(each.name)
        return self.filled(listed(words, "or"))


class InResult(Condition):
    KINDS = {"result": Phrase("in the result `{0}`")}

    def suits(self, spec: Spec) -> bool:
        return super().suits(spec) and self.arguments[0] in spec.results

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        return len(case.operands) + list(reference.spec.results).index(self.arguments[0]) in case.outputs


class UnderRule(Condition):
    KINDS = {"rule": RULE_PHRASE}

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> Array:
        """Where the dialect does not say which dtype a call is computed in, it may be that of any operand."""
        readings = [case]
        if reference.plan(case).verdict:
            dtypes = {case.operands[position].dtype for position in reference.spec.promoted}
            readings += [edits.in_dtype(reference, case, dtype) for dtype in dtypes]
        met = np.zeros(case.count, bool)
        for each in readings:
            met |= reference.expect(each).rules().get(self.arguments[0], False)
        return met

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        return Phrase() if failure.symptom == "accepted" else super().phrase(alike, failure, dtypes)


class Circumstance(Condition):
    """What no single case shows: how an earlier call differed, or which symptom a trigger leads to."""

    KINDS = {"after": Phrase(), "symptom": Phrase()}
