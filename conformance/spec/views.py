"""Attributes that say how an operand is seen: with its axes in another order, regrouped, or stretched."""

import math
import random
from collections.abc import Iterator

import numpy as np

from conformance.model.case import broadcast_shape
from conformance.model.dtypes import Array
from conformance.model.layout import Shape

_MOST_AXES = 5
_MOST_STRETCHED = 20_000


class View:
    """A value is a tuple of integers, and `shape` is the operand's."""

    def fault(self, value: Shape, shape: Shape) -> str:
        """The engine's rule that a value meets, if it gives no view."""
        raise NotImplementedError

    def seen(self, value: Shape, shape: Shape) -> Shape:
        """The shape of the view."""
        raise NotImplementedError

    def applied(self, value: Shape, data: Array) -> Array:
        """To the data of several calls."""
        raise NotImplementedError

    def plainest(self, shape: Shape) -> Shape:
        raise NotImplementedError

    def drawn(self, shape: Shape, chance: random.Random) -> Shape:
        raise NotImplementedError

    def invalid(self, shape: Shape) -> list[Shape]:
        """For an operand of two axes, each longer than 2."""
        raise NotImplementedError

    def plainer(self, value: Shape, shape: Shape) -> Iterator[Shape]:
        raise NotImplementedError

    def following(self, value: Shape, shape: Shape, axis: int, length: int | None) -> Shape:
        """The nearest value for an operand that has another length along an axis or, with None, lacks that axis."""
        raise NotImplementedError


class Permutation(View):
    def fault(self, value: Shape, shape: Shape) -> str:
        rank = len(shape)
        if len(value) != rank or not all(-rank <= axis < rank for axis in value):
            return "invalid-axis"
        return "repeated-axis" if len({axis % rank for axis in value}) < rank else ""

    def seen(self, value: Shape, shape: Shape) -> Shape:
        return tuple(shape[axis] for axis in value)

    def applied(self, value: Shape, data: Array) -> Array:
        return data.transpose(0, *(axis + (axis >= 0) for axis in value))

    def plainest(self, shape: Shape) -> Shape:
        return tuple(range(len(shape)))

    def drawn(self, shape: Shape, chance: random.Random) -> Shape:
        rank, counts_back = len(shape), chance.random() < 0.2
        order = chance.sample(range(rank), rank)
        order = order[::-1] if order == sorted(order) and chance.random() < 0.9 else order
        return tuple(axis - rank * (counts_back and chance.random() < 0.7) for axis in order)

    def invalid(self, shape: Shape) -> list[Shape]:
        return [(0, 0), (1, 2), (0,), (1, -3)]

    def plainer(self, value: Shape, shape: Shape) -> Iterator[Shape]:
        if shape and min(value, default=0) < 0:
            yield tuple(axis % len(shape) for axis in value)

    def following(self, value: Shape, shape: Shape, axis: int, length: int | None) -> Shape:
        if length is not None:
            return value
        kept = [(each % len(shape), each < 0) for each in value if each % len(shape) != axis]
        return tuple(each - (each > axis) - is_negative * len(kept) for each, is_negative in kept)


class Reshaping(View):
    """One entry may be -1, which stands for the rest."""

    def fault(self, value: Shape, shape: Shape) -> str:
        if min(value, default=0) < -1 or value.count(-1) > 1 or (-1 in value and 0 in value):
            return "invalid-size"
        return "" if math.prod(self.seen(value, shape)) == math.prod(shape) else "incompatible-shapes"

    def seen(self, value: Shape, shape: Shape) -> Shape:
        return tuple(math.prod(shape) // -math.prod(value) if each == -1 else each for each in value)

    def applied(self, value: Shape, data: Array) -> Array:
        return data.reshape(len(data), *self.seen(value, data.shape[1:]))

    def plainest(self, shape: Shape) -> Shape:
        return (math.prod(shape),)

    def drawn(self, shape: Shape, chance: random.Random) -> Shape:
        rest = math.prod(shape)
        if rest == 1 and chance.random() < 0.3:
            return ()
        value = []
        for _ in range(chance.randrange(_MOST_AXES)):
            value.append(chance.choice([each for each in (*range(1, 18), *shape) if each and not rest % each]))
            rest //= value[-1]
        value.append(-1 if chance.random() < 0.3 else rest)
        return tuple(chance.sample(value, len(value)))

    def invalid(self, shape: Shape) -> list[Shape]:
        count = math.prod(shape)
        return [(count - 1,), (count, 2), (count - 1, -1), (0, shape[1])]

    def plainer(self, value: Shape, shape: Shape) -> Iterator[Shape]:
        if -1 in value:
            yield self.seen(value, shape)
        for at in range(len(value) - 1):
            yield (*value[:at], max(value[at] * value[at + 1], -1), *value[at + 2 :])

    def following(self, value: Shape, shape: Shape, axis: int, length: int | None) -> Shape:
        rest, entries = math.prod((*shape[:axis], 1 if length is None else length, *shape[axis + 1 :])), []
        if not value:
            return () if rest == 1 else (rest,)
        free = value.index(-1) if -1 in value else value.index(max(value))
        for at, each in enumerate(value):
            entries.append(1 if at == free else math.gcd(each, rest) or 1)
            rest //= entries[-1]
        entries[free] = -1 if -1 in value else rest
        return tuple(entries)


class Broadcasting(View):
    def fault(self, value: Shape, shape: Shape) -> str:
        if min(value, default=0) < 0:
            return "invalid-size"
        return "" if broadcast_shape([value, shape]) == value else "incompatible-shapes"

    def seen(self, value: Shape, shape: Shape) -> Shape:
        return value

    def applied(self, value: Shape, data: Array) -> Array:
        missing = (1,) * (len(value) + 1 - data.ndim)
        return np.broadcast_to(data.reshape(len(data), *missing, *data.shape[1:]), (len(data), *value))

    def plainest(self, shape: Shape) -> Shape:
        return shape

    def drawn(self, shape: Shape, chance: random.Random) -> Shape:
        value = [*[1] * chance.randint(0, max(min(2, _MOST_AXES - len(shape)), 0)), *shape]
        for axis in chance.sample(range(len(value)), len(value)):
            if value[axis] == 1:
                size = chance.choice([1, 2, 2, 3, 3, 3, 4, 5, 8, 17, 67, 0])
                value[axis] = size if size * math.prod(value) <= _MOST_STRETCHED else min(size, 2)
        return tuple(value)

    def invalid(self, shape: Shape) -> list[Shape]:
        return [shape[1:], (shape[0], 1), (2 * shape[0], shape[1]), (*shape, 2)]

    def plainer(self, value: Shape, shape: Shape) -> Iterator[Shape]:
        if len(value) > len(shape):
            yield value[1:]
        own = (*(1,) * (len(value) - len(shape)), *shape)
        for at, (size, given) in enumerate(zip(value, own, strict=False)):
            lesser = (each for each in (1, 2, size // 2) if given == 1 and (0 < each < size or each > size == 0))
            yield from ((*value[:at], each, *value[at + 1 :]) for each in lesser)

    def following(self, value: Shape, shape: Shape, axis: int, length: int | None) -> Shape:
        at = axis + len(value) - len(shape)
        entry = () if length is None else (value[at] if shape[axis] == length == 1 else length,)
        return (*value[:at], *entry, *value[at + 1 :])


VIEWS: dict[str, View] = {"permutation": Permutation(), "reshaping": Reshaping(), "broadcasting": Broadcasting()}
