"""A model's nodes, each as one step or a few, with every shape known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance.model.case import Form
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape


@dataclass(frozen=True)
class Node:
    """One that computes something from the model's inputs."""

    name: str
    type: str


@dataclass(frozen=True, eq=False)
class Tensor:
    shape: Shape
    dtype: DType
    values: Callable[[], Array] | None = None  # of a constant, which is read when it is needed
    form: Form = "tensor"

    @property
    def signature(self) -> object:
        """A single constant, such as an exponent, is part of it. Weights are not."""
        is_single = self.values is not None and max(self.shape, default=1) == 1
        single = self.values().tobytes() if self.values and is_single else None
        return self.shape, self.dtype, self.form, self.values is None, single


@dataclass(frozen=True, eq=False)
class Step:
    node: Node
    op: str
    operands: tuple[Tensor, ...]
    attributes: Mapping[str, Any]
    results: tuple[Tensor, ...]
    is_shortened: bool = False  # it was past a limit, so its tensors are not those of its neighbours

    @property
    def signature(self) -> object:
        repeats = tuple(map(self.operands.index, self.operands))
        return self.op, tuple(each.signature for each in self.operands), repeats, tuple(self.attributes.items())


@dataclass
class Network:
    opset: int
    sizes: list[dict[str, int]] = field(default_factory=list)  # each choice of the symbolic sizes
    steps: list[Step] = field(default_factory=list)  # in order, for one choice after another
    nodes: dict[Node, str] = field(default_factory=dict)  # each with why it has no steps, if it has none

    def alike(self, op: str) -> list[list[Step]]:
        """An op's steps, by their signatures."""
        groups: dict[object, list[Step]] = {}
        for step in (each for each in self.steps if each.op == op):
            groups.setdefault(step.signature, []).append(step)
        return list(groups.values())
