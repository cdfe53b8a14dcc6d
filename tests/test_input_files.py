"""Files as people save them, files past the limits, and files that try to run code."""

import base64
import json
import os
import re
import resource
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from spec_support import checked_spec, written

from conformance import bundled, limits
from conformance.backend.discover import find_backends
from conformance.baseline.model import load_baseline
from conformance.errors import ConformanceError
from conformance.runner.plan import Plan
from conformance.runner.settings import Settings, load_settings

TESTS = Path(__file__).parent
MANIFEST = """\
name: mine
command: ./worker
dialect: numpy
claims:
  dtypes: [int32, float32]
  mixed_dtypes: false
options:
  scale: 1000.0
  fast: false
hang_seconds: 20
"""
SETTINGS = """\
[tool.conformance]
dtypes = ["int32", "float32"]
profile = "quick"
no_skips = true
"""


def read_manifest(path):
    (backend,) = find_backends(str(path))
    return backend.manifest.model_dump(exclude={"dialect"}), backend.dialect.answers("add")


def read_dialect(path):
    manifest = path.with_name("backend.yaml")
    manifest.write_text(f"command: ./worker\ndialect: {path.name}\n", encoding="utf-8")
    return read_manifest(manifest)[1]


def read_settings(path):
    os.chdir(path.parent)
    return load_settings()


# Each kind's name, clean text and reader.
KINDS = {
    "spec": (
        "my op é.yaml",
        (bundled.SPECS / "selection" / "minimum.yaml").read_text(),
        lambda path: checked_spec(path).model_dump(),
    ),
    "dialect": ("my dialect é.yaml", (bundled.DIALECTS / "array-api.yaml").read_text(), read_dialect),
    "manifest": ("backend.yaml", MANIFEST, read_manifest),
    "baseline": ("known é.yaml", (TESTS / "formats" / "baseline-1.yaml").read_text(), load_baseline),
    "settings": ("pyproject.toml", SETTINGS, read_settings),
}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "Mes données"
    folder.mkdir()

    def read(kind, change=str, encoding="utf-8"):
        name, text, reader = KINDS[kind]
        assert change is str or change(text) != text
        (folder / name).write_bytes(change(text).encode(encoding))
        return reader(folder / name)

    return read


def replacing(old, new):
    return lambda text: text.replace(old, new, 1)


@pytest.mark.parametrize("kind", KINDS)
def test_line_endings_marks_and_the_case_of_keys_change_nothing(kind, read):
    clean = read(kind)
    assert read(kind, encoding="utf-8-sig") == clean
    assert read(kind, lambda text: text.replace("\n", "\r\n"), "utf-8-sig") == clean
    assert read(kind, lambda text: f"# Ünïcödé\n\n{text.rstrip()}  ") == clean
    assert read(kind, lambda text: re.sub(r"(?m)^\w+", lambda key: key[0].title().replace("_", "-"), text)) == clean


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("spec", "propagate: nan", "Propagate: .NaN"),
        ("spec", "{dtypes: all, forms: [tensor, scalar]}", "{DTypes: All, forms: 'Tensor, Scalar', default: }"),
        ("spec", "op: minimum", "---\nop: !!str minimum\nattributes:"),
        ("dialect", "pick: may-flush", "Pick: [May-Flush]"),
        ("dialect", "float16: float32", "half: F32"),
        ("manifest", "[int32, float32]", "F32, Int32"),
        ("manifest", "mixed_dtypes: false", "mixed-dtypes: No"),
        ("manifest", "fast: false", "fast: off"),
        ("manifest", "1000.0", "1e3"),
        ("manifest", "hang_seconds: 20", "hang_seconds: 2e1\nvariants:\nsummary: ~"),
        ("manifest", "dialect: numpy", "dialect: NumPy"),
        ("baseline", "[float32]", "f32"),
        ("settings", '["int32", "float32"]', '"F32, i32"'),
        ("settings", '"quick"', '"Quick"'),
    ],
)
def test_other_spellings_change_nothing(kind, old, new, read):
    assert read(kind, replacing(old, new)) == read(kind)


