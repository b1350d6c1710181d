"""A zip that holds the game and its settings program, and projects that can only be read."""

from dataclasses import replace

import pytest

from engine import InputError, project_checksum, read_project, write_atomic
from tests.engine.project.gmk_writer import gmk, pack, resources, room
from tests.engine.project.test_gmk import zipped
from tests.toy import wikiproof
from verifier.game.gamefile import find_game, game_project, settings_project
from verifier.game.profile import load_profile
from verifier.observe.workspace import Options, Workspace

PROFILE = load_profile()
GAME = gmk(resources())
SETTINGS = gmk(resources() | {"scripts": [("roll", pack("return 5 // a longer project than the game"))]})


@pytest.fixture(autouse=True)
def no_game(tmp_path, monkeypatch):
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)


@pytest.fixture(params=["", "src/", "src\\"])
def both(tmp_path, request):
    files = {PROFILE.settings_project: SETTINGS, PROFILE.project.upper(): GAME, "readme.txt": b""}
    return zipped(tmp_path / "a.zip", {request.param + name: data for name, data in files.items()})


def test_the_profile_says_which_project_is_the_game(both):
    assert wikiproof("source", "scripts/roll.gml", "--game", both).output == "return 4\n"
    assert Workspace(Options(game=both)).project.source("scripts/roll.gml") == "return 4\n"
    assert "return 5" in wikiproof("source", "scripts/roll.gml", "--game", both / PROFILE.settings_project).output


def test_a_project_is_also_known_by_its_checksum(tmp_path):
    path = zipped(tmp_path / "a.zip", {"a.gmk": SETTINGS, "b.gmk": GAME})
    assert game_project(path, replace(PROFILE, checksum=project_checksum(path / "b.gmk"))) == path / "b.gmk"
    result = wikiproof("game", path)
    assert (result.exit_code, "(a.gmk, b.gmk); name one" in result.output) == (2, True)


def test_both_are_remembered_until_another_game_is(both, tmp_path):
    assert wikiproof("game", both).exit_code == 0
    both.unlink()
    assert (find_game().read_bytes(), settings_project(find_game(), PROFILE).read_bytes()) == (GAME, SETTINGS)
    write_atomic(tmp_path / "alone.gmk", GAME)
    wikiproof("game", tmp_path / "alone.gmk")
    assert settings_project(find_game(), PROFILE) is None


def test_forgetting_leaves_neither(both, tmp_path):
    wikiproof("game", both)
    wikiproof("game", "--forget")
    assert not list((tmp_path / "config").iterdir())


@pytest.mark.parametrize(
    "data",
    [
        gmk(resources() | {"rooms": [("rMain", room("a = 1"))]}),
        gmk(resources() | {"rooms": []}),
        GAME.replace(pack(800, [], bytes(8)) * 2, pack(800, 1, "trigger", bytes(8), 800, 1, "LIVES", "3", bytes(8)), 1),
    ],
    ids=["creation code", "no rooms", "triggers and constants"],
)
def test_source_prints_from_a_project_that_cannot_be_played(tmp_path, data):
    write_atomic(tmp_path / "a.gmk", data)
    with pytest.raises(InputError):
        read_project(tmp_path / "a.gmk")
    assert wikiproof("source", "scripts/roll.gml", "--game", tmp_path / "a.gmk").output == "return 4\n"
