"""`wikiproof init` and wikiproof.toml, on a checkout that is made of the sample."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from verifier.cli import main
from verifier.cli.demo import SAMPLE
from verifier.pipeline.config import find_config

ROOT = Path(__file__).resolve().parents[3]
PAGE = Path("site/content/wiki/lantern-cave.md")
CLAIMS = Path("claims/lantern-cave.yaml")
QUICK = ("--jobs", "1", "--no-pictures")


def run(*arguments, status=0):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def edit(path, old, new):
    assert old in Path(path).read_text("utf-8")
    Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), "utf-8")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def statuses(*arguments):
    run("verify", *arguments, *QUICK)
    report = json.loads(Path("wikiproof-report/report.json").read_text("utf-8"))
    return [note["status"] for page in report["pages"] for note in page["footnotes"]]


@pytest.fixture(autouse=True)
def bundled(tmp_path, monkeypatch):
    """Stands in the checkout, and gives a copy of the sample that stands for the bundled folder."""
    folder, wiki = shutil.copytree(SAMPLE, tmp_path / "bundled"), shutil.copytree(SAMPLE / "port", tmp_path / "a wiki")
    shutil.copytree(SAMPLE / "game", wiki / "reference/cave")
    (wiki / PAGE).parent.mkdir(parents=True)
    shutil.copy(SAMPLE / PAGE.name, wiki / PAGE)
    (folder / "replays/unused.yaml").write_text("scenes: {rest: {steps: [wait: 1]}}\n")
    for module in ("verifier.cli.init", "verifier.claims.library"):
        monkeypatch.setattr(f"{module}.BUNDLED", folder)
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)
    monkeypatch.chdir(folder)
    run("verify", PAGE.name, "--record", "--game", "game", "--checkout", "port", *QUICK)
    monkeypatch.chdir(wiki)
    return folder


def test_it_writes_what_the_wiki_needs_and_says_so(bundled):
    before, output = files(), run("init")
    new = {path.as_posix() for path in files().keys() - before.keys()}
    copied = {"claims/lantern-cave.yaml", "claims/recorded/lantern-cave.json", "replays/cave.yaml"}
    assert new == {*copied, "wikiproof.toml", ".github/workflows/wikiproof.yml", "docs/wikiproof.md"}
    assert all(f"Wrote {Path(name)}\n" in output for name in new)
    assert all(Path(name).read_text() == (bundled / name).read_text() for name in copied)
    assert statuses("--live") == ["pass", "pass", "pass", "fail", "pass", "pass"]


def test_it_overwrites_nothing_and_fills_in_what_is_missing():
    run("init")
    for path in (CLAIMS, Path("wikiproof.toml"), Path(".github/workflows/wikiproof.yml")):
        path.write_text(path.read_text() + "# ours\n")
    before = files()
    assert "Wrote" not in run("init") and files() == before
    Path("replays/cave.yaml").write_text("# ours\n")
    CLAIMS.unlink()
    assert f"Wrote {CLAIMS}" in run("init") and Path("replays/cave.yaml").read_text() == "# ours\n"


def test_claims_that_do_not_fit_are_left_out_and_nothing_is_stale(bundled):
    edit(bundled / CLAIMS, "pays\n        scene: walk\n", "pays\n        like: walking-speed\n")
    run("extract", bundled / PAGE.name, "--accept", "--claims", bundled / "claims", "--game", bundled / "game")
    edit(PAGE, "The miner walks", "Nobody but the miner walks")
    assert "1 claim on lantern-cave out" in run("init")
    assert statuses() == ["unchecked", "pass", "pass", "fail", "pass", "pass"]


def test_rules_are_applied_only_when_asked_for(monkeypatch):
    PAGE.with_name("coin.md").write_text("# Coin\n\nIt pays $50.[^1]\n\n[^1]: `objects/oCoin/collision_oMiner.gml:1`\n")
    run("init")
    asked = []

    def bindings(self, wanted):
        asked.append(wanted(0, 0))
        return []

    monkeypatch.setattr("verifier.extract.citation.reader.CitationReader.bindings", bindings)
    without = statuses()
    assert asked == []
    assert (statuses("--rules"), asked) == (without, [True])


def test_commands_below_the_folder_need_no_flags(monkeypatch):
    run("init", "--repository", "us/tool@v1")
    edit(PAGE, "$50", "$60")
    monkeypatch.chdir("site/content")
    assert "the page says $60" in run("check", "lantern-cave", 2, status=1)
    assert "$60" in run("verify", "lantern-cave", *QUICK, status=1)
    assert "did you mean lantern-cave?" in run("verify", "lantern-cav", status=2)
    assert "purse" in run("source", "objects/oCoin/collision_oMiner.gml")
    assert "pass" in run("replay", "../../fidelity/replays/tour.txt", "--jobs", 1)
    assert str(Path("../../claims")) in run("extract", "lantern-cave", "--accept")
    assert "1 of 1 source citation" in run("audit", "--footnote", 1, "--jobs", 1)


def test_shards_are_merged_from_another_folder(monkeypatch):
    run("init")
    run("verify", "--shard", "1/1", "--out", "shard", *QUICK)
    monkeypatch.chdir("site")
    assert "5 pass" in run("merge", "../shard", *QUICK)


def test_the_pytest_plugin_reads_it_too(bundled):
    run("init")
    for name in ("profile.yaml", "level-format.yaml"):
        shutil.copy(bundled / "claims" / name, "claims")
    edit(PAGE, "$50", "$60")
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    words = [sys.executable, "-m", "pytest", "-p", "verifier.pytest_plugin", "--wikiproof-live", "claims"]
    output = subprocess.run(words, env=environment, capture_output=True, text=True).stdout
    assert "1 failed, 4 passed, 1 xfailed" in output and "the page says $60" in output


def test_a_flag_outranks_the_environment_which_outranks_the_file(monkeypatch):
    run("init")
    monkeypatch.setenv("WIKIPROOF_GAME", "absent.gmk")
    assert "absent.gmk" in run("source", "scripts/dice.gml", status=2)
    run("source", "scripts/dice.gml", "--game", "reference/cave")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('gaem = "a"', "unknown key `gaem` (did you mean game?)"),
        ("game = 3", "`game` takes a path"),
        ('pages = ["a", ""]', "`pages` takes a path"),
        ('rules = "no"', "`rules` takes true or false"),
        ("format = 2", "newer wikiproof"),
        ("[wikiproof]", "unknown key `wikiproof`"),
        ("game = reference/a.zip", "not valid TOML"),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_line(line, message):
    Path("wikiproof.toml").write_text(f"# Ours\n\n{line}\n")
    output = run("verify", status=2)
    assert "wikiproof.toml:3: " in output and message in output


def test_the_demo_ignores_it():
    Path("wikiproof.toml").write_text("not TOML")
    assert "Lantern Cave" in run("demo")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_is_read_as_windows_saves_it(encoding):
    Path("wikiproof.toml").write_bytes("game = 'reference\\cave'\r\npages = 'site'\r\n".encode(encoding))
    assert (find_config().game, find_config().pages) == (Path("reference/cave"), (Path("site"),))


def test_the_workflow_only_reads_and_leaves_the_media_out():
    run("init", "--repository", "us/tool@1.0")
    workflow = yaml.safe_load(Path(".github/workflows/wikiproof.yml").read_text())
    wiki, tool, action, _ = workflow["jobs"]["verify"]["steps"]
    assert (workflow[True], workflow["permissions"]) == ({"pull_request": None}, {"contents": "read"})
    assert "!/wiki/media/" in wiki["with"]["sparse-checkout"].split()
    assert (tool["with"]["repository"], tool["with"]["ref"], "with" in action) == ("us/tool", "1.0", False)
    assert (ROOT / action["uses"].removeprefix(f"./{tool['with']['path']}/") / "action.yml").exists()


def test_with_no_game_the_first_run_rests_on_the_recording():
    shutil.rmtree("reference")
    assert "Game:  none" in run("init")
    assert statuses().count("pass") == 5 and "live: false" in Path(".github/workflows/wikiproof.yml").read_text()


def test_a_wrong_folder_or_an_unclear_game_is_refused_and_nothing_is_written():
    shutil.copytree("reference/cave", "reference/other")
    before = files()
    assert "run `wikiproof init" in run("init", "site", status=2)
    assert "choose with --game" in run("init", status=2)
    assert "absent.gmk" in run("init", "--game", "absent.gmk", status=2)
    assert files() == before
    run("init", "--game", "reference/other")
    assert find_config().game == Path("reference/other")


def test_the_wikis_own_repository(shared, real_game, tmp_path, monkeypatch):
    for module in ("verifier.cli.init", "verifier.claims.library"):
        monkeypatch.setattr(f"{module}.BUNDLED", ROOT)
    port = shutil.copytree(shared / "port", tmp_path / "port")
    port.chmod(0o755)
    (port / "reference").mkdir()
    with zipfile.ZipFile(port / "reference/source.zip", "w") as archive:
        archive.write(real_game, "spelunky.gmk")
        archive.writestr("config.gmk", "another project")
    assert "worded otherwise" not in run("init", port)
    monkeypatch.chdir(port)
    found = statuses("golden-idol", "sacrifice-pit", "city-of-gold")
    assert "stale" not in found and found.count("pass") + found.count("fail") >= 0.9 * len(found)
