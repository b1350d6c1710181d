import pytest

from tests.replay.toy import CODE, TABLES
from verifier.game.build import Build


@pytest.fixture
def toy(make_project, tmp_path, monkeypatch):
    """The toy game, which commands also play, from a working folder and with a cache of the test's own."""
    folder = make_project(CODE, **TABLES)
    monkeypatch.setenv("WIKIPROOF_GAME", str(folder))
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return Build.read(folder)
