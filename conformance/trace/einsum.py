"""Sums of products by their subscripts, as matrix products."""

import math
import string
from collections.abc import Sequence
from functools import partial

import numpy as np

from conformance.trace.steps import function, op, reduced
from conformance.trace.tensor import Tensor


def einsum(subscripts: str, tensors: Sequence[Tensor], has_narrow_sums: bool) -> Tensor:
    """The tensors have one dtype."""
    labels, wanted = _labels(subscripts, tensors)
    result, held = tensors[0], labels[0]
    for at in range(1, len(tensors)):
        later = wanted + "".join(labels[at + 1 :])
        result, held = _summed_to(result, held, later + labels[at], has_narrow_sums)
        other, own = _summed_to(tensors[at], labels[at], later + held, has_narrow_sums)
        result, held = _product(result, held, other, own, later, has_narrow_sums)
    result, held = _summed_to(result, held, wanted, has_narrow_sums)
    return _relabelled(result, held, wanted)


def _labels(subscripts: str, tensors: Sequence[Tensor]) -> tuple[list[str], str]:
    """With letters for the axes that `...` stands for."""
    given, arrow, wanted = subscripts.replace(" ", "").partition("->")
    counts = [each.ndim + 3 - len(own) for own, each in zip(given.split(","), tensors, strict=True)]
    most = max((count for own, count in zip(given.split(","), counts, strict=True) if "..." in own), default=0)
    spare = "".join(each for each in string.ascii_letters if each not in subscripts)[:most]
    wanted = wanted if arrow else "..." + "".join(sorted(e for e in given if e.isalpha() and given.count(e) == 1))
    labels = [own.replace("...", spare[most - count :]) for own, count in zip(given.split(","), counts, strict=True)]
    return labels, wanted.replace("...", spare)


def _relabelled(x: Tensor, held: str, wanted: str) -> Tensor:
    return x if held == wanted else x.moved(partial(np.einsum, f"{held}->{wanted}"))


def _summed_to(x: Tensor, held: str, needed: str, has_narrow_sums: bool) -> tuple[Tensor, str]:
    distinct = "".join(dict.fromkeys(held))
    axes = tuple(at for at, each in enumerate(distinct) if each not in needed)
    x = _relabelled(x, held, distinct)
    x = reduced("reduce_sum", x, axes, has_narrow_sums=has_narrow_sums) if axes else x
    return x, "".join(each for each in distinct if each in needed)


def _product(x: Tensor, of_x: str, y: Tensor, of_y: str, needed: str, has_narrow_sums: bool) -> tuple[Tensor, str]:
    sizes: dict[str, int] = {}
    for label, size in zip(of_x + of_y, x.shape + y.shape, strict=True):
        sizes[label] = np.broadcast_shapes((sizes.get(label, 1),), (size,))[0]
    shared, summed = ("".join(e for e in of_x if e in of_y and (e in needed) == kept) for kept in (True, False))
    rows, columns = ("".join(e for e in own if e not in other) for own, other in ((of_x, of_y), (of_y, of_x)))

    def matrices(tensor: Tensor, held: str, *groups: str) -> Tensor:
        whole, lengths = (
            [sizes[each] for each in "".join(groups)],
            [math.prod(map(sizes.__getitem__, e)) for e in groups],
        )
        return _relabelled(tensor, held, "".join(groups)).moved(
            lambda ids: np.broadcast_to(ids, whole).reshape(lengths)
        )

    pair = matrices(x, of_x, shared, rows, summed), matrices(y, of_y, shared, summed, columns)
    found = op("matmul", *pair, has_narrow_sums=has_narrow_sums) if summed else function("*", *pair)
    return found.moved(lambda ids: ids.reshape([sizes[e] for e in shared + rows + columns])), shared + rows + columns
