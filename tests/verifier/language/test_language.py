"""Each part of the claim language, measured on the sample game."""

import textwrap

import pytest

from verifier.judge.interval import interval

ROLL = 'roll("objects/oChest/collision_oMiner.gml:1")'


def judged(cave, body, sentence="Things happen.", slots="{}"):
    entry = f"slots: {slots}\nclaims:\n  - id: it\n    about: a test\n" + textwrap.indent(textwrap.dedent(body), "    ")
    cave.state(sentence + "[^1]", ["Quirk 1"], entry)
    return cave.verify().claims["it"]


# The miner starts at x = 16 and goes 2 a frame. He meets the coin on frame 14 and the lever on 31.
MEASURES = {
    "count(destroy(oRock))": 1,
    "first(destroy(oRock))": "oGate",
    "count(destroy(oRock, x < 100))": 0,
    "first(write(global.purse, it > 0), oMiner.x)": 46,
    "list(write(oGate.fuse, it < 3 and it >= 0))": "2, 1, 0",
    "sites(write(oGate.fuse, it >= 0))": "objects/oGate/step.gml:2, objects/oLever/collision_oMiner.gml:5",
    "first(call(dice), arg1)": 4,
    f"count({ROLL})": 1,
    'count(line("objects/oLever/collision_oMiner.gml:3"))': 1,
    "steps(when(global.purse > 0), when(oLever.pulled))": 17,
    "steps(nth(write(oGate.fuse), 2), nth(write(oGate.fuse), 5))": 3,
    "steps(write(oGate.fuse), write(oGate.fuse))": 1,
    "steps(destroy(oGate), destroy(oCoin))": "none",
    "count(before(frames(), destroy(oCoin)))": 14,
    "last(where(frames(), global.purse == 0), oMiner.x)": 44,
    "distinct(changes(frames(), oMiner.x))": "0, 2",
    "sum(write(global.purse))": 50,
    "least(after(frames(), destroy(oGate)), oMiner.x)": 106,
    "number(oRock, y == 16)": 2,
    "total(oRock, x, y == 16)": 176,
    "kinds(oRock, y)": "0, 16, 32",
    "name(at(100, 40, oRock))": "oRock",
    "highest(oCoin, x)": "none",
    'tiles(0, 0, 3, 2, "#", oRock)': "###/#..",
    "reaches(24, 24, 168, 24, oRock)": 1,
    "reaches(24, 24, 168, 24, oRock, oLever)": 0,
    'literal("objects/oChest/collision_oMiner.gml:1", 2)': 4,
    'assigned("objects/oGate/create.gml:1", "fuse")': -1,
    "readers(oGate.fuse)": "objects/oGate/step.gml:1, objects/oGate/step.gml:2",
    "readers(global.purse)": "none",
    "readers(oChest.y)": "objects/oChest/collision_oMiner.gml:1",
    "places(create(oGem))": "objects/oChest/collision_oMiner.gml:1",
}


def test_measures(cave):
    measures = "".join(f"  m{number}: '{text}'\n" for number, text in enumerate(MEASURES))
    expect = "".join(f"  - m{number} == -99\n" for number in range(len(MEASURES)))
    claim = judged(cave, f"scene: walk\nmeasure:\n{measures}expect:\n{expect}")
    assert dict(zip(MEASURES, [check["observed"] for check in claim["checks"]], strict=True)) == MEASURES


def test_search_finds_a_threshold_without_knowing_the_pages(cave):
    body = """
        steps: [do: oMiner.x = place, wait: 1]
        search: {for: place, from: 16, to: 50, until: got}
        measure: {got: count(destroy(oCoin))}
        expect: place == reach
    """
    claim = judged(cave, body, "Reach is 30.", "{reach: 30}")
    assert (claim["status"], claim["observed"], claim["method"]) == ("fail", 45, "staged")


def test_a_counter_example_in_one_case_fails_the_claim(cave):
    body = """
        each: {frames: [40, 20, 5]}
        steps: [{hold: right, wait: frames}]
        measure: {purse: global.purse}
        expect: purse > 0
    """
    claim = judged(cave, body)
    assert (claim["status"], [check["holds"] for check in claim["checks"]]) == ("fail", [True, True, False])
    assert "frames = 5" in claim["reason"]


