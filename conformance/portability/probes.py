"""Probes: a few fixed calls for each question on which dialects disagree, made on every backend alike."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from conformance.diagnose.conditions.models import OtherOption
from conformance.generate import edges
from conformance.generate.domain import Domain
from conformance.generate.fill import cross
from conformance.generate.recipe import SCALAR
from conformance.generate.values import WINDOW
from conformance.judge.compare import Judgement
from conformance.model import exact
from conformance.model.case import Case, Operand, omitted
from conformance.model.dtypes import BY_NAME, FLOAT32, INT64, Array, DType, bits_of, dtype_of
from conformance.model.literal import format_values, tiled
from conformance.portability.differences import HOST_ARRAY, PROMOTION
from conformance.reference.allowed import with_dimensions
from conformance.reference.evaluate import Scope
from conformance.reference.expectation import RETURN
from conformance.reference.plan import unmixed_plan
from conformance.reference.promotion import SCALAR_KINDS
from conformance.reference.readings import read_operand
from conformance.result.model import Answer
from conformance.shrink import edits, value_classes
from conformance.spec.calls import format_call, parse_written
from conformance.spec.dialect import ENGINE_RULES, OPEN, REFUSE, Dialect
from conformance.workers.outcome import Run

_SCALARS = (np.array([True]), np.array([3]), np.array([2.5]))
_OUT_OF_RANGE_RULE, _SUBNORMALS = "out-of-range-scalar", "subnormals"
_OUT_OF_RANGE = (("int8", 300, -300), ("uint8", 300, -1), ("uint32", 2**32 + 44, -1), ("int32", 2**32 + 44, 44 - 2**32))
_PROBES_PER_RULE = 3
_LONGEST_ANSWER = 12
# The last is probed for subnormals alone.
_PROBED_DTYPES = [BY_NAME[name] for name in ("float32", "int32", "bfloat16")]


@dataclass
class Probe:
    question: str
    key: str
    case: Case
    is_whole: bool = False  # its answer is the whole result, and not one value in many places


def probes(domain: Domain, every_pair: bool) -> list[Probe]:
    """Those that the backend claims. Keys depend on the spec alone, so that backends can be set side by side."""
    families = (_scalars_out_of_range, _host_arrays, _rules, _subnormal_rows, _mixed_rows, _shapes)
    found = [*_promotions(domain, every_pair)]
    found += [probe for family in families if not _is_asked_by_spec(domain) for probe in family(domain)]
    found = [replace(each, case=domain.within_ranges(each.case)) for each in found if domain.admits(each.case)]
    return [
        each
        for each in (*found, *(probe for probe in _stated(domain) if domain.admits(probe.case)))
        if domain.reference.cell(each.case) in domain.dtypes and domain.reference.geometry(each.case).shape is not None
    ]


def _is_asked_by_spec(domain: Domain) -> bool:
    """Where places differ in what they get, a vector of one value says nothing."""
    spec = domain.spec
    return spec.moves or (not spec.signature.is_elementwise and any(each.probe for each in spec.rules))


def _stated(domain: Domain) -> Iterator[Probe]:
    """Indices and the like get the backend's own dtype, which is then left out of the key."""
    spec = domain.spec
    for result, output in enumerate(spec.outputs):
        for rule in (each for each in output.special if each.probe and not (result and each in spec.special)):
            case = key = parse_written(spec, rule.probe)
            for position, dtypes in domain.independent.items():
                case = edits.in_own_dtype(case, position, dtypes[0]) if case.operands[position].is_tensor else case
            operands, _ = format_call(spec, key)
            words = [
                *operands.values(),
                *(f"{name}={key.attributes[name]}" for name in spec.attributes if name in rule.probe),
            ]
            yield Probe(rule.rule, f"{spec.op}({', '.join(words)})", case.each_output()[result], is_whole=True)


def answer_of(domain: Domain, probe: Probe, judgement: Judgement) -> Answer:
    run = judgement.outcome.runs[0]
    answer = _answer(domain, probe, run)
    answer.fails = bool(judgement.failures)
    is_open = probe.is_whole or not judgement.calls
    answer.follows = None if run.values is None or not is_open else _options_followed(domain, probe, run.values)
    return answer


