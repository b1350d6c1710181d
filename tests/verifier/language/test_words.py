"""Functions of the frames so far, and the words made from them, measured on the sample game."""

import textwrap

import pytest

from engine import InputError
from verifier.claims.library import Library
from verifier.claims.schema import RunSpec
from verifier.language.eventless import holds_when_nothing_happens


def judged(cave, body, cites=("Quirk 1",)):
    entry = "claims:\n  - id: it\n    about: a test\n" + textwrap.indent(textwrap.dedent(body), "    ")
    cave.state("Things happen.[^1]", cites, entry)
    return cave.verify()


# The miner starts at x = 16 and goes 2 a frame. He meets the coin on the 15th frame, and the lever 17 later.
MEASURES = {
    "ever(global.purse == 50)": 1,
    "never(oMiner.x < 16)": 1,
    "never(oMiner.x > 16)": 0,
    "always(oMiner.x > 16)": 1,
    "always(global.purse == 0)": 0,
    "within(14, global.purse > 0)": 0,
    "within(15, global.purse > 0)": 1,
    'count(within(destroy(oCoin), "objects/oCoin/collision_oMiner.gml:2"))': 1,
    "first(frames(), was(oMiner.x))": 16,
    "first(when(global.purse > 0), oMiner.x - was(was(oMiner.x)))": 4,
    "count(frames(global.purse != was(global.purse)))": 1,
    "count(frames(not ever(goes(oCoin))))": 14,
    "most(frames(), number(all, x != was(x)))": 1,
    "sum(frames(), removed(oRock))": 1,
    "sum(frames(), removed(oGate, was(fuse) == 0 and x > 16))": 1,
    "sum(frames(), added(oMiner))": 0,
    "moves(oMiner, right) and not moves(oMiner, left) and not moves(oRock)": 1,
    "now(moves(oMiner))": 0,
    "goes(oCoin) and goes(oGate)": 1,
    "ever(goes(oCoin) and goes(oGate))": 0,
    "steps(when(goes(oCoin)), when(oLever.pulled))": 17,
    "touches(oMiner, oGate) and not touches(oLever, oLever)": 1,
}


def test_measures(cave):
    measures = "".join(f"  m{number}: '{text}'\n" for number, text in enumerate(MEASURES))
    expect = "".join(f"  - m{number} == -99\n" for number in range(len(MEASURES)))
    steps = "steps: [wait: 1, start, {hold: right, wait: 200}]"
    claim = judged(cave, f"{steps}\nmeasure:\n{measures}expect:\n{expect}").claims["it"]
    assert dict(zip(MEASURES, [check["observed"] for check in claim["checks"]], strict=True)) == MEASURES


def test_words_steer_a_scene_and_each_run_starts_afresh(cave):
    body = """
        steps:
          - wait: 1
          - reseed
          - require: not goes(oCoin)
          - {hold: right, until: goes(oCoin)}
          - mark: coin
          - {hold: right, until: moves(oMiner)}
          - {if: goes(oCoin), mark: later}
        seeds: 3
        measure: {gap: 'steps(mark("coin"), mark("later"))', spot: oMiner.x}
        expect: [gap == 1, spot == 48, runs() == 3]
    """
    assert judged(cave, body).claims["it"]["status"] == "pass"


def test_what_staging_does_is_no_behaviour(cave):
    body = """
        steps: [wait: 2, do: "with (oCoin) instance_destroy(); with (oRock) x += 1", wait: 2]
        measure: {seen: goes(oCoin) or moves(oGate)}
        expect: seen == 0
    """
    assert judged(cave, body).claims["it"]["status"] == "pass"


@pytest.mark.parametrize(
    ("name", "cite", "status"),
    [
        ("seen", "objects/oMiner/step.gml:2", "pass"),
        ("seen", "objects/oLever/collision_oMiner.gml:4", "fail"),
        ("_seen", "objects/oMiner/step.gml:2", "fail"),
    ],
)
def test_the_lines_that_carry_a_word(cave, name, cite, status):
    body = f"scene: walk\nmeasure: {{{name}: moves(oMiner)}}\nexpect: {name}"
    assert judged(cave, body, [cite]).statuses == {1: status}


