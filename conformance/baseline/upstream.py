"""The faults that come with a backend: one entry for each cause, whatever the number of ops that it shows in."""

from typing import Any

from pydantic import Field, model_validator

from conformance.baseline.model import FORMAT, Baseline, Entry
from conformance.yamlfile import Strict

SHOWS = "shows"


class UpstreamFault(Strict):
    """Keys beside `shows` hold for each of its items. With no `shows`, they are those of the only one."""

    shows: tuple[Entry, ...] = Field(min_length=1)

    @model_validator(mode="wrap")
    @classmethod
    def _share_keys(cls, data: Any, read: Any) -> Any:
        items = data.get(SHOWS, [{}]) if isinstance(data, dict) else None
        if isinstance(items, list) and all(isinstance(item, dict) for item in items):
            shared = {key: value for key, value in data.items() if key != SHOWS}
            data = {SHOWS: [shared | item for item in items]}
        return read(data)


class UpstreamFaults(Strict):
    format: int = Field(FORMAT, ge=2, le=FORMAT)
    faults: tuple[UpstreamFault, ...] = Field((), fail_fast=True)

    def as_baseline(self) -> Baseline:
        return Baseline.model_construct(findings=tuple(entry for fault in self.faults for entry in fault.shows))