@pytest.mark.parametrize("word", ["no", "1e3", "0012345678", "12345e6789", ".NaN"])
def test_text_that_looks_like_something_else_stays_text(word, read):
    assert read("baseline", replacing("b64dad519b", word)).findings[0].id == word


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("dialect", "  widens:", "  widen:", ":6: promotion.widen: unknown key. Did you mean 'widens'?"),
        ("dialect", "scalars:", "promotion:", ":20: the key 'promotion' is repeated"),
        (
            "manifest",
            "mixed_dtypes",
            "mixed_types",
            ":6: claims.mixed_types: unknown key. Did you mean 'mixed_dtypes'?",
        ),
        ("manifest", "hang_seconds: 20", "Name: other", ":10: Name: this key is repeated"),
        ("manifest", "hang_seconds: 20", "hang_seconds: 2,5", ":10: hang_seconds: input should be a valid number"),
        ("manifest", "hang_seconds: 20", "hang_seconds: .NaN", ":10: hang_seconds: input should be a valid number"),
        (
            "manifest",
            "mixed_dtypes: false",
            "mixed_dtypes: nope",
            ":6: claims.mixed_dtypes: input should be a valid boolean",
        ),
        (
            "manifest",
            "name: mine",
            "name:\N{NO-BREAK SPACE}mine",
            ":2: not valid YAML: mapping values are not allowed in this context. Line 1 has a no-break space",
        ),
        ("baseline", "reason:", "raeson:", ":11: findings.0.raeson: unknown key. Did you mean 'reason'?"),
        ("baseline", "    rule: nan", "    op: maximum", ":14: the key 'op' is repeated"),
        ("baseline", "tested:", "<<<<<<< HEAD\ntested:", ":23: a merge conflict is still marked here"),
        ("baseline", "tested:", "=======\ntested:", ":23: a merge conflict is still marked here"),
        ("settings", "profile", ">>>>>>> theirs\r\nprofile", ":3: a merge conflict is still marked here"),
        ("settings", "[tool", "\n```toml\n[tool", ":2: this line is a Markdown fence"),
        ("manifest", "name", "```yaml\nname", ":1: this line is a Markdown fence"),
        ("manifest", "seconds: 20", "seconds: 20\n```", ":11: this line is a Markdown fence"),
        ("settings", '"quick"', "[" * 5000, "a value is nested too deeply"),
        ("settings", "profile", "profil", ":3: tool.conformance.profil: unknown key. Did you mean 'profile'?"),
        ("settings", "no_skips = true", "Profile = 'deep'", "tool.conformance.Profile: this key is repeated"),
        ("settings", "no_skips = true", "profile = 'deep'", "not valid TOML: Cannot overwrite a value (at line 4"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(kind, old, new, message, read):
    with pytest.raises(ConformanceError, match=re.escape(KINDS[kind][0])) as caught:
        read(kind, replacing(old, new))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("only: [maximum, minimun]", "2: only.minimun: there is no spec of this op. Did you mean 'minimum'?"),
        ("ops:\n  maximum:\n  minimun:", "4: ops.minimun: there is no spec of this op. Did you mean 'minimum'?"),
        ("ops:\n  clip_by_value:\n    operands: {mn: scalar}", "4: ops.clip_by_value.operands.mn: there is no such"),
        ("claims:\n  attributes: {axiss: [0]}", "3: claims.attributes.axiss: there is no such attribute. Did you mean"),
        ("variants:\n  fast:\n    only: relu7", "4: variants.fast.only.relu7: there is no spec of this op"),
    ],
)
def test_a_name_in_a_manifest_that_no_spec_has(lines, message, tmp_path):
    manifest = written(tmp_path, f"command: ./worker\n{lines}", "backend.yaml")
    with pytest.raises(ConformanceError, match=re.escape(f"backend.yaml:{message}")):
        Plan(Settings(backends=[str(manifest)]))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused(kind, encoding, read):
    with pytest.raises(ConformanceError, match=r":1: not UTF-8 text\. Save the file as UTF-8"):
        read(kind, lambda text: f"# é\n{text}", encoding)


@pytest.mark.parametrize("kind", ["spec", "dialect", "manifest"])
def test_an_empty_file_is_refused(kind, read):
    with pytest.raises(ConformanceError, match=re.escape(f"{KINDS[kind][0]}:1: ")):
        read(kind, lambda text: "")


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("spec", "where(x < y, x, y)", "open('ran', 'w')"),
        ("spec", "where(x < y, x, y)", "__import__('os').mkdir('ran')"),
        ("spec", '"int16 1"', "\"int16 [open('ran', 'w')]\""),
        ("spec", "[min]", "!!python/object/apply:os.mkdir [ran]"),
        ("dialect", "[uint16, int16]", "!!python/object/apply:os.mkdir [ran]"),
        ("manifest", "1000.0", "!!python/object/apply:os.mkdir [ran]"),
        ("baseline", "[float32]", "!!python/object/apply:os.mkdir [ran]"),
    ],
)
def test_reading_runs_no_code(kind, old, new, read, tmp_path):
    with pytest.raises(ConformanceError):
        read(kind, replacing(old, new))
    assert not list(tmp_path.rglob("ran"))


def spec_with(value="x", more=""):
    head = "op: mine\noperands: {x: {dtypes: int64}, y: {dtypes: int64}}\nshape: broadcast(x, y)\ndtype: x\n"
    return f"{head}value: {value}\n{more}\n"


def options(*lines):
    return "command: ./worker\noptions:\n" + "".join(f"  {line}\n" for line in lines)


def nested(depth, wrap, inner):
    return inner if not depth else nested(depth - 1, wrap, wrap.format(inner))


def saved_call(x, y="int64 1"):
    return KINDS["baseline"][1].replace("kernels", "numpy").replace("float32 [nan]", x).replace("float32 [1.0]", y, 1)


def bomb():
    stream = zlib.compressobj(1)
    return base64.b64encode(stream.compress(bytes(64 << 20)) + stream.flush()).decode()


