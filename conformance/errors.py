"""The one exception that users are meant to see."""

import difflib
from collections.abc import Iterable


class ConformanceError(Exception):
    """The work could not be done. The message names the cause; the command line exits with 2."""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that points from a misspelt word to the nearest choice, or lists them all."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(word.lower(), by_lower_case, n=1)
    if nearest:
        return f"Did you mean '{by_lower_case[nearest[0]]}'?"
    return f"Choose from: {', '.join(by_lower_case.values())}."
