"""Models: conditions that say, element by element, which wrong results a fault accounts for."""

from collections.abc import Collection, Sequence
from typing import Self

import numpy as np

from conformance.diagnose import predict
from conformance.diagnose.conditions.base import Condition, Phrase, with_
from conformance.diagnose.conditions.calls import RULE_PHRASE
from conformance.diagnose.predict import Prediction
from conformance.judge.compare import Failure
from conformance.judge.error import gross_errors
from conformance.model import exact
from conformance.model.dtypes import BY_NAME, Array, DType
from conformance.reference import working_precision
from conformance.reference.elements import ExpressionError
from conformance.reference.expectation import Expectation

_MANY_MATCHES = 30


class Model(Condition):
    def unexplained(self, failure: Failure) -> Array:
        """The wrong elements that it does not account for."""
        raise NotImplementedError


class Inexact(Model):
    KINDS, ARGUMENTS = {"inexact": Phrase()}, 0

    def unexplained(self, failure: Failure) -> Array:
        return gross_errors(failure)


class WithinRule(Model):
    KINDS = {"within": RULE_PHRASE}

    def unexplained(self, failure: Failure) -> Array:
        assert failure.wrong is not None
        return np.asarray(failure.wrong & ~failure.expectation.governed_by(self.arguments[0])[failure.calls])


class Predictive(Model):
    """It gives the wrong answer itself."""

    def predict(self, expectation: Expectation) -> Prediction | None:
        """None if it says nothing of such a call."""
        try:
            with np.errstate(all="ignore"):
                found = self._predict(expectation) if expectation.has_values else None
        except ExpressionError:
            return None
        return found and found.spread(expectation)

    def _predict(self, expectation: Expectation) -> Prediction | None:
        raise NotImplementedError

    def unexplained(self, failure: Failure) -> Array:
        assert failure.wrong is not None
        if (predicted := self.predict(failure.expectation)) is None:
            return failure.wrong
        return np.asarray(failure.wrong & ~(predicted.is_silent[failure.calls] | predicted.matches(failure)))

    def fits(self, many: Failure, minimal: Failure) -> bool:
        """It must account for what went wrong, foretell a good part of it, and be right where the backend was.

        The odd element that it leaves is another fault's, and is looked into by itself when the run meets it.
        """
        assert many.wrong is not None and minimal.wrong is not None
        if (own := self.predict(minimal.expectation)) is None:
            return False
        unmatched = minimal.wrong & (~own.matches(minimal) | own.is_silent[minimal.calls])
        if (unmatched & ~own.is_silent[minimal.calls]).any():
            return False
        # A model that merely allows the minimal case's result, among right ones, does not say why it came.
        if (
            not isinstance(self, OtherOption)
            and not (own.mistakes(minimal.expectation, surely=False) | own.is_silent).any()
        ):
            return False
        if (predicted := self.predict(many.expectation)) is None:
            return False
        matched = predicted.matches(many) & many.wrong & ~predicted.is_silent[many.calls]
        # Where it has no answer for the minimal case itself, a few lucky matches are not enough.
        if unmatched.any():
            foretold = predicted.mistakes(many.expectation, surely=False)[many.calls]
            if np.count_nonzero(matched & foretold) < _MANY_MATCHES:
                return False
        if 50 * np.count_nonzero(many.wrong & ~(matched | predicted.is_silent[many.calls])) > np.count_nonzero(matched):
            return False
        mistakes = predicted.mistakes(many.expectation, surely=True)
        mistakes[many.calls] = False
        return bool(4 * np.count_nonzero(matched) > np.count_nonzero(many.wrong) and not mistakes.any())

    def is_refuted(self, expectation: Expectation, failure: Failure | None) -> bool:
        """By further calls, of which some may have failed: it foretells errors that the backend does not make."""
        if (predicted := self.predict(expectation)) is None:
            return False
        foretold = predicted.mistakes(expectation, surely=True)
        foretold_count = np.count_nonzero(foretold)
        if failure is not None and failure.wrong is not None:
            foretold[failure.calls] &= ~failure.wrong
        return bool(10 * np.count_nonzero(foretold) > foretold_count + 10)


class OtherOption(Predictive):
    KINDS, ARGUMENTS = {"option": RULE_PHRASE}, 2

    def _predict(self, expectation: Expectation) -> Prediction:
        return predict.with_option(expectation, *self.arguments)

    def fits(self, many: Failure, minimal: Failure) -> bool:
        spec = minimal.expectation.plan.spec
        if spec.conventions and self.arguments[0] not in {each.rule for each in spec.conventions}:
            with np.errstate(all="ignore"):
                if predict.in_any_way(minimal.expectation).matches(minimal).all():
                    return False  # the call mixes conventions, which this option has no part in
        return super().fits(many, minimal)

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        if self.arguments[0] == working_precision.RULE:
            return Phrase(f"unless its dialect picks `{': '.join(self.arguments)}`")
        return with_("subnormals") if self == FLUSHING else super().phrase(alike, failure, dtypes)


class _ThroughDType(Predictive):
    def _predict(self, expectation: Expectation) -> Prediction | None:
        through = BY_NAME.get(self.arguments[0])
        return None if through is None or through is expectation.plan.compute else self._through(expectation, through)

    def _through(self, expectation: Expectation, through: DType) -> Prediction | None:
        raise NotImplementedError


class BitsAs(_ThroughDType):
    KINDS = {"bits-as": Phrase()}

    def _through(self, expectation: Expectation, through: DType) -> Prediction | None:
        return predict.computed_in(expectation, through, reads_bits=True)


class Conversion(_ThroughDType):
    KINDS = dict.fromkeys(("computed-in", "stored-in", "scalars-in"), Phrase())

    @property
    def family(self) -> str:
        return "converted"

    def _through(self, expectation: Expectation, through: DType) -> Prediction | None:
        if self.kind == "computed-in":
            return predict.computed_in(expectation, through)
        return predict.stored_in(expectation, through, only_scalars=self.kind == "scalars-in")

    def phrase(self, alike: Sequence[Self], failure: Failure, dtypes: Collection[DType]) -> Phrase:
        through = [BY_NAME[name] for name in dict.fromkeys(each.arguments[0] for each in alike)]
        lost = f"that {'another dtype' if len(through) > 1 else through[0]} cannot hold"
        is_of_scalars = self.kind == "scalars-in"
        if len(through) == 1 and all(exact.survives(each.data, through[0]).all() for each in failure.case.operands):
            return with_("Python scalars") if is_of_scalars else Phrase()  # it is the arithmetic that differs there
        are_integers = all(each.kind == "integer" for each in (failure.expectation.plan.compute, *dtypes))
        if len(through) == 1 and through[0].is_float and are_integers:
            above = f"above 2^{through[0].precision} in magnitude"
            return with_(f"Python scalars {above}") if is_of_scalars else Phrase(above)
        return with_(f"{'Python scalars' if is_of_scalars else 'values'} {lost}")


class ComparedIn(Conversion):
    KINDS, ARGUMENTS = {"compared-in": Phrase()}, 2

    def _through(self, expectation: Expectation, through: DType) -> Prediction | None:
        if expectation.frame.core:
            return None  # what it compares may be indices
        return predict.compared_in(expectation, through, flips_ties=self.arguments[1] == "flipped")


INEXACT = Inexact("inexact")
FLUSHING = OtherOption("option", ("subnormals", "may-flush"))