def test_events_of_a_measure_with_an_underscore_carry_nothing(cave):
    body = "scene: walk\nmeasure: {_n: count(destroy(oCoin))}\nexpect: _n == 1"
    result = judged(cave, body, ["objects/oCoin/collision_oMiner.gml:2"])
    assert (result.claims["it"]["status"], result.statuses) == ("pass", {1: "fail"})


@pytest.mark.parametrize(
    ("steps", "measure", "reason"),
    [
        ("[wait: 5]", "not moves(oMinor)", "did you mean oMiner"),
        ("[wait: 5]", "not within(9, goes(oCoin))", "ended after 5 frames"),
        ("[wait: 5, start]", "never(goes(oCoin))", "no frame was played"),
        ("[{hold: right, wait: 20}]", "count(destroy(oCoin, was(x) > 0))", "name the variable's owner"),
    ],
)
def test_what_cannot_be_told_is_an_error(cave, steps, measure, reason):
    claim = judged(cave, f"steps: {steps}\nmeasure: {{seen: '{measure}'}}\nexpect: seen").claims["it"]
    assert claim["status"] == "error"
    assert reason in claim["reason"].replace("`", "")


def expanded(text, **options):
    spec = RunSpec.model_validate({"scene": "walk", "with": {"Gate": "1"}, "measure": {"it": text}})
    return Library.open().scenes().experiment(spec, **options).measures["it"]


def test_the_subject_and_plain_names(cave):
    names = {"Miner": "oMiner", "Gate": "oGate"}
    assert expanded("moves(left)", subject="oMiner") == "ever(any(oMiner, x < was(x)))"
    assert expanded("never(goes(Miner)) + Miner.x + Gate", names=names) == (
        "(never(removed(oMiner) > 0) + oMiner.x) + Gate"
    )
    assert expanded("oMiner.x  +  1", names=names) == "oMiner.x  +  1"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("moves(left)", "has no subject"),
        ("moves(oMiner, lefd)", "did you mean"),
        ("any(oMiner, ever(x > 3))", "put it around"),
        ("any(oMiner, was(other.x))", "no `other`"),
    ],
)
def test_wrong_uses_are_refused(cave, text, reason):
    with pytest.raises(InputError, match=reason):
        expanded(text)


def test_own_functions_hide_words_and_ours(cave):
    cave.write("replays/own.yaml", "format: 1\nfunctions: {goes: return arg0 + 1, ever: return 2 * arg0}\n")
    body = "scene: walk\nmeasure: {n: ever(goes(2))}\nexpect: n == 6"
    assert judged(cave, body).claims["it"]["status"] == "pass"


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("never(x)", True),
        ("not goes(a)", True),
        ("not moves(a, left) and oBat.x == 5", True),
        ("never(touches(a, b) and moves(a))", True),
        ("always(oBat.hp == 1)", True),
        ("goes(a) or not moves(b)", True),
        ("count(destroy(oBat)) == 0", True),
        ("count(frames(moves(a))) < 2", True),
        ("abs(change(oBat.x)) < 1", True),
        ("most(changes(frames(), oBat.x)) == 0", True),
        ('steps(start(), when(goes(a))) == "none"', True),
        ("goes(a) and not moves(b)", False),
        ("within(5, touches(a, b))", False),
        ("count(destroy(oBat)) == 1", False),
        ("steps(start(), when(goes(a))) == delay", False),
        ("first(frames(), oBat.x) != 3", False),
        ("oBat.x == 5", False),
    ],
)
def test_what_holds_when_nothing_happens(cave, text, holds):
    assert holds_when_nothing_happens(text) == holds
    assert holds_when_nothing_happens(Library.open().scenes().wording().expand(text)) == holds
