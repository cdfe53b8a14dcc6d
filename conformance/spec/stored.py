"""A case as files hold it: one call, or a graph of steps. Operands are in the text form of `model/literal.py`."""

from typing import Annotated

from pydantic import Field, model_validator

from conformance import limits
from conformance.yamlfile import FreeForm, OneOrMore, PlacedError, Strict

Names = Annotated[tuple[str, ...], OneOrMore]


class StoredStep(Strict):
    op: str
    operands: Names
    """Operands of the graph, or results of earlier steps."""
    attributes: FreeForm = {}
    results: Names


class StoredCall(Strict):
    op: str = ""
    """In an entry of the baseline, the default is the entry's. A graph has none."""
    operands: dict[str, str] = Field(min_length=1)
    attributes: FreeForm = {}
    steps: tuple[StoredStep, ...] = Field((), max_length=limits.STEPS)
    outputs: Names = ()
    """The results that are asked for. The default is all of the last step's."""

    @model_validator(mode="after")
    def _check(self) -> StoredCall:
        if self.steps and (self.op or self.attributes):
            raise PlacedError("in a graph, each step has its own `op` and `attributes`", "steps")
        return self
