"""`wikiproof seek --route` on the sample game."""

from pathlib import Path

import pytest

from tests.toy import wikiproof
from tests.verifier.port.cave import OPTIONS, claims, patched, stand_in, verify
from verifier.port.witnesses import read_witnesses

pytestmark = pytest.mark.usefixtures("cave", "staged_page")

COIN = "objects/oCoin/collision_oMiner.gml"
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
    (witness,) = read_witnesses([Path("replays")])
    shows = witness.document.model.shows
    assert [one.about for one in shows] == ["coin", "chest"]
    assert shows[-1].frames.endswith(f"..{witness.replay.frames - 1}")
    assert verify("--port", stand_in("--patch", patched(COIN, "50", "40")), "--port-version", "v2").exit_code == 1
    assert (claims()["coin"]["status"], claims()["coin"]["observed"]) == ("fail", 40)
    assert (claims()["chest"]["status"], claims()["chest"]["on_release"]) == ("pass", True)
    before, again = WITNESS.read_text(), seek()
    assert (again.exit_code, WITNESS.read_text()) == (2, before)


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
