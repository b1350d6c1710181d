"""Replays of the settings program, which is the zip's second project."""

import json
from pathlib import Path

import pytest

from engine import write_atomic
from tests.engine.project.gmk_writer import action, game_object, gmk, resources
from tests.engine.project.test_gmk import zipped
from tests.toy import wikiproof
from tests.verifier.port.cave import report, stand_in
from verifier.game.profile import load_profile

REPLAY, CLIP = "port/fidelity/settings/a.txt", "port/wiki/clips/settings/a.toml"
PAGE = """\
# Both

The game starts.[^1] The settings open.[^2]

[^1]: Replay `fidelity/replays/a.txt`
[^2]: Replay `fidelity/settings/a.txt`
"""


def project(code):
    return gmk(resources() | {"objects": [None, ("oA", game_object({(0, 0): [action(603, code)]}))]})


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)
    profile, game = load_profile(), project("global.mode = 1")
    write_atomic(Path("game.gmk"), game)
    zipped(Path("both.zip"), {profile.project: game, profile.settings_project: project("global.mode = 2")})
    write_atomic(Path("port/fidelity/replays/a.txt"), "# story: mode=1\nframes 100\n")
    write_atomic(Path(REPLAY), "# story: mode=2\nframes 100\n")
    spec = 'replay = "fidelity/settings/a.txt"\nfrom = 0\nto = 99\nposter = 5\nstory = "mode=2"\n'
    write_atomic(Path(CLIP), f'title = "A"\ndescription = "B"\n{spec}')
    write_atomic(Path("page.md"), PAGE)


def verify(game, *options):
    words = ["--game", game, "--checkout", "port", "--jobs", "1", "--out", "out", "--no-pictures"]
    return wikiproof("verify", "page.md", *words, *options)


def statuses():
    """A story that holds leaves its footnote unchecked, since no claim covers the words."""
    return [note["status"] for note in report()["pages"][0]["footnotes"]]


def test_each_replay_is_played_on_its_own_program():
    result = wikiproof("replay", "port", "--game", "both.zip", "--jobs", "1")
    assert (result.exit_code, "3 of 3 pass" in result.output) == (0, True)
    assert wikiproof("replay", CLIP, "--game", "both.zip", "--trace", "a.jsonl").exit_code == 0


def test_a_replay_finds_the_zip_in_its_checkout():
    write_atomic(Path("port/reference/src.zip"), Path("both.zip").read_bytes())
    assert wikiproof("replay", REPLAY).output.startswith("pass")


def test_the_settings_program_may_be_given_as_the_game():
    write_atomic(path := Path(load_profile().settings_project), project("global.mode = 2"))
    assert wikiproof("replay", REPLAY, "--game", path).output.startswith("pass")


def test_without_the_zip_they_are_unchecked():
    result = wikiproof("replay", "port", "--game", "game.gmk", "--jobs", "1")
    assert (result.exit_code, result.output.count("unchecked"), result.output.count("pass")) == (0, 2, 1)
    verify("game.gmk")
    assert statuses() == ["unchecked", "unchecked"]
    assert "settings program, which was not given" in json.dumps(report())


@pytest.mark.parametrize(("mode", "status"), [(2, "unchecked"), (1, "fail")])
def test_a_cited_story_is_judged_on_the_settings_program(mode, status):
    write_atomic(Path(REPLAY), f"# story: mode={mode}\nframes 100\n")
    verify("both.zip")
    assert statuses() == ["unchecked", status]
    assert "was not given" not in json.dumps(report())


@pytest.mark.parametrize("game", ["both.zip", "game.gmk"])
def test_the_games_runner_is_not_given_them(game):
    verify(game, "--port", stand_in(), "--port-version", "v2")
    assert statuses() == ["unchecked", "unchecked"]
    release = report()["subject"]["release"]
    assert (release["frames_agreed"], release["left_out"]) == (100, ["fidelity/settings/a.txt"])


def test_a_fingerprint_that_fits_no_encoding_is_no_evidence():
    some = "1" * 16
    fingerprint = {"frames": 100, "trace": some, "host": some, "checkpoints": [[0, "rMain", some]]}
    write_atomic(Path("port/fidelity/fingerprints/settings/a.json"), json.dumps(fingerprint))
    result = verify("both.zip", "--port-version", "v2")
    assert (result.exit_code, "no evidence on v2" in result.output) == (2, True)
    result = wikiproof("replay", REPLAY, "--game", "both.zip")
    assert (result.exit_code, "it was not compared" in result.output) == (0, True)
    assert wikiproof("replay", REPLAY, "--game", "both.zip", "--fingerprints", "port").exit_code == 1


def test_seek_plays_a_scene_on_its_replays_program():
    write_atomic(Path("replays/a.yaml"), "scenes: {open: {replay: fidelity/settings/a.txt}}\n")
    Path("claims").mkdir()
    words = ["--scene", "open", "--game", "both.zip", "--checkout", "port", "--jobs", "1", "--seeds", "1", "--out", "-"]
    result = wikiproof("seek", "global.mode == 2", *words)
    assert (result.exit_code, "frames 100" in result.output) == (0, True), result.output


def test_the_audit_does_not_play_a_settings_claim_on_the_changed_game():
    write_atomic(Path("page.md"), "# Both\n\nThe settings open.[^1]\n\n[^1]: `objects/oA/create.gml:1`\n")
    claim = "{id: mode, about: it, replay: fidelity/settings/a.txt, measure: {mode: global.mode}, expect: mode == 2}"
    write_atomic(Path("claims/both.yaml"), f"page: both\nsentences:\n  - find: The\n    claims: [{claim}]\n")
    words = ["page.md", "--game", "both.zip", "--checkout", "port", "--jobs", "1"]
    accepted = wikiproof("extract", *words, "--accept")
    assert accepted.exit_code == 0, accepted.output
    assert "game 2" in wikiproof("check", *words, "--claim", "mode").output
    assert "0 of 1 source citation" in wikiproof("audit", *words).output
