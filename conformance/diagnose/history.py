"""The calls that a worker has made, among which a fault of state has its cause."""

import itertools
from collections import deque

from conformance.judge.compare import Failure
from conformance.model.case import Case

_HISTORY_ELEMENTS = 6_000_000

_HISTORY_CASES = 12_000


class History:
    """The calls that a worker has made, as far back as a bounded memory allows."""

    def __init__(self) -> None:
        self.cases: deque[Case] = deque()
        self._weight = 0

    def add(self, case: Case) -> None:
        self.cases.append(case)
        self._weight += case.weight
        while len(self.cases) > 2 and (self._weight > _HISTORY_ELEMENTS or len(self.cases) > _HISTORY_CASES):
            self._weight -= self.cases.popleft().weight

    def clear(self) -> None:
        self.cases.clear()
        self._weight = 0

    def before(self, failure: Failure) -> list[Case]:
        """The failure's case may be a copy with one of the outputs. Another op's may have the same operands."""
        operands, op = failure.case.operands, failure.case.op
        earlier = list(itertools.takewhile(lambda each: each.operands is not operands or each.op != op, self.cases))
        return [*earlier, *([failure.case.calls(slice(failure.calls[0]))] if failure.calls[0] else [])]


def last_call(history: list[Case]) -> Case:
    return history[-1].call(history[-1].count - 1)
