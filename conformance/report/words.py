"""Wording that every format shares."""

import re
from collections.abc import Iterable, Sequence

from conformance.result.dtype_lists import short_dtypes


def printable(text: str) -> str:
    """Text on one line, with control characters spelt out, so that a terminal or a parser cannot act on them."""
    if text.isprintable():
        return text
    line = " ".join(text.split())
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in line)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 4]} ..."


def short_tensors(text: str) -> str:
    """The text with each long list of values cut after its first few, and packed values left out."""
    text = re.sub(r"(?<=\) )zlib:\S+", "[...]", text)
    return re.sub(r"(\[(?:[^\[\],]+, ){8})(?:[^\[\],]+, ){3,}[^\[\],]+\]", r"\1...]", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str], most: int = 12) -> str:
    if len(names) <= most + 1:
        return ", ".join(names)
    return f"{', '.join(names[:most])} and {len(names) - most:,} more"


def dtype_list(dtypes: Iterable[str]) -> str:
    """Such as "every signed dtype, float32"."""
    groups = {"all": "every dtype", "real": "every dtype but bool"}
    plain = set(dtypes)
    return ", ".join(word if word in plain else groups.get(word, f"every {word} dtype") for word in short_dtypes(plain))
