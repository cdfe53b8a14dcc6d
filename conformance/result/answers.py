"""The words in which an entry says what a fault gives. docs/formats.md lists them."""

import re
from collections.abc import Iterable

ANY, OPERAND, MODEL = "any", "operand", "model"

_WORD = re.compile(r"ulps\([1-9]\d{0,8}\)|constant\(-?(nan|inf|\d+(\.\d+)?(e[-+]?\d+)?)\)|[a-z-]+")


def check_answer(word: str) -> str:
    if not _WORD.fullmatch(word):
        raise ValueError(f"'{word}' is not an answer. Expected such as operand, ulps(2), constant(0.0) or any")
    return word


def arguments_of(kind: str, answers: Iterable[str]) -> list[str]:
    return [word[len(kind) + 1 : -1] for word in answers if word.startswith(f"{kind}(")]


def joined_answers(*lists: Iterable[str]) -> list[str]:
    """Answers that allow whatever any of these do."""
    words = {word for each in lists for word in each}
    ulps = max(map(int, arguments_of("ulps", words)), default=0)
    plain = {word for word in words if "(" not in word}
    if ANY in words:
        return sorted(plain - {OPERAND, MODEL})
    constants = sorted(word for word in words if word.startswith("constant("))
    return [*sorted(plain), *([f"ulps({ulps})"] if ulps else []), *constants]


def option_words(follows: list[str]) -> str:
    """Of an answer to an open question."""
    return f"as {' or '.join(f'`{each}`' for each in follows)} does" if follows else "as no named option does"
