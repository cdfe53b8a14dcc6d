import pytest


def pytest_addoption(parser):
    parser.addoption("--share", default="1/1", metavar="K/N", help="Of the tests marked `sampled`, run every Nth.")


def pytest_collection_modifyitems(config, items):
    share, shares = map(int, config.getoption("--share").split("/"))
    sampled = [each for each in items if each.get_closest_marker("sampled")]
    left_out = set(sampled) - set(sampled[share - 1 :: shares])
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [each for each in items if each not in left_out]


@pytest.fixture
def own_project(tmp_path, monkeypatch):
    """Work in an empty folder, away from this repository's settings and baseline."""
    (tmp_path / "my projéct").mkdir()
    monkeypatch.chdir(tmp_path / "my projéct")
