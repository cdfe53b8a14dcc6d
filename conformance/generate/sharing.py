"""Operands that share memory: one tensor given twice, and views of one buffer that overlap."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.generate import edges
from conformance.generate.dimensions import sized
from conformance.generate.fill import Filler
from conformance.generate.recipe import Slot, uniform
from conformance.generate.values import WINDOW
from conformance.model.case import Case, Operand, operand
from conformance.model.dtypes import Array, DType
from conformance.model.layout import Layout, layout_of_kind


def shared_memory(filler: Filler, cell: DType) -> Iterator[Case]:
    domain = filler.domain
    square = dict.fromkeys(domain.spec.signature.dimensions, 6)
    recipes = [sized(domain, (Slot(),) * domain.arity, square)]
    if domain.spec.signature.is_elementwise:
        recipes = [domain.fit(uniform(domain.arity, shape)) for shape in ((WINDOW,), (6, 6))]
    for recipe in filter(None, recipes if domain.budget.varies_shapes else recipes[:1]):
        case = filler.random(recipe, cell, 3, plain=True)
        for pair in itertools.combinations(domain.spec.promoted, 2):
            first, second = (case.operands[at] for at in pair)
            if first.shape and (first.shape, first.dtype) == (second.shape, second.dtype):
                for views in _views(_with_edges(first)):
                    operands = list(case.operands)
                    operands[pair[0]], operands[pair[1]] = views
                    if domain.admits(shared := domain.within_ranges(case.with_operands(operands))):
                        yield shared


def _with_edges(given: Operand) -> Array:
    """One call has every edge, and one has a NaN or a limit alone, in case the others leave the call open."""
    data, core = given.data.copy(), edges.core_edges(given.dtype)
    data[0] = np.resize(core, given.shape)
    data[1].flat[-1] = core[-1]
    return data


def _views(data: Array) -> Iterator[tuple[Operand, Operand]]:
    whole = operand("tensor", data, buffer=1)
    yield whole, replace(whole)
    if data.ndim == 2:
        later = operand("tensor", np.concatenate([data[:, 1:], data[:, :1]], axis=1), Layout(offset=1), 1)
        yield from ((whole, later), (later, whole))
        yield whole, operand("tensor", data[:, ::-1], layout_of_kind("reversed", 1), 1)
    elif data.ndim == 3 and data.shape[1] == data.shape[2]:
        yield whole, operand("tensor", data.swapaxes(1, 2), layout_of_kind("transposed", 2), 1)
