import difflib
import resource
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from sample_results import AWKWARD, differs, fail, result

from conformance.baseline.accept import Accepted, accept_findings
from conformance.baseline.model import load_baseline
from conformance.errors import ConformanceError
from conformance.result.model import Call, Fixed

BY_HAND = """\
# Our bugs.
Findings:   # oldest first
# About the first.
- ID: first
  op: minimum
  backend: numpy
  kind: value
  reason: >
    A long story,
    # and this is no comment.

  dtypes: f16   # only here
  symptom: "wrong value"
  # The case:
  call:
    operands: {x: "float16 1", y: "float16 nan"}
  actual: float16 1.0  # was 2.0

- {id: second, op: maximum, backend: c, kind: crash, reason: no, dtypes: int8, symptom: died,
   call: {operands: {x: int8 1, y: int8 2}}}  # in a hurry

# What must stay tested.
tested:
    jax: {minimum: [floating]}  # nightly only
    numpy:
        minimum: integer  # for now
# The end."""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "reports" / "known.yaml"


@pytest.fixture
def by_hand(tmp_path):
    (tmp_path / "by-hand.yaml").write_text(BY_HAND)
    return tmp_path / "by-hand.yaml"


def entries(path):
    return {entry.id: entry for entry in load_baseline(path).findings}


def fixed(*ids):
    return [Fixed(id=id, op="minimum", backend="numpy", summary="") for id in ids]


def test_an_entry_holds_the_finding_and_its_exact_case(path):
    finding = fail(backend="numpy@old", summary=AWKWARD.replace("\ud800", ""))
    attributes = {"axis": [0, -1], "keepdims": True, "word": "inf", "nothing": None, "small": 1e-9, "no": "no"}
    finding.evidence.call.attributes = attributes
    finding.evidence.earlier = [Call(op="maximum", operands={"x": "true", "y": "none"})]
    finding.evidence.steady = False
    run = result([finding, fail("b2", known=True), differs()], backends=["numpy@old"])
    accept_findings(run, path, reason="null\n# é: 1e3")
    (entry,) = entries(path).values()
    assert (entry.backend, entry.reason, entry.actual) == ("numpy", "null\n# é: 1e3", "")
    assert (entry.call.operands, entry.call.attributes) == (finding.evidence.call.operands, attributes)
    assert (entry.earlier[0].op, entry.earlier[0].operands) == ("maximum", {"x": "true", "y": "none"})
    assert accept_findings(run, path, reason=entry.reason) == Accepted()


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_adding_changes_no_line_that_was_there(by_hand, mark, newline):
    before = mark + BY_HAND.replace("\n", newline) + newline
    by_hand.write_bytes(before.encode())
    by_hand.chmod(0o640)
    accept_findings(result([fail(backend="c")], backends=["c"]), by_hand, reason="why")
    after = by_hand.read_bytes().decode()
    assert not [line for line in difflib.ndiff(before.split(newline), after.split(newline)) if line[0] == "-"]
    assert after.count("\n") == after.count(newline)
    assert list(entries(by_hand)) == ["first", "second", "a1b2c3d4"]
    assert by_hand.stat().st_mode & 0o777 == 0o640


def test_a_changed_entry_keeps_its_place_its_comments_and_its_other_dtypes(by_hand):
    accept_findings(result([fail("first", change="x"), fail("second", change="x")]), by_hand, reason="anew")
    text = by_hand.read_text()
    comments = [line[line.index("# ") :] for line in BY_HAND.splitlines() if "# " in line and "no comment" not in line]
    assert [comment for comment in comments if comment not in text] == []
    assert "no comment" not in text
    first, second = entries(by_hand).values()
    assert (first.dtypes, first.actual) == (("float16", "float32", "float64"), "float32 [1.0, 1.0]")
    assert first.triggers == (("x is nan",), ())
    assert first.reason == second.reason == "anew"


