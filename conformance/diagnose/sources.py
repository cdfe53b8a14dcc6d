"""Where the wrong elements of an op that moves data came from, told by operands in which no two elements are alike."""

from typing import NamedTuple

import numpy as np

from conformance.diagnose.instead import Instead, Way
from conformance.generate.places import told_apart, with_spread_indices
from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.model.case import Case
from conformance.model.dtypes import Array, bits_of
from conformance.reference.expectation import RETURN
from conformance.shrink import edits

_LETTERS = "ijklmnpqrstuvwyz"
_LEAST_FOR_A_PATTERN = 2


class _Reads(NamedTuple):
    """For each wrong element, the index in one operand that was read, and the one that should have been."""

    name: str
    shape: tuple[int, ...]
    read: Array  # (elements, axes)
    right: Array | None  # None where the right value is none of the operand's, as in padding


def misread(experiments: Experiments, minimal: Failure) -> Instead | None:
    """A pattern must hold in a roomier call, since in a minimal one many come to the same."""
    domain, case = experiments.domain, minimal.case
    trials = [case]
    if not domain.is_beyond_a_range(case):
        roomier = (edits.with_more_room(experiments.reference, case, least) for least in (1, 2))
        trials = [*(with_spread_indices(experiments.filler, each) for each in roomier if domain.admits(each)), case]
    reads = [_reads(failure) for each in trials if (failure := _told_apart(experiments, each))]
    if not reads or reads[0] is None or reads[-1] is None:
        return None
    pattern = _pattern(reads[0]) if len(reads[0].read) >= _LEAST_FOR_A_PATTERN else ""
    return Instead(Way.MISREAD, pattern or _example(reads[-1]), is_example=not pattern)


def _told_apart(experiments: Experiments, case: Case) -> Failure | None:
    return experiments.failures([told_apart(experiments.domain, case, np.random.default_rng(0))], "value")[0]


def _reads(failure: Failure) -> _Reads | None:
    """None unless every wrong element is one of the same operand's."""
    assert failure.actual is not None and failure.wrong is not None
    spec, wrong = failure.expectation.plan.spec, failure.wrong[0]
    actual, right = failure.actual[0][wrong], failure.expectation.values[0][wrong]
    for name, given in zip(spec.names, failure.case.operands, strict=True):
        if name in spec.selected and given.data.dtype == actual.dtype and given.shape:
            read = _indices_of(actual, given.data[0])
            if read is not None:
                is_defined = failure.expectation.duties()[0] == RETURN
                return _Reads(name, given.shape, read, _indices_of(right, given.data[0]) if is_defined else None)
    return None


def _indices_of(values: Array, data: Array) -> Array | None:
    keys, firsts = np.unique(bits_of(data), return_index=True)
    places = np.minimum(np.searchsorted(keys, bits_of(values)), len(keys) - 1)
    if not data.size or len(keys) < data.size or (keys[places] != bits_of(values)).any():
        return None
    return np.stack(np.unravel_index(firsts[places], data.shape), axis=-1)


def _pattern(reads: _Reads) -> str:
    name, shape, read, right = reads
    last = np.array(shape) - 1
    at_edge = ((read == 0) | (read == last)) & (last > 2)
    if right is None:
        return "the edge is repeated" * bool(at_edge.any(axis=1).all() and len(np.unique(read, axis=0)) < len(read))
    if (at_edge | (read == right)).all() and len(np.unique(read, axis=0)) < len(np.unique(right, axis=0)):
        return "the edge is repeated"
    terms = [_term(read[:, axis], right, axis, shape[axis]) for axis in range(len(shape))]
    plain = ", ".join(_LETTERS[: len(shape)])
    return f"it reads {name}[{', '.join(terms)}] for {name}[{plain}]" if all(terms) else ""


def _term(read: Array, right: Array, axis: int, length: int) -> str:
    """One index that was read, in terms of the right ones. One that ran over an end may be held there, or wrap."""
    own, letter = right[:, axis], _LETTERS[axis]
    if (read == own).all():
        return letter
    if len(np.unique(own)) < _LEAST_FOR_A_PATTERN or length < 3:
        return ""
    for step in sorted(set((read - own).tolist()), key=abs)[:3]:
        if ((read == (own + step) % length) | (read == (own + step).clip(0, length - 1))).all():
            return f"{letter} {'+' if step > 0 else '-'} {abs(step)}"
    forms = {
        **{_LETTERS[other]: right[:, other] for other in range(right.shape[1])},
        f"-1 - {letter}": length - 1 - own,
        "0": own * 0,
        **{f"{letter} mod {1 << bits:,}": own % (1 << bits) for bits in range(2, 25)},
    }
    return next((text for text, values in forms.items() if (values == read).all()), "")


def _example(reads: _Reads) -> str:
    read = f"{reads.name}{reads.read[0].tolist()}"
    wanted = " where it should not" if reads.right is None else f" for {reads.name}{reads.right[0].tolist()}"
    return f"it reads {read}{wanted}{', among others' * (len(reads.read) > 1)}"
