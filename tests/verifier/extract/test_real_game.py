"""The rules on the real game, with the bundled vocabulary and scenes."""

import json

import pytest
from click.testing import CliRunner

from verifier.cli import main
from verifier.game.profile import BUNDLED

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
        (f"{MESSAGES}:5-51", "A yeti lair says {}", '"IT SMELLS LIKE WET FUR IN HERE!"', '"THE DEAD ARE RESTLESS!"'),
        ("objects/oGiantSpiderHang/create.gml:11", "A Giant Spider has {} hit points.", 10, 1),
        ("objects/oFrog/step.gml:38-47", "A Frog wakes within {} pixels of the player.", 64, 48),
        ("objects/oFrog/step.gml:58-78", "It leaves the ground at {} pixels a step upward.", "2–4", "2–3"),
        ("objects/oPlayer1/step.gml:1996", "A Big Emerald is worth {} in Olmec's Lair.", "$1,600", "$800"),
        ("objects/oCompass/create.gml:7", "A Compass costs {} on level 5.", "$3,900", "$3,000"),
        ("objects/oJar/destroy.gml:17-28", "It gives a Spider ({}) once the rolls before fail.", "1 in 6", "1 in 12"),
        # The shop rolls again until it has a ware, so forcing every roll would never end.
        ("scripts/scrShopItemsGen.gml:156-177", "A Compass ({}), once the others fail.", "1 in 10", "1 in 20"),
    ],
)
def test_a_lone_sentence(run, cite, sentence, right, wrong):
    result = run("check", "--cite", cite, sentence.format(right))
    assert result.exit_code == 0, result.output
    assert run("check", "--cite", cite, sentence.format(wrong)).exit_code == 1


def test_odds_of_an_unnamed_thing_are_not_taken_for_the_subjects(run, tmp_path):
    notes = "[^1]: objects/oBrick/create.gml:7-16\n[^2]: scripts/scrGenerateItem.gml:63-89\n"
    page = f"# Compass\n\nA block has a 1 in 1200 chance of holding something.[^1][^2]\n\n## References\n\n{notes}"
    (tmp_path / "compass.md").write_text(page, "utf-8")
    assert "name the outcome of none" in run("check", "compass.md").output


@pytest.mark.parametrize(("slug", "least"), [("snake", 26), ("boulder", 7), ("crystal-skull", 11)])
def test_a_page_of_the_wiki_with_no_claims(run, shared, tmp_path, slug, least):
    page = shared / f"port/site/content/wiki/{slug}.mdx"
    assert run("extract", page, "--format", "1").exit_code == 0
    assert not (BUNDLED / f"claims/{slug}.yaml").exists()
    run("verify", page)
    claims = json.loads((tmp_path / "wikiproof-report/report.json").read_text("utf-8"))["pages"][0]["claims"]
    assert {claim["status"] for claim in claims} == {"pass", "unchecked"}
    assert len({claim["sentence"] for claim in claims if claim["status"] == "pass"}) >= least


def test_seek_gives_a_replay_of_the_first_level(run, tmp_path):
    assert run("seek", "isLevel()", "--scene", "first-level", "--seeds", 1, "--name", "first").exit_code == 0
    assert "press up" in (tmp_path / "replays/first.txt").read_text("utf-8")
