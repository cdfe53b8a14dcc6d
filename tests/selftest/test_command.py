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


@pytest.mark.slow
def test_an_accepted_fault_hides_no_second():
    seconds = "--then loop_one_remainder --then promotion_one_pair --then crash_on_one_dtype"
    printed = conformance(f"selftest --pairs --only loop_tail_skipped {seconds} --profile quick -j 1")
    assert "3 of 3 pairs red" in printed
    assert "1 of 1 accepted fault green" in printed


@pytest.mark.slow
def test_a_second_fault_that_stays_green_fails_the_pairs(tmp_path, monkeypatch):
    planted = shutil.copytree(catalogue.CATALOGUE.parent, tmp_path / "planted")
    shutil.copy(planted / "python" / "sound.py", planted / "python" / "loop_one_remainder.py")
    monkeypatch.setattr(catalogue, "CATALOGUE", planted / "catalogue.yaml")
    pair = "--only promotion_one_pair --then loop_one_remainder"
    assert "still green with loop_one_remainder" in conformance(
        f"selftest --pairs {pair} --profile quick -j 1", exits=1
    )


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
