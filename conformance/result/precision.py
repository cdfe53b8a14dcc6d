"""The working precisions that a cell may keep to, as options of the dialect's rule."""

from collections.abc import Iterable

# From the strictest to the laxest, as said of a kernel.
_WORDS = {
    "": "",
    "float32": "works in float32",
    "float32-sums": "rounds steps to {}",
    "own": "accumulates in {}",
    "tf32": "cuts factors to tf32",
    "bfloat16": "cuts factors to bfloat16",
}


def laxest(options: Iterable[str]) -> str:
    given = set(options)
    return next((each for each in reversed(_WORDS) if each in given), "")


def in_words(option: str, dtype: str) -> str:
    return _WORDS.get(option, "{}").format(dtype)
