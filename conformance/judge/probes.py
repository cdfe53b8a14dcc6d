"""Probes: a few fixed calls for each question on which dialects disagree, made on every backend alike."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conformance.execute.outcome import Run
from conformance.generate import edges
from conformance.generate.domain import Domain
from conformance.generate.fill import cross
from conformance.generate.values import WINDOW
from conformance.judge import classes
from conformance.judge.portability import PROMOTION
from conformance.model import exact
from conformance.model.case import Case, Operand, omitted
from conformance.model.dtypes import BY_NAME, FLOAT32, Array, DType, bits_of, dtype_of
from conformance.model.literal import format_values, tiled
from conformance.reference.evaluate import Scope
from conformance.reference.promotion import SCALAR_KINDS
from conformance.result.model import Answer

_SCALARS = (np.array([True]), np.array([3]), np.array([2.5]))
_PROBES_PER_RULE = 3
# The last is probed for subnormals alone.
_PROBED_DTYPES = [BY_NAME[name] for name in ("float32", "int32", "bfloat16")]


@dataclass
class Probe:
    question: str
    key: str
    case: Case


def probes(domain: Domain, every_pair: bool) -> list[Probe]:
    """Those that the backend claims. Keys depend on the spec alone, so that backends can be set side by side."""
    found = [*_promotions(domain, every_pair), *_scalars_out_of_range(domain), *_rules(domain), *_shapes(domain)]
    return [each for each in found if domain.admits(each.case) and domain.reference.cell(each.case) in domain.dtypes]


def answer_of(domain: Domain, probe: Probe, run: Run) -> Answer:
    if run.values is None:
        return Answer(text=run.text[:160])
    values, case = run.values[0, ...], probe.case
    result = dtype_of(values)
    if probe.question in (PROMOTION, "out-of-range-scalar"):
        # Only a result of the operands' own sort says what they were converted to.
        converts = not isinstance(domain.spec.dtype, str)
        given = [case.operands[position] for position in domain.spec.promoted]
        lossy = converts and any(not exact.survives(each.data, result).all() for each in given)
        if probe.question == PROMOTION:
            return Answer(dtype=result.name, text="", lossy=lossy)
        # A scalar that is out of range does no harm where the result is the tensor's own value.
        lossy = (
            lossy
            and values.size > 0
            and not np.isin(values.reshape(-1)[:1].tolist(), [each.data.flat[0].item() for each in given]).all()
        )
    else:
        lossy = False
    flat = values.reshape(-1)
    flat = np.where(exact.is_nan(flat), exact.convert(np.array([np.nan]), result), flat) if result.is_float else flat
    distinct = flat[np.sort(np.unique(bits_of(flat), return_index=True)[1])][:3]
    shape = f" of shape {values.shape}" if probe.question == "larger-operand" else ""
    return Answer(
        dtype=result.name, text=" or ".join(format_values(distinct)) + shape, lossy=lossy, uneven=len(distinct) > 1
    )


def _call(domain: Domain, cell: DType, values: list[Array | None], scalars: tuple[int, ...] = ()) -> Case:
    """Vectors of the values, but for operands that the backend takes only as single values."""
    operands = []
    for position, given in enumerate(values):
        forms = domain.forms[position]
        if given is None:
            operands.append(omitted())
        elif position in scalars:
            operands.append(Operand("scalar", given[:1]))
        elif "tensor" in forms:
            operands.append(Operand("tensor", tiled(given, (1, WINDOW))))
        elif "rank0" in forms or dtype_of(given) is not cell:
            operands.append(Operand("tensor", given[:1]))
        else:
            operands.append(Operand("scalar", exact.convert(given[:1], edges.carrier(cell))))
    attributes = dict(domain.attributes({}, cell))
    if target := domain.spec.attribute_of_type("dtype"):
        attributes[target] = BY_NAME["int32"]
    return Case(domain.spec.op, tuple(operands), attributes)


def _described(domain: Domain, cell: DType, values: list[Array | None]) -> str:
    words = ["none" if each is None else format_values(each[:1])[0] for each in values]
    return f"{domain.spec.op}({cell.name} {', '.join(words)})"


def _promotions(domain: Domain, every_pair: bool) -> Iterator[Probe]:
    """The first promoted operand against the others. Each tensor holds the values that are the hardest to convert."""
    first, *later = domain.spec.promoted
    dtypes = domain.claimed if every_pair else [each for each in domain.claimed if each.name in ("int32", "float32")]

    def hardest(dtype: DType, position: int) -> Array:
        if position != first and len(later) > 1:  # bounds stay in order
            return np.array([dtype.lowest if position < later[-1] else dtype.highest], dtype.numpy)
        pair = [dtype.highest, 1 / 3 if dtype.is_float else 1]
        return np.array(pair if position == first else pair[::-1], dtype.numpy)

    def operands(row: DType, column: Array | DType) -> list[Array | None]:
        return [
            hardest(domain.own_dtype(at, row), at)
            if at not in later
            else hardest(column, at)
            if isinstance(column, DType)
            else column
            for at in range(domain.arity)
        ]

    for row in dtypes if later else ():
        for column in dtypes:
            yield Probe(PROMOTION, f"{row.name}, {column.name}", _call(domain, row, operands(row, column)))
        for scalar in _SCALARS if row.name in ("int32", "float32") or "constant" not in domain.cost.compiles else ():
            key = f"{row.name}, Python {SCALAR_KINDS[dtype_of(scalar).kind]}"
            yield Probe(PROMOTION, key, _call(domain, row, operands(row, scalar), tuple(later)))


def _scalars_out_of_range(domain: Domain) -> Iterator[Probe]:
    later = domain.spec.promoted[1:]
    for name, high, low in (
        ("int8", 300, -300),
        ("uint8", 300, -1),
        ("uint32", 2**32 + 44, -1),
        ("int32", 2**32 + 44, -(2**32) + 44),
    ):
        cell = BY_NAME[name]
        rows = (
            [[low, *[high] * (len(later) - 1)], [0, *[high] * (len(later) - 1)]] if len(later) > 1 else [[high], [low]]
        )
        for numbers in rows if later else ():
            values: list[Array | None] = [
                np.array([numbers[later.index(at)]])
                if at in later
                else exact.convert(np.array([100]), domain.own_dtype(at, cell))
                for at in range(domain.arity)
            ]
            yield Probe("out-of-range-scalar", _described(domain, cell, values), _call(domain, cell, values, later))


def _rules(domain: Domain) -> Iterator[Probe]:
    """For each rule that a dialect may pick for, the plainest operands that it alone applies to. Then subnormals."""
    spec = domain.spec
    for cell in (each for each in _PROBED_DTYPES if each in domain.claimed):
        own = [domain.own_dtype(position, cell) for position in range(domain.arity)]
        columns = cross(
            [core[classes.plainest_first(core, dtype)] for dtype in own for core in [edges.core_edges(dtype)]]
        )
        optional = [at for at, operand in enumerate(spec.operands.values()) if "omitted" in operand.forms]
        asked: set[str] = set()
        for absent in [[], *([at] for at in optional), optional][: 2 + len(optional) if optional else 1]:
            given = [None if at in absent else column for at, column in enumerate(columns)]
            scope = Scope(
                spec,
                [each[:, None] if each is not None and spec.reduces else each for each in given],
                cell,
                BY_NAME["int32"] if spec.attribute_of_type("dtype") else cell,
            )
            with np.errstate(all="ignore"):
                masks = [
                    (s.rule, np.broadcast_to(scope.condition(s.when).reshape(-1), len(columns[0])))
                    for s in spec.special
                    if cell.name in (s.dtypes or [cell.name])
                ]
            tiny = np.any(
                [np.broadcast_to(exact.is_subnormal(each), len(each)) for each in given if each is not None], axis=0
            )
            masks.append(("subnormals", tiny))
            overlaps = np.sum([mask for _, mask in masks], axis=0)
            for rule, mask in masks if cell.size > 2 else masks[-1:]:
                if rule not in asked and (mask & (overlaps == 1)).any():
                    asked.add(rule)
                    for index in _varied(given, own, np.flatnonzero(mask & (overlaps == 1)), rule):
                        values = [None if each is None else each[index : index + 1] for each in given]
                        yield Probe(rule, _described(domain, cell, values), _call(domain, cell, values))


def _varied(given: list[Array | None], dtypes: list[DType], indices: Array, rule: str) -> list[int]:
    """The plainest few tuples that differ in which classes of values they have where."""
    ranks = np.stack(
        [classes.ranks(each[indices], dtype) for each, dtype in zip(given, dtypes, strict=True) if each is not None]
    )
    firsts = np.unique(ranks, axis=1, return_index=True)[1]
    is_repetitive = np.array(
        [
            len(set(column)) == 1 and len(column) > 1 and column[0] != classes.ORDINARY
            for column in ranks[:, firsts].T.tolist()
        ]
    )
    order = np.lexsort(
        ((ranks[:, firsts] + 1).sum(axis=0), (ranks[:, firsts] > classes.ORDINARY).sum(axis=0), is_repetitive)
    )
    return [
        int(each)
        for each in indices[firsts[order[: 2 * _PROBES_PER_RULE if rule == "subnormals" else _PROBES_PER_RULE]]]
    ]


def _shapes(domain: Domain) -> Iterator[Probe]:
    if domain.arity < 2:
        return
    values: list[Array | None] = [
        exact.convert(np.array([at + 1]), domain.own_dtype(at, FLOAT32)) for at in range(domain.arity)
    ]
    case = _call(domain, FLOAT32, values)
    leader = case.operands[domain.leader]
    yield Probe(
        "larger-operand",
        f"{domain.spec.op} of a float32 tensor of shape (1,) and others of shape ({WINDOW},)",
        case.with_operand(domain.leader, leader.holding(leader.data[:, :1])),
    )
    for at in (at for at, operand in enumerate(domain.spec.operands.values()) if "omitted" in operand.forms):
        without = [None if each == at else given for each, given in enumerate(values)]
        yield Probe("omitted-operand", _described(domain, FLOAT32, without), _call(domain, FLOAT32, without))
