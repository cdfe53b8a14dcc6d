"""The engine knows of ops and backends only through their files."""

import ast
import re
from pathlib import Path

import conformance
from conformance.backend.discover import bundled_backends
from conformance.backend.tensors import FRAMEWORKS
from conformance.spec.catalog import Catalog
from conformance.spec.dialect import bundled_dialects
from conformance.spec.expression import FUNCTIONS

PACKAGE = Path(conformance.__file__).parent
# Names that the engine needs in another sense.
HOMONYMS = {
    "spec/": {*FUNCTIONS, "negative"},  # the language's own functions
    "reference/": {*FUNCTIONS, "negative"},
    "generate/crossings.py": {*FUNCTIONS, "negative"},
    "network/onnx_node.py": {"reshape", "transpose"},
    "shrink/": {"negative"},
    "diagnose/": {"negative", "equal", "remainder"},  # what a diagnosis says of values and lengths
    "cli/init.py": {"c", "wasm"},  # the languages of the starters
    "workers/runtime/": set(FRAMEWORKS),  # whose tensors a kernel takes
    **dict.fromkeys(("backend/manifest.py", "backend/tensors.py"), FRAMEWORKS),
    **dict.fromkeys(("api/runs.py", "runner/references.py", "reproduce/"), FRAMEWORKS),
    "": {"array-api"},  # the default dialect
}


def strings_in_code():
    """Each string but the docstrings, with its file and line."""
    for path in sorted(PACKAGE.rglob("*.py")):
        # The tracer, and the reader of ONNX, put others' functions in terms of ops.
        if not {"starters", "trace", "onnx_ops.py", "onnx_file.py"} & set(path.parts):
            nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
            docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in docstrings:
                    yield path.relative_to(PACKAGE).as_posix(), node.lineno, node.value


def test_no_string_names_an_op_a_backend_or_a_dialect():
    ops = Catalog().ops
    names = {*ops, *bundled_backends(), *bundled_dialects()}
    # These are no English words, so they may not stand inside a longer string either.
    telling = {*(op for op in ops if "_" in op), *bundled_backends(), *bundled_dialects()} - {
        "c",
        "wasm",
        "numpy",
        "array-api",
    }
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, telling))})\b")
    strings = list(strings_in_code())
    assert len(strings) > 1000
    found = [
        f"{file}:{line}: {text[:60]}"
        for file, line, text in strings
        if (text in names or pattern.search(text))
        and not any(file.startswith(start) and text in words for start, words in HOMONYMS.items())
    ]
    assert not found


def test_the_reference_does_not_lean_on_the_numpy_functions_that_it_judges():
    judged = r"np\.(minimum|maximum|clip|result_type|promote_types|argmin|argmax|sign|floor_divide|pad)\b"
    sources = [*(PACKAGE / "reference").glob("*.py"), PACKAGE / "model" / "exact.py"]
    assert not [path.name for path in sources if re.search(judged, path.read_text(encoding="utf-8"))]
    # The ends of intervals may be put in order with these, since tests check them with fractions and with MPFR.
    ordering = {path.stem for path in sources if re.search(r"np\.f(min|max)\b", path.read_text(encoding="utf-8"))}
    assert ordering <= {"accuracy", "approximate", "bounds", "exact", "float_sum", "functions", "product"}
