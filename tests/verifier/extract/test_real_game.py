"""Values and their citations on the real game, with the bundled facts."""

import pytest
from click.testing import CliRunner

from verifier.cli import main

MESSAGES = "objects/oPlayer1/alarm_0.gml"


@pytest.fixture
def run(real_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ["--game", str(real_game), "--jobs", "1"]
    return lambda *words: CliRunner().invoke(main, [*map(str, words), *options], catch_exceptions=False)


@pytest.mark.parametrize(
    ("cite", "sentence", "right", "wrong"),
    [
        (f"{MESSAGES}:5-13", "The second message comes {} steps later.", 209, 210),
        (f"{MESSAGES}:14-20", "It opens with {}", '"WELCOME TO THE BLACK MARKET!"', '"WELCOME!"'),
        ("objects/oCaveman/create.gml:11", "A Caveman has {} HP.", 3, 4),
        ("objects/oCaveman/create.gml:11", "A Caveman dies after {} whip hits.", "three", "two"),
        ("objects/oCaveman/step.gml:96", "A Caveman walks {} pixels a step.", 1.33, 1.5),
        ("objects/oGoldIdol/create.gml:8", "You get {} for a Golden Idol.", "$5,000", "$4,000"),
        ("objects/oSapphireBig/create.gml:8", "A Big Sapphire is worth {}.", "$1.2k", "$1200k"),
        ("objects/oSapphireBig/create.gml:8", "A Big Sapphire is worth {}.", "$1 200", "$1,200 billion"),
        ("objects/oGiantSpiderHang/create.gml:11", "A Giant Spider has {} hit points.", 10, 1),
        ("objects/oFrog/step.gml:58-78", "It leaves the ground at {} pixels a step upward.", "2–4", "2–3"),
        ("objects/oPlayer1/step.gml:1996", "A Big Emerald is worth {} in Olmec's Lair.", "$1,600", "$800"),
        ("objects/oCompass/create.gml:7", "A Compass costs {} on level 5.", "$3,900", "$3,000"),
        ("objects/oJar/destroy.gml:17-28", "It gives a Spider ({}) once the rolls before fail.", "1 in 6", "1 in 12"),
    ],
)
def test_a_lone_sentence(run, cite, sentence, right, wrong):
    result = run("check", "--cite", cite, sentence.format(right))
    assert result.exit_code == 0, result.output
    assert run("check", "--cite", cite, sentence.format(wrong)).exit_code == 1


@pytest.mark.parametrize("verb", ["wakes", "notices you"])
def test_lines_that_carry_only_a_neighbouring_result_do_not_fail_a_true_sentence(run, verb):
    assert run("check", "--cite", "objects/oBat/step.gml:26", f"A Bat {verb} within 90 pixels.").exit_code != 1


@pytest.mark.parametrize(("pixels", "status"), [(64, 0), (48, 1)])
@pytest.mark.parametrize("end", ["", " of the player"])
def test_a_frogs_waking_is_read_as_its_jump(run, pixels, status, end):
    sentence = f"A Frog wakes within {pixels} pixels{end}."
    assert run("check", "--cite", "objects/oFrog/step.gml:38-47", sentence).exit_code == status


def test_any_thrown_item_is_tried_with_each(run):
    result = run("check", "--cite", "objects/oItem/step.gml:270-288", "Any thrown item does 1 damage to a Caveman")
    assert result.exit_code == 1
    assert "Jar" in result.output.splitlines()[-1]


@pytest.mark.parametrize(
    "sentence",
    [
        "A Sapphire is worth <$400.",
        "A Sapphire is worth up to $800.",
        "A Sapphire is worth $200 more than an Emerald.",
        "Two Sapphires are worth $800.",
        "A Sapphire is worth $800 by the end of the game.",
    ],
)
def test_a_qualifier_that_is_not_read_gives_no_verdict(run, sentence):
    assert run("check", "--cite", "objects/oSapphire/create.gml:1-8", sentence).exit_code == 3


def test_seek_gives_a_replay_of_the_first_level(run, tmp_path):
    assert run("seek", "isLevel()", "--scene", "first-level", "--seeds", 1, "--name", "first").exit_code == 0
    assert "press up" in (tmp_path / "replays/first.txt").read_text("utf-8")
