"""What the usual checks make of a kernel: random normal inputs, and a tolerance around the true value."""

from collections.abc import Iterator

import numpy as np

from conformance.generate.dimensions import sized, typical_recipes
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.recipe import Recipe, Slot, uniform
from conformance.judge.calls import CallLost, judged_calls
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import FLOAT64, Array, DType
from conformance.names import FLOATS
from conformance.reference.expectation import RETURN
from conformance.runner.running import RunningBackend

_ELEMENTS = 1 << 16
_LENGTHS = (7, 64, 129, 1024)
# Per dtype: rtol and atol. The first are the defaults of torch.testing.assert_close.
PEERS = {
    "assert_close": dict(zip(FLOATS, [(1e-3, 1e-5), (1.6e-2, 1e-5), (1.3e-6, 1e-5), (1e-7, 1e-7)], strict=True)),
    "allclose(1e-2)": dict.fromkeys(FLOATS, (1e-2, 1e-2)),
}


def accepts(peer: str, dtype: str, actual: Array, right: Array) -> bool:
    wide = (exact.convert(each, FLOAT64) for each in (actual, right))
    return bool(np.allclose(next(wide), next(wide), *PEERS[peer][dtype], equal_nan=True))


def rejections(running: RunningBackend, op: str) -> dict[str, bool]:
    """Whether each peer rejects the kernel in any dtype. Empty for an op on which nothing is left to a tolerance."""
    domain = running.domain(op, FLOATS)
    if not (domain.spec.accuracy or domain.spec.accumulates):
        return {}
    rejects = dict.fromkeys(PEERS, False)
    for case in (each for dtype in domain.dtypes for each in _normal_cases(domain, dtype)):
        try:
            actual = judged_calls(running.main, domain.reference, [case])[0].outcome.runs[0].values
        except CallLost:
            actual = None
        right, dtype = domain.reference.expect(case).values, domain.reference.cell(case)
        for peer in PEERS:
            rejects[peer] |= actual is None or not accepts(peer, dtype.name, actual, right)
    running.tidy()
    return rejects


def _normal_cases(domain: Domain, dtype: DType) -> Iterator[Case]:
    """In the shapes that people test: those of models, and some round and ragged lengths."""
    signature, filler = domain.spec.signature, Filler(domain, [0])
    recipes: list[Recipe | None] = [uniform(domain.arity, (_ELEMENTS,))]
    if not signature.takes_any_shape:
        recipes = [
            sized(domain, (Slot((4,)),) * domain.arity, {name: n}, n) for name in signature.free for n in _LENGTHS
        ]
        recipes += [*typical_recipes(domain, core=True)]
    elif not signature.is_elementwise:
        recipes = [domain.fit(uniform(1, (4, n), **{signature.axis: -1})) for n in _LENGTHS]
    for recipe in filter(None, recipes):
        case = filler.random(recipe, dtype, 1, plain=True)
        for position in domain.spec.promoted:
            given = case.operands[position]
            case = case.with_operand(
                position, given.holding(exact.convert(filler.rng.standard_normal(given.data.shape), dtype))
            )
        if domain.reference.expect(case := domain.within_claimed_values(case)).duties()[0] == RETURN:
            yield case