def _options_followed(domain: Domain, probe: Probe, values: Array) -> list[str] | None:
    """None if the question has no named options, or is not the only one that the call leaves open."""
    expectation = domain.reference.expect(probe.case)
    named = [option for each in domain.spec.rules if each.rule == probe.question for option in each.named_options]
    named += [each for each in ENGINE_RULES.get(probe.question, ()) if each not in (OPEN, REFUSE)]
    if not expectation.has_values or (values.dtype, values.shape[1:]) != (expectation.dtype.numpy, expectation.shape):
        return None
    follows, is_told = [], False
    for option in dict.fromkeys(named):
        found = OtherOption("option", (probe.question, option)).predict(expectation)
        if found is not None and not found.is_silent.any():
            is_told = True
            follows += [option] * bool(np.any([each.holds(values) for each in found.candidates], axis=0).all())
    return follows if is_told else None


def _answer(domain: Domain, probe: Probe, run: Run) -> Answer:
    if run.values is None:
        return Answer(text=run.text[:160])
    values, case = run.values[0, ...], probe.case
    result = dtype_of(values)
    if probe.is_whole:
        return Answer(dtype=result.name, text=f"[{', '.join(format_values(values.reshape(-1)[:_LONGEST_ANSWER]))}]")
    # Only a result of the operands' own sort says what they were converted to.
    converts = not isinstance(domain.spec.outputs[0].dtype, str)
    lossy = probe.question == _OUT_OF_RANGE_RULE and values.size > 0 and _departs_from_exact(domain, case, values)
    if probe.question in (PROMOTION, HOST_ARRAY):
        given = [case.operands[position].data for position in domain.spec.promoted]
        lossy = converts and not all(exact.survives(each, result).all() for each in given)
    if probe.question == PROMOTION:
        return Answer(dtype=result.name, text="", lossy=lossy)
    flat = values.reshape(-1)
    flat = np.where(exact.is_nan(flat), exact.convert(np.array([np.nan]), result), flat) if result.is_float else flat
    distinct = flat[np.sort(np.unique(bits_of(flat), return_index=True)[1])][:3]
    shape = f" of shape {values.shape}" if probe.question == "larger-operand" else ""
    return Answer(
        dtype=result.name, text=" or ".join(format_values(distinct)) + shape, lossy=lossy, uneven=len(distinct) > 1
    )


def _departs_from_exact(domain: Domain, case: Case, values: Array) -> bool:
    """Whether a result is not what it would be if every operand were as wide as it needs."""
    wide = case.with_operands(
        [
            Operand("tensor", exact.convert(each.data, INT64)) if at in domain.spec.promoted else each
            for at, each in enumerate(case.operands)
        ]
    )
    expectation = domain.reference.expect(wide)
    if expectation.duties()[0] != RETURN:
        return False
    # An op that saturates is held to the limits of its result by its own definition, and loses nothing by that.
    plan = expectation.plan
    with np.errstate(all="ignore"):
        read = [read_operand(plan, position, given).values[0] for position, given in enumerate(expectation.operands)]
        defined = [
            expectation.values,
            Scope(replace(plan, result=dtype_of(values)), read, expectation.frame).evaluate(plan.spec.value),
        ]
    return values.flat[0].item() not in [each.ravel()[:1].tolist()[0] for each in defined]


def _call(
    domain: Domain, cell: DType, values: list[Array | None], scalars: tuple[int, ...] = (), length: int = WINDOW
) -> Case:
    """Vectors of the values, but for operands that the backend takes only as single values."""
    # The key of a probe names single values, and the result of a longer sum would depend on its order.
    length = 1 if domain.spec.is_approximate and not domain.spec.signature.is_elementwise else length
    operands = []
    for position, given in enumerate(values):
        forms = domain.forms[position]
        if given is None:
            operands.append(omitted())
        elif position in scalars:
            operands.append(Operand("scalar", given[:1]))
        elif "tensor" in forms:
            operands.append(Operand("tensor", tiled(given, (1, length))))
        elif "rank0" in forms or dtype_of(given) is not cell:
            operands.append(Operand("tensor", given[:1]))
        else:
            operands.append(Operand("scalar", exact.convert(given[:1], edges.carrier(cell))))
    attributes = dict(domain.attributes({}, cell, operands[domain.leader].shape))
    if target := domain.spec.target:
        attributes[target] = _target(domain)
    return domain.spec.call(operands, attributes)


