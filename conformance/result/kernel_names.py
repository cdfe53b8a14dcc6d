"""Some of a library's kernels, in few words."""

from collections.abc import Collection, Sequence

from conformance.result.model import Family

_MOST_WORDS = 3


def kernels_phrase(kernels: Collection[str], families: Sequence[Family]) -> str:
    """Such as "the scalar kernels (8 of 20)". `families` are those of one backend and op."""
    chosen = set(kernels)
    touched = [each for each in families if chosen & set(each.kernels)]
    total = sum(len(each.kernels) for each in touched)
    if len(chosen) == 1:
        return next(iter(chosen))
    if len(chosen) >= total:
        if len(touched) == len(families):
            return f"all {len(chosen)} kernels"
        return f"{_listed([each.pattern for each in touched])} ({len(chosen)} kernels)"
    parts = [(part, name in chosen) for each in touched for name in each.kernels for part in [_varying(name, each)]]
    others = {part for part, is_chosen in parts if not is_chosen}
    if any(is_chosen and (part in others or not part) for part, is_chosen in parts):
        parts = [(name, name in chosen) for each in touched for name in each.kernels]  # only the family tells
    own, others = ({part for part, is_chosen in parts if is_chosen == wanted} for wanted in (True, False))
    words, but = _stems(own, others), _stems(others, own)
    count = f"({len(chosen)} of {total})"
    if len(words) > _MOST_WORDS >= len(but):
        return f"all but the {_listed(but)} kernels {count}"
    return f"the {_listed(words)} kernels {count}"


def _varying(name: str, family: Family) -> str:
    """What stands where the pattern has its stars."""
    head, tail = family.pattern.partition("*")[0], family.pattern.rpartition("*")[2]
    return name.removeprefix(head).removesuffix(tail)


def _stems(own: set[str], others: set[str]) -> list[str]:
    """For each name, the fewest of its words with which no other starts."""
    taken = {each for other in others for each in _starts(other)}
    stems: dict[str, list[str]] = {}
    for name in sorted(own):
        stems.setdefault(next((each for each in _starts(name) if each not in taken), name), []).append(name)
    return [names[0] if len(names) == 1 else stem for stem, names in stems.items()]


def _starts(name: str) -> list[str]:
    words = name.split("_")
    return ["_".join(words[:count]) for count in range(1, len(words) + 1)]


def _listed(words: list[str]) -> str:
    shown = words if len(words) <= _MOST_WORDS else [*words[:_MOST_WORDS], "other"]
    return shown[0] if len(shown) == 1 else f"{', '.join(shown[:-1])} and {shown[-1]}"
