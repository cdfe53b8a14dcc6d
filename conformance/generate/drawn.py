"""What Hypothesis draws. A draw costs a millisecond, so most are recipes that serve every op, dtype and backend."""

from dataclasses import dataclass, replace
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

_MOST_ELEMENTS, _MOST_AXES = 3000, 8
# Unlike `integers` and `lists`, `sampled_from` does not lean to the simplest, which the grid has already.
_AXES, _ORDERS = st.sampled_from(range(_MOST_AXES)), st.permutations(range(_MOST_AXES))
_STEPS, _OFFSETS = st.sampled_from([1, -1, 2, 0, 3, -2]), st.sampled_from([0, 0, 1, 3, 7])
_RANKS = st.sampled_from([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 0])
_SIDES = st.sampled_from(
    [st.sampled_from(each) for each in (range(1, 5), range(2, 10), range(1, 10), [0, *range(1, 4), 2, 3])]
)
_LONG_SIDES = st.sampled_from(range(1, 301))
_SKETCHES_PER_EXAMPLE = 5
_FORMS: tuple[Form, ...] = (*("tensor",) * 9, "scalar", "scalar", "omitted", "constant", "host")


@dataclass(frozen=True, slots=True)
class _Role:
    """How an operand stands to the shape of a call, whatever that is."""

    form: Form = "tensor"
    ones: int = 0  # a bit for each axis that it is broadcast along, from the last
    dropped: int = 0  # leading axes that it lacks
    steps: tuple[tuple[int, int], ...] = ()  # an axis, and its step
    order: tuple[int, ...] = ()
    offset: int = 0

    def slot(self, whole: Shape) -> Slot:
        if self.form in ("scalar", "omitted", "constant"):
            return Slot(form=self.form)
        shape = tuple(1 if self.ones >> len(whole) - 1 - axis & 1 else size for axis, size in enumerate(whole))
        shape = shape[self.dropped % (len(shape) + 1) :]
        given = {axis % len(shape): step for axis, step in self.steps if shape}
        steps = tuple(given.get(axis, 1) for axis in range(len(shape)))
        layout = Layout(tuple(axis for axis in self.order if axis < len(shape)), steps, self.offset).normalised(shape)
        return Slot(shape, self.form, CONTIGUOUS if layout == CONTIGUOUS else layout)


@dataclass(frozen=True, slots=True)
class Sketch:
    """A shape, its operands' roles, and numbers from which an op picks what depends on it.

    Any sketch's roles go with any other's shape, so a few draws give many structures.
    """

    whole: Shape
    roles: tuple[_Role, ...]
    mixes: int  # above 0: which operand has another dtype, and which dtype
    turn: int  # which attributes, and which pool of values

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(role.slot(self.whole) for role in self.roles)


@st.composite
def _wholes(draw: st.DrawFn) -> Shape:
    sides = draw(_SIDES)
    shape = [draw(sides) for _ in range(draw(_RANKS))]
    if draw(st.booleans()) and shape:
        shape[draw(_AXES) % len(shape)] = draw(_LONG_SIDES)
    while np.prod(shape, initial=1, where=np.array(shape) > 0) > _MOST_ELEMENTS:
        longest = max(
            range(len(shape)), key=lambda axis: (shape[axis] < 10, shape[axis]) if shape[axis] > 2 else (False, 0)
        )
        shape[longest] = (shape[longest] + 1) // 2
    return tuple(shape)


@st.composite
def _roles(draw: st.DrawFn) -> _Role:
    # One draw decides what is common, since draws are what takes the time.
    choice = draw(st.sampled_from(range(4 * len(_FORMS))))
    role, broadcasts, is_strided = _Role(_FORMS[choice // 4]), choice & 1, choice & 2
    if broadcasts:
        ones = draw(st.sampled_from(range(2 << _MOST_AXES)))
        role = replace(role, ones=ones >> 1, dropped=draw(_AXES) if ones & 1 else 0)
    if is_strided:
        steps = tuple((draw(_AXES), draw(_STEPS)) for _ in range(2))
        order = tuple(draw(_ORDERS)) if draw(st.booleans()) else ()
        role = replace(role, steps=steps, order=order, offset=draw(_OFFSETS))
    return role


_WHOLES, _ROLES = _wholes(), _roles()


@st.composite
def sketches(draw: st.DrawFn, arity: int = limits.OPERANDS) -> Sketch:
    whole, roles = draw(_WHOLES), tuple(draw(_ROLES) for _ in range(arity))
    number = draw(st.integers(0, 2**20 - 1))
    return Sketch(whole, roles, number >> 10 if number % 5 == 4 else 0, number & 1023)


def elements(dtype: DType, shape: Shape | st.SearchStrategy[Shape]) -> st.SearchStrategy[Array]:
    """Tensors whose every element Hypothesis chooses. A dtype that NumPy itself lacks is drawn as bits."""
    if hasattr(np, dtype.name):
        return arrays.arrays(dtype.numpy, shape)
    return arrays.arrays(dtype.bits, shape).map(lambda bits: bits.view(dtype.numpy))


@lru_cache(maxsize=16)
def drawn_sketches(seed: int, count: int, arity: int) -> list[Sketch]:
    """Hypothesis repeats parts of its examples, and begins with the simplest, so more are drawn than are wanted."""
    examples = _examples(
        st.tuples(*[sketches(arity)] * _SKETCHES_PER_EXAMPLE), seed, count * 3 // _SKETCHES_PER_EXAMPLE + 4
    )
    return list(dict.fromkeys(sketch for example in examples[::-1] for sketch in example))[:count]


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


def drawn_graphs(seed: int, count: int) -> list[tuple[Shape, int, int]]:
    """For each graph: its first operand's shape, its number of steps, and a seed for the choices of each step."""
    sides = st.sampled_from([1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 16, 17, 35])
    shapes = st.sampled_from([1, 2, 2, 2, 3, 3, 4, 4]).flatmap(lambda rank: st.tuples(*[sides] * rank))
    sketch = st.tuples(
        shapes.filter(lambda shape: np.prod(shape) <= 1200), st.sampled_from(range(2, 13)), st.integers(0, 2**30)
    )
    examples = _examples(st.tuples(*[sketch] * _SKETCHES_PER_EXAMPLE), seed, count // _SKETCHES_PER_EXAMPLE + 2)
    return [each for example in examples[::-1] for each in example][:count]
