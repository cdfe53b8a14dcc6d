"""The baseline: findings that a team knows of, and the cells that it expects to be tested."""

from pathlib import Path

from pydantic import Field, model_validator

from conformance.result.model import Kind
from conformance.yamlfile import DTypeNames, FreeForm, PlacedError, Strict, YamlFile

FORMAT = 1
DEFAULT_PATH = Path("reports/known-findings.yaml")


class StoredCall(Strict):
    op: str = ""
    """The default is the entry's."""
    operands: dict[str, str]
    attributes: FreeForm = {}


class Entry(Strict):
    """One known bug. Its fields are those of the finding and its evidence, under the same names."""

    id: str
    op: str
    backend: str
    kind: Kind
    summary: str = ""
    reason: str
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


class Baseline(Strict):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    findings: tuple[Entry, ...] = Field((), fail_fast=True)
    tested: dict[str, dict[str, DTypeNames]] = {}
    """Per backend and op, the dtypes that were tested when the baseline was written."""

    @model_validator(mode="after")
    def _ids_are_unique(self) -> "Baseline":
        seen = set()
        for index, entry in enumerate(self.findings):
            if entry.id in seen:
                raise PlacedError(f"the id {entry.id} is repeated", "findings", index, "id")
            seen.add(entry.id)
        return self


def load_baseline(path: Path) -> Baseline:
    return YamlFile(path).load(Baseline)
