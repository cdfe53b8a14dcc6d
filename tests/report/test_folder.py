import resource
from concurrent.futures import ThreadPoolExecutor

import pytest
from sample_results import awkward_result, fail, result

from conformance.errors import ConformanceError
from conformance.report.folder import check_writable, write_reports
from conformance.result.store import load_result

REPORTS = {"index.html", "junit.xml", "result.json", "summary.md"}


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_writes_every_format_and_reads_the_result_back(tmp_path):
    out = tmp_path / "new" / "fólder"
    write_reports(awkward_result(), out)
    assert set(contents(out)) == {*REPORTS, "repro/a1b2c3d4.py", "repro/b2.py"}
    assert load_result(out) == awkward_result()


def test_only_our_own_stale_reproducers_go(tmp_path):
    write_reports(result([fail("stale"), fail("edited")]), tmp_path)
    for name in ["notes.txt", "repro/0123abcd.py", "repro/edited.py"]:
        (tmp_path / name).write_text("mine")
    write_reports(result([fail("new")]), tmp_path)
    assert set(contents(tmp_path)) == {*REPORTS, "notes.txt", "repro/0123abcd.py", "repro/edited.py", "repro/new.py"}


@pytest.mark.parametrize("name", [*sorted(REPORTS), "repro"])
def test_somebody_elses_file_is_not_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    for attempt in (check_writable, lambda out: write_reports(result(), out)):
        with pytest.raises(ConformanceError, match=f"{name}: conformance did not write this"):
            attempt(tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_damaged_report_of_ours_is_replaced(tmp_path):
    write_reports(result([fail()]), tmp_path)
    (tmp_path / "result.json").write_text("{")
    write_reports(result(), tmp_path)
    assert load_result(tmp_path) == result()


def test_a_write_that_runs_out_of_room_loses_nothing(tmp_path):
    write_reports(result([fail()]), tmp_path)
    before = contents(tmp_path)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(ConformanceError, match="cannot be written: File too large"):
            write_reports(result([fail("other")]), tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == before


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ConformanceError, match="it is not a folder"):
        check_writable(tmp_path / "file")


def test_writers_at_once_do_not_mix(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: write_reports(result([fail(f"run{number}")]), tmp_path), range(16)))
    winner = load_result(tmp_path).findings[0].id
    files = contents(tmp_path)
    assert set(files) == {*REPORTS, f"repro/{winner}.py"}
    assert all(winner.encode() in data for data in files.values())


def test_an_id_cannot_name_another_path(tmp_path):
    with pytest.raises(ConformanceError, match="not a finding's id"):
        write_reports(result([fail("../../outside")]), tmp_path / "out")
    assert not contents(tmp_path)
