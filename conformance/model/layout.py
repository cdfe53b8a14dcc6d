"""How a tensor lies in memory."""

from dataclasses import dataclass
from functools import lru_cache

Shape = tuple[int, ...]

# What a manifest may claim besides contiguous, aligned, row-major tensors.
KINDS = ("transposed", "stepped", "reversed", "repeated", "offset")


@dataclass(frozen=True, slots=True)
class Layout:
    """A description that outlives changes of shape, unlike strides. The default is contiguous and aligned."""

    order: tuple[int, ...] = ()  # axes from slowest to fastest; empty for row-major
    steps: tuple[int, ...] = ()  # per axis: 2 skips every other element, -1 runs backwards, 0 repeats one
    offset: int = 0  # elements between a 64-byte boundary and the lowest address

    @lru_cache(maxsize=4096)  # noqa: B019  (layouts are few, and equal by value)
    def normalised(self, shape: Shape) -> Layout:
        """The same layout without the parts that make no difference at this shape."""
        long_axes = [axis for axis in self.order if shape[axis] > 1]
        steps = tuple(step if size > 1 else 1 for step, size in zip(self.steps, shape, strict=False))
        return Layout(
            self.order if long_axes != sorted(long_axes) else (),
            steps if any(step != 1 for step in steps) else (),
            self.offset,
        )

    @property
    def kinds(self) -> tuple[str, ...]:
        if self is CONTIGUOUS:
            return ()
        present = (
            bool(self.order),
            any(abs(step) > 1 for step in self.steps),
            any(step < 0 for step in self.steps),
            0 in self.steps,
            bool(self.offset),
        )
        return tuple(kind for kind, is_present in zip(KINDS, present, strict=True) if is_present)

    def without(self, kind: str) -> Layout:
        if kind == "transposed":
            return Layout((), self.steps, self.offset)
        if kind == "offset":
            return Layout(self.order, self.steps)
        plain = {
            "stepped": lambda step: (step > 0) - (step < 0),
            "reversed": abs,
            "repeated": lambda step: step or 1,
        }[kind]
        return Layout(self.order, tuple(map(plain, self.steps)), self.offset)

    def on_axes(self, kept: list[int]) -> Layout:
        """The layout of a tensor that keeps only these axes."""
        order = tuple(kept.index(axis) for axis in self.order if axis in kept)
        return Layout(order, tuple(self.steps[axis] for axis in kept) if self.steps else (), self.offset)


CONTIGUOUS = Layout()


def layout_of_kind(kind: str, rank: int, axis: int = -1) -> Layout:
    """The plainest layout of one kind."""
    if kind == "transposed":
        return Layout(order=tuple(reversed(range(rank))))
    if kind == "offset":
        return Layout(offset=1)
    step = {"stepped": 2, "reversed": -1, "repeated": 0}[kind]
    return Layout(steps=tuple(step if index == axis % rank else 1 for index in range(rank)))


@lru_cache(maxsize=4096)
def placement(layout: Layout, shape: Shape) -> tuple[Shape, int, int]:
    """In elements: the strides, the position of the first element, and the length of the whole buffer."""
    strides = [0] * len(shape)
    first, block = layout.offset, 1
    for axis in reversed(layout.order or range(len(shape))):
        step = layout.steps[axis] if layout.steps else 1
        strides[axis] = step * block
        if step < 0:
            first -= strides[axis] * max(shape[axis] - 1, 0)
        block *= max(abs(step) * shape[axis], 1)
    return tuple(strides), first, layout.offset + block