def test_forced_rolls_and_required_seeds(cave):
    forced = f"steps: [{{force: '{ROLL}', to: 1}}, play: walk]\nseeds: 5\nmeasure: {{n: number(oGem)}}\nexpect: n == 1"
    claim = judged(cave, forced)
    assert (claim["status"], "no counter-example in 5 seeds" in claim["reason"]) == ("pass", True)
    required = "scene: walk\nsteps: [require: instance_exists(oGem)]\nmeasure: {n: number(oGem)}\nexpect: n == 1"
    assert judged(cave, required)["status"] == "pass"


@pytest.mark.parametrize(
    ("odds", "seeds", "status"), [("1 in 4", 1500, "pass"), ("1 in 4", 40, "unchecked"), ("1 in 2", 200, "fail")]
)
def test_a_sweep_passes_odds_only_when_its_interval_is_narrow(cave, odds, seeds, status):
    body = f"""
        steps: [reseed, do: oMiner.x = 160, wait: 1]
        seeds: {seeds}
        measure: {{gems: number(oGem)}}
        expect: odds(gems) == chance
    """
    claim = judged(cave, body, f"Gems come {odds}.", f"{{chance: {odds}}}")
    assert (claim["status"], claim["method"], claim["checks"][0]["sample"]["trials"]) == (status, "sampled", seeds)


def test_the_interval_is_clopper_pearsons():
    tail = 0.01 / 100 / 2
    assert interval(0, 50, 1) == pytest.approx((0, 1 - tail ** (1 / 50)))
    assert interval(50, 50, 1) == pytest.approx((tail ** (1 / 50), 1))
    assert interval(10, 40, 1000)[0] < interval(10, 40, 1)[0] < 0.25


def test_what_staging_does_is_not_an_observation(cave):
    body = "steps: [do: 'instance_create(0, 0, oGem)', wait: 1]\nmeasure: {n: count(create(oGem))}\nexpect: n == 1"
    assert judged(cave, body)["observed"] == 0


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("steps: [do: 'while (true) {}']\nmeasure: {n: number(oGem)}\nexpect: n == 0", "broke"),
        (
            "steps: [do: 'while (true) n = tiles(0, 0, 300, 300, 1, oRock)']\nmeasure: {m: n}\nexpect: m == 0",
            "looked at",
        ),
        ("steps: [until: global.purse > 0]\nmeasure: {n: number(oGem)}\nexpect: n == 0", "did not come true"),
        ("scene: walk\nmeasure: {n: count(create(oGems))}\nexpect: n == 0", "did you mean oGem"),
        ("scene: walk\nmeasure: {n: count(write(global.prse))}\nexpect: n == 0", "did you mean purse"),
        ("scene: walk\nmeasure: {n: 'instance_create(0, 0, oGem)'}\nexpect: n > 0", "broke"),
        ("scene: walk\nmeasure: {n: number(oGem)}\nexpect: {n > 5: n == 0}", "no run is left"),
        ("scene: walk\nsteps: [require: 'false']\nseeds: 3\nmeasure: {n: number(oGem)}\nexpect: n == 0", "none of 3"),
        (f"steps: [wait: 1]\nrolls: '{ROLL}'\nseeds: 2\nmeasure: {{n: number(oGem)}}\nexpect: n == 0", "none of 2"),
    ],
)
def test_a_run_that_shows_nothing_is_an_error_and_never_a_pass(cave, body, reason):
    claim = judged(cave, body)
    assert (claim["status"], reason in claim["reason"]) == ("error", True), claim["reason"]


@pytest.mark.parametrize("left", ["most(purse)", "rounded(most(purse), 1)", "1 * runs(purse > 0)"])
def test_the_witness_of_a_sum_over_runs_is_the_run_that_shows_it(cave, left):
    body = f"""
        each: {{frames: [5, 20, 6]}}
        steps: [{{hold: right, wait: frames}}]
        measure: {{purse: global.purse}}
        expect: across({left}) == 0
    """
    assert judged(cave, body)["witness"]["case"] == {"frames": 20}
