"""Operands on either side of a step inside a spec's expression: a tie of a rounding, a multiple, or a threshold.

Two values of one operand that give a stepped term different results are brought together by halving. That needs no
knowledge of what lies between the operand and the term.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from conformance.generate import edges
from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe
from conformance.model import exact
from conformance.model.dtypes import Array, DType, dtype_of
from conformance.reference.elements import ExpressionError
from conformance.reference.evaluate import Scope
from conformance.reference.frame import Frame
from conformance.reference.plan import Plan
from conformance.spec.expression import Apply, Expression
from conformance.spec.op import Spec

_STARTS = 400
_MOST_TERMS = 6
_ROUNDINGS = ("floor", "ceil", "trunc", "round_even", "//", "fits")
_COMPARISONS = ("<", "<=", ">", ">=")


def crossings(filler: Filler, recipe: Recipe, cell: DType) -> list[Array]:
    """One flat array per operand, or none if the op has no such term."""
    spec, rng = filler.domain.spec.outputs[0], filler.rng
    case = filler.skeleton(recipe, cell)
    plan = filler.domain.reference.plan(case)
    if plan.verdict or plan.compute is not cell or cell.size == 1:
        return []
    frame = replace(Frame.uniform(spec), numbers=case.attributes)
    found: list[list[Array]] = []
    for term in list(dict.fromkeys(_stepped_terms(spec, plan)))[:_MOST_TERMS]:
        for position in (at for at in spec.promoted if spec.names[at] in spec.names_read(term)):
            starts = [edges.moderate(each.dtype, _STARTS, rng) for each in case.operands]
            starts[position][::2] = edges.spread(cell, _STARTS // 2, rng)
            try:
                found += _beside_steps(plan, frame, term, starts, position, edges.moderate(cell, _STARTS, rng))
            except ExpressionError:
                continue  # a term for other dtypes, or an approximate one, which has no exact step
    return [np.concatenate(column) for column in zip(*found, strict=True)]


def _stepped_terms(spec: Spec, plan: Plan) -> Iterator[Expression]:
    """Comparisons of plain operands and numbers are left to the edges."""

    def within(expression: Expression) -> Iterator[Expression]:
        if isinstance(expression, str) and expression in spec.let:
            yield from within(spec.let[expression])
        if not isinstance(expression, Apply):
            return
        function, arguments = expression.function, expression.arguments
        is_compound = any(each in spec.let or _is_computed(each) for each in arguments)
        if function in _ROUNDINGS or (function in _COMPARISONS and is_compound):
            yield expression
        elif function in ("%", "fmod"):
            yield Apply("//", arguments)
        elif function in ("saturate", "convert"):
            yield Apply("fits", arguments)
        elif function in ("min", "max") and is_compound:
            yield Apply("<", arguments)
        for each in arguments:
            yield from within(each)

    for formula in (spec.value, *(rule.when for rule in plan.rules)):
        yield from within(formula)


def _is_computed(expression: Expression) -> bool:
    return isinstance(expression, Apply) and expression.function not in ("negative", "abs")


def _beside_steps(
    plan: Plan, frame: Frame, term: Expression, starts: list[Array], position: int, ends: Array
) -> Iterator[list[Array]]:
    operands, near, far, differs = halved(
        lambda given: Scope(plan, given, frame).evaluate(term), starts, position, ends
    )
    for ordinals in (near, far, near + (near - far), far + (far - near)):
        yield [each[differs] for each in operands(ordinals)]


def halved(
    outcome: Callable[[list[Array]], Array], starts: list[Array], position: int, ends: Array
) -> tuple[Callable[[Array], list[Array]], Array, Array, Array]:
    """Bring one operand's starts and ends together, with the outcome of each kept.

    Gives the operands as a function of that one's ordinals, those of both sides, and where their outcomes differ.
    """
    dtype = dtype_of(ends)

    def operands(ordinals: Array) -> list[Array]:
        return [exact.of_ordinal(ordinals, dtype) if at == position else each for at, each in enumerate(starts)]

    def at(ordinals: Array) -> Array:
        with np.errstate(all="ignore"):
            return np.broadcast_to(outcome(operands(ordinals)), len(ordinals))

    near, far = exact.ordinal(starts[position]), exact.ordinal(ends)
    own = at(near)
    differs = (at(far) != own) & (own == own)
    for _ in range(8 * dtype.size * bool(differs.any())):
        middle = (near & far) + ((near ^ far) >> 1)
        is_near = at(middle) == own
        near, far = np.where(is_near, middle, near), np.where(is_near, far, middle)
    return operands, near, far, differs
