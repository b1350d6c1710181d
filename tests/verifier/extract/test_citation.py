"""From a value to a fact by its citation, and the `facts` command."""

import json

import pytest
from click.testing import CliRunner

from verifier.cli import main

HEALTH, PEARL, WASP = "objects/oCrab/create.gml:1", "objects/oPearl/collision_oHero.gml:1", "objects/oWasp/step.gml:2"


@pytest.fixture
def recorded(reef):
    result = reef.run("facts", "all", "--record")
    assert result.exit_code == 0, result.output
    return reef


@pytest.mark.parametrize(
    ("cite", "sentence", "right", "wrong"),
    [
        (HEALTH, "A Crab has {} HP.", 7, 8),
        (HEALTH, "It has {} hit points.", "seven", "six"),
        (PEARL, "You get {} for a Pearl.", "$40", "$40k"),
        (PEARL, "A Pearl is worth $40 in the Shallows and {} in the Depths.", "$80", "$70"),
        (WASP, "A Wasp flies at {} pixels a step.", 6, 3),
        (WASP, "A Wasp is set to {} pixels a step.", 3, 4),
    ],
)
def test_the_true_value_passes_and_another_fails(recorded, cite, sentence, right, wrong):
    result = recorded.cite(cite, sentence.format(right))
    assert result.exit_code == 0, result.output
    assert recorded.cite(cite, sentence.format(wrong)).exit_code == 1


@pytest.mark.parametrize(
    ("cite", "sentence", "reason"),
    [
        (HEALTH, "A Crab has up to 9 HP.", "not read: up to"),
        (HEALTH, "A baby Crab has 7 HP.", "not read: baby"),
        (HEALTH, "When cornered, a Crab has 9 HP.", "not read: cornered"),
        (HEALTH, "A Crab has 7 HP, not 9.", "`not` was not read"),
        (HEALTH, "A Wasp has 7 HP.", "not read: Wasp"),
        (HEALTH, "A Crab has <7 HP.", "one exact number"),
        (HEALTH, "A Crab is red.", "no number or quoted message"),
        (PEARL, "A Pearl is worth $80.", "may mean worth(pearl, area: depths)"),
        (PEARL, "A Pearl is worth $40-$80.", "range"),
        (WASP, "A Crab has 7 HP.", "no fact that the cited lines carry"),
    ],
)
def test_doubt_gives_no_verdict_and_shows_what_the_lines_carry(recorded, cite, sentence, reason):
    result = recorded.cite(cite, sentence)
    assert result.exit_code == 3, result.output
    assert reason in result.output.splitlines()[-1]
    assert "These lines carry" in result.output


def test_a_fact_with_no_recording_is_played(reef):
    assert [reef.cite(HEALTH, f"A Crab has {points} HP.").exit_code for points in (7, 8)] == [0, 1]


def test_the_verdict_follows_the_game_and_not_the_recording(recorded):
    recorded.write("patch/objects/oCrab/create.gml", "health_left = 9; dx = 0; awake = false;\n")
    result = recorded.run("check", "--cite", HEALTH, "A Crab has 7 hit points.", "--patch", "patch")
    assert result.exit_code == 1
    assert "9 hit points" in result.output


@pytest.mark.parametrize(
    ("cite", "message"),
    [
        ("nonsense", "PATH:LINE"),
        ("scripts/makeFlor.gml:1", "makeFloor"),
        ("scripts/makeFloor.gml:2-99", "lines 1 to 5"),
    ],
)
def test_a_bad_citation_is_bad_input(reef, cite, message):
    for result in (reef.cite(cite, "It has 3 hit points."), reef.run("facts", "--cite", cite)):
        assert result.exit_code == 2
        assert message in result.output


def test_facts_of_a_thing_and_of_lines(recorded):
    assert "gained (dollars)" in recorded.run("facts").output
    said = recorded.run("facts", "--cite", PEARL).output
    assert "A Pearl brings $80 in the Depths." in said
    assert "worth(pearl, area: depths).gained == $1  # objects/oPearl/" in said
    assert "Crab" not in said
    results = json.loads(recorded.run("facts", "oPearl", "--json").output)["results"]
    assert [(one["choices"]["area"], one["value"]) for one in results] == [("shallows", 40), ("depths", 80)]
    assert recorded.run("facts", "crab", "worth").exit_code == 2


def test_a_draft_names_the_likely_fact(recorded):
    recorded.write("crab.md", f"# Crab\n\nA baby Crab has 7 hit points.[^1]\n\n[^1]: {HEALTH}\n")
    recorded.run("extract", "crab.md")
    assert "$1 = 7 hit points; likely health(crab).points == $1" in recorded.read("claims/crab.yaml")


def test_source_finds_lines(reef):
    def grep(*words):
        return CliRunner().invoke(main, ["source", "--game", str(reef.game), "--grep", *words])

    assert grep("WORTH =", "objects/oPearl").output == "objects/oPearl/create.gml:1  worth = 40;\n"
    assert [grep("nowhere").exit_code, grep("(").exit_code, grep("x", "objects/oNone").exit_code] == [1, 2, 2]
