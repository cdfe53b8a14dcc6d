"""Lists of dtypes as people read them."""

from collections.abc import Iterable

from conformance.names import DTYPES, GROUPS

_PLACES = {name: place for place, name in enumerate(DTYPES)}


def dtype_key(name: str) -> tuple[int, str]:
    """Sorts dtypes into their fixed order, with any that a later release added at the end."""
    return _PLACES.get(name, len(DTYPES)), name


def short_dtypes(dtypes: Iterable[str]) -> list[str]:
    """The fewest names of groups and dtypes that `names.dtype_names` expands to just these."""
    left = set(dtypes)
    words = {}
    for group, members in sorted(GROUPS.items(), key=lambda item: -len(item[1])):
        if left.issuperset(members):
            left.difference_update(members)
            words[members[0]] = group
    return [words.get(name, name) for name in sorted([*words, *left], key=dtype_key)]
