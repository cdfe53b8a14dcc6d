"""What a namespace says it has, how much of that survives the trip from NumPy and back, and what its calls cost."""

import time

import numpy as np
from calling import computed

DTYPES = ["bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64", "float32", "float64"]
LAYOUTS = {
    "transposed": lambda grid: grid.T,
    "stepped": lambda grid: grid[:, ::2],
    "reversed": lambda grid: grid[:, ::-1],
    "repeated": lambda grid: np.lib.stride_tricks.as_strided(grid, strides=(0, grid.itemsize)),
    "offset": lambda grid: grid[1:, :].reshape(-1)[1:],
}
HIGHEST_RANK = 8
# Odd, and longer than a vector loop's body, so that a conversion's body and its tail both run.
LENGTH = 259
# A library that compiles is a hundred times slower on a new shape, so no machine's speed or load comes near this.
COMPILING_RATIO, COMPILING_SECONDS = 10, 0.003


class Survey:
    def __init__(self, xp):
        self.xp = xp
        self.left_out = {}  # what is not claimed, and why
        info = xp.__array_namespace_info__() if hasattr(xp, "__array_namespace_info__") else None
        self.most_axes = (info and info.capabilities().get("max dimensions")) or HIGHEST_RANK
        listed = info.dtypes(kind=None) if info else [name for name in DTYPES if hasattr(xp, name)]
        self.dtypes = [name for name in DTYPES if name in listed and self.survives(name, [hard_values(name)])]

    def structure(self):
        """Claims of layouts, ranks and lengths. Each must survive in every dtype."""
        grids = [np.resize(hard_values(name), (4, 6)) for name in self.dtypes]
        elements = [grid[0, :1] for grid in grids]
        highest = 1
        for rank in range(2, min(self.most_axes, HIGHEST_RANK) + 1):
            if not self.survives(f"rank {rank} and above", [each.reshape((1,) * rank) for each in elements]):
                break
            highest = rank
        # A 0-d array may travel as a Python number, which loses other values than a buffer does.
        singles = [grid.reshape(-1)[at, ...] for grid in grids for at in range(3)]
        return {
            "layouts": [kind for kind, view in LAYOUTS.items() if self.survives(f"{kind} layout", map(view, grids))],
            "min_rank": 0 if self.survives("rank 0", singles) else 1,
            "max_rank": highest,
            "min_length": 0 if self.survives("empty arrays", [each[:0] for each in elements]) else 1,
        }

    def cost(self):
        """Whether a new shape is compiled, by the CPU time of a first and a second call."""
        if not hasattr(self.xp, "equal"):
            return {"slow_start": True, "slow_calls": True}
        first, second = np.min([[self.seconds(length), self.seconds(length)] for length in (5, 6, 7)], axis=0)
        compiles = first > max(COMPILING_RATIO * second, COMPILING_SECONDS)
        return {"slow_start": True, "slow_calls": True, "compiles": ["shape"] if compiles else []}

    def flags(self):
        return {f"not claimed: {what}": why for what, why in self.left_out.items()}

    def survives(self, what, arrays):
        why = next(filter(None, map(self.loss, arrays)), "")
        if why:
            self.left_out[what] = why
        return not why

    def loss(self, values):
        try:
            back = computed(self.xp, self.xp.asarray(values))
        except Exception as error:
            return f"the hand-over raises {type(error).__name__}: {error}"[:200]
        if (back.dtype, back.shape) != (values.dtype, values.shape):
            return f"{values.dtype} of shape {values.shape} comes back as {back.dtype} of shape {back.shape}"
        for given, got in zip(values.flat, back.flat):
            # The standard lets a library flush subnormals.
            is_flushed = got == 0 and values.dtype.kind == "f" and 0 < abs(given) < np.finfo(values.dtype).tiny
            if given.tobytes() != got.tobytes() and not (given != given and got != got) and not is_flushed:
                return f"{given} comes back as {got}"
        return ""

    def seconds(self, length):
        array = self.xp.asarray(np.ones(length, self.dtypes[-1]))
        start = time.process_time()
        computed(self.xp, self.xp.equal(array, array))
        return time.process_time() - start


def hard_values(name):
    if name == "bool":
        values = [True, False, False, True, True]
    elif name.startswith("float"):
        info = np.finfo(name)
        tiniest = np.nextafter(np.zeros((), name), np.ones((), name))
        values = [1 / 3, -0.0, tiniest, 0.0, info.max, info.min, info.tiny, np.inf, -np.inf, np.nan, 1]
    else:
        info = np.iinfo(name)
        values = [info.max, info.max - 1, info.min + 1, info.min, 0, 1, 2]
    return np.resize(np.array(values, name), LENGTH)
