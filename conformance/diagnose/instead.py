"""What a backend does in place of the right thing, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from conformance.diagnose.conditions.base import listed


class Way(Enum):
    COMPUTED_IN = "the result equals computing in {subject}"
    COMPARED_IN = "the result equals comparing in {subject}"
    STORED_IN = "the result equals storing the operands in {subject}"
    SCALARS_IN = "the result equals storing the scalar in {subject}"
    READ_AS = "{data} data is read as {subject}"
    FLUSHED = "the result equals flushing them to zero"
    OPTION = "the result is that of the option `{subject}`"
    ATTRIBUTE = "the result is that for {subject}"
    CONTIGUOUS = "the result equals reading the buffer as if it were contiguous"
    MISREAD = "{subject}"
    CONSTANT = "the wrong elements are {subject}"
    OPERAND = "the wrong elements equal {subject}"
    ANY_OPERAND = "the result is another operand's value"
    CLOSE = "the result is close, but {subject}"
    INACCURATE = "the result is inaccurate"
    OTHER_OP = "the result is that of {subject}"
    FLOAT32_INSIDE = "the result is only as accurate as float32 would make it"
    RANGE_REDUCTION = "range reduction loses accuracy: the result is that of a nearby argument"
    NEAR_ZERO = "accuracy is lost where the result is near zero, as by cancellation"
    OVERFLOW = "the result overflows early: it is infinite, and the true value is not"
    UNDERFLOW = "the result underflows early: it is zero, and the true value is not"
    NAN = "the result is NaN for large finite operands"
    LOST_TERMS = "{subject} missing"
    WORKS_IN = "the kernel {subject}"
    EARLIER = "the result equals using the earlier call's {subject}"
    CONVERTED = "as when other operands are converted to {subject}"


# Their subjects can be listed as alternatives.
_OF_DTYPES = (Way.COMPUTED_IN, Way.COMPARED_IN, Way.STORED_IN, Way.SCALARS_IN, Way.READ_AS)


@dataclass(frozen=True)
class Instead:
    way: Way
    subject: str = ""
    data: str = "the"
    is_example: bool = False  # of one call, so that it does not contradict another

    def __str__(self) -> str:
        return self.way.value.format(subject=self.subject, data=self.data)


def in_common(found: Sequence[Instead | None]) -> Instead | None:
    """Of the experiments on several triggers. None stands for one that showed nothing."""
    distinct = [each for each in dict.fromkeys(found) if each]
    if len(distinct) < 2 or None in found:
        return distinct[0] if distinct and None not in found else None
    ways = {each.way for each in distinct}
    if ways == {Way.MISREAD}:
        patterns = [each for each in distinct if not each.is_example]
        return next(iter(patterns), distinct[0]) if len(patterns) < 2 else None
    if len(ways) == 1 and distinct[0].way in _OF_DTYPES:
        return Instead(distinct[0].way, listed([each.subject for each in distinct], "or"))
    return Instead(Way.ANY_OPERAND) if ways <= {Way.OPERAND, Way.ANY_OPERAND} else None
