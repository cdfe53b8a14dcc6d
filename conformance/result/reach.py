"""Reach: the calls of an op that a backend is tested on, dtypes of cells aside, and what one reach lacks of another."""

from typing import Literal

from conformance.yamlfile import DTypeNames, Strict

_BROADCASTS = {"none": "", "rank0": "broadcasts of 0-d tensors", "full": "broadcasts"}


class Reach(Strict):
    """The backend's claims, as far as the spec describes such calls."""

    forms: dict[str, tuple[str, ...]] = {}
    operand_dtypes: dict[str, DTypeNames] = {}
    """Of operands that the spec gives other dtypes than the cell's."""
    mixed_dtypes: bool = True
    broadcast: Literal["none", "rank0", "full"] = "full"
    layouts: tuple[str, ...] = ()
    ranks: tuple[int, int] = (0, 8)
    lengths: tuple[int, int] = (0, 1 << 22)
    length_multiple: int = 1
    attributes: dict[str, tuple[str, ...]] = {}
    """Of those that take only some values."""
    domain: dict[str, tuple[str, str]] = {}
    """Of operands that take only some values: the least and the greatest."""
    open_rules: tuple[str, ...] = ()
    """Those for which a dialect of the user's own allows anything."""


def lost_calls(old: Reach, new: Reach, dtypes: DTypeNames) -> list[str]:
    """Each sort of call that `old` has and `new` has not. `dtypes` are those of the cells that are still tested."""
    lost = []
    for name, forms in old.forms.items():
        kept = {*new.forms.get(name, ()), *(["rank0"] if "tensor" in new.forms.get(name, ()) else [])}
        lost += [f"{name} as {form}" for form in forms if form not in kept]
    for name in old.operand_dtypes | new.operand_dtypes:
        was, now = (each.operand_dtypes.get(name, dtypes) for each in (old, new))
        lost += [f"{name} in {dtype}" for dtype in was if dtype not in now]
    if old.mixed_dtypes and not new.mixed_dtypes:
        lost.append("mixed dtypes")
    if list(_BROADCASTS).index(new.broadcast) < list(_BROADCASTS).index(old.broadcast):
        lost.append(_BROADCASTS[old.broadcast])
    lost += [f"{layout} layouts" for layout in old.layouts if layout not in new.layouts]
    for noun, (least, most), (now_least, now_most) in (
        ("ranks", old.ranks, new.ranks),
        ("lengths", old.lengths, new.lengths),
    ):
        lost += [f"{noun} below {now_least:,}"] * (now_least > least) + [f"{noun} above {now_most:,}"] * (
            now_most < most
        )
    if old.length_multiple % new.length_multiple:
        lost.append(f"lengths that are no multiple of {new.length_multiple}")
    for name, values in new.attributes.items():
        if name not in old.attributes:
            lost.append(f"{name} other than {' or '.join(values)}")
        lost += [f"{name}={value}" for value in old.attributes.get(name, ()) if value not in values]
    for name, (low, high) in new.domain.items():
        ends = old.domain.get(name)
        if ends is None or float(low) > float(ends[0]) or float(high) < float(ends[1]):
            lost.append(f"{name} outside [{low}, {high}]")
    return lost + [f"the rule `{rule}`, which is now open" for rule in new.open_rules if rule not in old.open_rules]