def _target(domain: Domain) -> DType | None:
    """Of an op that converts."""
    attribute = domain.spec.attributes.get(domain.spec.target)
    return BY_NAME[next(iter(attribute.dtypes), "int32")] if attribute else None


def _described(domain: Domain, cell: DType, values: list[Array | None]) -> str:
    words = ["none" if each is None else format_values(each[:1])[0] for each in values]
    if target := domain.spec.target:
        words.append(f"{target}={_target(domain)}")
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
        for scalar in (
            _SCALARS if row.name in ("int32", "float32") or not domain.budget.compiles_constants([SCALAR]) else ()
        ):
            key = f"{row.name}, Python {SCALAR_KINDS[dtype_of(scalar).kind]}"
            yield Probe(PROMOTION, key, _call(domain, row, operands(row, scalar), tuple(later)))


def _scalars_out_of_range(domain: Domain) -> Iterator[Probe]:
    """As Python scalars and, where the dialect lets a 0-d tensor take a larger one's dtype, as those."""
    later = domain.spec.promoted[1:]
    promotion = domain.reference.answers.promotion
    for name, high, low in _OUT_OF_RANGE if later else ():
        cell, rest = BY_NAME[name], len(later) - 1
        for numbers in dict.fromkeys([(*[0] * rest, high), (low, *[high] * rest), (low, *[120] * rest)]):
            values: list[Array | None] = [
                np.array([numbers[later.index(at)]])
                if at in later
                else exact.convert(np.array([100]), domain.own_dtype(at, cell))
                for at in range(domain.arity)
            ]
            case, key = _call(domain, cell, values, later), _described(domain, cell, values)
            plan = domain.reference.plan(case)
            # A dialect that computes such a call in floats has no range to be out of.
            yield from [] if plan.compute.is_float else [Probe(_OUT_OF_RANGE_RULE, key, case)]
            if promotion and promotion.rank0 == "weak":
                tensors = [Operand("tensor", each.data) for each in case.operands]
                yield Probe(_OUT_OF_RANGE_RULE, f"{key}, the later as 0-d int64", case.with_operands(tensors))


def _host_arrays(domain: Domain) -> Iterator[Probe]:
    """NumPy data with a fraction beside an integer tensor, which a framework may convert where it refuses a tensor."""
    cell, later = BY_NAME["int32"], domain.spec.promoted[1:]
    values: list[Array | None] = [
        np.array([at + 1.5], np.float32) if at in later else exact.convert(np.array([3]), domain.own_dtype(at, cell))
        for at in range(domain.arity)
    ]
    case = _call(domain, cell, values)
    operands = [Operand("host", each.data) if at in later else each for at, each in enumerate(case.operands)]
    if later:
        key = f"{_described(domain, cell, values)} with float32 NumPy arrays for the fractions"
        yield Probe(HOST_ARRAY, key, case.with_operands(operands))


def _subnormal_rows(domain: Domain) -> Iterator[Probe]:
    """Whether a reduction tells a subnormal from zero."""
    for tiny in (-1e-45, 1e-45) if domain.spec.signature.merges_axes else ():
        case = _call(domain, FLOAT32, [np.array([0, tiny], np.float32)])
        yield Probe(_SUBNORMALS, f"{domain.spec.op}(float32 [0.0, {tiny}, ...])", case)


def _mixed_rows(domain: Domain) -> Iterator[Probe]:
    """For each rule of a reduction, the first edge that meets it between two ordinary values."""
    asked: set[str] = set()
    for edge in edges.core_edges(FLOAT32) if domain.spec.signature.merges_axes and FLOAT32 in domain.claimed else ():
        row = np.array([1, edge, 3], np.float32)
        case = _call(domain, FLOAT32, [row], length=len(row))
        for rule in sorted(domain.reference.expect(case).rules().keys() - asked):
            asked.add(rule)
            yield Probe(rule, f"{domain.spec.op}(float32 [{', '.join(format_values(row))}])", case)


