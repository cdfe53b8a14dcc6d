"""Models: needs that say, element by element, which wrong results a fault accounts for."""

import numpy as np

from conformance.diagnose.conditions import Condition
from conformance.diagnose.predict import Prediction, predict
from conformance.judge.compare import Failure
from conformance.judge.error import gross_errors
from conformance.model import exact
from conformance.model.dtypes import Array

_MANY_MATCHES = 30


def unexplained(model: Condition, failure: Failure) -> Array:
    """The wrong elements that a model does not account for."""
    assert failure.wrong is not None
    if model.kind == "inexact":
        return gross_errors(failure)
    if model.kind == "within":
        return np.asarray(failure.wrong & ~failure.expectation.governed_by(model.arguments[0])[failure.calls])
    predicted = predict(model, failure.expectation)
    if predicted is None:
        return failure.wrong
    return np.asarray(failure.wrong & ~(predicted.is_silent[failure.calls] | _matched(model, predicted, failure)))


def fits(model: Condition, many: Failure, minimal: Failure) -> bool:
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


def _matched(model: Condition, predicted: Prediction, failure: Failure) -> Array:
    actual = failure.actual
    assert actual is not None
    matched = np.zeros(actual.shape, bool)
    for values in predicted.candidates:
        matched |= exact.same_value(values[failure.calls], actual)
        if model.kind != "option":  # which may be about the sign of a zero
            matched |= (exact.widened(values[failure.calls]) == 0) & (exact.widened(actual) == 0)
    return matched
