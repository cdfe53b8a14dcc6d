import pytest


@pytest.fixture
def own_project(tmp_path, monkeypatch):
    """Work in an empty folder, away from this repository's settings and baseline."""
    (tmp_path / "my projéct").mkdir()
    monkeypatch.chdir(tmp_path / "my projéct")
