"""What came back from the calls of one case."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from conformance.model.dtypes import Array

Effect = Literal["input-changed", "result-changed", "controls-changed", "out-of-bounds", "unwritten", "misdeclared"]


Origin = Literal["call", "lookup", "status", "canary"]


class Detail(NamedTuple):
    """What is known of a call that gave no result, beyond the words."""

    exception: str = ""  # the name of its type
    origin: Origin = "call"  # or getting the function, a kernel's status, or a byte beside a buffer that was written to
    exit_status: int | None = None  # of a worker that ended by itself


@dataclass(slots=True)
class Run:
    """Consecutive calls that ended alike."""

    first: int
    count: int
    ending: Literal["returned", "refused", "invalid", "foreign-dtype", "crash", "hang"] | Effect
    values: Array | None = None  # when they returned: one entry per call
    text: str = ""
    detail: Detail = field(default=Detail())
    is_second: bool = False  # the worker made these calls twice, and this is how they ended the second time


@dataclass(slots=True)
class Outcome:
    runs: list[Run]  # every call once, in order; then any second runs
    effects: list[tuple[int, Effect, int | None]] = field(default_factory=list)  # call, effect, operand
    others: Sequence[Outcome] = ()  # of the case's further outputs
    members: Sequence[int] = ()  # of a family of kernels: those that gave this
    alike: Sequence[Outcome] = ()  # and what its others gave

    @property
    def every_run(self) -> list[Run]:
        return [*self.runs, *(run for each in self.others for run in each.runs)] if self.others else self.runs


class WorkerLost(Exception):
    """The worker crashed or hung. No result of that batch survives."""

    def __init__(
        self, ending: Literal["crash", "hang"], text: str, is_ended: bool = False, status: int | None = None
    ) -> None:
        super().__init__(text)
        self.ending = ending
        self.text = text
        self.is_ended = is_ended  # the text says what was done to it, and not what it did
        self.detail = Detail(exit_status=status)
        self.case = self.call = 0  # the call that was under way
        self.member = 0  # and of a family, the kernel
