"""Which names a word may have been meant as. Among a hundred ops something is always similar, so the bar is high."""

import re
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase

_SHORT = 5  # below this, an added or changed letter is more often another function's name than a slip
_LONG = 11  # from here on, a name is still plain after two slips
_STEM = 6


def plain(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def is_pattern(word: str) -> bool:
    return any(sign in word for sign in "*?[")


def fits(op: str, pattern: str) -> bool:
    return fnmatchcase(op.lower(), pattern.lower())


def spells_kind(word: str, kind: str) -> bool:
    """A plural will do. A singular will not, since it may well mean one op of the kind."""
    return _british(word) in (_british(kind), f"{_british(kind)}s")


def near_kinds(word: str, kinds: Collection[str]) -> list[str]:
    given = _british(word)
    return [
        kind
        for kind in kinds
        if _starts(_british(kind), given[:_STEM]) or _is_slip(given, _british(kind)) or spells_kind(word, kind)
    ]


def near_ops(word: str, spellings: Mapping[str, str]) -> list[str]:
    """The ops of the closest sort that there is. `spellings` gives the op of each plain name and alias."""
    name = re.split(r"[.:]", word)[-1]  # a library's path may come before it
    given, ops = plain(name), sorted(set(spellings.values()))
    if given in spellings:
        return [spellings[given]]
    if partial := [op for op in ops if given in _words(op)] or [op for op in ops if _starts(plain(op), given)]:
        return partial
    if set(_words(name)) <= {each for op in ops for each in _words(op)}:
        return []  # well-spelt words in a new combination name another op
    return sorted({op for spelling, op in spellings.items() if _is_slip(given, spelling)})


def _british(word: str) -> str:
    return plain(word).replace("z", "s")


def _words(name: str) -> list[str]:
    """Without a suffix such as 2d."""
    return re.findall(r"(?<![a-z\d])[a-z]{2,}", name.lower())


def _starts(name: str, start: str) -> bool:
    return len(start) >= 3 and name.startswith(start)


def _is_slip(given: str, name: str) -> bool:
    digits = re.findall(r"\d", given)
    if digits and digits != re.findall(r"\d", name):
        return False  # another base, or another number of dimensions
    if len(name) < _SHORT:
        is_doubled = re.sub(r"(.)\1", r"\1", given) == name
        return is_doubled or (sorted(given) == sorted(name) and _within(given, name, 1))
    return _within(given, name, 1 if len(name) < _LONG else 2)


def _within(given: str, name: str, slips: int) -> bool:
    """A slip is a letter that is added, dropped or changed, or two neighbours that are swapped."""
    while given and name and given[0] == name[0]:
        given, name = given[1:], name[1:]
    if given == name or not slips:
        return given == name
    rests = [(given[1:], name), (given, name[1:]), (given[1:], name[1:])]
    rests += [(given[2:], name[2:])] if given[:2] == name[:2][::-1] else []
    return any(_within(*rest, slips - 1) for rest in rests)
