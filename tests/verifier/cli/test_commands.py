import pytest
from click.testing import CliRunner

from engine import write_atomic
from tests.engine.project.gmk_writer import gmk, resources
from verifier.cli import main
from verifier.game.gamefile import find_game, remembered_game


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)
    write_atomic(tmp_path / "a.gmk", gmk(resources()))
    return tmp_path / "a.gmk"


def test_the_remembered_game_outlives_the_original(game):
    assert "modified" in run("game", game).output
    game.unlink()
    assert run("source", "scripts/roll.gml").output == "return 4\n"
    run("game", "--forget")
    result = run("source", "scripts/roll.gml")
    assert (result.exit_code, "wikiproof game FILE" in result.output) == (2, True)


def test_option_then_environment_then_remembered(game, tmp_path, monkeypatch):
    run("game", game)
    assert find_game(None) == remembered_game()
    monkeypatch.setenv("WIKIPROOF_GAME", str(game))
    assert (find_game(None), find_game(tmp_path)) == (game, tmp_path)


def test_a_bad_file_gets_one_message_and_is_not_remembered(game, tmp_path):
    write_atomic(tmp_path / "cut.gmk", game.read_bytes()[:200])
    for path in (tmp_path / "cut.gmk", tmp_path / "absent.gmk", tmp_path):
        result = run("game", path)
        assert (result.exit_code, result.output.count("\n"), find_game(None)) == (2, 1, None)


def test_the_real_game_is_recognised(real_game, game):
    assert "its checksum matches" in run("game", real_game).output


@pytest.mark.parametrize(
    ("citation", "status", "output"),
    [
        ("objects/oA/create.gml:5-6", 0, "c = 3\nd = 4\n"),
        ("objects\\oA\\create.gml:6,5–5", 0, "d = 4\nc = 3\n"),
        ("scripts", 0, "scripts/roll.gml\n"),
        ("objects/oA/create.gml:6-7", 2, "error: objects/oA/create.gml:6-7: the file has lines 1 to 6\n"),
        ("scripts/roll.gml:x", 2, "error: scripts/roll.gml:x: write lines like 8, 36-42 or 3,8-10\n"),
    ],
)
def test_source(game, citation, status, output):
    result = run("source", citation, "--game", game)
    assert (result.exit_code, result.output) == (status, output)
