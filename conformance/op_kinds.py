"""An op's kind is the folder of its bundled spec. It sorts ops for people, and has no say in a verdict."""

from collections.abc import Iterable, Mapping

from conformance import bundled

OWN = "own"


def bundled_kinds() -> dict[str, str]:
    """The kind of each bundled op. This reads no spec."""
    return {path.stem: path.parent.name for path in bundled.spec_files()}


def by_kind(ops: Iterable[str], kinds: Mapping[str, str]) -> dict[str, list[str]]:
    """The kinds by the alphabet, and the user's own last. Ops keep their order within a kind."""
    groups: dict[str, list[str]] = {}
    for op in ops:
        groups.setdefault(kinds.get(op, OWN), []).append(op)
    return {kind: groups[kind] for kind in sorted(groups, key=lambda kind: (kind == OWN, kind))}
