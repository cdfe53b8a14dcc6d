"""Two planted faults in one backend. Where the second is wrong its answer stands, and elsewhere the first's."""

import functools
import importlib
from pathlib import Path

import numpy as np
import sound
from sound import *  # noqa: F403  (an op that neither fault is in)


def outcome(function, operands, attributes):
    try:
        return function(*operands, **attributes)
    except Exception as error:
        return error


def differences(result, right):
    """Element by element, or for the whole call."""
    if isinstance(result, Exception) or isinstance(right, Exception):
        return np.array(isinstance(result, Exception) != isinstance(right, Exception))
    if (result.dtype, result.shape) != (right.dtype, right.shape):
        return np.array(True)
    return np.asarray((result != right) & ((result == result) | (right == right)))


def combined(first, second, right):
    of_first, of_second = differences(first, right), differences(second, right)
    if not of_second.any():
        # Where both are right, each has its share of the calls, since it may yet spoil the array that it returned.
        return first if of_first.any() or np.size(first) % 2 else second
    return np.where(of_second, second, first) if of_first.ndim and of_second.ndim else second


@functools.cache
def mark(folder, name):
    Path(folder, name).touch()


def both(function, forms, first, second, marks):
    op = next(name for name, each in vars(sound).items() if each is function)
    faults = [getattr(importlib.import_module(name), op, function) for name in (first, second)]

    def call(*operands, **attributes):
        right = outcome(lambda *each, **named: np.array(function(*each, **named)), operands, attributes)
        outcomes = [outcome(each, operands, attributes) for each in faults]
        result = combined(*outcomes, right)
        if marks and differences(outcomes[1], right).any():
            # The selftest must know if the second fault never changed an answer, and so made nothing worse.
            mark(marks, "changed" if differences(result, outcomes[0]).any() else "covered")
        if isinstance(result, Exception):
            raise result
        return result

    return call
