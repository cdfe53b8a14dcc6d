"""The edge grid's structures: lengths, layouts, broadcasts, ranks, empty tensors and shapes to refuse."""

import itertools
from collections.abc import Iterator

from conformance.generate.recipe import OMITTED, RANK0, SCALAR, Recipe, Slot, uniform
from conformance.model.layout import KINDS, Layout, Shape, layout_of_kind

_CORE_LENGTHS = (2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 257, 1025)
_MORE_LENGTHS = (*range(6, 70), 95, 96, 97, 100, 191, 192, 193, 256, 511, 512, 513, 1000, 1023, 1024, 2049)
# Where kernels start to work in blocks or in parallel, with and without a remainder.
_CORE_LARGE = (4096 + 67, 65_536 + 67)
_MORE_LARGE = (4095, 4096, 4097, 8192, 8193, 16_385, 32_768, 32_769, 65_535, 65_536, 65_537, 100_003, 262_144 + 3)
_HUGE = (1 << 20) + 67
# Each by whether it is in the core.
LENGTHS = {True: _CORE_LENGTHS, False: tuple(each for each in _MORE_LENGTHS if each not in _CORE_LENGTHS)}
LARGE_LENGTHS = {True: _CORE_LARGE, False: _MORE_LARGE}


def structures(arity: int, core: bool) -> Iterator[Recipe]:
    for family in (_lengths, _small_shapes, _layouts, _broadcasts, _high_ranks, _empties, _mismatches, _large):
        yield from family(arity, core)


def _one_differs(arity: int, usual: Slot, odd: Slot) -> Iterator[Recipe]:
    for position in range(arity):
        yield Recipe((usual,) * arity).with_slot(position, odd)


def _rest_differ(arity: int, first: Slot, rest: Slot) -> Iterator[Recipe]:
    if arity > 1:
        yield Recipe((first, *(rest,) * (arity - 1)))


def _lengths(arity: int, core: bool) -> Iterator[Recipe]:
    for length in LENGTHS[core]:
        yield uniform(arity, (length,))
    # Kernels have separate loops for a single value against a vector.
    for index, length in enumerate((1, 9, 32, 131) if core else _CORE_LENGTHS):
        yield from _rest_differ(arity, Slot((length,)), SCALAR if core or index % 2 else RANK0)
        if arity > 1 and not core and length % 2:
            yield Recipe((RANK0, *(Slot((length,)),) * (arity - 1)))


def _small_shapes(arity: int, core: bool) -> Iterator[Recipe]:
    for shape in [(), (1, 1), (2, 3), (3, 3), (2, 3, 4)] if core else [(3, 1), (1, 5), (5, 17), (16, 3), (2, 1, 3, 2)]:
        yield uniform(arity, shape)
        for single in (SCALAR, OMITTED) if len(shape) != 2 or not core else ():
            yield from _rest_differ(arity, Slot(shape), single)


def _layouts(arity: int, core: bool) -> Iterator[Recipe]:
    shapes: list[Shape] = [(3, 5)] if core else [(5,), (67,), (4, 4), (2, 33), (2, 3, 4)]
    for shape, kind in itertools.product(shapes, KINDS):
        rank = len(shape)
        if kind == "transposed" and rank == 1:
            continue
        odd = Slot(shape, layout=layout_of_kind(kind, rank))
        yield from _one_differs(arity, Slot(shape), odd)
        if shape in ((67,), (2, 3, 4)) and arity > 1:
            yield Recipe((odd,) * arity)
            yield from _rest_differ(arity, odd, SCALAR)
    others = [((131,), Layout(offset=1)), ((4, 6), Layout(steps=(2, 1)))]
    if not core:
        others = [
            *(((259,), Layout(offset=offset)) for offset in (2, 3, 4, 8, 16)),
            *(((4, 6), Layout(steps=steps)) for steps in ((-1, 1), (0, 1), (-1, -1), (3, -2))),
            *(((2, 3, 4), Layout(order)) for order in ((1, 0, 2), (0, 2, 1), (1, 2, 0))),
            ((2, 3, 2, 2, 3), Layout((4, 2, 0, 1, 3), (1, -1, 2, 1, 1))),
        ]
    for shape, layout in others:
        yield from _one_differs(arity, Slot(shape), Slot(shape, layout=layout))
    for kind in KINDS if arity > 1 and not core else ():
        yield from _one_differs(arity, Slot((4, 1, 5)), Slot((3, 5), layout=layout_of_kind(kind, 2)))


