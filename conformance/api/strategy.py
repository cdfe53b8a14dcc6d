"""A Hypothesis strategy of a spec's calls. Unlike the engine's recipes, it draws every element, so that all shrink."""

import tempfile
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from conformance.api.arguments import DTypes, Keys, PathLike, backend_in, settings_of_op, without_folder, words
from conformance.api.examples import Example
from conformance.errors import ConformanceError
from conformance.generate import edges
from conformance.generate.attributes import axis_choices, with_drawn
from conformance.generate.budget import Budget
from conformance.generate.dimensions import sized
from conformance.generate.domain import Domain
from conformance.generate.pools import undefined
from conformance.generate.recipe import Recipe, Slot
from conformance.model import exact
from conformance.model.case import Case, Operand, omitted, operand
from conformance.model.dtypes import FLOAT32, Array, DType
from conformance.model.layout import CONTIGUOUS, layout_of_kind
from conformance.names import DTYPES
from conformance.reference.examples import check_spec
from conformance.reference.expectation import RETURN, Reference
from conformance.spec.catalog import Catalog

_MOST_AXES, _LONGEST_SIDE, _LONGEST_DIMENSION = 3, 4, 9
_LONGEST_ROW = 70  # past the body and the tail of a vector loop


def cases(
    op: PathLike, *, dtypes: DTypes = (), claims: Keys | None = None, dialect: PathLike | Keys = "array-api"
) -> st.SearchStrategy[Example]:
    """Calls of an op, given by its name or its spec's path, that the dialect defines and the claims allow."""
    dtypes = words(dtypes)
    settings = settings_of_op(op, dtypes=dtypes)
    catalog = Catalog(settings.specs)
    name = catalog.resolve(settings.ops[0])
    if name in catalog.own:
        check_spec(catalog.file(name))
    with tempfile.TemporaryDirectory(prefix="conformance-") as temporary:
        folder = Path(temporary).resolve()
        backend = backend_in(folder, "", dtypes, claims, dialect)
    try:
        catalog.check_dialect(backend.dialect)
    except ConformanceError as error:
        raise without_folder(error, folder) from None
    reference = Reference(catalog.spec(name), backend.dialect)
    domain = Domain(reference, backend.claims(name), Budget(backend.cost), settings.dtypes or DTYPES)
    if not domain.dtypes:
        raise ConformanceError(f"there are no such cases: {name} takes {', '.join(domain.spec.dtypes)}")
    return _examples(domain)


@st.composite
def _examples(draw: st.DrawFn, domain: Domain) -> Example:
    cell = draw(st.sampled_from(domain.dtypes))
    recipe = draw(_recipes(domain, cell))
    assume(recipe)
    assert recipe is not None
    operands = tuple(draw(_operands(domain, position, slot, cell)) for position, slot in enumerate(recipe.slots))
    case = domain.spec.call(operands, domain.attributes(recipe.attributes, cell, operands[domain.leader].shape))
    if domain.reference.plan(case).verdict:  # these dtypes do not mix
        case = case.with_operands([_in_own_dtype(domain, at, each, cell) for at, each in enumerate(operands)])
    case = domain.within_ranges(_made_defined(domain, case, cell))
    assume(domain.admits(case) and domain.reference.expect(case).duties()[0] == RETURN)
    return Example(domain.reference, case)


