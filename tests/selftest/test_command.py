import contextlib
import itertools
import shutil

import numpy as np
import pytest
from command_line import conformance
from installed_tools import module

from conformance.model import exact
from conformance.model.dtypes import BY_NAME
from conformance.names import FLOATS
from conformance.selftest import catalogue
from conformance.selftest.peers import accepts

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
@pytest.mark.sampled
def test_an_accepted_fault_hides_no_second():
    seconds = "--then loop_one_remainder --then promotion_one_pair --then crash_on_one_dtype"
    printed = conformance(f"selftest --pairs --only loop_tail_skipped {seconds} --profile quick -j 1")
    assert "3 of 3 pairs red" in printed
    assert "1 of 1 accepted fault green" in printed


@pytest.mark.slow
@pytest.mark.sampled
def test_a_second_fault_that_stays_green_fails_the_pairs(tmp_path, monkeypatch):
    planted = shutil.copytree(catalogue.CATALOGUE.parent, tmp_path / "planted")
    shutil.copy(planted / "python" / "sound.py", planted / "python" / "loop_one_remainder.py")
    monkeypatch.setattr(catalogue, "CATALOGUE", planted / "catalogue.yaml")
    pair = "--only promotion_one_pair --then loop_one_remainder"
    assert "still green with loop_one_remainder" in conformance(
        f"selftest --pairs {pair} --profile quick -j 1", exits=1
    )


@pytest.mark.slow
@pytest.mark.sampled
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


def test_the_usual_checks_are_shown_beside_ours():
    printed = conformance("selftest --only approximate_log1p_by_log --only correct_tanh_by_expm1 --profile quick -j 1")
    assert "conformance catches 1, and accuses 0" in printed
    assert "assert_close on random inputs catches 0, and accuses 0" in printed


@pytest.mark.slow
@pytest.mark.parametrize("name", FLOATS)
def test_the_peer_called_assert_close_agrees_with_torchs(name):
    torch = module("torch", "pip install torch")
    for right, error in itertools.product((1e-6, 1, 300), 2.0 ** -np.arange(1, 30)):
        pair = [exact.convert(np.array([each]), BY_NAME[name]) for each in (right + error * max(right, 1), right)]
        tensors = [torch.tensor(each.astype(float)).to(getattr(torch, name)) for each in pair]
        with contextlib.nullcontext() if accepts("assert_close", name, *pair) else pytest.raises(AssertionError):
            torch.testing.assert_close(*tensors)
