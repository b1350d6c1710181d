"""Fixtures for every test: small games of our own, and the real game and wiki, which a machine may lack."""

import shutil
from pathlib import Path

import pytest
import yaml

from engine import project_checksum, write_atomic
from tests.cave import Cave
from tests.toy import CODE, TABLES
from verifier.cli.demo import SAMPLE
from verifier.game.build import Build
from verifier.game.gamefile import find_game, game_project
from verifier.game.profile import load_profile

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "port").is_dir():
        pytest.skip("needs the wiki's pages and the port's replays in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def real_game():
    """The path of the game, from WIKIPROOF_GAME or `wikiproof game`."""
    given = find_game()
    path = given and game_project(given, load_profile())
    if path is None or project_checksum(path) != load_profile().checksum:
        pytest.skip("needs the game: set WIKIPROOF_GAME, or run `wikiproof game FILE`")
    return path


@pytest.fixture
def make_project(tmp_path_factory):
    """Writes a text project and returns its folder:

        make_project({"oHero/step": "x += 1", "twice": "return 2 * argument0"}, sprites={"sHero": {"size": [8, 8]}})

    Code is keyed by `OBJECT/EVENT`, by a script's name, or by its full source path. The other arguments are the
    tables of project.yaml. An object that has code need not be listed. With no rooms given, there is one, `rMain`,
    with one instance of the first object at (0, 0).
    """

    def make(code=None, **tables):
        folder = tmp_path_factory.mktemp("project")
        objects = dict(tables.get("objects", {}))
        for key, text in (code or {}).items():
            path = key if key.endswith(".gml") else f"{'objects' if '/' in key else 'scripts'}/{key}.gml"
            write_atomic(folder / path, text)
            if path.startswith("objects/"):
                objects.setdefault(path.split("/")[1], {})
        rooms = {"rMain": {"instances": [[name, 0, 0] for name in list(objects)[:1]]}}
        described = {"format": 1, "rooms": rooms, **tables, "objects": objects}
        write_atomic(folder / "project.yaml", yaml.safe_dump(described, sort_keys=False))
        return folder

    return make


@pytest.fixture
def toy(make_project, tmp_path, monkeypatch):
    """The toy game, which commands also play, from a working folder and with a cache of the test's own."""
    folder = make_project(CODE, **TABLES)
    monkeypatch.setenv("WIKIPROOF_GAME", str(folder))
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return Build.read(folder)


@pytest.fixture
def cave(tmp_path, monkeypatch):
    """A copy of the sample project as the working folder, with a cache of its own and no remembered game."""
    folder = shutil.copytree(SAMPLE, tmp_path / "the café")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)
    return Cave(folder)