def _rules(domain: Domain) -> Iterator[Probe]:
    """For each rule that a dialect may pick for, the plainest operands that it alone applies to."""
    optional = [at for at, operand in enumerate(domain.spec.operands.values()) if "omitted" in operand.forms]
    # A run of other dtypes is asked in those, where they are of the same kind.
    stand_ins = [next((each for each in domain.dtypes if each.kind == cell.kind), cell) for cell in _PROBED_DTYPES[:2]]
    cells = [cell if cell in domain.dtypes else other for cell, other in zip(_PROBED_DTYPES, stand_ins, strict=False)]
    for cell in (each for each in dict.fromkeys([*cells, _PROBED_DTYPES[2]]) if each in domain.claimed):
        own = [domain.own_dtype(position, cell) for position in range(domain.arity)]
        cores = [edges.core_edges(dtype) for dtype in own]
        columns = cross([core[value_classes.plainest_first(core, dtype_of(core))] for core in cores])
        asked: set[str] = set()
        for absent in dict.fromkeys([(), *((at,) for at in optional), tuple(optional)]):
            given = [None if at in absent else column for at, column in enumerate(columns)]
            masks = _rule_masks(domain, cell, given)
            is_alone = np.sum(list(masks.values()), axis=0) == 1
            for rule, mask in masks.items():
                if rule not in asked and (mask & is_alone).any() and (cell in cells or rule == _SUBNORMALS):
                    asked.add(rule)
                    for index in _varied(given, np.flatnonzero(mask & is_alone), rule):
                        values = [None if each is None else each[index : index + 1] for each in given]
                        yield Probe(rule, _described(domain, cell, values), _call(domain, cell, values))


def _rule_masks(domain: Domain, cell: DType, given: list[Array | None]) -> dict[str, Array]:
    spec, present = domain.spec.outputs[0], [each for each in given if each is not None]
    plan = unmixed_plan(spec, Dialect("", []), cell, _target(domain))
    result = plan.result
    scope = Scope(plan, with_dimensions(spec, given))
    rules = [
        each for each in spec.special if each.applies(cell.name, result.name) and spec.reads_only_values(each.when)
    ]
    with np.errstate(all="ignore"):
        masks = {each.rule: scope.condition(each.when) for each in rules}
    masks[_SUBNORMALS] = functools.reduce(np.logical_or, map(exact.is_subnormal, present))
    return {rule: np.broadcast_to(mask.reshape(-1), len(present[0])) for rule, mask in masks.items()}


def _varied(given: list[Array | None], indices: Array, rule: str) -> list[int]:
    """The plainest few tuples that differ in which classes of values they have where."""
    ranks = np.stack([value_classes.ranks(each[indices], dtype_of(each)) for each in given if each is not None])
    mixes, firsts = np.unique(ranks, axis=1, return_index=True)
    # The same special value in every operand leaves a backend nothing to choose.
    is_dull = (mixes == mixes[:1]).all(axis=0) & (mixes[0] > value_classes.ORDINARY)
    order = np.lexsort(((mixes + 1).sum(axis=0), (mixes > value_classes.ORDINARY).sum(axis=0), is_dull))
    return [int(each) for each in indices[firsts[order[: _PROBES_PER_RULE * (2 if rule == _SUBNORMALS else 1)]]]]


def _shapes(domain: Domain) -> Iterator[Probe]:
    if domain.arity < 2:
        return
    values: list[Array | None] = [
        exact.convert(np.array([at + 1]), domain.own_dtype(at, FLOAT32)) for at in range(domain.arity)
    ]
    case = _call(domain, FLOAT32, values)
    leader = case.operands[domain.leader]
    if leader.shape:  # a backend may take it only as a single value
        yield Probe(
            "larger-operand",
            f"{domain.spec.op} of a float32 tensor of shape (1,) and others of shape ({WINDOW},)",
            case.with_operand(domain.leader, leader.holding(leader.data[:, :1])),
        )
    for at in (at for at, operand in enumerate(domain.spec.operands.values()) if "omitted" in operand.forms):
        without = [None if each == at else given for each, given in enumerate(values)]
        yield Probe("omitted-operand", _described(domain, FLOAT32, without), _call(domain, FLOAT32, without))
