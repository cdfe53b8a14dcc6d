import io
import re
import sys
from pathlib import Path

import pytest
from sample_results import MANY_BACKENDS, MANY_OPS, awkward_result, differs, fail, result

from conformance.report.terminal import print_result
from conformance.report.text import describe_finding
from conformance.result.model import Call, Fixed, Sweep, Untested, Value


@pytest.fixture
def printed(monkeypatch):
    def run(shown, columns=100, terminal=False, encoding="utf-8"):
        stream = io.TextIOWrapper(io.BytesIO(), encoding)
        stream.isatty = lambda: terminal
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            patch.setenv("COLUMNS", str(columns))
            patch.setenv("TERM", "xterm")
            patch.delenv("NO_COLOR", raising=False)
            print_result(shown, Path("out"))
        stream.flush()
        return stream.buffer.getvalue().decode()

    return run


def test_a_new_fail_comes_first_and_in_full(printed):
    text = printed(result([fail("b2", op="maximum", known=True), fail(), differs()], probed=True))
    assert re.search(r"^minimum +pass 12/12 +FAIL 2/12 +pass 12/12", text, re.M)
    assert re.search(r"^maximum +pass 12/12 +known 2/12", text, re.M)
    parts = [
        "FAIL a1b2c3d4  value",
        "nan: If either",
        "x = float32 [1.0, nan]",
        "allowed",
        "got",
        "out/repro/a1b2c3d4.py",
    ]
    places = [text.index(part) for part in [*parts, "b2  value  maximum", "Differs", "accept --from out"]]
    assert places == sorted(places)
    assert re.search(r"minimum\(int32, float32\)\n +c, numpy, wasm +float64.*\n +tensorflow +refused: Invalid", text)
    assert text.splitlines()[-1].startswith("FAIL: 1 new fail. 1 known, 1 differs;")
    assert "\x1b" not in text


@pytest.mark.parametrize("columns", [80, 120])
def test_a_large_run_fits_the_terminal(printed, columns):
    gaps = {(op, backend) for op in MANY_OPS[-2:] for backend in MANY_BACKENDS}
    findings = [fail(), *(differs(op) for op in MANY_OPS[:40])]
    text = printed(result(findings, MANY_OPS, MANY_BACKENDS, gaps), columns, terminal=True)
    lines = re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()
    assert max(map(len, lines[:-1])) <= columns
    assert f"No backend claims: {', '.join(MANY_OPS[-2:])}" in lines
    header = next(line for line in lines if line.endswith("numpy"))
    assert next(line for line in lines if line.startswith("minimum")).index("F") == header.index("numpy")
    assert [line.partition(":")[0] for line in lines if "promotion" in line] == ["  - promotion, in 40 ops"]


def test_many_findings_are_told_in_brief(printed):
    new = [fail(f"new{number}", op, "wasm") for number, op in enumerate(MANY_OPS[:12])]
    new[-1].kind = "crash"
    new[0].evidence.allowed = f"int8(8, 8) {list(range(64))}"
    known = [fail(f"old{number}", op, known=True) for number, op in enumerate(MANY_OPS)]
    text = printed(result([*new, *known], MANY_OPS))
    assert re.findall(r"^FAIL (\w+)", text, re.M) == ["new0", "new11"]
    assert all(f"{finding.id}  " in text for finding in new)
    assert "int8(8, 8) [0, 1, 2, 3, 4, 5, 6, 7, ...]\n" in text
    assert "  - numpy: 42 value\n" in text
    assert "old" not in text


@pytest.mark.parametrize("terminal", [False, True])
def test_a_backends_text_stays_text(printed, terminal):
    text = printed(awkward_result(), 400, terminal, "ascii")
    assert ("\x1b[" in text) == terminal
    plain = re.sub(r"\x1b\[[\d;]*m", "", text)
    assert all(line.isprintable() and not line.strip().startswith("::") for line in plain.split("\n"))
    assert r"[bold]x[/] \x1b[2J" in plain


def test_it_tells_of_what_is_fixed_lost_skipped_and_swept(printed):
    shown = result(
        [fail(change="it gave 2.0, and now gives 1.0")],
        gaps={("minimum", "c", "int16")},
        fixed=[Fixed(id="f00d", op="maximum", backend="c", summary="It crashed.")],
        untested=[Untested(op="minimum", backend="c", dtypes=["int16"])],
    )
    shown.backends[3].skipped = "tensorflow is not installed"
    shown.cells[0].sweep = Sweep(domain="every pair", total=65536, tested=65536, wrong=0)
    shown.cells[1].sweep = Sweep(domain="every pair", total=2**32, tested=2**31, wrong=1)
    text = printed(shown)
    for part in [
        "UNTESTED 1/12",
        "CHANGED a1b2c3d4",
        "it gave 2.0",
        "f00d  maximum on c: It crashed.",
        "minimum on c: int16",
        "tensorflow: tensorflow is not installed",
        "int8: every pair (65,536), none wrong",
        "int16: only 2,147,483,648 of 4,294,967,296 (every pair), 1 wrong",
        "--coverage",
        "--fixed",
        "FAIL: 1 changed fail, 1 cell no longer tested.",
    ]:
        assert part in text


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [({}, "PASS"), ({"incomplete": True}, "INCOMPLETE"), ({"errors": ["no"]}, "ERROR"), ({"ops": []}, "ERROR")],
)
def test_only_a_whole_run_passes(printed, changes, verdict):
    assert printed(result(**changes)).splitlines()[-1].startswith(verdict)


def test_a_description_gives_the_earlier_calls_and_the_bits_that_differ():
    finding = fail()
    finding.evidence.earlier = [Call(op="minimum", operands={"x": "int8 1", "y": "2"})]
    finding.evidence.elements[1].actual = Value(text="nan", bits="0xffc00000")
    text = describe_finding(finding)
    assert "first     minimum(int8 1, 2)" in text
    assert "gave nan (0xffc00000), not nan (0x7fc00000)" in text
