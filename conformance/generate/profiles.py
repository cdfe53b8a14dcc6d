"""How much each profile does. Budgets are counts, not seconds, so a seed fixes the cases."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Draws:
    """What Hypothesis draws."""

    sketches: int
    compiled_sketches: int  # in their place, where each costs a compilation
    fills: int  # calls per sketch and dtype
    tensors: int  # per dtype, with every element drawn


@dataclass(frozen=True)
class Profile:
    whole_grid: bool  # or only its core
    draws: Draws | None = None  # beyond those of every profile
    sweeps: bool = False
    rounds: int = 2  # how often a model's symbolic sizes are drawn


CORE_DRAWS = Draws(sketches=40, compiled_sketches=4, fills=3, tensors=0)
_DEFAULT_DRAWS = Draws(sketches=130, compiled_sketches=20, fills=10, tensors=2)
PROFILES = {
    "quick": Profile(whole_grid=False, rounds=1),
    "default": Profile(whole_grid=True, draws=_DEFAULT_DRAWS),
    "deep": Profile(whole_grid=True, draws=Draws(sketches=1200, compiled_sketches=300, fills=64, tensors=20), rounds=8),
    "exhaustive": Profile(whole_grid=True, draws=_DEFAULT_DRAWS, sweeps=True),
}
