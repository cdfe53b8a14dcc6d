"""How much each profile does. Budgets are counts, not seconds, so a seed fixes the cases."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    whole_grid: bool  # or only its core
    sketches: int  # drawn by Hypothesis; each is used in every dtype
    fills: int  # calls per sketch and dtype
    tensors: int  # per dtype, with every element drawn by Hypothesis
    sweeps: bool = False


PROFILES = {
    "quick": Profile(whole_grid=False, sketches=0, fills=0, tensors=0),
    "default": Profile(whole_grid=True, sketches=80, fills=10, tensors=2),
    "deep": Profile(whole_grid=True, sketches=1200, fills=64, tensors=20),
    "exhaustive": Profile(whole_grid=True, sketches=80, fills=10, tensors=2, sweeps=True),
}