def _broadcasts(arity: int, core: bool) -> Iterator[Recipe]:
    """Every way in which two operands can share the axes of a result. Further operands take either part."""
    wholes: list[Shape] = [(5,), (3, 4)] if core else [(3, 3), (2, 3, 4), (3, 35)]
    for whole in wholes if arity > 1 else ():
        for index, owners in enumerate(itertools.product(("both", "first", "second"), repeat=len(whole))):
            parts = [
                tuple(size if owner != other else 1 for size, owner in zip(whole, owners, strict=True))
                for other in ("second", "first")
            ]
            if parts[0] == parts[1]:
                continue
            yield from _shared_out(arity, parts, index)
            trimmed = [_without_leading_ones(part) for part in parts]
            if trimmed != parts and len(whole) < 3 + index % 2:
                yield from _shared_out(arity, trimmed, index + 1)
    if arity > 1:
        yield from _one_differs(arity, Slot((3,)), Slot((1, 1, 1) if core else (1, 3)))
    if arity > 2:
        yield Recipe(tuple(Slot(tuple(2 + at if axis == at else 1 for axis in range(arity))) for at in range(arity)))
        yield from _one_differs(arity, Slot((3, 4)), Slot((3, 1) if core else (4,)))


def _shared_out(arity: int, parts: list[Shape], turn: int) -> Iterator[Recipe]:
    first, second = parts
    yield from _rest_differ(arity, Slot(first), Slot(second))
    if arity > 2:
        yield Recipe((Slot(first),) * arity).with_slot(1 + turn % (arity - 1), Slot(second))


def _without_leading_ones(shape: Shape) -> Shape:
    return tuple(itertools.dropwhile(lambda size: size == 1, shape))


def _high_ranks(arity: int, core: bool) -> Iterator[Recipe]:
    """Alternating axes, which no kernel can merge."""
    for rank in range(4, 9):
        whole = tuple(3 if axis == 1 else 2 for axis in range(rank))
        evens, odds = (tuple(size if axis % 2 == turn else 1 for axis, size in enumerate(whole)) for turn in (0, 1))
        if core:
            yield from _rest_differ(arity, Slot(whole), Slot(odds)) if rank in (6, 8) else ()
            yield from _rest_differ(arity, Slot(evens), Slot(odds)) if arity > 1 else [uniform(1, whole)]
        else:
            yield uniform(arity, whole)
            yield from _one_differs(arity, Slot(whole), Slot(evens))
            yield from _one_differs(arity, Slot(whole), Slot(whole, layout=layout_of_kind("transposed", rank)))


def _empties(arity: int, core: bool) -> Iterator[Recipe]:
    for shape in [(0,), (2, 0)] if core else [(0, 3), (0, 0), (2, 0, 3)]:
        yield uniform(arity, shape)
        for partner in (SCALAR, Slot((1,))) if len(shape) != 2 or not core else (Slot((2, 1)),):
            yield from _rest_differ(arity, Slot(shape), partner)
    if arity > 1 and not core:
        yield from _one_differs(arity, Slot((3, 1)), Slot((0,)))
        yield from _one_differs(arity, Slot((1,)), Slot((0,)))


def _mismatches(arity: int, core: bool) -> Iterator[Recipe]:
    pairs: list[tuple[Shape, Shape]] = [((3,), (2,)), ((2, 3), (3, 2))]
    if not core:
        pairs = [
            ((4,), (2,)),
            ((2, 3), (2,)),
            ((2, 3), (6,)),
            ((2,), (0,)),
            ((2, 3), (4, 3)),
            ((2, 1, 3, 2), (3, 3, 3, 2)),
        ]
    for usual, odd in pairs if arity > 1 else ():
        yield from _one_differs(arity, Slot(usual), Slot(odd))


def _large(arity: int, core: bool) -> Iterator[Recipe]:
    for length in _CORE_LARGE if core else (*_MORE_LARGE, _HUGE):
        yield uniform(arity, (length,))
    if core:
        return
    for length in (4099, 65_541, _HUGE):
        yield from _rest_differ(arity, Slot((length,)), SCALAR)
    yield uniform(arity, (263, 257))
    yield from _rest_differ(arity, Slot((263, 257)), Slot((257,)))
    yield from _rest_differ(arity, Slot((263, 1)), Slot((1, 257)))
    for kind in KINDS:
        yield Recipe((Slot((263, 257), layout=layout_of_kind(kind, 2)), *(Slot((263, 257)),) * (arity - 1)))