# The option that names the file, its text, and what the refusal says.
PAST_THE_LIMITS = {
    "a large spec": ("--spec", lambda: "#" * (limits.SPEC_BYTES + 1), "larger than the limit of 256 KiB"),
    "a large baseline": ("--baseline", lambda: "#" * (limits.YAML_BYTES + 1), "larger than the limit of 8 MiB"),
    "a billion aliases": (
        "--backend",
        lambda: options("a0: &a0 [x]", *(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]" for n in range(9))),
        "past the limit of 200,000 values",
    ),
    "aliases of a long text": (
        "--backend",
        lambda: options(f"a: &a {'x' * limits.MIB}", f"b: [{'*a, ' * 100_000}]"),
        "past the limit of 8 MiB, with aliases expanded",
    ),
    "deep lists": ("--baseline", lambda: "[" * 500, "nested past the limit of 40 levels"),
    "deep aliases": (
        "--backend",
        lambda: options("a0: &a0 x", *(f"a{n + 1}: &a{n + 1} {nested(30, '[{}]', f'*a{n}')}" for n in range(50))),
        "nested past the limit of 40 levels",
    ),
    "many mistakes": ("--baseline", lambda: f"findings: [{'{}, ' * 150_000}]", "findings.0.id: this key is required"),
    "a long key": ("--baseline", lambda: f"? {'k' * limits.MIB}\n: 1", "unknown key"),
    "a long expression": ("--spec", lambda: spec_with("x + " * 2000 + "x"), "past the limit of 4,000 characters"),
    "a deep expression": ("--spec", lambda: spec_with("x + " + "-" * 3900 + "x"), "nested past the limit of 40 levels"),
    "deep names": (
        "--spec",
        lambda: spec_with("x", "let:\n  a0: x\n" + "".join(f"  a{n + 1}: {'-' * 12}a{n}\n" for n in range(30))),
        "nested past the limit of 40 levels",
    ),
    "doubling names": (
        "--spec",
        lambda: spec_with("x", "let:\n  a0: x\n" + "".join(f"  a{n + 1}: a{n} * a{n}\n" for n in range(30))),
        "past the limit of 8,000 terms",
    ),
    "doubling comparisons": (
        "--spec",
        lambda: spec_with(nested(19, "x < ({}) < y", "x")),
        "past the limit of 8,000 terms",
    ),
    "many options": (
        "--spec",
        lambda: spec_with(
            "x", f"special: [{{rule: a, when: x, options: {{{''.join(f'o{n}: x, ' for n in range(5000))}}}}}]"
        ),
        "past the limit of 4,000 terms in all",
    ),
    "many examples": ("--spec", lambda: spec_with("x", f"examples: [{'{}, ' * 201}]"), "past the limit of 200 entries"),
    "a large example": (
        "--spec",
        lambda: spec_with("x", 'examples: [{x: "int64(2048, 1) [1]", y: "int64(2048) [1]", result: open}]'),
        "past the limit of 4,096 elements in an example",
    ),
    "a large tensor": (
        "--baseline",
        lambda: saved_call("int64(99999, 99999) [1]"),
        "past the limit of 4,194,304 elements",
    ),
    "a large broadcast": (
        "--baseline",
        lambda: saved_call("int8(4000000, 1) [1]", "int8(4000000) [1]"),
        "the operands broadcast to 16,000,000,000,000 elements",
    ),
    "a high rank": (
        "--baseline",
        lambda: saved_call(f"int8 {nested(99, '[{}]', '1')}"),
        "rank 99 is past the limit of 16",
    ),
    "packed values": (
        "--baseline",
        lambda: saved_call(f"int8(9) zlib:{bomb()}"),
        "the packed values are past the limit",
    ),
}
# Every command in one process, since starting Python costs more than all the refusals do.
RUN_EACH = """
import contextlib, io, json, sys
from conformance.cli import main
for sys.argv[1:] in json.load(sys.stdin):
    with contextlib.redirect_stderr(io.StringIO()) as said:
        try:
            main()
        except SystemExit as end:
            print(json.dumps([end.code, said.getvalue()]))
"""


def cap_memory_and_time():
    resource.setrlimit(resource.RLIMIT_DATA, (512 * limits.MIB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder, commands = tmp_path_factory.mktemp("limits"), []
    for name, (option, text, _) in PAST_THE_LIMITS.items():
        (folder / f"{name}.yaml").write_text(text())
        commands.append(["run", "--op", "minimum", "--backend", "numpy", option, f"{name}.yaml"])
    finished = subprocess.run(
        [sys.executable, "-c", RUN_EACH],
        input=json.dumps(commands),
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=cap_memory_and_time,
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return dict(zip(PAST_THE_LIMITS, map(json.loads, finished.stdout.splitlines()), strict=True))


@pytest.mark.parametrize("name", PAST_THE_LIMITS)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_time(name, refusals):
    status, said = refusals[name]
    assert status == 2
    assert re.fullmatch(rf"error: \S*{name}\.yaml(:\d+)?: .{{1,1300}}\n", said)
    assert PAST_THE_LIMITS[name][2] in said
