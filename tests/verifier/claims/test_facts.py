"""Statements on the sample game's facts."""

import pytest

COIN, LEVER = "objects/oCoin/collision_oMiner.gml:1", "objects/oLever/collision_oMiner.gml:5"
CHEST, WALK = "objects/oChest/collision_oMiner.gml:1", "objects/oMiner/step.gml:1-2"
FACTS = "claims/facts/cave.yaml"


def judge(cave, sentence, cite, statement):
    cave.write(cave.page, f"# Lantern Cave\n\nNote that {sentence}.[^1]\n\n## References\n\n[^1]: `{cite}`\n")
    cave.write(cave.claims, f"format: 2\npage: lantern-cave\nclaims:\n  Note that: '{statement}'\n")
    cave.run("accept", cave.page, "--all", "--game", "game", "--jobs", 1)
    return cave.verify()


@pytest.mark.parametrize(
    ("sentence", "cite", "statement", "status"),
    [
        ("a coin is worth $50", COIN, "worth(Coin).gained == $1", "pass"),
        ("a coin is worth $51", COIN, "worth(Coin).gained == $1", "fail"),
        ("any find is worth $50", COIN, "worth(any find).gained == $1", "fail"),
        ("it opens after 31 steps (1.03 seconds)", LEVER, "opening.lasts == $1", "pass"),
        ("it opens after 31 steps (1.5 seconds)", LEVER, "opening.lasts == $1", "fail"),
        ("it opens after 30 steps", LEVER, "opening.lasts == $1", "fail"),
        ("it opens after about 30 steps", LEVER, "opening.lasts == $1", "pass"),
        ("it opens after about 40 steps", LEVER, "opening.lasts == $1", "fail"),
        ("he walks 60 pixels per second", WALK, "speed.pace == $1", "pass"),
        ("it leaves 0–1 gems", CHEST, "loot.gems == $1", "pass"),
        ("it leaves 0–2 gems", CHEST, "loot.gems == $1", "fail"),
        ("it leaves 1 gem", CHEST, "loot.gems == $1", "fail"),
        ("it has a gem one time in 4", CHEST, "loot.odds == $1", "pass"),
        ("it has a gem one time in 5", CHEST, "loot.odds == $1", "fail"),
    ],
)
def test_a_statement_is_judged_in_the_pages_unit(cave, sentence, cite, statement, status):
    assert judge(cave, sentence, cite, statement).statuses == {1: status}


def test_a_failure_says_what_the_game_does(cave):
    result = judge(cave, "a coin is worth $51", COIN, "worth(Coin).gained == $1")
    assert "A Coin is worth $50." in result.notes[1]["reason"]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("wirth(Coin).gained == $1", "did you mean worth"),
        ("worth(Gate).gained == $1", "not measured for the gate"),
        ("worth(Coin).gaind == $1", "did you mean gained"),
        ("worth(Coin).gained == $2", "there is no $2"),
        ("speed(way: up).pace == $1", "has no choice `up`"),
        ("opening.lasts == $1", "is steps"),
    ],
)
def test_a_slip_in_a_statement_names_its_cause(cave, statement, cause):
    result = judge(cave, "a coin is worth $50", COIN, statement)
    assert (result.exit_code, cause in result.output) == (2, True)


@pytest.mark.parametrize(
    ("control", "status"),
    [("worth(Coin).gained > 0", "pass"), ("worth(Chest).gained > 0", "unchecked"), ("''", "unchecked")],
)
def test_nothing_is_believed_only_with_a_control_that_shows_something(cave, control, status):
    cave.edit(FACTS, "control: worth(Coin).gained > 0", f"control: {control}")
    result = judge(cave, "a chest pays nothing", COIN, "worth(Chest).gained == 0")
    assert result.claims["note-that"]["status"] == status


def test_a_staging_that_did_not_take_place_is_unchecked(cave):
    cave.edit(FACTS, "keys: right 16\n    measure: {gained", "keys: left 16\n    measure: {gained")
    note = judge(cave, "a coin is worth $50", COIN, "worth(Coin).gained == $1").notes[1]
    assert (note["status"], "did not take place" in note["reason"]) == ("unchecked", True)


def test_a_recorded_fact_serves_a_page_with_no_game(cave):
    judge(cave, "a coin is worth $50", COIN, "worth(Coin).gained == $1")
    assert cave.run("facts", "all", "worth", "--record", "--game", "game", "--jobs", 1).exit_code == 0
    result = cave.verify(given=["lantern-cave.md", "--game", "game"])
    assert (result.statuses, result.claims["note-that"]["evidence"]) == ({1: "pass"}, "recorded")
