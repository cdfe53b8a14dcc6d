"""Whether the same values get one answer alone and another in a vector, where more than one is allowed."""

from collections.abc import Iterator

import numpy as np

from conformance.generate import edges
from conformance.generate.fill import Filler, cross
from conformance.generate.recipe import uniform
from conformance.generate.values import WINDOW
from conformance.judge.experiments import Experiments
from conformance.model import exact
from conformance.model.case import Case
from conformance.model.dtypes import Array, DType
from conformance.model.literal import format_values
from conformance.reference.expectation import ANYTHING
from conformance.result.model import Answer
from conformance.spec.op import VALUE_RULE

_CANDIDATES = 2000


def answers_by_length(experiments: Experiments) -> Iterator[tuple[str, str, Answer]]:
    """For each dtype that has one, such a call: the rule that leaves the choice, the call as text, and its answers."""
    domain, spec = experiments.domain, experiments.spec
    if not spec.signature.is_elementwise or spec.is_approximate or spec.attributes or not domain.budget.varies_shapes:
        return
    for cell in (each for each in domain.dtypes if each.is_float and any(rule.is_question for rule in spec.rules)):
        alone = _with_a_choice(Filler(domain, [5]), cell)
        if alone is None:
            continue
        together = alone.with_operands([each.holding(np.resize(each.data, (1, WINDOW))) for each in alone.operands])
        given = [experiments.allowed_result(each) if domain.admits(each) else None for each in (alone, together)]
        if given[0] is None or given[1] is None or given[0].dtype != given[1].dtype:
            continue
        single, in_vector = given[0][:, 0], given[1][0, : alone.count]
        for call in np.flatnonzero(~exact.same_value(single, in_vector))[:1]:
            words = [
                format_values(each[call].reshape(1))[0]
                for each in (*(o.data for o in alone.operands), single, in_vector)
            ]
            rule = domain.reference.expect(alone).rule_at((call, 0))
            text = f"{words[-2]} alone, and {words[-1]} in a vector"
            answer = Answer(dtype=single.dtype.name, text=text, uneven=True)
            yield "subnormals" if rule == VALUE_RULE else rule, f"{spec.op}({cell} {', '.join(words[:-2])})", answer


def _with_a_choice(filler: Filler, cell: DType) -> Case | None:
    """Calls of one element each."""
    domain = filler.domain
    recipe = domain.fit(uniform(domain.arity, (1,)))
    if recipe is None or any(slot.shape != (1,) for slot in recipe.slots):
        return None
    dtypes = [domain.own_dtype(position, cell) for position in range(domain.arity)]
    crossed = cross([edges.core_edges(each) for each in dtypes[:3]])
    columns: list[Array] = [
        np.concatenate([edges.moderate(each, _CANDIDATES, filler.rng), crossed[at % 3]])
        for at, each in enumerate(dtypes)
    ]
    whole = filler.packed(recipe, cell, [each[:, None] for each in columns])
    if whole is None:
        return None
    vector = whole.with_operands([each.holding(each.data.T) for each in whole.operands])
    expectation = domain.reference.expect(vector)
    if not expectation.has_values or expectation.duties()[0] == ANYTHING:
        return None
    first, *others = (each.value for each in expectation.every_result())
    has_choice = np.any([~exact.same_value(first, each) for each in (first, *others)], axis=0)
    chosen = np.flatnonzero(has_choice)
    return whole.calls(chosen[:: -(-len(chosen) // (WINDOW - 3))]) if len(chosen) else None
