"""The baseline: findings that a team knows of, and what it expects to be tested."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from conformance.baseline.tally import KERNELS, parse_tally
from conformance.names import dtype_name
from conformance.result.answers import check_answer
from conformance.result.model import Kind
from conformance.result.reach import Reach
from conformance.spec.stored import StoredCall
from conformance.yamlfile import DTypeNames, OneOrMore, PlacedError, Strict, YamlFile, keys_read_by

FORMAT = 3
DEFAULT_PATH = Path("reports/known-findings.yaml")

TallyText = Annotated[str, AfterValidator(lambda text: (text.startswith(KERNELS) or parse_tally(text)) and text)]
DTypeTallies = Annotated[dict[str, tuple[TallyText, ...]], keys_read_by(dtype_name)]


class Entry(Strict):
    """One known bug. Its fields are those of the finding and its evidence, under the same names."""

    id: str
    op: str
    backend: str
    kind: Kind
    summary: str = ""
    reason: str
    basis: Literal["sibling", ""] = ""
    """`sibling` says that nothing promises otherwise, where the dialect cannot say so: as of a limit on the rank."""
    kernels: Annotated[tuple[str, ...], OneOrMore] = ()
    """Of a family: those that have it. The case is that of the first."""
    dtypes: DTypeNames
    symptom: str
    rule: str = ""
    triggers: tuple[tuple[str, ...], ...] = ()
    call: StoredCall
    earlier: tuple[StoredCall, ...] = Field((), fail_fast=True)
    later: tuple[StoredCall, ...] = Field((), fail_fast=True)
    repeats: int = Field(1, ge=1, le=1_000_000)
    actual: str = ""
    """The wrong answer. Left out where it varies from run to run."""
    answers: Annotated[tuple[Annotated[str, AfterValidator(check_answer)], ...], OneOrMore] = ()
    """What every failing call of the whole grid gave. Format 1 has no such measurement."""
    passes: tuple[StoredCall, ...] = Field((), fail_fast=True)
    """Calls just outside the fault, which must go on passing."""


class ClaimedOps(Reach):
    ops: Annotated[tuple[str, ...], OneOrMore]


class Baseline(Strict):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    findings: tuple[Entry, ...] = Field((), fail_fast=True)
    tested: dict[str, dict[str, DTypeNames]] = {}
    """Per backend and op, the dtypes that were tested when the baseline was written."""
    kernels: dict[str, dict[str, tuple[str, ...]]] = {}
    """Per backend and op, the kernels of its families that were tested then."""
    claimed: dict[str, tuple[ClaimedOps, ...]] = {}
    """Per backend, the calls of each op that were tested then."""
    tallies: dict[str, dict[str, dict[str, DTypeTallies]]] = {}
    """Per backend, op, machine and dtype: just which calls failed, and how, when the op's fails were accepted."""

    def reaches(self, backend: str) -> dict[str, Reach]:
        groups = self.claimed.get(backend, ())
        return {op: Reach(**each.model_dump(exclude={"ops"})) for each in groups for op in each.ops}

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Baseline:
        seen = set()
        for index, entry in enumerate(self.findings):
            if entry.id in seen:
                raise PlacedError(f"the id {entry.id} is repeated", "findings", index, "id")
            seen.add(entry.id)
        return self


def load_baseline(path: Path) -> Baseline:
    return YamlFile(path).load(Baseline)
