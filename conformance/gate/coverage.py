"""What the baseline lists as tested, and a unit no longer tests."""

from collections.abc import Collection, Mapping, Sequence

from conformance import bundled
from conformance.generate.domain import Domain
from conformance.model.dtypes import BOOL
from conformance.result.model import Cell, Untested
from conformance.result.reach import Reach, lost_calls
from conformance.spec.dialect import OPEN
from conformance.spec.fields import op_names


def reach_of(domain: Domain) -> Reach:
    spec, claims = domain.spec, domain.claims
    is_plain = domain.arity == 1  # it has nothing to broadcast with, or to mix
    return Reach(
        forms={
            name: tuple(sorted(forms - {"rank0"} if "tensor" in forms else forms))
            for name, forms in zip(spec.names, domain.forms, strict=True)
        },
        operand_dtypes={
            name: tuple(dtype for dtype in each.dtypes if dtype in claims.operand_dtypes.get(name, each.dtypes))
            for name, each in spec.operands.items()
            if each.dtypes not in (spec.dtypes, (BOOL.name,))
        },
        mixed_dtypes=claims.mixed_dtypes or is_plain,
        broadcast="full" if is_plain else claims.broadcast,
        layouts=tuple(sorted(set(claims.layouts) - {"contiguous"})),
        ranks=(claims.min_rank, claims.max_rank),
        lengths=(claims.min_length, claims.max_length),
        length_multiple=claims.length_multiple,
        attributes={name: tuple(map(str, values)) for name, values in domain.attribute_values.items()},
        domain={name: (repr(low), repr(high)) for name, (low, high) in claims.domain.items() if name in spec.names},
        open_rules=_own_open_rules(domain),
    )


def lost_in_unit(
    label: str,
    op: str,
    tested: Collection[str],
    cells: Sequence[Cell],
    gaps: Mapping[str, str],
    old: Reach | None,
    new: Reach | None,
) -> list[Untested]:
    """`tested` are the baseline's dtypes, as far as the run chose them. `gaps` has the cause of each gap."""
    kept = tuple(cell.dtype for cell in cells if cell.verdict != "gap")
    dtypes = [each for each in tested if each not in kept]
    calls = lost_calls(old, new, kept) if old and new and kept else []
    causes = dict.fromkeys(gaps.get(each, "its spec has no such dtype") for each in dtypes)
    return (
        [Untested(op=op, backend=label, dtypes=dtypes, calls=calls, cause="; ".join(causes))] if dtypes or calls else []
    )


def _own_open_rules(domain: Domain) -> tuple[str, ...]:
    """A bundled dialect follows its family's docs, and may open a rule in a later release."""
    reference, named = domain.reference, set[str]()
    for layer, file, _ in reference.dialect.layers:
        if not file.path.is_relative_to(bundled.DIALECTS):
            scopes = [layer, *(each for key, each in layer.ops.items() if domain.spec.op in op_names(key))]
            named.update(rule for scope in scopes for rule in scope.rules)
    picks = {rule: reference.answers.rules[rule] for rule in sorted(named)}
    return tuple(rule for rule, each in picks.items() if any(OPEN in one for one in (each.pick, *each.dtypes.values())))
