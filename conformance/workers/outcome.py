"""What came back from the calls of one case."""

from dataclasses import dataclass, field
from typing import Literal

from conformance.model.dtypes import Array

Effect = Literal["input-changed", "result-changed", "out-of-bounds", "unwritten", "misdeclared"]


@dataclass(slots=True)
class Run:
    """Consecutive calls that ended alike."""

    first: int
    count: int
    ending: Literal["returned", "refused", "invalid", "foreign-dtype", "crash", "hang"] | Effect
    values: Array | None = None  # when they returned: one entry per call
    text: str = ""
    is_second: bool = False  # the worker made these calls twice, and this is how they ended the second time


@dataclass(slots=True)
class Outcome:
    runs: list[Run]  # every call once, in order; then any second runs
    effects: list[tuple[int, Effect, int | None]] = field(default_factory=list)  # call, effect, operand


class WorkerLost(Exception):
    """The worker crashed or hung. No result of that batch survives."""

    def __init__(self, ending: Literal["crash", "hang"], text: str, case: int = 0, call: int = 0) -> None:
        super().__init__(text)
        self.ending = ending
        self.text = text
        self.case = case  # the call that was under way
        self.call = call
