"""Models: needs that say, element by element, which wrong results a fault accounts for."""

import numpy as np

from conformance.judge.compare import Failure
from conformance.judge.needs import Need
from conformance.judge.predict import Prediction, predict
from conformance.model import exact
from conformance.model.dtypes import Array, DType

_MANY_MATCHES = 30


def most_close_ulps(dtype: DType) -> int:
    """Up to here an error is one of rounding: it spoils no more than the last third of the digits."""
    return 1 << dtype.precision // 3


def unexplained(model: Need, failure: Failure) -> Array:
    """The wrong elements that a model does not account for."""
    assert failure.wrong is not None
    if model.kind == "inexact":
        return np.asarray(failure.wrong & (_ulps_off(failure) > most_close_ulps(failure.expectation.dtype)))
    if model.kind == "within":
        return np.asarray(failure.wrong & ~failure.expectation.governed_by(model.arguments[0])[failure.calls])
    predicted = predict(model, failure.expectation)
    if predicted is None:
        return failure.wrong
    return np.asarray(failure.wrong & ~(predicted.is_silent[failure.calls] | _matched(model, predicted, failure)))


def fits(model: Need, many: Failure, minimal: Failure) -> bool:
    """It must account for what went wrong, foretell a good part of it, and be right where the backend was.

    The odd element that it leaves is another fault's, and is looked into by itself when the run meets it.
    """
    assert many.wrong is not None and minimal.wrong is not None
    if (own := predict(model, minimal.expectation)) is None:
        return False
    unmatched = minimal.wrong & ~_matched(model, own, minimal)
    if (unmatched & ~own.is_silent[minimal.calls]).any():
        return False
    # A model that merely allows the minimal case's result, among right ones, does not say why it came.
    if model.kind != "option" and not (_mistaken(own, minimal) | own.is_silent).any():
        return False
    if (predicted := predict(model, many.expectation)) is None:
        return False
    matched = _matched(model, predicted, many) & many.wrong
    # Where it has no answer for the minimal case itself, a few lucky matches are not enough.
    if unmatched.any() and np.count_nonzero(matched) < _MANY_MATCHES:
        return False
    if 50 * np.count_nonzero(many.wrong & ~(matched | predicted.is_silent[many.calls])) > np.count_nonzero(matched):
        return False
    mistaken = _mistaken(predicted, many)
    mistaken[many.calls] = False
    return bool(4 * np.count_nonzero(matched) > np.count_nonzero(many.wrong) and not mistaken.any())


def _mistaken(predicted: Prediction, failure: Failure) -> Array:
    """The elements, of all the case's calls, that must go wrong if the model holds."""
    mistaken = ~predicted.is_silent
    for values in predicted.candidates:
        wrong = failure.expectation.wrong(np.array(values))
        mistaken &= False if wrong is None else wrong
    return mistaken


def _matched(model: Need, predicted: Prediction, failure: Failure) -> Array:
    actual = failure.actual
    assert actual is not None
    matched = np.zeros(actual.shape, bool)
    for values in predicted.candidates:
        matched |= exact.same_value(values[failure.calls], actual)
        if model.kind != "option":  # which may be about the sign of a zero
            matched |= (exact.widened(values[failure.calls]) == 0) & (exact.widened(actual) == 0)
    return matched


def _ulps_off(failure: Failure) -> Array:
    """Infinite where the error is none of rounding: at a NaN, a zero, or an infinity that is no overflow."""
    assert failure.actual is not None
    actual, expected = failure.actual, failure.of_calls(failure.expectation.values)
    is_number = np.full(actual.shape, exact.is_float(actual)) & ~exact.is_infinite(actual)
    for each in (actual, expected):
        is_number &= ~exact.is_nan(each) & (exact.widened(each) != 0)
    if (is_number & exact.is_infinite(expected)).any():
        for given in (each for each in failure.expectation.operands if each is not None):
            is_number &= ~failure.of_calls(exact.is_infinite(given)).reshape(*actual.shape, -1).any(axis=-1)
    return np.where(is_number, exact.ulps_between(actual, expected), np.inf)
