"""What every condition can do: test for itself in a case, remove itself from one, and say itself."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from conformance.judge.compare import Failure
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.names import DTYPES
from conformance.reference.expectation import Reference
from conformance.spec.op import Spec


class Phrase(NamedTuple):
    """Part of a sentence. Neighbours that follow "with" share that word."""

    text: str = ""
    follows_with: bool = False


def with_(text: str) -> Phrase:
    return Phrase(text, follows_with=True)


def listed(words: Sequence[str], conjunction: str) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


@dataclass(frozen=True)
class Condition:
    """A feature that a fault cannot do without. It is stored as text, such as `nan(y)` or `equal(min, max)`."""

    kind: str
    arguments: tuple[str, ...] = ()

    # The kinds that a class stands for. In a phrase, {0} is the first argument, and {1} is the last.
    KINDS: ClassVar[Mapping[str, Phrase]] = {}
    ARGUMENTS: ClassVar[int] = 1
    OPERANDS: ClassVar[int] = 0  # how many of the arguments, from the first, name operands

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(self.arguments)})" if self.arguments else self.kind

    @property
    def number(self) -> int:
        return int(self.arguments[0])

    @property
    def family(self) -> str:
        """Conditions of one family give a finding one id."""
        return self.kind

    @property
    def operands(self) -> tuple[str, ...]:
        return self.arguments[: self.OPERANDS]

    def position(self, reference: Reference) -> int:
        return reference.spec.names.index(self.operands[0])

    def suits(self, spec: Spec) -> bool:
        """Whether it is well formed, for that op."""
        return len(self.arguments) == self.ARGUMENTS and set(self.operands) <= set(spec.names)

    def holds(self, reference: Reference, case: Case, wrong: Array | None = None) -> Array | bool:
        """For the whole case, or call by call. `wrong` marks the wrong elements of each call, where that is known."""
        return True

    def removed(self, reference: Reference, case: Case, failure: Failure | None = None) -> Case | None:
        """The case without it, and with as little else changed as can be, if there is a way."""
        return None

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        """`alike` are this one and others of its kind, any of which will do."""
        order = (*failure.expectation.plan.spec.names, *DTYPES)
        firsts = {each.arguments[0] for each in alike if each.arguments}
        subjects = sorted(firsts, key=lambda each: (order.index(each) if each in order else 0, each))
        last = min((each.arguments[-1] for each in alike if each.arguments), key=lambda s: (len(s), s), default="")
        return self.filled(listed(subjects or [""], "or"), last)

    def filled(self, *words: object) -> Phrase:
        template = self.KINDS[self.kind]
        return template._replace(text=template.text.format(*words))
