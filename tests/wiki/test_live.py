"""The bundled claims, played on the real game."""

import shutil

from click.testing import CliRunner

from engine import read_project
from verifier.cli import main
from verifier.game.profile import BUNDLED


def test_playing_everything_again_gives_the_recordings(real_game, shared, verify, tmp_path):
    """If it fails after a change made on purpose, run `wikiproof verify --live --record` on each wording in turn."""
    shutil.copytree(BUNDLED / "claims", tmp_path / "claims", ignore=shutil.ignore_patterns("recorded"))
    shutil.copytree(BUNDLED / "replays", tmp_path / "replays")
    given = ("--game", real_game, "--checkout", shared / "port")
    live = verify(shared / "wiki", *given, "--no-cache", "--no-pictures", "--record")
    assert live.exit_code == 0
    newer = [shared / f"port/site/content/wiki/{slug}.mdx" for slug in live.pages]
    assert verify(*newer, *given, "--live", "--no-pictures", "--record").exit_code == 0
    for slug, page in live.pages.items():
        new, old = (root / f"claims/recorded/{slug}.json" for root in (tmp_path, BUNDLED))
        assert new.read_text("utf-8").splitlines() == old.read_text("utf-8").splitlines()
        assert page["notes"] == verify(slug).pages[slug]["notes"]


def test_another_value_in_the_source_fails_the_idols_footnote(real_game, shared, no_game, tmp_path):
    path = "objects/oGoldIdol/create.gml"
    (tmp_path / "patch" / path).parent.mkdir(parents=True)
    (tmp_path / "patch" / path).write_text(read_project(real_game).source(path).replace("5000", "4000"), "utf-8")
    page = shared / "wiki/golden-idol.txt"
    result = CliRunner().invoke(main, ["check", str(page), "2", "--game", str(real_game), "--patch", "patch"])
    assert result.exit_code == 1
    assert all(words in result.output for words in ("footnote 2: fail", "the game gave 4000", "(modified)"))
