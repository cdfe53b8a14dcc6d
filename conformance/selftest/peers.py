"""What the usual checks make of a kernel: random normal inputs, and a tolerance around the true value."""

import numpy as np

from conformance.judge.calls import CallLost, judged_calls
from conformance.model import exact
from conformance.model.case import Operand
from conformance.model.dtypes import FLOAT64, Array
from conformance.names import FLOATS
from conformance.runner.running import RunningBackend

_ELEMENTS = 1 << 16
# Per dtype: rtol and atol. The first are the defaults of torch.testing.assert_close.
PEERS = {
    "assert_close": dict(zip(FLOATS, [(1e-3, 1e-5), (1.6e-2, 1e-5), (1.3e-6, 1e-5), (1e-7, 1e-7)], strict=True)),
    "allclose(1e-2)": dict.fromkeys(FLOATS, (1e-2, 1e-2)),
}


def accepts(peer: str, dtype: str, actual: Array, right: Array) -> bool:
    wide = (exact.convert(each, FLOAT64) for each in (actual, right))
    return bool(np.allclose(next(wide), next(wide), *PEERS[peer][dtype], equal_nan=True))


def rejections(running: RunningBackend, op: str) -> dict[str, bool]:
    """Whether each peer rejects the kernel in any dtype. Empty for an op that states no accuracy."""
    domain, rng = running.domain(op, FLOATS), np.random.default_rng(0)
    if not domain.spec.accuracy:
        return {}
    rejects = dict.fromkeys(PEERS, False)
    for dtype in domain.dtypes:
        operands = [Operand("tensor", exact.convert(rng.standard_normal((1, _ELEMENTS)), dtype)) for _ in domain.forms]
        case = domain.within_claimed_values(domain.spec.call(operands, {}))
        try:
            actual = judged_calls(running.main, domain.reference, [case])[0].outcome.runs[0].values
        except CallLost:
            actual = None
        right = domain.reference.expect(case).values
        for peer in PEERS:
            rejects[peer] |= actual is None or not accepts(peer, dtype.name, actual, right)
    running.tidy()
    return rejects
