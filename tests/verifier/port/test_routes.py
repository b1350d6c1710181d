"""`wikiproof seek --route` on the sample game."""

from pathlib import Path

import pytest

from tests.toy import wikiproof
from tests.verifier.port.cave import OPTIONS, REPLAY, claims, patched, report, stand_in, verify
from verifier.port.witnesses import WitnessFile
from verifier.support.document import read_document

pytestmark = pytest.mark.usefixtures("cave", "staged_page")

COIN = "objects/oCoin/collision_oMiner.gml"
CHEST = "objects/oChest/collision_oMiner.gml"
ROUTES = Path("replays/routes/cave.yaml")
WITNESS = Path("replays/witnesses/to-the-chest.yaml")
CLAIMS = """\
format: 1
page: tour
sentences:
  - find: coin pays
    slots: {worth: "$50"}
    claims:
      - id: coin
        about: what a coin pays
        steps: [do: 'instance_create(oMiner.x, oMiner.y, oCoin)', start, wait: 2]
        witness: {taken: count(destroy(oCoin)) == 1}
        measure: {gain: change(global.purse)}
        expect: gain == worth
      - id: two-coins
        about: what two pay at once, which the cave has no place for
        steps: [do: 'repeat (2) instance_create(oMiner.x, oMiner.y, oCoin)', start, wait: 2]
        witness: {taken: count(destroy(oCoin)) > 0}
        measure: {half: change(global.purse) / 2}
        expect: half == worth
  - find: chest goes
    claims:
      - id: chest
        about: a chest goes at a touch
        steps: [do: 'oMiner.x = oChest.x', start, wait: 2]
        witness: {touching: ever(oMiner.x > 128)}
        measure: {opened: count(destroy(oChest))}
        expect: opened == 1
      - id: unconditional
        about: the same, with nothing to say where a witness must be played
        steps: [do: 'oMiner.x = oChest.x', start, wait: 2]
        measure: {left: number(oChest)}
        expect: left == 0
"""


@pytest.fixture
def staged_page(cave):
    notes = f"[^1]: `{COIN}:1`\n[^2]: `objects/oChest/collision_oMiner.gml:2`\n"
    Path("tour.md").write_text(f"# Tour\n\nA coin pays $50.[^1]\n\nA chest goes at a touch.[^2]\n\n{notes}")
    Path("claims/tour.yaml").write_text(CLAIMS)
    assert wikiproof("extract", "tour.md", "--accept", "--game", "game").exit_code == 0


def seek(*more, route="to-the-chest"):
    return wikiproof("seek", "tour.md", "--route", route, "--seeds", "2", *OPTIONS, *more)


def test_a_found_witness_shows_its_claims_on_a_port_and_catches_its_bug():
    assert seek("--claim", "chest", "--memory", "1").exit_code == 0
    witness = read_document(WITNESS, WitnessFile).model
    assert [one.about for one in witness.shows] == ["coin", "chest"]
    assert f"frames {int(witness.shows[-1].frames.split('..')[1]) + 1}\n" in witness.replay
    assert verify("--port", stand_in("--patch", patched(COIN, "50", "40")), "--port-version", "v2").exit_code == 1
    assert (claims()["coin"]["status"], claims()["coin"]["observed"]) == ("fail", 40)
    assert (claims()["chest"]["status"], claims()["chest"]["on_release"]) == ("pass", True)
    before, again = WITNESS.read_text(), seek()
    assert (again.exit_code, WITNESS.read_text()) == (2, before)


def test_a_replay_of_the_ports_is_named_in_place_and_is_left_out_when_it_is_gone():
    assert seek(route=REPLAY).exit_code == 0
    witness = read_document(Path("replays/witnesses/tour.yaml"), WitnessFile).model
    assert (witness.begins.like, witness.replay, len(witness.shows)) == (REPLAY, "", 2)
    assert verify("--port", stand_in("--patch", patched(COIN, "50", "40")), "--port-version", "v2").exit_code == 1
    assert (claims()["coin"]["observed"], claims()["chest"]["on_release"]) == (40, True)
    assert (seek().exit_code, WITNESS.exists()) == (1, False)  # it would add nothing
    Path("port", REPLAY).rename("port/fidelity/replays/other.txt")
    assert "left out: witness tour" in " ".join(verify("--port", stand_in()).output.split())


def sweep(run):
    """Makes the chest's claim one about chance, and a route of fixed keys whose seeds give it both ways."""
    chest = "witness: {touching: ever(oMiner.x > 128)}\n        measure: {opened: count(destroy(oChest))"
    text = CLAIMS.replace(chest, f"{run[0]}\n        {chest}, {run[1]}")
    Path("claims/tour.yaml").write_text(text.replace("opened == 1", f"[opened == 1, {run[2]}]"))
    ROUTES.write_text(
        ROUTES.read_text().replace("{to: oChest, until: not instance_exists(oChest)}", "{keys: [right 119]}")
    )
    ROUTES.write_text(ROUTES.read_text().replace("[coin, chest]", "[chest]"))
    assert wikiproof("extract", "tour.md", "--accept", "--game", "game").exit_code == 0


def test_a_sweeps_witness_is_held_only_to_what_its_runs_have_in_common():
    sweep(("seeds: 3", "state: random_get_seed()", "state != 0"))
    done = seek("--claim", "chest")
    assert done.exit_code == 0, done.output
    assert len(read_document(WITNESS, WitnessFile).model.variants) == 1
    assert verify("--port", stand_in()).exit_code == 0
    assert (claims()["chest"]["on_release"], claims()["chest"]["release_runs"]) == (True, 2)


@pytest.mark.parametrize("size", [3, 5])
def test_a_rolls_witnesses_are_close_enough_to_its_edge_to_show_other_odds(size):
    sweep((f'rolls: roll("{CHEST}:1")', "gems: count(create(oGem))", "some(gems > 0)"))
    assert seek("--claim", "chest", "--seeds", "60").exit_code == 0
    assert verify("--port", stand_in("--patch", patched(CHEST, "4", str(size)))).exit_code == 1
    assert (claims()["chest"]["on_release"], report()["subject"]["release"]["lapsed_witnesses"]) == (False, [])


def test_a_replay_that_measures_other_values_is_not_written():
    done = seek("--claim", "two-coins")
    assert (done.exit_code, WITNESS.exists()) == (1, False)
    assert "No witness was found for `two-coins`" in done.output


def test_a_route_that_is_lost_says_which_legs_were_not_reached():
    ROUTES.write_text(ROUTES.read_text() + "lost: x > 100\n")
    done = seek()
    assert (done.exit_code, "Not reached: coin, chest" in done.output) == (1, True)


@pytest.mark.parametrize(
    ("more", "edit", "message"),
    [
        (["--route", "to-the-chess"], ("", ""), "no route `to-the-chess`"),
        (["--claim", "coins"], ("", ""), "no claim `coins`"),
        (["--claim", "unconditional"], ("", ""), "no `witness` conditions"),
        ([], ("[coin, chest]", "[coin, chess]"), "no leg `chess`"),
        ([], ("to: oCoin, ", ""), "either `keys`, or `to` and `until`"),
        ([], ("right 4", "right"), "cave.yaml:6"),
    ],
)
def test_bad_input_is_named(more, edit, message):
    ROUTES.write_text(ROUTES.read_text().replace(*edit))
    done = seek(*more)
    assert (done.exit_code, message in " ".join(done.output.split())) == (2, True), done.output