@st.composite
def _recipes(draw: st.DrawFn, domain: Domain, cell: DType) -> Recipe | None:
    claims, signature = domain.claims, domain.spec.signature
    most_axes = min(max(_MOST_AXES - len(signature.dimensions) // 2, claims.min_rank), claims.max_rank)
    whole = draw(st.lists(st.integers(1, _LONGEST_SIDE), min_size=claims.min_rank, max_size=most_axes))
    if whole and (signature.takes_any_shape or not signature.dimensions):
        last = draw(st.one_of(st.just(whole[-1]), st.integers(min(claims.min_length, 1), _LONGEST_ROW)))
        whole[-1] = max(last, claims.min_length) + -max(last, claims.min_length) % claims.length_multiple
    slots = []
    for position, forms in enumerate(domain.forms):
        others = [] if position == domain.leader else [form for form in ("scalar", "omitted") if form in forms]
        if (form := draw(st.sampled_from(["tensor", "tensor", *others]))) != "tensor":
            slots.append(Slot(form="scalar" if form == "scalar" else "omitted"))
            continue
        shape = tuple(whole)
        if position != domain.leader and claims.broadcast == "full" and draw(st.booleans()):
            kept = whole[draw(st.integers(0, len(whole) - claims.min_rank)) :]
            shape = tuple(1 if draw(st.booleans()) else side for side in kept)
        slot = Slot(shape)
        if shape and claims.layouts and draw(st.booleans()):
            kind = draw(st.sampled_from(claims.layouts))
            slot = replace(slot, layout=CONTIGUOUS if kind == "contiguous" else layout_of_kind(kind, len(shape)))
        if position in domain.spec.promoted[1:] and draw(st.integers(0, 4)) == 4:
            mixed = replace(slot, dtype=draw(st.sampled_from(domain.dtypes)))
            slot = mixed if domain.admits_dtypes([*slots, mixed], cell) else slot
        if len(own := domain.independent.get(position, [])) > 1:
            slot = replace(slot, dtype=draw(st.sampled_from(own)))
        slots.append(slot)
    turn = draw(st.integers(0, 999)) if domain.spec.attributes else 0
    if not signature.takes_any_shape:
        sizes = {name: draw(st.integers(1, _LONGEST_DIMENSION)) for name in signature.dimensions}
        return sized(domain, slots, sizes, turn)
    axes = draw(st.sampled_from(axis_choices(domain, len(whole))))
    return domain.fit(with_drawn(domain, Recipe(tuple(slots), axes), turn))


@st.composite
def _operands(draw: st.DrawFn, domain: Domain, position: int, slot: Slot, cell: DType) -> Operand:
    if slot.form == "omitted":
        return omitted()
    dtype = slot.dtype or domain.own_dtype(position, cell)
    drawn_as, elements = _elements(domain, dtype)
    values = exact.convert(draw(arrays.arrays(drawn_as.numpy, (1, *slot.shape), elements=elements)), dtype)
    return operand(slot.form, exact.convert(values, domain.slot_dtype(position, slot, cell)), slot.layout)


@lru_cache(maxsize=64)
def _elements(domain: Domain, dtype: DType) -> tuple[DType, st.SearchStrategy[object]]:
    drawn_as = dtype if hasattr(np, dtype.name) else FLOAT32  # Hypothesis knows only the dtypes of NumPy itself
    rare = list(exact.convert(domain.edges(dtype), drawn_as))
    core = rare[: len(edges.core_edges(dtype))]
    return drawn_as, arrays.from_dtype(drawn_as.numpy) | st.sampled_from(core) | st.sampled_from(rare)


def _in_own_dtype(domain: Domain, position: int, given: Operand, cell: DType) -> Operand:
    return given.holding(exact.convert(given.data, domain.own_dtype(position, cell))) if given.is_tensor else given


def _made_defined(domain: Domain, case: Case, cell: DType) -> Case:
    """Replace the elements that let a backend refuse the call. To reject such calls would leave only tiny ones."""
    case = _without_lone_offenders(domain, case) if domain.spec.signature.dimensions else case
    for position in reversed(range(domain.arity)):
        given = case.operands[position]
        own = given.dtype if given.is_tensor else domain.own_dtype(position, cell)
        for value in () if given.form == "omitted" else exact.convert(edges.core_edges(own), given.dtype):
            if not (offending := _offending(domain, case, position)).any():
                return case
            data = case.operands[position].data
            trial = case.with_operand(position, given.holding(np.where(offending, value, data)))
            cured = offending & ~_offending(domain, trial, position)
            case = case.with_operand(position, given.holding(np.where(cured, value, data)))
    return case


def _without_lone_offenders(domain: Domain, case: Case) -> Case:
    """Every element of one operand meets many of another's, so those that offend by themselves go first."""
    ones = [None if each.form == "omitted" else np.ones(1, each.data.dtype) for each in case.operands]
    for position, given in enumerate(case.operands):
        if given.is_tensor:
            alone = [given.data.reshape(-1) if at == position else each for at, each in enumerate(ones)]
            mask = np.broadcast_to(undefined(domain.reference.plan(case), alone), given.size).reshape(given.data.shape)
            case = case.with_operand(position, given.holding(np.where(mask, given.data.dtype.type(1), given.data)))
    return case


def _offending(domain: Domain, case: Case, position: int) -> Array:
    """Which of an operand's elements go into an undefined element of the result."""
    geometry = domain.reference.geometry(case)
    if geometry.extents is None or geometry.operand_extents[position] != sorted(geometry.operand_extents[position]):
        return np.zeros((), bool)
    aligned = [
        None if each.form == "omitted" else geometry.across_extents(at, each.data)
        for at, each in enumerate(case.operands)
    ]
    mask, shape = (
        undefined(domain.reference.plan(case), aligned),
        geometry.across_extents(position, case.operands[position].data).shape,
    )
    mask = np.broadcast_to(mask, np.broadcast_shapes(mask.shape, shape))
    spread = tuple(axis for axis, side in enumerate(shape) if side == 1)
    return np.asarray(mask.any(axis=spread, keepdims=True)).reshape(case.operands[position].data.shape)
