import shutil
from pathlib import Path

import pytest

from tests.toy import wikiproof
from tests.verifier.port.cave import CLAIMS, PAGE, REPLAY
from verifier.cli.demo import SAMPLE


@pytest.fixture(scope="session")
def made_cave(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made") / "cave"
    shutil.copytree(SAMPLE, folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        Path("tour.md").write_text(PAGE)
        Path("claims/tour.yaml").write_text(CLAIMS)
        assert wikiproof("extract", "tour.md", "--accept", "--game", "game").exit_code == 0
        assert wikiproof("replay", f"port/{REPLAY}", "--game=game", "--trace=true.jsonl", "--fields").exit_code == 0
    return folder


@pytest.fixture
def cave(made_cave, tmp_path, monkeypatch):
    """A working folder with the sample project, the page `tour.md`, and a cache and temporary folder of its own."""
    folder = shutil.copytree(made_cave, tmp_path / "cave")
    (tmp_path / "temp").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    for name in ("GITHUB_ACTIONS", "WIKIPROOF_GAME"):
        monkeypatch.delenv(name, raising=False)
    return folder
