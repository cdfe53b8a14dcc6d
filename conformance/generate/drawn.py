"""What Hypothesis draws. A draw costs a millisecond, so most are recipes that serve every op, dtype and backend."""

from dataclasses import dataclass
from functools import lru_cache

import hypothesis
import numpy as np
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from conformance import limits
from conformance.generate.local_constants import without_local_constants
from conformance.generate.recipe import Slot
from conformance.model.case import Form
from conformance.model.dtypes import Array, DType
from conformance.model.layout import CONTIGUOUS, Layout, Shape

_MOST_ELEMENTS = 3000
_FORMS: tuple[Form, ...] = (*("tensor",) * 9, "scalar", "scalar", "omitted", "constant", "host")


@dataclass(frozen=True, slots=True)
class Sketch:
    """More slots than most ops need, and numbers from which an op picks what depends on it."""

    slots: tuple[Slot, ...]
    mixes: int  # above 0: which operand has another dtype, and which dtype
    turn: int  # which attributes, and which pool of values


@st.composite
def _wholes(draw: st.DrawFn) -> Shape:
    sides = draw(st.sampled_from([st.integers(1, 4), st.integers(0, 3), st.integers(2, 9)]))
    shape = draw(st.lists(sides, max_size=8))
    if draw(st.booleans()) and shape:
        shape[draw(st.integers(0, len(shape) - 1))] = draw(st.integers(1, 300))
    while np.prod(shape, initial=1, where=np.array(shape) > 0) > _MOST_ELEMENTS:
        longest = max(
            range(len(shape)), key=lambda axis: (shape[axis] < 10, shape[axis]) if shape[axis] > 2 else (False, 0)
        )
        shape[longest] = (shape[longest] + 1) // 2
    return tuple(shape)


@st.composite
def _slots(draw: st.DrawFn, whole: Shape) -> Slot:
    # One draw decides what is common, since draws are what takes the time.
    choice = draw(st.integers(0, 9 * len(_FORMS) - 1))
    form, broadcasts, is_strided = _FORMS[choice // 9], choice % 3 == 2, choice // 3 % 3 == 2
    if form in ("scalar", "omitted", "constant"):
        return Slot(form=form)
    shape = whole
    if broadcasts:
        ones = draw(st.integers(0, 2 ** len(whole) - 1))
        shape = tuple(1 if ones >> axis & 1 else size for axis, size in enumerate(whole))
        shape = shape[draw(st.integers(0, len(whole))) :] if ones & 1 else shape
    if not is_strided:
        return Slot(shape, form)
    steps = [1] * len(shape)
    for _ in range(min(len(shape), 2)):
        steps[draw(st.integers(0, len(shape) - 1))] = draw(st.sampled_from([1, -1, 2, 0, 3, -2]))
    order = draw(st.permutations(range(len(shape)))) if draw(st.booleans()) else ()
    layout = Layout(tuple(order), tuple(steps), draw(st.sampled_from([0, 0, 1, 3, 7]))).normalised(shape)
    return Slot(shape, form, CONTIGUOUS if layout == CONTIGUOUS else layout)


@st.composite
def sketches(draw: st.DrawFn, arity: int = limits.OPERANDS) -> Sketch:
    whole = draw(_wholes())
    slots = tuple(draw(_slots(whole)) for _ in range(arity))
    number = draw(st.integers(0, 2**20 - 1))
    return Sketch(slots, number >> 10 if number % 5 == 4 else 0, number & 1023)


def elements(dtype: DType, shape: Shape | st.SearchStrategy[Shape]) -> st.SearchStrategy[Array]:
    """Tensors whose every element Hypothesis chooses. It does not know bfloat16, so that is drawn as bits."""
    if dtype.numpy.kind in "biuf":
        return arrays.arrays(dtype.numpy, shape)
    return arrays.arrays(dtype.bits, shape).map(lambda bits: bits.view(dtype.numpy))


@lru_cache(maxsize=16)
def drawn_sketches(seed: int, count: int, arity: int) -> list[Sketch]:
    return _examples(sketches(arity), seed, count)


@lru_cache(maxsize=64)
def drawn_elements(seed: int, count: int, dtype: DType) -> list[Array]:
    return _examples(elements(dtype, (limits.OPERANDS, 5)), seed, count + 1)[1:]


def _examples[Drawn](strategy: st.SearchStrategy[Drawn], seed: int, count: int) -> list[Drawn]:
    drawn: list[Drawn] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(example: Drawn) -> None:
        drawn.append(example)

    with without_local_constants():
        collect()
    return drawn
