"""Which lines carry a measure, on the sample game with other code."""

import pytest

COIN, GATE, MINER = "objects/oCoin/collision_oMiner.gml", "objects/oGate/create.gml", "objects/oMiner/create.gml"


def statuses(cave, expression, cites):
    marks = "".join(f"[^{number}]" for number in range(1, len(cites) + 1))
    entry = f"claims: [{{id: it, about: it, scene: walk, measure: {{seen: '{expression}'}}, expect: seen > 0}}]"
    cave.state(f"Something happens.{marks}", cites, entry)
    return list(cave.verify().statuses.values())


def prepend(cave, path, code):
    cave.recode(path, code + (cave.folder / "game" / path).read_text("utf-8"))


@pytest.mark.parametrize("measure", ["total(oMiner, self.luck)", "highest(oMiner, luck)", "oMiner.luck"])
def test_a_variable_is_followed_only_on_its_owner(cave, measure):
    prepend(cave, MINER, "base = 2;\nluck = base;\n")
    prepend(cave, GATE, "base = 3;\nluck = 4;\nwith (oMiner) luck += 1;\n")
    cites = [f"{MINER}:1", f"{MINER}:2", f"{GATE}:1", f"{GATE}:2"]
    assert statuses(cave, measure, cites) == ["pass", "pass", "fail", "fail"]


def test_a_write_through_a_variable_reaches_only_what_that_holds(cave):
    prepend(cave, MINER, "luck = 1;\n")
    prepend(cave, COIN, "other.luck += 1;\ngem = instance_create(0, 0, oGem);\ngem.luck = 5;\n")
    assert statuses(cave, "total(oMiner, luck)", [f"{COIN}:1", f"{COIN}:3"]) == ["pass", "fail"]


def test_an_earlier_arm_for_another_value_carries_nothing(cave):
    prepend(cave, COIN, "sort = 2;\nif (sort == 1) spare = 0;\nelse if (sort == 2)\n  global.luck = 1;\n")
    assert statuses(cave, "count(write(global.luck))", [f"{COIN}:2", f"{COIN}:3"]) == ["fail", "pass"]


@pytest.mark.parametrize(
    "measure",
    [
        "count(before(frames(), write(global.luck, it == 1)))",
        "count(frames(global.luck == 0))",
        "steps(start(), frames(global.luck == 1))",
    ],
)
def test_a_duration_is_carried_by_what_ends_it(cave, measure):
    prepend(cave, MINER, "global.luck = 0;\n")
    prepend(cave, COIN, "global.luck = 1;\nglobal.other_luck = 1;\n")
    assert statuses(cave, measure, [f"{COIN}:1", f"{COIN}:2"]) == ["pass", "fail"]
