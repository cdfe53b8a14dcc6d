"""Grow valid graphs from the ops' signatures, with a leaning to what optimisers rewrite."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from conformance.generate import edges
from conformance.generate.attributes import with_defined_attributes
from conformance.generate.dimensions import sized
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe, Slot
from conformance.graphs import inputs
from conformance.graphs.allowed import arithmetic_of
from conformance.graphs.leanings import Leanings, Style
from conformance.graphs.values import Domains, Graph, Value, applied, given, steps_of
from conformance.model.case import Operand
from conformance.model.dtypes import DType
from conformance.model.layout import Shape
from conformance.spec.expression import names_in

_ATTEMPTS, _MOST_ELEMENTS = 6, 6000
_DTYPE_WEIGHTS = {"float32": 24, "int32": 4, "float16": 3, "int64": 2}


class Grower:
    def __init__(self, domains: Domains, dtypes: Sequence[DType], seed: int) -> None:
        self.domains, self.dtypes, self.leanings = domains, dtypes, Leanings(domains, seed)

    def graph(self, number: int, shape: Shape, length: int, seed: int) -> Graph | None:
        """Every other graph begins with the next pair of ops, so that each pair comes to stand side by side."""
        chance = random.Random(f"{number} {seed}")
        pair, style = self.leanings.pair(number // 2) * (number % 2), self.leanings.style(chance)
        dtypes = [each for each in self.dtypes if not pair or each in self.domains[pair[0]].dtypes] or self.dtypes
        (dtype,) = chance.choices(dtypes, [_DTYPE_WEIGHTS.get(each.name, 1) for each in dtypes])
        signatures = [(each := self.domains[op]).spec.signature.operands[each.leader] for op in [*pair, *style.ops]]
        rank = max((len(each.dimensions) for each in signatures), default=0)
        shape = (*chance.choices([1, 2, 3], k=max(rank - len(shape), 0)), *shape)
        growth = _Growth(self, inputs.tensor(shape, dtype, chance), style, chance)
        for op in pair:
            growth.extend(op, style)
        for _ in range(_ATTEMPTS * length):
            if len(growth.made) >= length:
                break
            if chance.random() < style.idles:
                growth.idle()
            op = self.leanings.next_op(growth.last.made.op if growth.last.made else "", style, chance)
            for step in (layer := self.leanings.layer_around(op, style, chance)):
                growth.extend(*step)
            if not layer:
                growth.extend(op, style, branches=chance.random() < 0.15)
        outputs = growth.outputs()
        return outputs if len(steps_of(outputs)) > 1 else None


class _Growth:
    def __init__(self, grower: Grower, start: Value, style: Style, chance: random.Random) -> None:
        self._grower, self._style, self._chance = grower, style, chance
        self._pool, self.last = [start], start
        self.made: list[Value] = []  # the first result of each step

    def outputs(self) -> Graph:
        """What no step takes, and now and then an intermediate value."""
        taken = {each for step in steps_of(self.made) for each in step.arguments}
        results = [each for value in self.made if value.made for each in value.made.results]
        return tuple(each for each in results if each not in taken or self._chance.random() < 0.08)

    def idle(self) -> None:
        """Optimisers take such a step out, and may then trip over what is left."""
        if op := self._grower.leanings.idler(self._chance):
            domain = self._grower.domains[op]
            attributes = {domain.spec.target: self.last.dtype} if domain.spec.target else {}
            if (results := applied(domain, [self.last], attributes)) and results[0].shape == self.last.shape:
                self.last = results[0]
                self.made.append(self.last)

    def extend(self, op: str, style: Style, branches: bool = False) -> None:
        """From the last value or, if it branches, from any."""
        domain, chance, self._style = self._grower.domains[op], self._chance, style
        source = chance.choice(self._pool) if branches else self.last
        for _ in range(_ATTEMPTS if source.dtype in domain.claimed else 0):
            position = chance.choice([domain.leader] * 2 + list(domain.spec.promoted))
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
            mixed = tuple(chance.choice([1, size]) for size in shape)
            shapes = {"whole": shape, "scalar": (), "single": (1,), "row": shape[-1:], "mixed": mixed}
            partners = [shapes[each] for each in self._style.partners]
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
        chance, style, spec = self._chance, self._style, domain.spec
        for at, (slot, described) in enumerate(zip(recipe.slots, spec.operands.values(), strict=True)):
            forms, dtype = domain.forms[at], domain.own_dtype(at, source.dtype)
            alike = [each for each in self._pool if each.dtype is dtype and each.shape == slot.shape]
            earlier = source.made.arguments[at:][:1] if source.made and spec.signature.is_elementwise else ()
            if at == position:
                yield source
            elif described.range or described.sorted or (at in domain.independent and dtype.kind != "bool"):
                own = self._filled(domain, domain.fit(recipe) or recipe, source.dtype)[at]
                is_fixed = own.form != "tensor" or ("constant" in forms and chance.random() < style.bakes)
                yield inputs.fixed(own.data[0, ...], own.form.replace("tensor", "constant")) if is_fixed else given(own)  # type: ignore[arg-type]
            elif "tensor" in forms and chance.random() < style.computes:
                yield self._computed(slot.shape, dtype, spec.op) or self._fresh(slot.shape, dtype, forms)
            elif earlier and earlier[0].dtype is dtype and chance.random() < style.reuses / 2:
                yield earlier[0]
            elif alike and chance.random() < style.reuses:
                yield chance.choice(alike)
            else:
                yield self._fresh(slot.shape if "tensor" in forms else (), dtype, forms)

    def _filled(self, domain: Domain, recipe: Recipe, cell: DType) -> Sequence[Operand]:
        """For operands that have a range, or a dtype of their own."""
        blank, rng = Filler(domain, [5]).skeleton(recipe, cell), np.random.default_rng(self._chance.getrandbits(32))
        operands = [Operand(each.form, inputs.positive(each.shape, each.dtype, rng)) for each in blank.operands]
        return domain.within_ranges(blank.with_operands(operands)).operands

    def _computed(self, shape: Shape, dtype: DType, taker: str) -> Value | None:
        """A little arithmetic on inputs and constants. Often it is an inverse for the step that takes it, as 1 / z."""
        chance, leanings = self._chance, self._grower.leanings
        inverses = [each for each in leanings.inverses.get(taker, ()) if each in leanings.arithmetic]
        is_inverse = bool(inverses) and chance.random() < 0.5
        if not leanings.arithmetic:
            return None
        domain = self._grower.domains[chance.choice(inverses if is_inverse else leanings.arithmetic)]
        shapes = [(), shape] if is_inverse else chance.sample([shape, ()], 2)
        parts = [self._fresh(shapes[at], dtype, domain.forms[at]) for at in (0, 1)]
        if is_inverse and (blank := parts[0].blank):
            form = "constant" if blank.form == "tensor" and "constant" in domain.forms[0] else blank.form
            parts[0] = inputs.fixed(np.array(arithmetic_of(domain.spec) in "*/", blank.dtype.numpy), form)
        return next(iter(applied(domain, parts, {})), None)

    def _fresh(self, shape: Shape, dtype: DType, forms: set[str]) -> Value:
        """An input, or a constant."""
        chance = self._chance
        if not shape and "scalar" in forms and ("constant" not in forms or chance.random() < 0.4):
            return inputs.constant((), edges.carrier(dtype), "scalar", chance)
        if chance.random() < self._style.bakes:
            return inputs.constant(shape, dtype, "constant" if "constant" in forms else "tensor", chance)
        return inputs.tensor(shape, dtype, chance)
