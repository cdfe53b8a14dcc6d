"""Rewrite the tables in dialects.md from the bundled specs and dialects: python docs/dialect_tables.py"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from conformance import bundled
from conformance.model.dtypes import BY_NAME
from conformance.names import DTYPES, FLOATS
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, Reference
from conformance.reference.plan import engine_picks, special_picks
from conformance.result.dtype_lists import short_dtypes
from conformance.spec.calls import parse_call
from conformance.spec.catalog import Catalog
from conformance.spec.dialect import ENGINE_RULES, OPEN, REFUSE, Answers, bundled_dialects, load_dialect
from conformance.spec.op import Spec

PAGE = Path(__file__).with_name("dialects.md")
CATALOG = Catalog()
KINDS = {path.stem: path.parent.name for path in bundled.spec_files()}
DIALECTS = bundled_dialects()
_MOST_OPS_NAMED = 6

# An op, and its operands: the dtype of a tensor, or the type of a Python scalar.
_CALLS = [
    ("maximum", "int32", "float32"),
    ("maximum", "int8", "uint8"),
    ("maximum", "int64", "uint64"),
    ("maximum", "bool", "int32"),
    ("maximum", "float32", "float64"),
    ("maximum", "float16", "bfloat16"),
    ("maximum", "int8", "0-d int64"),
    ("add", "int32", "4"),
    ("add", "int32", "2.5"),
    ("clip_by_value", "int32", "0.5", "2.5"),
    ("clip_by_value", "int8", "int32", "int32"),
    ("divide", "int32", "int32"),
    ("argmax", "float32"),
]
# The ops that can raise each of the engine's questions. The rest are raised by those with several operands.
_RAISED_BY: dict[str, Callable[[Spec], bool]] = {
    "subnormals": lambda spec: "float32" in spec.dtypes,
    "invalid-axis": lambda spec: bool(spec.signature.axis),
    "repeated-axis": lambda spec: any(each.type == "axes" for each in spec.attributes.values()),
    "rounding": lambda spec: "float32" in spec.dtypes,
    "rank0-axis": lambda spec: bool(spec.signature.axis),
    "no-axes": lambda spec: any(each.type == "axes" for each in spec.attributes.values()),
    "invalid-size": lambda spec: not spec.signature.is_elementwise and not spec.signature.axis,
    "working-precision": lambda spec: spec.is_approximate,
    "algorithm": lambda spec: spec.accumulates,
    "omitted-operand": lambda spec: any("omitted" in each.forms for each in spec.operands.values()),
}


def current_page() -> str:
    tables = {"dialects": _dialects, "dtypes": _dtypes, "picks": _picks, "rules": _rules}
    return re.sub(
        r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)",
        lambda match: f"{match[1]}\n{tables[match[2]]()}\n{match[3]}",
        PAGE.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def _dialects() -> str:
    tops = [load_dialect(name).layers[-1][0] for name in DIALECTS]
    rows = [(f"[`{top.dialect}`](../specs/dialects/{top.dialect}.yaml)", top.summary) for top in tops]
    return _table(["Dialect", "Family"], rows)


def _dtypes() -> str:
    rows = [[f"`{op}({', '.join(words)})`", *(_outcome(op, words, name) for name in DIALECTS)] for op, *words in _CALLS]
    return _table(["Call", *DIALECTS], rows)


def _outcome(op: str, words: list[str], dialect: str) -> str:
    spec = CATALOG.spec(op)
    operands = [f"{word} [1]" if word in DTYPES else f"{word[4:]} 1" if word[:3] == "0-d" else word for word in words]
    case = parse_call(spec, dict(zip(spec.names, operands, strict=True)), {})
    expectation = Reference(spec, load_dialect(dialect)).expect(case)
    return {ANYTHING: OPEN, MUST_REFUSE: REFUSE}.get(int(expectation.duties()[0]), expectation.dtype.name)


def _picks() -> str:
    """A row for the ops that share a rule and every family's picks, unless all families agree."""
    grouped: dict[str, dict[tuple[str, ...], list[str]]] = defaultdict(lambda: defaultdict(list))
    for op in CATALOG.ops:
        picks = [dict(_picks_of(CATALOG.spec(op), load_dialect(name).answers(op))) for name in DIALECTS]
        for rule in picks[0]:
            grouped[rule][tuple(each[rule] for each in picks)].append(op)
    rows = []
    for rule, groups in sorted(grouped.items()):
        *few, (usual, most) = sorted(groups.items(), key=lambda group: len(group[1]))
        is_rest = len(most) > _MOST_OPS_NAMED and len(set(usual)) > 1
        named = [(cells, ", ".join(ops)) for cells, ops in few]
        named.append((usual, ("the others" if few else "all") if is_rest else ", ".join(most)))
        # Before a row for the others, every exception is shown.
        rows += [[f"`{rule}`", ops, *cells] for cells, ops in named if is_rest or len(set(cells)) > 1]
    return _table(["Rule", "Ops", *DIALECTS], rows)


def _picks_of(spec: Spec, answers: Answers) -> Iterator[tuple[str, str]]:
    for rule in (each for each in ENGINE_RULES if _RAISED_BY.get(each, lambda spec: len(spec.names) > 1)(spec)):
        names = FLOATS if rule == "subnormals" else DTYPES[1:]
        yield rule, _cell({name: engine_picks(answers, rule, BY_NAME[name]) for name in names})
    for special in (each for each in spec.special if each.is_question and each.rule not in ENGINE_RULES):
        names = special.dtypes or spec.dtypes
        yield special.rule, _cell({name: special_picks(special, answers, BY_NAME[name]) for name in names})


def _cell(picks: dict[str, tuple[str, ...]]) -> str:
    """The commonest pick, and then those of other dtypes."""
    dtypes = defaultdict(list)
    for name, pick in picks.items():
        dtypes[" or ".join(pick)].append(name)
    commonest, *others = sorted(dtypes, key=lambda pick: -len(dtypes[pick]))
    return "; ".join([commonest, *(f"{', '.join(short_dtypes(dtypes[pick]))}: {pick}" for pick in others)])


def _rules() -> str:
    grouped = defaultdict(list)
    for op in CATALOG.ops:
        for special in (
            each for each in CATALOG.spec(op).special if each.is_question and each.rule not in ENGINE_RULES
        ):
            grouped[special.rule].append((op, special))
    rows = []
    for rule, uses in sorted(grouped.items()):
        options = dict.fromkeys(option for _, special in uses for option in special.named_options)
        ops = ", ".join(f"[{op}](../specs/{KINDS[op]}/{op}.yaml)" for op, _ in uses)
        rows.append([f"`{rule}`", ", ".join(f"`{option}`" for option in options), ops])
    return _table(["Rule", "Options", "Specs"], rows)


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
