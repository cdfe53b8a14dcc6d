"""Notice that a backend compiles, or is slow, though its manifest does not say so."""

import time
from collections.abc import Iterator
from itertools import repeat

from conformance.backend.manifest import Cost
from conformance.generate.domain import Domain
from conformance.generate.fill import Filler
from conformance.generate.sources import grid_recipes
from conformance.model.case import Case
from conformance.workers.worker import Worker

# In seconds, for a few elements. Each is far above what a busy machine adds, since the cases depend on them.
SLOW_CALL, _COMPILATION, _LONG_COMPILATION = 0.003, 0.01, 0.3
_LEAST_TRIALS, _TRIAL_SECONDS, _SMALL = 4, 0.4, 200


def measured(worker: Worker, domain: Domain, warm: Case, patience: float, takes_graphs: bool) -> Cost | None:
    """The quickest of many calls counts, since a busy machine holds up most of them. `warm` has been made once."""

    def quickest(cases: Iterator[Case], enough: float) -> float:
        times = []
        for case in cases:
            started = time.monotonic()
            worker.run([case], patience)
            times.append(time.monotonic() - started)
            if times[-1] < enough or (len(times) >= _LEAST_TRIALS and sum(times) > _TRIAL_SECONDS):
                break
        return min(times, default=0)

    again = quickest(repeat(warm), SLOW_CALL)
    anew = quickest(_other_shapes(domain, warm), max(_COMPILATION, 4 * again))
    if anew >= max(_COMPILATION, 4 * again):
        return Cost(slow_calls=True, compiles=("shape", "constant"), packs=takes_graphs and anew > _LONG_COMPILATION)
    return Cost(slow_calls=True, interpreted=True) if again >= SLOW_CALL else None


def _other_shapes(domain: Domain, warm: Case) -> Iterator[Case]:
    filler, seen = Filler(domain, [0]), {warm.operands[domain.leader].shape}
    for recipe in grid_recipes(domain, core=True):
        case = filler.random(recipe, domain.reference.cell(warm), 1, plain=True)
        leader = case.operands[domain.leader]
        if leader.shape not in seen and 1 < leader.size <= case.weight < _SMALL:
            seen.add(leader.shape)
            yield case


def in_words(cost: Cost) -> str:
    if cost.compiles:
        done = "compiles each shape, so it got few shapes with many values" + ", compiled together" * cost.packs
    else:
        done = "takes milliseconds for a small call, so it got about a tenth as many calls"
    return f"{done}. To decide that yourself, set `cost` in its manifest"
