"""Saved calls, which every run includes."""

from pathlib import Path

from pydantic import Field

from conformance.yamlfile import FreeForm, Strict

FORMAT = 1
DEFAULT_PATH = Path("reports/regressions.yaml")


class Regression(Strict):
    op: str
    operands: dict[str, str]
    attributes: FreeForm = {}
    note: str = ""


class Regressions(Strict):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    calls: tuple[Regression, ...] = ()
