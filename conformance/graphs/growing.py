"""Grow valid graphs from the ops' signatures, with a leaning to what optimisers rewrite."""

import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from conformance.generate import edges
from conformance.generate.attributes import with_defined_attributes
from conformance.generate.dimensions import sized
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe, Slot
from conformance.graphs import inputs
from conformance.graphs.allowed import arithmetic_of, is_contraction
from conformance.graphs.values import Domains, Graph, Value, applied, given, steps_of
from conformance.model import exact
from conformance.model.case import Operand
from conformance.model.dtypes import FLOAT32, DType
from conformance.model.layout import Shape
from conformance.spec.expression import names_in

_ATTEMPTS, _MOST_ELEMENTS = 6, 6000
_DTYPE_WEIGHTS = {"float32": 24, "int32": 4, "float16": 3, "int64": 2}


class Grower:
    def __init__(self, domains: Domains, dtypes: Sequence[DType], seed: int) -> None:
        self.domains, self.dtypes = domains, dtypes
        self._weights = list(map(_weight, domains.values()))
        self._pairs = list(itertools.product(domains, repeat=2))
        random.Random(seed).shuffle(self._pairs)
        self._fillers: dict[str, Filler] = {}

    def graph(self, number: int, shape: Shape, length: int, seed: int) -> Graph | None:
        """Every other graph begins with the next pair of ops, so that each pair comes to stand side by side."""
        chance = random.Random(f"{number} {seed}")
        planned = list(self._pairs[number // 2 % len(self._pairs)]) * (number % 2)
        dtypes = [each for each in self.dtypes if not planned or each in self.domains[planned[0]].dtypes] or self.dtypes
        (dtype,) = chance.choices(dtypes, [_DTYPE_WEIGHTS.get(each.name, 1) for each in dtypes])
        growth = _Growth(self, inputs.tensor(shape, dtype, chance), chance)
        for _ in range(_ATTEMPTS * length):
            if len(growth.made) >= length:
                break
            growth.extend(planned.pop(0) if planned else self._next_op(growth.last, chance))
        outputs = growth.outputs()
        return outputs if len(steps_of(outputs)) > 1 else None

    def _next_op(self, last: Value, chance: random.Random) -> str:
        if last.made and chance.random() < 0.25:
            return chance.choice([last.made.op, *self._inverses.get(last.made.op, ()) * 2])
        return chance.choices(list(self.domains), self._weights)[0]

    @cached_property
    def arithmetic(self) -> list[str]:
        return [op for op, each in self.domains.items() if arithmetic_of(each.spec) and each.arity == 2]

    @cached_property
    def _inverses(self) -> dict[str, list[str]]:
        """For each elementwise op, those that undo it, given the same further operand. The specs' values show that."""
        start, other = np.array([[0.3, 0.7]], np.float32), Operand("tensor", np.array([[1.5, 2.5]], np.float32))
        plain = [e for e in self.domains.values() if e.spec.signature.is_elementwise and not e.spec.attributes]
        plain = [each for each in plain if each.arity < 3 and FLOAT32.name in each.spec.dtypes]

        def value(domain: Domain, data: Any) -> Any:
            expectation = domain.reference.expect(
                domain.spec.call([Operand("tensor", data), other][: domain.arity], {})
            )
            return exact.convert(expectation.values, FLOAT32) if expectation.has_values else data

        changed = {each: done for each in plain if not np.allclose(done := value(each, start), start)}
        return {
            first.spec.op: [e.spec.op for e in changed if e.arity == first.arity and np.allclose(value(e, done), start)]
            for first, done in changed.items()
        }

    def filled(self, domain: Domain, recipe: Recipe, cell: DType) -> Sequence[Operand]:
        """For operands that have a range, or a dtype of their own."""
        filler = self._fillers.setdefault(domain.spec.op, Filler(domain, [5]))
        return filler.random(recipe, cell, inputs.CALLS, plain=True).operands


def _weight(domain: Domain) -> int:
    """Optimisers know most of arithmetic, conversions and contractions, and then of moves and sums."""
    spec = domain.spec
    if spec.signature.is_elementwise:
        return 16 if arithmetic_of(spec) and domain.arity == 2 else 12 if spec.target and domain.arity == 1 else 1
    return 8 if is_contraction(spec) else 3 if spec.moves else 2


class _Growth:
    def __init__(self, grower: Grower, start: Value, chance: random.Random) -> None:
        self._grower, self._chance = grower, chance
        self._pool, self.last = [start], start
        self.made: list[Value] = []  # the first result of each step

    def outputs(self) -> Graph:
        """What no step takes, and now and then an intermediate value."""
        taken = {each for step in steps_of(self.made) for each in step.arguments}
        results = [each for value in self.made if value.made for each in value.made.results]
        return tuple(each for each in results if each not in taken or self._chance.random() < 0.08)

    def extend(self, op: str) -> None:
        domain, chance = self._grower.domains[op], self._chance
        source = self.last if chance.random() < 0.85 else chance.choice(self._pool)
        for _ in range(_ATTEMPTS if source.dtype in domain.claimed else 0):
            position = chance.choice([domain.leader, *domain.spec.promoted])
            if (recipe := self._recipe(domain, source, position)) is None:
                continue
            arguments = list(self._arguments(domain, recipe, source, position))
            results = applied(domain, arguments, self._attributes(domain, recipe, source))
            if results and all(math.prod(each.shape) <= _MOST_ELEMENTS for each in results):
                self._pool += results
                self.made.append(results[0])
                is_dead_end = results[0].dtype.kind == "bool" and source.dtype.kind != "bool" and chance.random() < 0.6
                self.last = source if is_dead_end else results[0]
                return

    def _recipe(self, domain: Domain, source: Value, position: int) -> Recipe | None:
        """With the source's shape at that position."""
        signature, chance, shape = domain.spec.signature, self._chance, source.shape
        turn = chance.randrange(1 << 16)
        if signature.takes_any_shape:
            partners = [shape, shape, (), (), (1,), shape[-1:], tuple(chance.choice([1, size]) for size in shape)]
            slots = tuple(Slot(shape if at == position else chance.choice(partners)) for at in range(domain.arity))
            return Recipe(slots) if chance.random() < 0.15 else with_defined_attributes(domain, Recipe(slots), turn)
        names, given_axis = signature.operands[position].dimensions, dict[str, Any]()
        if len(shape) < len(names):
            return None
        axes = list(range(len(shape) - len(names), len(shape)))
        if signature.axis and names and signature.operands[position].leading:
            given_axis = {signature.axis: (axes := [chance.randrange(len(shape))])[0]}
        sizes = {name: shape[axis] for name, axis in zip(names, axes, strict=True)}
        for name, formula in (each for each in signature.sizes if each[0] in sizes and each[0] not in signature.free):
            # A product such as groups * c comes to the source's length where its other factors are 1.
            sizes = dict.fromkeys(names_in(formula) & set(signature.free), sizes[name]) | sizes
        leading = Slot(tuple(size for axis, size in enumerate(shape) if axis not in axes))
        around = [leading if at == position or chance.random() < 0.5 else Slot() for at in range(domain.arity)]
        recipe = sized(domain, around, sizes, turn, given=given_axis or None)
        return recipe if recipe and recipe.slots[position].shape == shape else None

    def _attributes(self, domain: Domain, recipe: Recipe, source: Value) -> Mapping[str, Any]:
        """A conversion mostly leads back to an earlier dtype, or nowhere."""
        if not (name := domain.spec.target):
            return recipe.attributes
        earlier = [each.dtype for each in self._pool if each.dtype in domain.targets()]
        others = [each for each in domain.targets() if each in self._grower.dtypes]
        return {**recipe.attributes, name: self._chance.choice([*earlier[:1] * 4, source.dtype, *others])}

    def _arguments(self, domain: Domain, recipe: Recipe, source: Value, position: int) -> Iterator[Value]:
        chance, spec = self._chance, domain.spec
        for at, (slot, described) in enumerate(zip(recipe.slots, spec.operands.values(), strict=True)):
            forms, dtype = domain.forms[at], domain.own_dtype(at, source.dtype)
            alike = [each for each in self._pool if each.dtype is dtype and each.shape == slot.shape]
            earlier = source.made.arguments[at:][:1] if source.made and spec.signature.is_elementwise else ()
            if at == position:
                yield source
            elif described.range or described.sorted or (at in domain.independent and dtype.kind != "bool"):
                own = self._grower.filled(domain, domain.fit(recipe) or recipe, source.dtype)[at]
                is_fixed = own.form != "tensor" or ("constant" in forms and chance.random() < 0.6)
                yield inputs.fixed(own.data[0, ...], own.form.replace("tensor", "constant")) if is_fixed else given(own)  # type: ignore[arg-type]
            elif earlier and earlier[0].dtype is dtype and chance.random() < 0.2:
                yield earlier[0]
            elif alike and chance.random() < 0.45:
                yield chance.choice(alike)
            else:
                yield self._fresh(slot.shape if "tensor" in forms else (), dtype, forms)

    def _fresh(self, shape: Shape, dtype: DType, forms: set[str], may_compute: bool = True) -> Value:
        """An input, a constant, or a little arithmetic on those."""
        chance, grower = self._chance, self._grower
        if may_compute and grower.arithmetic and "tensor" in forms and chance.random() < 0.2:
            domain = grower.domains[chance.choice(grower.arithmetic)]
            shapes = chance.sample([shape, ()], 2)
            parts = [self._fresh(shapes[at], dtype, domain.forms[at], may_compute=False) for at in (0, 1)]
            if results := applied(domain, parts, {}):
                return results[0]
        if not shape and "scalar" in forms and ("constant" not in forms or chance.random() < 0.4):
            return inputs.constant((), edges.carrier(dtype), "scalar", chance)
        if chance.random() < 0.6:
            return inputs.constant(shape, dtype, "constant" if "constant" in forms else "tensor", chance)
        return inputs.tensor(shape, dtype, chance)
