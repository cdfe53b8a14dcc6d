"""Conditions on a call's shapes: its rank, the length of its loop, places in that loop, and named dimensions."""

from collections.abc import Collection, Sequence
from typing import Self

import numpy as np

from conformance.diagnose.conditions.base import Condition, Phrase, with_
from conformance.judge.compare import Failure
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.reference.expectation import Reference
from conformance.shrink import edits
from conformance.spec.op import Spec

_MOST_RECHUNKED = 2048


class Degenerate(Condition):
    KINDS = {"empty": with_("an empty tensor"), "empty-result": with_("an empty result"), "rank0": with_("0-d tensors")}
    ARGUMENTS = 0

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        if self.kind == "empty":
            return any(not each.size for each in case.operands)
        if self.kind == "empty-result":
            return 0 in (reference.geometry(case).shape or ())
        return not any(each.shape for each in case.operands)

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
        return edits.as_vectors(reference, case) if self.kind == "rank0" else None


class _Counted(Condition):
    """Its arguments are whole numbers. It is removed by putting the wrong elements in vectors of another length."""

    @property
    def passing_length(self) -> int:
        return 1

    def suits(self, spec: Spec) -> bool:
        return super().suits(spec) and all(map(str.isdigit, self.arguments)) and (not self.arguments or self.number > 0)

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
        geometry, length = reference.geometry(case), self.passing_length
        if not (self.arguments and geometry.signature.is_elementwise and geometry.extents and geometry.length):
            return None
        wrong = None if failure is None else failure.wrong
        flat = np.arange(case.count) * geometry.length if wrong is None else np.flatnonzero(wrong)
        flat = flat[:: -(-len(flat) * length // _MOST_RECHUNKED)]
        places = np.unravel_index(np.repeat(flat[:, None], length, axis=1), (case.count, *geometry.extents))
        return edits.gathered(case, places, (length,))


class OfRank(_Counted):
    KINDS = {"rank": Phrase("in some shapes of rank {1} or more")}

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        return max(len(each.shape) for each in case.operands) >= self.number


class OfLength(_Counted):
    """A kernel's loop runs over all the elements, or over the last axis."""

    def loops(self, reference: Reference, case: Case) -> set[int]:
        geometry = reference.geometry(case)
        return {geometry.length, geometry.extents[-1] if geometry.extents else 1} - {0}

    def admits(self, length: int) -> bool:
        raise NotImplementedError

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> Array | bool:
        return any(map(self.admits, self.loops(reference, case)))


class AtLeast(OfLength):
    KINDS = {"length": with_("{1} or more elements")}

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        return reference.geometry(case).length >= self.number


class Between(OfLength):
    KINDS, ARGUMENTS = {"between": Phrase("at lengths from {0} to {1}")}, 2

    @property
    def passing_length(self) -> int:
        return 64

    def admits(self, length: int) -> bool:
        return self.number <= length <= int(self.arguments[1])

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        is_one = len(set(self.arguments)) == 1
        return Phrase(f"only at a length of {self.number}") if is_one else self.filled(*self.arguments)


class Multiple(OfLength):
    KINDS = {"multiple": Phrase("at lengths that are multiples of {1}")}

    def admits(self, length: int) -> bool:
        return not length % self.number


class Remainder(OfLength):
    KINDS, ARGUMENTS = {"remainder": Phrase("at lengths that are {1} mod {0}")}, 2

    @property
    def passing_length(self) -> int:
        return self.number

    def admits(self, length: int) -> bool:
        return length % self.number == int(self.arguments[1])

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        return self.filled(*self.arguments)


class AtPlaces(OfLength):
    """The wrong elements keep to some places in the loop."""

    def places(self, length: int) -> Array:
        raise NotImplementedError

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> Array | bool:
        loops = self.loops(reference, case)
        if wrong is None or not wrong.size or not reference.spec.signature.is_elementwise:
            return any(self.places(each).any() for each in loops)
        inside = [~(wrong.reshape(len(wrong), -1, each) & ~self.places(each)).any(axis=(1, 2)) for each in loops]
        return np.asarray(np.any(inside, axis=0))


class AtEnd(AtPlaces):
    KINDS, ARGUMENTS = {"first": Phrase("only in the first element"), "last": Phrase("only in the last element")}, 0

    def places(self, length: int) -> Array:
        return np.asarray(np.arange(length) == (0 if self.kind == "first" else length - 1))


class InBlocks(AtPlaces):
    KINDS = {
        "tail": Phrase("only in the last n mod {1} elements"),
        "body": Phrase("only in whole blocks of {1} elements"),
    }

    @property
    def passing_length(self) -> int:
        return self.number if self.kind == "tail" else 1

    def places(self, length: int) -> Array:
        return np.asarray((np.arange(length) >= length - length % self.number) == (self.kind == "tail"))

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        if self.kind == "tail" and failure.wrong is None:
            return Phrase(f"at lengths that are not multiples of {self.number}")
        return super().phrase(alike, failure, dtypes)


class OfDimension(Condition):
    KINDS = {"size": with_("{0} of {1} or more"), "ragged": with_("{0} no multiple of {1}")}
    ARGUMENTS = 2

    @property
    def number(self) -> int:
        return int(self.arguments[1])

    def suits(self, spec: Spec) -> bool:
        names = (*spec.signature.dimensions, spec.signature.per_axis)
        return super().suits(spec) and self.arguments[0] in names and self.arguments[1].isdigit() and self.number > 1

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> bool:
        return bool(self._extents(reference, case))

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case:
        for extent, size in self._extents(reference, case).items():
            length = self.number - 1 if self.kind == "size" else size + -size % self.number
            case = edits.along_extent(reference, case, extent, np.arange(length) % size)
        return case

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        phrase = super().phrase(alike, failure, dtypes)
        return phrase._replace(text=phrase.text.replace("-", " "))

    def _extents(self, reference: Reference, case: Case) -> dict[int, int]:
        """Those of its dimension that meet it, with their sizes."""
        geometry = reference.geometry(case)
        own = {at: size for at, size in enumerate(geometry.extents or ()) if geometry.names[at] == self.arguments[0]}
        return {at: n for at, n in own.items() if (n >= self.number if self.kind == "size" else n % self.number)}
