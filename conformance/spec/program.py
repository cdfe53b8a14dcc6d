"""A program: what a function computes for operands of given shapes and dtypes, as a graph of steps."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, Protocol

from conformance.model.dtypes import Array, DType
from conformance.model.layout import Shape
from conformance.spec.accuracy import Limit

if TYPE_CHECKING:
    from conformance.spec.op import Spec

# However small its tensors are, a step takes as long to judge as so many elements.
_ELEMENTS_PER_STEP = 1000
_serials = count()


@dataclass(eq=False)
class Node:
    """One tensor. Its inputs were all made before it."""

    shape: Shape
    dtype: DType
    inputs: tuple[Node, ...] = ()
    _: KW_ONLY
    known: Array | None = None  # what the function itself has there, if that depends on no operand
    serial: int = field(default_factory=_serials.__next__)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(eq=False, kw_only=True)
class Given(Node):
    position: int


class Constant(Node):
    pass


class Converted(Node):
    pass


@dataclass(eq=False, kw_only=True)
class Function(Node):
    """A function or an operator of the language of specs. Its inputs broadcast."""

    name: str


@dataclass(eq=False, kw_only=True)
class OpStep(Node):
    spec: Spec  # of one result
    attributes: Mapping[str, Any]
    terms: int
    has_narrow_sums: bool = False  # the function itself adds in 16 bits


@dataclass(eq=False, kw_only=True)
class Moved(Node):
    """`places` count through the elements of its inputs, one input after another. None keeps them in order."""

    places: Array | None


class Picked(Node):
    """Of its first input, the elements at the flat places that its second holds. A place below 0 is invalid."""


class Placed(Node):
    """The same, but those elements are replaced by its third input's."""


@dataclass(eq=False, kw_only=True)
class Called(Node):
    """A black box. It takes the operands of one call, and gives None if it has no answer."""

    function: Callable[[Sequence[Array]], Array | None]


def upstream(nodes: Iterable[Node]) -> list[Node]:
    """With all that they are computed from, inputs first."""
    found, waiting = set[Node](), list(nodes)
    while waiting:
        if (node := waiting.pop()) not in found:
            found.add(node)
            waiting += node.inputs
    return sorted(found, key=lambda node: node.serial)


@dataclass(frozen=True, eq=False)
class Graph:
    outputs: tuple[Node, ...]

    @cached_property
    def nodes(self) -> list[Node]:
        return upstream(self.outputs)

    @cached_property
    def terms(self) -> int:
        """As many as one expression has that takes as long to judge."""
        steps = [each for each in self.nodes if not isinstance(each, Given | Constant | Converted)]
        widest = max(each.terms if isinstance(each, OpStep) else each.size for each in self.nodes)
        return max(widest, sum(each.size for each in steps), _ELEMENTS_PER_STEP * (len(steps) - 40))


class Program(Protocol):
    """That of one result of a function."""

    @property
    def result(self) -> int: ...

    @property
    def accuracy(self) -> Limit | None:
        """What the user allows beyond the bounds that are derived."""

    def graph(self, shapes: Sequence[Shape], dtypes: Sequence[DType], attributes: Mapping[str, Any]) -> Graph | None:
        """None if the function does not take such operands."""

    def dtype(self, dtypes: Sequence[DType]) -> DType | None: ...

    @property
    def ranks(self) -> range:
        """If it is elementwise: those that its operands may have."""
