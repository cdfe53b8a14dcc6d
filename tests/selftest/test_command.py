import shutil

import pytest
from command_line import conformance

from conformance.selftest import catalogue

pytestmark = pytest.mark.usefixtures("own_project")


def test_it_says_what_was_caught_and_by_which_source():
    printed = conformance("selftest --only value_fmin_skips_nan --only correct_nan_payloads --profile quick -j 1")
    assert "floats with NaN in x or y" in printed
    assert "by core grid after" in printed
    assert "1 of 1 fault caught" in printed
    assert "1 of 1 correct backend clean" in printed


def test_a_pattern_that_matches_nothing_is_an_error():
    assert "value_fmin_skips_nan" in conformance("selftest --only value_fmin_skip_nan", exits=2)


@pytest.mark.parametrize(
    ("name", "source", "word"),
    [("value_fmin_skips_nan", "sound", "MISSED"), ("correct_flushed_comparison", "value_fmin_skips_nan", "ALARM")],
)
def test_a_miss_or_an_alarm_fails_it(tmp_path, monkeypatch, name, source, word):
    planted = shutil.copytree(catalogue.CATALOGUE.parent, tmp_path / "planted")
    (tmp_path / "c").symlink_to(catalogue.CATALOGUE.parent.parent / "c")
    shutil.copy(planted / "python" / f"{source}.py", planted / "python" / f"{name}.py")
    monkeypatch.setattr(catalogue, "CATALOGUE", planted / "catalogue.yaml")
    assert word in conformance(f"selftest --only {name} --profile quick -j 1", exits=1)
