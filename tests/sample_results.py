"""Results built by hand, for the tests of the reports and the stored formats."""

from conformance.names import USUAL
from conformance.result.model import (
    Answer,
    BackendInfo,
    Call,
    Cell,
    Element,
    Evidence,
    Finding,
    ProbeTable,
    Reproducer,
    Result,
    RunInfo,
    Totals,
    Value,
)

REAL = list(USUAL[1:])
OPS = ["clip_by_value", "maximum", "minimum"]
BACKENDS = ["c", "numpy", "wasm", "tensorflow"]
MANY_OPS = [*OPS, *(f"reduce_op_{number}" for number in range(39))]
MANY_BACKENDS = [*BACKENDS, "tensorflow-xla", "tensorflow-raw", "litert", "jax", "torch", "tfjs-cpu", "tfjs-wasm"]
MANY_BACKENDS += ["tfjs-webgl", "tfjs-node", "onnxruntime"]
AWKWARD = "</script><img src=x onerror=alert(1)>]]> [bold]x[/] \x1b[2J\x00\ud800\uffff\u202e ``` |\n::error::# @me é"


def fail(id="a1b2c3d4", op="minimum", backend="numpy", **changes):
    def element(index, x, y, allowed, actual):
        bits = {"nan": "0x7fc00000", "1.0": "0x3f800000", "2.0": "0x40000000"}
        x, y, allowed, actual = (Value(text=text, bits=bits[text]) for text in (x, y, allowed, actual))
        return Element(index=[index], operands=[x, y], allowed=[allowed], actual=actual, wrong=allowed != actual)

    evidence = Evidence(
        call=Call(op=op, operands={"x": "float32 [1.0, nan]", "y": "float32 [2.0, 1.0]"}),
        allowed="float32 [1.0, nan]",
        actual="float32 [1.0, 1.0]",
        elements=[element(0, "1.0", "2.0", "1.0", "1.0"), element(1, "nan", "1.0", "nan", "1.0")],
        wrong_elements=1,
    )
    fields = {
        "id": id,
        "verdict": "fail",
        "kind": "value",
        "op": op,
        "backends": [backend],
        "dtypes": ["float32", "float64"],
        "summary": f"{op} drops a NaN in x.",
        "rule": "nan",
        "citation": "If either operand is NaN, the result is NaN.",
        "symptom": "wrong value",
        "triggers": [["x is nan"]],
        "evidence": evidence,
        "others": {"c": "float32 [1.0, nan]", "wasm": "float32 [1.0, nan]"},
        "reproducer": Reproducer(suffix=".py", source=f"print('{id}')\n"),
        "failing_calls": 31,
    }
    return Finding(**{**fields, **changes})


def differs(op="minimum", backends=BACKENDS):
    return Finding(
        id=f"d{MANY_OPS.index(op):07}",
        verdict="differs",
        kind="promotion",
        op=op,
        backends=backends,
        dtypes=["int32", "float32"],
        summary=f"Backends disagree on the dtype of {op} for mixed operands.",
        rule="promotion",
        probes=["int32, float32", "int64, float64"],
    )


def promotion(op, backend):
    def answer(row, column):
        if row != column and backend.startswith("tensorflow"):
            return Answer(text=f"InvalidArgumentError: expected {row}, got {column}")
        dtype = "float64" if {row, column} == {"int32", "float32"} else max(row, column, key=REAL.index)
        return Answer(dtype=dtype, text="[1, 2]", lossy={row, column} == {"int64", "float64"})

    answers = {f"{row}, {column}": answer(row, column) for row in REAL for column in REAL}
    answers |= {f"{row}, Python int": answer(row, row) for row in REAL}
    return ProbeTable(op=op, backend=backend, question="promotion", answers=answers)


def result(findings=(), ops=OPS, backends=BACKENDS, gaps=(), probed=False, **changes):
    """Every cell passes, but for those of the findings, and the gaps: each an op and a backend, and maybe a dtype."""
    failing = {
        (each.op, backend, dtype)
        for each in findings
        if each.verdict == "fail"
        for backend in each.backends
        for dtype in each.dtypes
    }

    def cell(op, backend, dtype):
        if (op, backend) in gaps or (op, backend, dtype) in gaps:
            return Cell(op=op, backend=backend, dtype=dtype, verdict="gap")
        verdict = "fail" if (op, backend, dtype) in failing else "pass"
        return Cell(op=op, backend=backend, dtype=dtype, verdict=verdict, calls=100, elements=5000)

    cells = [cell(op, backend, dtype) for op in ops for backend in backends for dtype in REAL]
    fields = {
        "run": RunInfo(
            version="0.1.0",
            started="2027-01-02T10:00:00+00:00",
            profile="default",
            seed=0,
            ops=list(ops),
            dtypes=list(USUAL),
            command="conformance run --seed 0",
            cpu="Example CPU",
            platform="Linux x86_64",
        ),
        "totals": Totals(calls=sum(c.calls for c in cells), elements=sum(c.elements for c in cells), seconds=4.2),
        "backends": [
            BackendInfo(label=label, name=label.split("@")[0], selector=label, dialect="numpy", versions={"lib": "1.0"})
            for label in backends
        ],
        "cells": cells,
        "findings": list(findings),
        "probes": [promotion(op, backend) for op in ops for backend in backends] if probed else [],
    }
    return Result(**{**fields, **changes})


def awkward_result():
    """Text that must stay text, in every place that a backend or a user can put some."""
    finding = fail(backend=AWKWARD, summary=AWKWARD, citation=AWKWARD, others={AWKWARD: AWKWARD}, change=AWKWARD)
    finding.evidence.actual = finding.reproducer.source = AWKWARD
    known = fail("b2", known=True, reason=AWKWARD, summary=AWKWARD)
    built = result([finding, known, differs()], backends=["numpy", AWKWARD], probed=True, errors=[AWKWARD])
    built.backends[1].versions = built.backends[1].flags = {AWKWARD: AWKWARD}
    built.run.command = AWKWARD
    for table in built.probes:
        table.answers["int32, float32"] = Answer(text=AWKWARD)
    return built
