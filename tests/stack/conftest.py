import pytest


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty user's cache."""
    folder = tmp_path / "cache"
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *names, **options: folder)
    return folder