def test_fixed_entries_go_only_when_asked(by_hand):
    run = result([fail()], fixed=fixed("first", "second"))
    accept_findings(run, by_hand, ["sec"])
    assert list(entries(by_hand)) == ["first"]
    accept_findings(run, by_hand, reason="why")
    assert list(entries(by_hand)) == ["first", "a1b2c3d4"]
    accept_findings(run, by_hand, fixed=True)
    assert list(entries(by_hand)) == ["a1b2c3d4"]
    accept_findings(result(fixed=fixed("a1b2c3d4")), by_hand, fixed=True)
    assert not entries(by_hand)
    assert "# What must stay tested." in by_hand.read_text()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Empty.",
        "findings: []\ntested: {}\n",
        "---\nfindings:\n",
        "{}",
        '{"findings": []}',
        "tested:\n  c:\n    x: i8\n",
    ],
)
def test_a_baseline_may_start_in_any_empty_form(by_hand, text):
    by_hand.write_text(text)
    accept_findings(result([fail()]), by_hand, reason="why")
    assert list(entries(by_hand)) == ["a1b2c3d4"]


def test_coverage_is_compact_and_a_lost_cell_goes_only_when_asked(path):
    accept_findings(result(ops=["maximum"], backends=["c"]), path)
    accept_findings(result(ops=["minimum"], backends=["numpy"]), path)
    lost = result([fail()], ["minimum"], ["numpy", "numpy@old"], gaps={("minimum", "numpy@old", "bfloat16")})
    accept_findings(lost, path, ["A1"], "why")
    assert yaml.safe_load(path.read_text())["tested"] == {"c": {"maximum": ["real"]}, "numpy": {"minimum": ["real"]}}
    accept_findings(lost, path, coverage=True)
    assert "minimum: [integer, float16, float32, float64]" in path.read_text()


@pytest.mark.parametrize(
    ("run", "ids", "reason", "message"),
    [
        (result([fail()], incomplete=True), [], "why", "interrupted"),
        (result([fail()], errors=["no"]), [], "why", "had errors"),
        (result([fail()]), [], " ", "--reason"),
        (result([fail()]), ["a1b2c3d5"], "why", "Did you mean 'a1b2c3d4'"),
        (result([fail(), fail("a1ff")]), ["a1"], "why", "several ids"),
        (result([differs()]), ["d"], "why", "allowed behaviour"),
    ],
)
def test_a_refusal_leaves_the_file_alone(by_hand, run, ids, reason, message):
    with pytest.raises(ConformanceError, match=message):
        accept_findings(run, by_hand, ids, reason)
    assert by_hand.read_text() == BY_HAND


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("findngs: []", "by-hand.yaml:1: .*Did you mean 'findings'"),
        (BY_HAND.replace('"wrong value"', "&it wrong").replace("died", "*it"), "unchanged.*no anchor"),
    ],
    ids=["damaged", "alias"],
)
def test_a_file_that_cannot_be_edited_safely_is_left_alone(by_hand, text, message):
    by_hand.write_text(text)
    with pytest.raises(ConformanceError, match=message):
        accept_findings(result(fixed=fixed("first")), by_hand, fixed=True)
    assert by_hand.read_text() == text


def test_running_out_of_room_loses_nothing(by_hand):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(ConformanceError, match="cannot be written, and is unchanged"):
            accept_findings(result([fail()]), by_hand, reason="why")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [each.read_text() for each in by_hand.parent.iterdir()] == [BY_HAND]


def test_several_at_once_all_count_and_a_link_stays_a_link(by_hand):
    link = by_hand.with_name("link.yaml")
    link.symlink_to(by_hand)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: accept_findings(result([fail(f"n{number}")]), link, reason="why"), range(8)))
    assert len(entries(by_hand)) == 10


def test_an_errors_folders_stay_out_of_the_baseline(tmp_path):
    found = fail()
    found.evidence.actual = 'Error in "/home/me/env/lib/ops.py": 1/2, see https://example.org/a/b'
    accept_findings(result([found]), tmp_path / "known.yaml", reason="bug 7")
    (entry,) = load_baseline(tmp_path / "known.yaml").findings
    assert entry.actual == 'Error in "ops.py": 1/2, see https://example.org/a/b'
