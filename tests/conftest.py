from contextlib import closing

import pytest

from .mock_forum import Forum


@pytest.fixture(autouse=True, scope="session")
def _own_cache_folder(tmp_path_factory):
    """Keeps the command from writing to the real user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def forum(monkeypatch):
    """An invented forum on loopback, with an empty topic."""
    monkeypatch.setenv("no_proxy", "*")
    with closing(Forum()) as forum:
        yield forum
