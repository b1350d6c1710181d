"""stats.json as a page, on the sample game."""

import json

import pytest

GIVEN = ("stats.json", "--game", "game")
COIN, LEVER = "objects/oCoin/collision_oMiner.gml:1", "objects/oLever/collision_oMiner.gml:5"


def verify(cave, entity, name, dump=json.dumps, **stat):
    cave.write("stats.json", dump({"format": 1, "entities": {entity: {"name": entity, "stats": {name: stat}}}}))
    return cave.verify(given=GIVEN)


def test_a_stat_is_a_footnote_that_is_measured_in_play(cave):
    result = verify(cave, "coin", "worth", at=[COIN], label="Value", unit="$", value=50)
    assert result.report["pages"][0]["slug"] == "stats"
    assert (result.exit_code, result.notes[1]["cites"], result.statuses) == (0, "coin.worth", {1: "pass"})


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"value": 55}, "fail"),
        ({"value": -50}, "fail"),
        ({"unit": "steps"}, "unchecked"),
        ({"unit": "lanterns"}, "unchecked"),
        ({"at": [LEVER]}, "unchecked"),
        ({"at": []}, "unchecked"),
        ({"at": [COIN, "objects/oCoin/collision_oMiner.gml:99"]}, "fail"),
        ({"value": "fifty"}, "fail"),
    ],
)
def test_a_wrong_stat_does_not_pass(cave, change, status):
    stat = {"at": [COIN], "label": "Value", "unit": "$", "value": 50} | change
    assert verify(cave, "coin", "worth", **stat).statuses == {1: status}


def test_a_stat_that_was_only_compared_with_its_line_is_unchecked(cave):
    note = verify(cave, "coin", "glitter", at=[COIN], label="Glitter", value=50).notes[1]
    assert (note["status"], "not measured in play" in note["reason"]) == ("unchecked", True)


def test_a_stat_that_equals_its_constant_passes_with_a_caveat_where_play_differs(cave):
    note = verify(cave, "gate", "delay", at=[LEVER], label="Delay", unit="steps", value=30).notes[1]
    assert (note["status"], note["caveats"]) == ("pass", ["The gate opens 31 steps after the lever is pulled."])


@pytest.mark.parametrize("unit", ["1 in", ""])
@pytest.mark.parametrize(("value", "status"), [(4, "pass"), (5, "fail")])
def test_a_chance_is_one_in_its_value(cave, unit, value, status):
    at = ["objects/oChest/collision_oMiner.gml:1"]
    assert verify(cave, "chest", "gem-chance", at=at, label="Gem", unit=unit, value=value).statuses == {1: status}


def test_a_file_with_a_byte_order_mark_and_crlf_reads_alike(cave):
    def dump(data):
        return "\ufeff" + json.dumps(data, indent=2).replace("\n", "\r\n")

    assert verify(cave, "coin", "worth", dump, at=[COIN], label="Value", unit="$", value=50).statuses == {1: "pass"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"entities": {', "not valid JSON"),
        ("// ours\n{}", "not valid JSON"),
        ("", "not valid JSON"),
        ('{"a": 1}', "has `entities`"),
    ],
)
def test_other_json_is_refused(cave, text, cause):
    cave.write("stats.json", text)
    result = cave.verify(given=GIVEN)
    assert (result.exit_code, cause in result.stderr) == (2, True)
