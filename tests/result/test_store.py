import json
import shutil
from pathlib import Path

import pytest
from sample_results import fail, result

from conformance import limits
from conformance.baseline.accept import accept_findings
from conformance.baseline.model import load_baseline
from conformance.errors import ConformanceError
from conformance.report.folder import write_reports
from conformance.result.store import dump_result, load_result

FORMATS = Path(__file__).parents[1] / "formats"
GOOD = dump_result(result([fail()]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD[:700], r"result.json:\d+: damaged: not valid JSON"),
        ("", "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "has no format number"),
        (GOOD.replace('"format": 1', '"format": 2'), "format 2.*Upgrade"),
        (GOOD.replace('"kind": "value"', '"kind": "vale"'), r"findings.0.kind: .*Did you mean 'value'"),
        (GOOD.replace('"totals"', '"sums"'), "totals: this key is required"),
        (GOOD.replace('"id": "a1b2c3d4"', '"id": "../x"'), "not a finding's id"),
        (GOOD.replace('".py"', '"/../../x"'), "not a reproducer's suffix"),
    ],
    ids=range(9),
)
def test_a_damaged_file_is_named_with_its_cause(tmp_path, text, message):
    (tmp_path / "result.json").write_text(text)
    with pytest.raises(ConformanceError, match=message):
        load_result(tmp_path)


def test_a_missing_or_oversized_file_is_refused(tmp_path, monkeypatch):
    with pytest.raises(ConformanceError, match="no result is there"):
        load_result(tmp_path)
    (tmp_path / "result.json").write_text(GOOD + " " * limits.MIB)
    monkeypatch.setattr(limits, "RESULT_BYTES", limits.MIB)
    with pytest.raises(ConformanceError, match="larger than the limit"):
        load_result(tmp_path)


def test_keys_from_a_later_release_are_ignored(tmp_path):
    (tmp_path / "other.json").write_text(json.dumps({**json.loads(GOOD), "later": 1}))
    assert load_result(tmp_path / "other.json") == result([fail()])


def test_a_result_of_format_1_still_opens_and_gives_every_report(tmp_path):
    stored = load_result(FORMATS / "result-1.json")
    assert [(finding.op, finding.known) for finding in stored.findings[:2]] == [("maximum", False), ("minimum", True)]
    assert stored.exit_code == 1
    write_reports(stored, tmp_path)
    assert load_result(tmp_path) == stored


def test_a_baseline_of_format_1_still_opens_and_takes_new_entries(tmp_path):
    path = Path(shutil.copy(FORMATS / "baseline-1.yaml", tmp_path))
    accept_findings(load_result(FORMATS / "result-1.json"), path, reason="why")
    baseline = load_baseline(path)
    assert [entry.op for entry in baseline.findings] == ["minimum", "maximum"]
    assert baseline.findings[0].call.operands["x"] == "float32 [nan]"
    assert baseline.tested["kernels"]["minimum"] == ("int16", "float32")
