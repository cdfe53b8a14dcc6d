"""How far a wrong element is from the right value, and whether that is an error of rounding."""

import numpy as np

from conformance.judge.compare import Failure
from conformance.model import exact
from conformance.model.dtypes import Array, DType


def most_close_ulps(dtype: DType) -> int:
    """Up to here an error is one of rounding: it spoils no more than the last third of the digits."""
    return 1 << dtype.precision // 3


def gross_errors(failure: Failure) -> Array:
    """The wrong elements that no rounding accounts for."""
    assert failure.wrong is not None
    return np.asarray(failure.wrong & (_ulps_off(failure) > most_close_ulps(failure.expectation.dtype)))


def _ulps_off(failure: Failure) -> Array:
    """Infinite where the error is none of rounding: at a NaN, a zero, or an infinity that is no overflow."""
    assert failure.actual is not None
    actual, expected = failure.actual, failure.of_calls(failure.expectation.values)
    is_number = np.full(actual.shape, exact.is_float(actual)) & ~exact.is_infinite(actual)
    for each in (actual, expected):
        is_number &= ~exact.is_nan(each) & (exact.widened(each) != 0)
    if (is_number & exact.is_infinite(expected)).any():
        for given in (each for each in failure.expectation.sources if each is not None):
            is_number &= ~failure.of_calls(exact.is_infinite(given)).reshape(*actual.shape, -1).any(axis=-1)
    return np.where(is_number, exact.ulps_between(actual, expected), np.inf)
