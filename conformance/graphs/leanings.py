"""Which steps a graph leans to. What optimisers rewrite is told from the specs, so a user's op counts too."""

import itertools
import random
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from conformance.generate.domain import Domain
from conformance.graphs.allowed import arithmetic_of, is_contraction
from conformance.graphs.values import Domains
from conformance.model import exact
from conformance.model.case import Operand
from conformance.model.dtypes import FLOAT32, Array

PARTNERS = ("whole", "whole", "scalar", "scalar", "single", "row", "mixed")  # shapes, beside that of a step's source
_OF_ARITHMETIC = 16


@dataclass(frozen=True)
class Style:
    """What holds throughout one graph. A rewrite needs several things at once, which even chances seldom bring."""

    ops: list[str]  # the few that it keeps to, if any
    partners: list[str]
    # The chances that a further operand is an earlier value, is computed, and is constant
    reuses: float
    computes: float
    bakes: float
    idles: float  # that a step which changes nothing comes before another


class Leanings:
    def __init__(self, domains: Domains, seed: int) -> None:
        self._domains = domains
        self._weights = {op: _weight(each) for op, each in domains.items()}
        chance = random.Random(seed)
        # Every pair has its turn, and the likelier ones have it early.
        pairs = itertools.product(domains, repeat=2)
        self._pairs = sorted(pairs, key=lambda pair: chance.expovariate(self._weight_of(*pair)))
        self.arithmetic = [op for op, each in domains.items() if arithmetic_of(each.spec) and each.arity == 2]
        self._sums = [op for op, each in domains.items() if each.spec.accumulates]
        self._idlers = [op for op, e in domains.items() if e.arity == 1 and (e.spec.moves or e.spec.target)]

    def pair(self, number: int) -> tuple[str, ...]:
        return self._pairs[number % len(self._pairs)]

    def style(self, chance: random.Random) -> Style:
        sorts = [list(self._domains)] * chance.randint(1, 3) + [self.arithmetic] + [self._sums] * chance.randint(0, 1)
        return Style(
            ops=[self._one_of(each, chance) for each in sorts if each] if chance.random() < 0.6 else [],
            partners=chance.sample(PARTNERS, chance.choice([1, 2, len(PARTNERS)])),
            reuses=chance.choice([0, 0.3, 0.6]),
            computes=chance.choice([0, 0, 0.3, 0.8]),
            bakes=chance.choice([0.2, 0.6, 1, 1]),
            idles=chance.choice([0, 0, 0.35]),
        )

    def next_op(self, last: str, style: Style, chance: random.Random) -> str:
        if last and chance.random() < 0.2:
            return chance.choice([last, *self.inverses.get(last, []) * 2])
        is_kept_to = style.ops and chance.random() < 0.9
        return chance.choice(style.ops) if is_kept_to else self._one_of(list(self._domains), chance)

    def layer_around(self, op: str, style: Style, chance: random.Random) -> list[tuple[str, Style]]:
        """A bias, a scale, a pad or an activation is folded into the sum beside it, if their weights are constant."""
        if op not in self._sums or not self.arithmetic or chance.random() < 0.4:
            return []
        folded, partner = chance.choice(self.arithmetic), chance.choice(["scalar", "single", "row", "mixed"])
        ends = [folded if chance.random() < 0.7 else self._one_of(list(self._domains), chance) for _ in range(2)]
        of_layer = replace(style, partners=[partner], reuses=0, computes=0, bakes=1)
        return [(each, of_layer) for each in (ends[0], op, ends[1])]

    def idler(self, chance: random.Random) -> str | None:
        """An op that may change nothing, at its plainest attributes."""
        return self._one_of(self._idlers, chance) if self._idlers else None

    @cached_property
    def inverses(self) -> dict[str, list[str]]:
        """For each elementwise op, those that undo it, given the same further operand. The specs' values show that."""
        start = np.array([[0.3, 0.7]], np.float32)
        plain = [e for e in self._domains.values() if e.spec.signature.is_elementwise and not e.spec.attributes]
        plain = [each for each in plain if each.arity < 3 and FLOAT32.name in each.spec.dtypes]
        changed = {each: done for each in plain if not np.allclose(done := _values(each, start), start)}
        found = {each.spec.op: list[str]() for each in changed}
        for second in changed:
            undone = np.isclose(_values(second, np.concatenate(list(changed.values()))), start).all(axis=1)
            for first in itertools.compress(changed, undone):
                found[first.spec.op] += [second.spec.op] * (first.arity == second.arity)
        return found

    def _weight_of(self, first: str, second: str) -> int:
        is_inverse = second in self.inverses.get(first, ())
        return _OF_ARITHMETIC**2 if is_inverse else self._weights[first] * self._weights[second]

    def _one_of(self, ops: list[str], chance: random.Random) -> str:
        return chance.choices(ops, [self._weights[each] for each in ops])[0]


def _values(domain: Domain, data: Array) -> Array:
    other = np.broadcast_to(np.array([1.5, 2.5], np.float32), data.shape)
    operands = [Operand("tensor", each) for each in (data, other)]
    expectation = domain.reference.expect(domain.spec.call(operands[: domain.arity], {}))
    return exact.convert(expectation.values, FLOAT32) if expectation.has_values else data


def _weight(domain: Domain) -> int:
    """Optimisers know most of arithmetic, conversions and contractions, and then of moves and sums."""
    spec = domain.spec
    if spec.signature.is_elementwise:
        return (
            _OF_ARITHMETIC
            if arithmetic_of(spec) and domain.arity == 2
            else 12
            if spec.target and domain.arity == 1
            else 1
        )
    return 8 if is_contraction(spec) else 3 if spec.moves else 2
