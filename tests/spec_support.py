"""Specs and dialects written by a test, and what the reference makes of calls."""

import textwrap

from conformance.model.literal import format_tensor
from conformance.reference.examples import check_spec
from conformance.reference.expectation import ANYTHING, MUST_REFUSE, RETURN_OR_REFUSE, Reference
from conformance.spec.calls import parse_call
from conformance.spec.catalog import Catalog
from conformance.spec.dialect import DialectFile, load_dialect, resolve_dialect
from conformance.yamlfile import YamlFile

BUNDLED = Catalog()


def written(folder, text, name="mine.yaml"):
    path = folder / name
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def checked_spec(path):
    """Read and checked as a run does it."""
    catalog = Catalog([path])
    read = catalog.file(catalog.own[0])
    check_spec(read)
    return read.spec


def own_dialect(folder, text, catalog=BUNDLED):
    file = YamlFile(written(folder, text, "dialect.yaml"))
    dialect = resolve_dialect(file.load(DialectFile), file)
    catalog.check_dialect(dialect)
    return dialect


def binary_spec(folder, value, dtypes="real", more=""):
    operand = f"{{dtypes: {dtypes}, forms: [tensor, scalar]}}"
    head = f"op: mine\noperands:\n  x: {operand}\n  y: {operand}\nshape: broadcast(x, y)\ndtype: promote(x, y)\n"
    return checked_spec(written(folder, f"{head}value: {value}\n{textwrap.dedent(more).strip()}\n"))


def outcomes(spec, dialect, *operands, **attributes):
    """All that a call may do, as text: `open`, `refused` or a result. The spec and the dialect may be names."""
    spec = BUNDLED.spec(spec) if isinstance(spec, str) else spec
    reference = Reference(spec, load_dialect(dialect) if isinstance(dialect, str) else dialect)
    expectation = reference.expect(parse_call(spec, dict(zip(spec.names, operands, strict=False)), attributes))
    duty = expectation.duties()[0]
    if duty in (ANYTHING, MUST_REFUSE):
        return {"open" if duty == ANYTHING else "refused"}
    return {
        *(
            format_tensor(each.value) if each.is_single else f"{expectation.dtype} {each}"
            for each in expectation.every_result()
        ),
        *(["refused"] if duty == RETURN_OR_REFUSE else []),
    }
